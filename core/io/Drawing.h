#pragma once

#include "core/base/Progress.h"
#include "core/scene/Net.h"

namespace knotwork {

/// Lines as a file has them, in its own units and axes.
struct Drawing {
    struct Line {
        std::vector<glm::dvec3> points;
        QString layer;
        bool isRope = false; ///< a polyline, which stays one rope in the cut list
    };

    std::vector<Line> lines;
    std::optional<double> metresPerUnit; ///< if the file says
    int lonePoints = 0;
    int repeatedPoints = 0; ///< listed twice in a format that could have shared them
    int unsupported = 0;    ///< arcs, splines and block references
};

struct NamedPoint {
    QString name;
    glm::dvec3 point;
};

struct AnchorTable {
    std::vector<NamedPoint> anchors;
    std::optional<double> metresPerUnit; ///< if a heading such as "x (mm)" says
};

/// Each throws an Error that names the cause.
Drawing readDxf(const QString& text, const Progress& progress);
Drawing readObjLines(const QString& text, const Progress& progress);
AnchorTable readAnchorTable(const QString& text);

} // namespace knotwork
