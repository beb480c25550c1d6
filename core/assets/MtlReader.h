#pragma once

#include "core/assets/Material.h"

namespace knotwork {

/// The materials of an MTL file. Their textures have no images yet.
std::vector<Material> readMtl(const QByteArray& bytes);

} // namespace knotwork
