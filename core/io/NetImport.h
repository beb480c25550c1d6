#pragma once

#include "core/drawings/Drawing.h"
#include "core/scene/FileUnits.h"
#include "core/scene/Net.h"

namespace knotwork {

struct ImportOptions {
    FileUnits units;
    double weld = 0.001;               // m
    bool crossings = true;             ///< a mesh is drawn as long lines, not thread by thread
    double spacing = 0.25;             // m
    std::optional<QStringList> layers; ///< otherwise those that the drawing shows
    QString encoding;                  ///< of a file that is not Unicode
};

/// `forAnchors` picks the rows that apply to a table of anchors, rather than to a drawing.
Parameters parametersOf(ImportOptions& options, bool forAnchors);

bool isAnchorTable(const QString& path);
/// Whether it can only be a net. An OBJ can be a model too.
bool isNetFile(const QString& path);

/// A net of cord from a DXF or OBJ drawing, or one spanned between the anchors of a CSV table.
/// Its `repairs` say what was mended on the way.
Net importNet(const QString& path, const ImportOptions& options, Progress& progress);

/// The steps of that. Their errors do not name the file.
Net netOfTable(const QByteArray& bytes, const ImportOptions& options);
Drawing readDrawing(const QString& path, const QByteArray& bytes, const QString& encoding,
                    const Progress& progress);

/// Whether a file is to be taken for its surface, rather than for its lines. An OBJ is if it has faces alone.
bool isSurfaceFile(const QString& path);
/// Whether it is an OBJ with lines and no faces.
bool holdsOnlyLines(const QString& path);

Net cordNetOf(Graph graph);

/// Pinned at the anchors, which are in metres with Y up, and with a group for its border. Two get a rope.
Net netBetween(const std::vector<NamedPoint>& anchors, double spacing);

} // namespace knotwork
