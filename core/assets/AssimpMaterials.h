#pragma once

#include "core/assets/Material.h"

struct aiMaterial;

namespace knotwork {

/// The file formats whose conventions for materials differ.
enum class MaterialDialect : std::uint8_t {
    Gltf,
    TextureReplacesColour, ///< FBX, Collada and 3DS: a colour is only what shows without the texture
    Plain
};

/// The material with all its textures, whose images are yet to be found.
Material convertMaterial(const aiMaterial& source, MaterialDialect dialect);

} // namespace knotwork
