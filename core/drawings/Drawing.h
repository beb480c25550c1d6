#pragma once

#include "core/base/Phrase.h"
#include "core/base/Progress.h"
#include "core/geometry/Curves.h"

#include <map>

namespace knotwork {

struct NamedPoint {
    QString name;
    glm::dvec3 point;
};

/// What a file of lines holds, in its own units and axes.
struct Drawing {
    using LayerNumber = std::uint32_t;

    struct Layer {
        QString name;
        bool isShown = true;
    };

    enum class Role : std::uint8_t {
        Line,
        Rope, ///< a polyline or a curve, which stays one rope in the cut list
        Edges ///< of a face, which its neighbours share
    };

    struct Line {
        std::vector<glm::dvec3> points;
        LayerNumber layer = 0;
        Role role = Role::Line;
        /// What leads from the point of that number to the next, where it is not straight.
        std::vector<std::pair<std::size_t, Curve>> curves;
    };

    struct Surface {
        std::vector<glm::dvec3> corners;
        LayerNumber layer = 0;
    };

    struct Mark {
        NamedPoint place;
        LayerNumber layer = 0;
    };

    std::vector<Layer> layers; ///< those that have something in the lists below
    std::vector<Line> lines;
    std::vector<Surface> surfaces; ///< their edges are among the lines, if they show
    std::vector<Mark> marks;
    std::optional<double> metresPerUnit; ///< if the file says
    bool isUsuallyZUp = false;
    std::size_t lonePoints = 0;
    std::size_t repeatedPoints = 0; ///< listed twice in a format that could have shared them
    std::vector<Phrase> omissions;

    /// Removes what is in the other layers, and names those among the omissions.
    void keepLayers(const std::vector<bool>& kept);
};

/// Each throws an Error that names the cause. `encoding` is for a file that does not state its own.
Drawing readDxf(const QByteArray& bytes, const QString& encoding, const Progress& progress);
Drawing readObjLines(const QByteArray& bytes, const QString& encoding, const Progress& progress);

/// A line with each curve as enough chords to look smooth.
std::vector<glm::dvec3> flattened(const Drawing::Line& line);

} // namespace knotwork
