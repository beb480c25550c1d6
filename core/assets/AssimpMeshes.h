#pragma once

#include "core/assets/ModelData.h"

struct aiScene;

namespace knotwork {

/// Every instance in the scene, placed by `root` and the nodes. The scene must be valid and triangulated.
/// A glTF has linear colours, and its skins and default morphs are applied. It sets the model's origin.
std::vector<Mesh> convertMeshes(const aiScene& scene, const glm::dmat4& root, bool isGltf, ModelData& model);

} // namespace knotwork
