// A thread that runs through rings. Its length is the sum of its straight pieces, and that gives it a mean
// tension T, as for any spring. Its weight W lies along the pieces, whose tensions so grow with their height:
//
//     t = T + W / length x (height of the piece - mean height) + what friction holds
//
// That keeps the forces on a ring smooth as a knot passes through it. Friction is Euler's and Eytelwein's:
// where the rope turns by an angle, its two tensions differ by a factor of at most exp(friction x angle).
#pragma once

#include "core/geometry/Graph.h"

namespace knotwork {

struct Way {
    struct Node {
        Knot knot;
        glm::dvec3 place;
        double hold = 0; ///< at a ring: the tension before it, less that after it
        double part = 0; ///< of the length, before it
    };
    /// From the node of its number to the next.
    struct Piece {
        glm::dvec3 direction{0}; ///< of its pull; shorter than 1 where its ends lie against each other
        double length = 0;
        double tension = 0;
    };

    /// Once the pieces have their lengths.
    void addUp();
    /// Gives the pieces their tensions.
    void share(double tension, double weight);
    /// The most that a ring can hold, at the pieces' present tensions.
    [[nodiscard]] double mostHeld(std::size_t node, double friction) const;
    /// By how much a ring slips along the thread, over the length, as a piece grows.
    [[nodiscard]] double slipBy(std::size_t node, std::size_t piece) const
    {
        return (piece < node ? 1 : 0) - nodes[node].part;
    }
    /// The share of the thread's weight that a node has, less the half that each end has as a knot.
    [[nodiscard]] double extraWeight(std::size_t node) const;
    [[nodiscard]] double heightOf(std::size_t piece) const
    {
        return (nodes[piece].place.y + nodes[piece + 1].place.y) / 2;
    }
    [[nodiscard]] double largestTension() const;

    std::vector<Node> nodes; ///< the thread's ends, and the rings between
    std::vector<Piece> pieces;
    double length = 0;
    double meanHeight = 0;
};

} // namespace knotwork
