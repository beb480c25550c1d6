#pragma once

#include "core/drawings/Drawing.h"
#include "core/drawings/DxfFile.h"

namespace knotwork {

/// An entity, with the vertices or attributes that follow it.
struct DxfEntity : DxfRecord {
    std::span<const DxfRecord> parts;
};

/// From the plane in which a flat entity is drawn to the coordinates of its block.
glm::dmat4 planeOf(const DxfRecord& entity);

/// Appends the entity's lines and surfaces, placed by the matrix. Returns false, and appends nothing, if it
/// is of a kind that has none, or is damaged.
bool addDxfShape(const DxfEntity& entity, const glm::dmat4& matrix, Drawing::LayerNumber layer,
                 Drawing& drawing);

} // namespace knotwork
