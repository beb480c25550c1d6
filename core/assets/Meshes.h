#pragma once

#include "core/assets/ModelData.h"

// What every reader of models does with its meshes.
namespace knotwork {

/// For a file that gives none. Vertex colours are multiplied by it.
Material defaultMaterial(bool hasColours);

/// Floats would round surveyed coordinates to half a metre. So if the points lie far from the origin for
/// their size, this moves the model's origin to them. Returns them about it.
std::vector<glm::vec3> aboutOwnOrigin(std::span<const glm::dvec3> points, ModelData& model);

/// Appends a polygon as triangles, a polyline as lines, or points. `corners` is used up.
void addElement(Mesh& mesh, std::vector<std::uint32_t>& corners);

/// Gives the model the meshes, without what is broken, and its bounds. Its materials must be complete.
void adoptMeshes(std::vector<Mesh> meshes, ModelData& model);

} // namespace knotwork
