#include "core/results/Sides.h"

#include "core/geometry/NearestPoints.h"

#include <numeric>

namespace knotwork {
namespace {

constexpr std::size_t shortestRow = 5;
constexpr double straightOn = 0.9;  ///< the cosine of 25 degrees
constexpr double unevenSteps = 2.2; ///< the most that a row's step changes at one pin
constexpr std::size_t lookedAt = 6; ///< neighbours of a pin
constexpr double outOfStep = 1e-3;  ///< of a step, in a regular row

using Neighbours = std::optional<std::array<std::uint32_t, 2>>;

/// The nearest pin, and the one that lies opposite. None, at the end of a row.
Neighbours neighboursOf(std::uint32_t pin, std::span<const glm::dvec3> places, const NearestPoints& index)
{
    std::vector<std::uint32_t> near = index.to(places[pin], lookedAt + 1);
    std::erase_if(near, [&](std::uint32_t other) { return places[other] == places[pin]; });
    for (const std::uint32_t first : near) {
        const glm::dvec3 back = places[pin] - places[first];
        for (const std::uint32_t second : near) {
            const glm::dvec3 on = places[second] - places[pin];
            if (glm::dot(glm::normalize(back), glm::normalize(on)) > straightOn &&
                std::max(glm::length(on), glm::length(back)) <
                    unevenSteps * glm::distance(places[near[0]], places[pin]))
                return std::array{first, second};
        }
    }
    return std::nullopt;
}

bool isRegular(std::span<const std::uint32_t> row, std::span<const glm::dvec3> places)
{
    const glm::dvec3 step = (places[row.back()] - places[row.front()]) / static_cast<double>(row.size() - 1);
    for (std::size_t i = 0; i < row.size(); ++i)
        if (glm::distance(places[row[i]], places[row.front()] + static_cast<double>(i) * step) >
            outOfStep * glm::length(step))
            return false;
    return true;
}

} // namespace

double Side::length() const
{
    return std::reduce(shares.begin(), shares.end());
}

std::vector<Side> sidesOf(const Object& object)
{
    const Net& net = *object.as<Net>();
    const std::vector<Pin> pins = net.pins();
    if (pins.size() < shortestRow)
        return {};
    std::vector<glm::dvec3> places(pins.size());
    std::ranges::transform(pins, places.begin(),
                           [&](const Pin& pin) { return net.placeOf(pin, object.position); });
    const NearestPoints index(places);
    std::vector<Neighbours> neighbours(pins.size());
    for (std::uint32_t pin = 0; pin < pins.size(); ++pin)
        if (pins[pin].name.isEmpty())
            neighbours[pin] = neighboursOf(pin, places, index);

    std::vector<Side> sides;
    std::vector<bool> isTaken(pins.size());
    for (std::uint32_t start = 0; start < pins.size(); ++start) {
        if (isTaken[start] || !neighbours[start])
            continue;
        Side side{{start}};
        isTaken[start] = true;
        for (const std::uint32_t first : *neighbours[start]) {
            std::ranges::reverse(side.pins);
            for (std::uint32_t next = first; !isTaken[next] && neighbours[next] &&
                                             std::ranges::count(*neighbours[next], side.pins.back()) > 0;) {
                isTaken[next] = true;
                const std::uint32_t last = side.pins.back();
                side.pins.push_back(next);
                next = (*neighbours[next])[(*neighbours[next])[0] == last ? 1 : 0];
            }
        }
        if (side.pins.size() < shortestRow)
            continue;
        if (side.pins.front() > side.pins.back())
            std::ranges::reverse(side.pins);
        for (const std::uint32_t pin : side.pins) {
            const auto [a, b] = *neighbours[pin];
            side.shares.push_back(
                (glm::distance(places[a], places[pin]) + glm::distance(places[pin], places[b])) / 2);
        }
        side.isRegular = isRegular(side.pins, places);
        sides.push_back(std::move(side));
    }
    return sides;
}

} // namespace knotwork
