#pragma once

#include "core/assets/ModelData.h"

struct aiScene;

namespace knotwork {

/// Every instance in the scene, placed by `root` and the nodes. The scene must be valid and triangulated.
std::vector<Mesh> convertMeshes(const aiScene& scene, const glm::dmat4& root, bool coloursAreLinear);

/// Gives the model the meshes, without what is broken, and its bounds. Its materials must be complete.
void adoptMeshes(std::vector<Mesh> meshes, ModelData& model);

} // namespace knotwork
