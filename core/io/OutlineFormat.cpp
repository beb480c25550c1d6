#include "core/io/OutlineFormat.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

namespace knotwork {

std::shared_ptr<const Outline> readOutline(const JsonNode& shape, const Outline* old)
{
    Outline outline;
    int count = 0;
    const auto readLoop = [&](const JsonNode& list) {
        std::vector<glm::dvec2>& loop = outline.emplace_back();
        list.forEachItem([&](const JsonNode& point) {
            if (++count > limits::outlinePoints)
                shape.fail(Text::tr("An outline can have at most %L1 points.").arg(limits::outlinePoints));
            if (!point.json().is_array() || point.json().size() != 2)
                point.expected("[x, z]");
            constexpr Range range{-limits::coordinate, limits::coordinate};
            const glm::dvec2 place(point.item(0).read<double>(range), point.item(1).read<double>(range));
            if (loop.empty() || place != loop.back())
                loop.push_back(place);
        });
        if (loop.size() > 1 && loop.front() == loop.back())
            loop.pop_back();
        if (loop.size() < 3)
            list.fail(Text::tr("An outline needs at least three points."));
    };
    if (old && !shape.find("points"))
        outline.push_back(old->front());
    else
        readLoop(shape.required("points"));
    if (const auto holes = shape.find("holes"))
        holes->forEachItem(readLoop);
    else if (old)
        outline.insert(outline.end(), old->begin() + 1, old->end());
    return std::make_shared<const Outline>(std::move(outline));
}

void writeOutline(const Outline& outline, OrderedJson& shape)
{
    for (const std::vector<glm::dvec2>& loop : outline) {
        OrderedJson points = OrderedJson::array();
        for (const glm::dvec2& point : loop)
            points.push_back({toJson(point.x), toJson(point.y)});
        if (&loop == outline.data())
            shape["points"] = std::move(points);
        else
            shape["holes"].push_back(std::move(points));
    }
}

} // namespace knotwork
