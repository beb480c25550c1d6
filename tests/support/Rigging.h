#pragma once

#include "core/results/Settlement.h"

namespace knotwork::testing {

/// Builds a free form of cord, piece by piece.
class Rig {
public:
    explicit Rig(const Cord& cord = {}) { net.material.cord = cord; }

    Knot knot(const glm::dvec3& place);
    Knot pin(const glm::dvec3& place, std::vector<glm::dvec3> slides = {});
    /// In so many threads, which are together this long; or, at 0, as long as built. Returns the first.
    ThreadNumber rope(Knot from, Knot to, int threads = 1, double length = 0);
    /// In a group of its own.
    ThreadNumber bar(Knot from, Knot to, const Bar& bar = Bar::of(), int threads = 1, double length = 0);
    /// Takes in the threads from this one on.
    ThreadGroup& group(ThreadNumber first);
    [[nodiscard]] Scene scene(const QStringList& settings = {}) const;

    Graph graph;
    Net net{.material = {.kind = MaterialKind::Cord}, .pinPattern = PinPattern::Listed};
};

/// Masts, nets, rails, ziplines, tackles and lacings of any size, with tensions, friction and wind.
/// Each has a stable rest shape.
Scene randomRig(std::uint64_t seed);

/// The largest force that is out of balance, over the largest tension. It is worked out anew from the places,
/// the lengths and the scene, and is infinite if friction holds more than it can.
double imbalanceOf(const SettledNet& settled, const World& world);

} // namespace knotwork::testing
