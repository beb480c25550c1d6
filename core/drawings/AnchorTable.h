#pragma once

#include "core/drawings/Drawing.h"

namespace knotwork {

struct AnchorTable {
    std::vector<NamedPoint> anchors;
    std::optional<double> metresPerUnit; ///< if a heading such as "x (mm)" says, or the user
    bool isZUp = true;
    std::vector<Phrase> omissions;
};

/// `chosenMetres` overrules the table's unit. Throws an Error that names the row, the column and the cause.
AnchorTable readAnchorTable(const QString& text, std::optional<double> chosenMetres);

} // namespace knotwork
