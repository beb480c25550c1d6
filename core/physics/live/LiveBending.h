#pragma once

#include "core/physics/live/LiveLayout.h"

namespace knotwork {

/// A net's hinges, twists and plates, as the kernels keep them.
class LiveBending {
public:
    using Places = std::function<glm::dvec3(Knot)>;

    explicit LiveBending(const LiveLayout& layout) : m_layout(layout) {}

    /// The structure must last until the next call.
    void fill(const Structure& structure, std::span<const ThreadNumber> severed);
    /// For a faithful frame, in which the kernel knows only how far the knots have come from these places.
    void startFrom(std::span<const glm::dvec3> places);
    [[nodiscard]] BendingLanes lanes(double dt) const;

    [[nodiscard]] double energy(const Places& at) const;
    /// The pressure times the volume behind the faces, whose change is the work that it does.
    [[nodiscard]] double pressureWork(const Places& at) const;

private:
    [[nodiscard]] bool holds(const Hinge& hinge) const;
    [[nodiscard]] bool holds(const Plate& plate) const;

    const LiveLayout& m_layout;
    const Structure* m_structure = nullptr;
    std::vector<ThreadNumber> m_severed;
    std::vector<bool> m_isWhole; ///< for each face of fabric
    std::vector<HingeBlock> m_hinges;
    std::vector<TwistBlock> m_twists;
    std::vector<PlateBlock> m_plates;
    std::vector<std::array<Lanes, 3>> m_offsets, m_spans;
};

} // namespace knotwork
