#pragma once

#include "core/assets/ModelData.h"

struct aiScene;

namespace knotwork {

/// Fills the model's meshes and bounds from every instance in the scene, placed by `root` and the nodes.
/// The scene must be valid and triangulated.
void convertMeshes(const aiScene& scene, const glm::dmat4& root, ModelData& model);

} // namespace knotwork
