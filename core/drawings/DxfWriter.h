#pragma once

#include <QString>
#include <glm/glm.hpp>
#include <map>
#include <vector>

namespace knotwork {

struct NamedPath {
    QString layer; ///< without the signs that a layer's name cannot have
    std::vector<glm::dvec3> points;
};

/// One line of text in the x-y plane, which is fitted between two points of its baseline.
struct FittedText {
    QString layer;
    QString text;
    glm::dvec3 from, to;
    double height; ///< of its capitals
};

/// As R12, which every program reads. `colours` are AutoCAD's numbers, for those layers that have one.
QByteArray writeDxf(const std::vector<NamedPath>& paths, double metresPerUnit,
                    const std::vector<FittedText>& texts = {}, const std::map<QString, int>& colours = {});

} // namespace knotwork
