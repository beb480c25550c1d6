#pragma once

#include <QString>
#include <glm/glm.hpp>
#include <vector>

namespace knotwork {

struct NamedPath {
    QString layer; ///< without the signs that a layer's name cannot have
    std::vector<glm::dvec3> points;
};

/// As R12, which every program reads.
QByteArray writeDxf(const std::vector<NamedPath>& paths, double metresPerUnit);

} // namespace knotwork
