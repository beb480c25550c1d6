#pragma once

#include "core/physics/contact/Collider.h"
#include "core/results/Settlement.h"
#include "core/simulation/Simulation.h"

namespace knotwork {

/// Follows how near a falling ball, and the knots that it takes down, come to the floor, models and solids,
/// whether those collide or not.
class ClearanceWatch {
public:
    /// The simulation is of the settled scene with the ball, and has not run.
    ClearanceWatch(const Scene& scene, const Settlement& settlement, Simulation& simulation,
                   const Object& ball);

    /// What the ball would meet before its underside had come down to this height.
    [[nodiscard]] std::optional<ObjectId> inTheWayTo(double height) const;
    /// For a frame in which it touches a net. `lowest` is the least height of its underside so far.
    void follow(const Frame& before, const Frame& now, double lowest);

    /// Whether a net that has reached this height is lower than it hung.
    [[nodiscard]] bool hasSunk(ObjectId net, double deepest) const;
    /// 0 if anything was struck, and none if nothing lies below.
    [[nodiscard]] std::optional<double> clearance(double deepest) const;

private:
    struct Obstacle {
        ObjectId id;
        Collider collider;
        bool isCarried; ///< by a net, and so it moves with that
    };

    ObjectId m_ball;
    double m_radius;
    std::optional<double> m_floor;
    Frame m_start;
    std::vector<Obstacle> m_site;
    double m_least = INFINITY;
};

} // namespace knotwork
