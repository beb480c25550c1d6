#pragma once

#include "core/geometry/NearestPoints.h"
#include "core/results/Settlement.h"

namespace knotwork {

/// A length in metres, which for a small net is a share of its size instead.
struct Allowance {
    double metres, share;

    [[nodiscard]] double at(double size) const { return std::min(metres, share * size); }
};

/// The ropes of a net at rest as short straight pieces between points of the world. The first points are its
/// knots.
struct RopeTrack {
    /// A pin or the end of a bar, which may stand on something.
    struct Support {
        Knot knot;
        glm::dvec3 designed; ///< where it was put, before any load moved it
        double gap;          ///< within which it stands on something
    };

    explicit RopeTrack(const SettledNet& net);
    RopeTrack(const RopeTrack&) = delete; // the adjacency points into the pieces
    RopeTrack& operator=(const RopeTrack&) = delete;

    /// Whether it is so near to an anchor that it may meet what that is fixed to.
    [[nodiscard]] bool isAtFitting(const glm::dvec3& point) const;
    /// The same points in another shape of the net, which is given about its own origin.
    [[nodiscard]] std::vector<glm::dvec3> pointsIn(std::vector<glm::dvec3> knots) const;
    [[nodiscard]] Knot knotNear(std::uint32_t point) const;

    std::vector<glm::dvec3> points;
    std::vector<Thread> pieces;
    std::optional<Adjacency> adjacency;
    std::vector<Support> supports;
    Bounds bounds;
    double radius = 0;  ///< of the thickest rope
    double fitting = 0; ///< the size of one, in metres

private:
    /// A point between two knots.
    struct Between {
        Thread ends;
        double share;
    };

    void findSupports(const SettledNet& net, std::span<const Knot> barEnds);
    void addPiece(const Thread& ends, double longest);

    glm::dvec3 m_origin;
    std::vector<Between> m_between;
    std::vector<glm::dvec3> m_fittings;
    std::optional<NearestPoints> m_nearFittings;
};

} // namespace knotwork
