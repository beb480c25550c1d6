#pragma once

#include "core/drawings/DxfShapes.h"

namespace knotwork {

/// A text that may be the name of a point beside it.
struct DxfLabel {
    QString text;
    glm::dvec3 place;
    double reach;
};

/// Nothing unless the entity is a text that shows.
std::optional<DxfLabel> labelOf(const DxfRecord& entity, const glm::dmat4& matrix, const DxfFile& file);

/// Each label goes to the mark nearest to it in plan, and each mark takes its nearest. Returns how many did.
std::size_t nameMarks(Drawing& drawing, const std::vector<DxfLabel>& labels, const Progress& progress);

} // namespace knotwork
