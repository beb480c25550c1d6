#pragma once

#include "core/assets/ModelData.h"

#include <string_view>

namespace knotwork {

/// The geometry of an OBJ file. assimp takes five times as long, gives every corner a vertex of its own,
/// and skips numbers such as ".5". So it is left only the materials.
struct ObjGeometry {
    /// Throws an ImportFailure that quotes the line at fault.
    explicit ObjGeometry(std::string_view text);

    std::vector<Mesh> meshes; ///< each `material` counts the meshes of the skeleton
    /// An OBJ with the same material files, and one triangle for each material that is used.
    QByteArray skeleton;
};

} // namespace knotwork
