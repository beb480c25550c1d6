#pragma once

#include "core/io/Drawing.h"

namespace knotwork {

struct ImportOptions {
    enum class Unit : std::uint8_t { FromFile, Metre, Centimetre, Millimetre, Foot, Inch };
    enum class Up : std::uint8_t { Usual, Y, Z };

    Unit unit = Unit::FromFile;
    Up up = Up::Usual;
    double weld = 0.001; // m
    bool crossings = false;
    double spacing = 0.25; // m
};

/// `forAnchors` picks the rows that apply to a table of anchors, rather than to a drawing.
Parameters parametersOf(ImportOptions& options, bool forAnchors);

bool isAnchorTable(const QString& path);
/// Whether it can only be a net. An OBJ can be a model too.
bool isNetFile(const QString& path);

/// A net of cord from a DXF or OBJ drawing, or one spanned between the anchors of a CSV table.
/// Its `repairs` say what was mended on the way.
Net importNet(const QString& path, const ImportOptions& options);

/// Pinned at the anchors, which are in metres with Y up, and with a group for its border.
Net netBetween(const std::vector<NamedPoint>& anchors, double spacing);

} // namespace knotwork
