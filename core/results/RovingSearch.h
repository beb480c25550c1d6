#pragma once

#include "core/scene/RovingGround.h"

#include <functional>
#include <set>

namespace knotwork {

/// Chooses the places at which a roving mass is tried, so that each of several scores is found at its
/// largest.
///
/// On a small net it tries every knot. On a larger one it tries knots that are scattered evenly and those
/// beside the pins, and then climbs from the best for each score in ever shorter strides, until no knot next
/// to it is better.
class RovingSearch {
public:
    RovingSearch(const RovingGround& ground, std::span<const glm::dvec3> pins);

    /// It also tries the knots at which this is less than at those around them.
    void tryHollows(const std::function<double(Knot)>& valueAt);
    /// A few places to try, each of which must then be noted. Empty at the end.
    std::vector<Knot> next();
    void note(Knot knot, std::vector<double> scores);
    /// A guess at how much is done.
    [[nodiscard]] double fraction() const;

private:
    struct Climber {
        std::size_t score;
        Knot knot;
        double stride; ///< in metres; 0 for the knots next to it
    };

    void startClimbers();
    [[nodiscard]] std::vector<Knot> around(const Climber& climber) const;
    /// Moves it as far as is known. Returns false once it is at the top.
    bool climb(Climber& climber, std::set<Knot>& wanted) const;

    const RovingGround& m_ground;
    std::vector<Knot> m_waiting;
    double m_gap = 0; ///< between the scattered knots, in metres
    std::map<Knot, std::vector<double>> m_scores;
    std::optional<std::vector<Climber>> m_climbers; ///< once the scattered knots are tried
};

} // namespace knotwork
