#pragma once

#include "core/assets/ImageDecoder.h"
#include "core/assets/ModelFiles.h"

namespace knotwork {

/// assimp 5.2 misreads quantised attributes, and drops WebP textures, GPU instances and a node's own morph
/// weights, all in silence. This returns the file in the plain glTF that says the same, or nothing if it is
/// plain already. What cannot be rewritten is refused by name; what is only left out is added to `warnings`.
/// The file's images are started on the way.
std::optional<QByteArray> plainGltf(ModelFiles& files, EarlyImages& images,
                                    std::vector<ImportNote>& warnings);

} // namespace knotwork
