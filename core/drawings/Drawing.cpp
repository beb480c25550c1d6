#include "core/drawings/Drawing.h"

namespace knotwork {

void Drawing::keepLayers(const std::vector<bool>& kept)
{
    QStringList names;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        if (!kept[layer])
            names << layers[layer].name;
    if (names.isEmpty())
        return;
    omissions.insert(omissions.begin(),
                     {QT_TRANSLATE_NOOP("Text", "Layers left out: %1 (%2)"), names.size(), listed(names)});
    const auto isOut = [&](const auto& part) { return !kept[part.layer]; };
    std::erase_if(lines, isOut);
    std::erase_if(surfaces, isOut);
    std::erase_if(marks, isOut);
}

std::vector<glm::dvec3> flattened(const Drawing::Line& line)
{
    constexpr Closeness closeness{.gap = INFINITY, .mostTurn = glm::radians(4.0)};
    std::vector<glm::dvec3> points;
    auto curve = line.curves.begin();
    for (std::size_t i = 0; i < line.points.size(); ++i) {
        points.push_back(line.points[i]);
        if (curve != line.curves.end() && curve->first == i) {
            const std::vector<glm::dvec3> along = sampled(curve++->second, closeness, 0);
            points.insert(points.end(), along.begin() + 1, std::max(along.begin() + 1, along.end() - 1));
        }
    }
    return points;
}

} // namespace knotwork
