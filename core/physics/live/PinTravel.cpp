#include "core/physics/live/PinTravel.h"

#include "core/physics/contact/Stance.h"

#include <map>
#include <ranges>

namespace knotwork {
namespace {

constexpr int fittingRounds = 8;
constexpr double noTurn = 1e-6;  ///< the sine of an angle that has no axis of its own
constexpr double inALine = 1e-3; ///< the square of their width over their length

/// By the pins' numbers, without those that only stay. The first has those that no thread joins to another.
std::vector<std::vector<Knot>> partiesOf(std::span<const Traveller> pins, std::span<const Thread> threads)
{
    std::map<Knot, Knot> numbers;
    for (Knot number = 0; number < pins.size(); ++number)
        numbers[pins[number].knot] = number;
    std::vector<Thread> links;
    for (const auto& [a, b] : threads)
        if (numbers.contains(a) && numbers.contains(b))
            links.push_back({numbers[a], numbers[b]});
    const Adjacency adjacency(pins.size(), links);
    std::vector<bool> seen(pins.size());
    std::vector<std::vector<Knot>> parties(1);
    for (Knot number = 0; number < pins.size(); ++number) {
        if (pins[number].from == pins[number].to || seen[number])
            continue;
        if (adjacency.at(number).empty())
            parties.front().push_back(number);
        else
            parties.push_back(adjacency.spread(number, seen));
    }
    return parties;
}

/// Some pins turn about one axis and go along it (Chasles), and what is left of each one's way is straight.
struct Screw {
    Screw(std::span<const Traveller> pins, std::span<const Knot> party, const glm::dvec3& middle)
    {
        for (const Knot number : party) {
            from += pins[number].from / static_cast<double>(party.size());
            to += pins[number].to / static_cast<double>(party.size());
        }
        // The direction in which they lie, before and after, is the first pair of singular vectors of this.
        glm::dmat3 spread(0);
        glm::dvec3 before(0);
        for (const Knot number : party) {
            const glm::dvec3 arm = pins[number].from - from;
            spread += glm::outerProduct(pins[number].to - to, arm);
            before = glm::length(arm) > glm::length(before) ? arm : before;
        }
        if (glm::length(spread * before) == 0)
            return;
        for (int round = 0; round < fittingRounds; ++round)
            before = glm::normalize(glm::transpose(spread) * glm::normalize(spread * before));
        const glm::dvec3 after = glm::normalize(spread * before);
        const double angle = std::atan2(glm::length(glm::cross(before, after)), glm::dot(before, after));
        const auto across = [&](const glm::dvec3& way) {
            return glm::cross(before, glm::cross(way, before));
        };
        const std::array axes{glm::cross(before, after), across(middle - from), across({0, 1, 0}),
                              across({1, 0, 0})};
        const auto hasLength = [](const glm::dvec3& axis) { return glm::length(axis) > noTurn; };
        glm::dquat turn = glm::angleAxis(angle, glm::normalize(*std::ranges::find_if(axes, hasLength)));

        // Unless they lie in a line, they also roll about it.
        glm::dvec2 roll(0); // its cosine and its sine, times the squares of their distances from the line
        for (const Knot number : party) {
            const glm::dvec3 arm = turn * across(pins[number].from - from);
            roll += glm::dvec2(glm::dot(arm, pins[number].to - to),
                               glm::dot(after, glm::cross(arm, pins[number].to - to)));
        }
        if (glm::length(roll) > inALine * glm::length(spread * before))
            turn = glm::angleAxis(std::atan2(roll.y, roll.x), after) * turn;
        turn = turn.w < 0 ? -turn : turn;
        const glm::dvec3 axis(turn.x, turn.y, turn.z);
        twist = hasLength(axis) ? 2 * std::atan2(glm::length(axis), turn.w) * glm::normalize(axis)
                                : glm::dvec3(0);
    }

    /// A pin's way, beside the turn and the shift.
    [[nodiscard]] glm::dvec3 restOf(const Traveller& pin) const
    {
        return turnBy(-twist) * (pin.to - to) - (pin.from - from);
    }
    /// About.
    [[nodiscard]] double lengthOf(const Traveller& pin) const
    {
        constexpr double start = 0.01;
        return std::max(glm::distance(pin.from, pin.to),
                        glm::distance(pin.from, placeOf(pin, start)) / start);
    }
    [[nodiscard]] glm::dvec3 placeOf(const Traveller& pin, double part) const
    {
        return middleAt(part) + turnBy(part * twist) * (pin.from - from + part * restOf(pin));
    }
    [[nodiscard]] glm::dvec3 middleAt(double part) const
    {
        const double angle = glm::length(twist);
        if (angle < noTurn)
            return glm::mix(from, to, part);
        const glm::dvec3 along = twist * (glm::dot(to - from, twist) / (angle * angle));
        const glm::dvec3 chord = turnBy((part - 1) / 2 * twist) * (to - from - along);
        return from + part * along + chord * (std::sin(part * angle / 2) / std::sin(angle / 2));
    }

    glm::dvec3 from{0}, to{0};
    glm::dvec3 twist{0}; // rad
};

} // namespace

std::vector<glm::dvec3> nextPlaces(std::span<const Traveller> pins, std::span<const Thread> threads,
                                   const glm::dvec3& middle, const std::function<double(double)>& strideFor)
{
    const std::vector<std::vector<Knot>> parties = partiesOf(pins, threads);
    std::vector<Screw> screws;
    screws.reserve(parties.size());
    double longest = 0;
    for (const std::vector<Knot>& party : parties) {
        const Screw& screw = screws.emplace_back(pins, party, middle);
        for (const Knot number : party)
            longest = std::max(longest, screw.lengthOf(pins[number]));
    }
    const double part = std::min(1.0, strideFor(longest) / longest);
    auto places = pins | std::views::transform(&Traveller::from) | std::ranges::to<std::vector>();
    for (std::size_t i = 0; i < parties.size(); ++i)
        for (const Knot number : parties[i])
            if (pins[number].from != pins[number].to)
                places[number] = screws[i].placeOf(pins[number], part);
    return places;
}

} // namespace knotwork
