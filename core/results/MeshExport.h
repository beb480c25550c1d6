#pragma once

#include "core/io/MeshWriters.h"
#include "core/simulation/Frame.h"

namespace knotwork {

/// By its extension: GLB, OBJ, PLY or STL.
bool isMeshFile(const QString& path);

/// The visible objects as the frame shows them. Cord goes as lines, or in STL as thin rods.
MeshExport exportMeshes(const Scene& scene, const Frame& frame, const QString& path);

} // namespace knotwork
