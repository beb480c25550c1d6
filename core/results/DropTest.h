#pragma once

#include "core/base/Progress.h"
#include "core/io/Json.h"
#include "core/scene/Scene.h"
#include "core/simulation/Frame.h"
#include "core/simulation/Record.h"

namespace knotwork {

/// Over the middle of the scene's cord and fabric.
glm::dvec3 usualSpot(const Scene& scene);

struct DropResult {
    enum class Outcome : std::uint8_t { Caught, StruckSomething, FellThrough };

    Drop drop;
    Scene scene; ///< at rest, with the ball where it starts
    ObjectId ball;
    Record record; ///< from there until it lies still or has left the nets
    Outcome outcome;
    double netHeight;                ///< at rest, where the ball meets it
    double deepest;                  ///< the least height of the ball, and of the nets under it
    std::optional<double> clearance; ///< to the floor or any model or solid under that, if there is one
    std::size_t torn = 0;
    /// The frames in which the ball is lowest on the nets, and in which it has pushed a knot furthest.
    Frame lowest, furthest;

    /// The largest of any frame.
    struct Forces {
        std::vector<float> pulls, pushes; ///< of each thread
        std::map<Knot, glm::vec3> anchors;
    };
    std::map<ObjectId, Forces> forces;

    // The worst of all nets.
    double tension = 0, strength = 0; ///< of the thread that came nearest to breaking
    double anchor = 0;
    QString pin; ///< empty if there is none, or if the ball struck one

    [[nodiscard]] double deceleration() const { return record.bodies.at(ball).acceleration; }
    [[nodiscard]] bool passes() const;
    /// The verdict, and then a line for each figure.
    [[nodiscard]] QStringList lines() const;
    [[nodiscard]] OrderedJson report() const;
};

/// What the test does not model.
QString dropLimits();

/// The ball of an earlier test is replaced. Throws an Error if the scene has no rest shape, or no net there.
DropResult dropTest(Scene scene, Drop drop, Progress& progress);

} // namespace knotwork
