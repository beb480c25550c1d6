#pragma once

#include "core/geometry/Random.h"
#include "core/physics/Pose.h"

#include <bit>
#include <glm/gtc/quaternion.hpp>

namespace knotwork {

/// A hash of numbers that is the same on every platform.
class Digest {
public:
    void addWhole(std::uint64_t bits) { m_value = Random(m_value ^ bits).bits(); }
    void add(double number) { addWhole(std::bit_cast<std::uint64_t>(number + 0.0)); }
    void add(const Hold& pin)
    {
        add(pin.knot, pin.position);
        if (pin.isOnRail())
            add(pin.slides[0], pin.slides[1], pin.slides[2]);
    }
    void add(const glm::dvec3& vector) { add(vector.x, vector.y, vector.z); }
    void add(const glm::dquat& turn) { add(turn.w, turn.x, turn.y, turn.z); }
    template <class First, class Second, class... Rest>
    void add(const First& first, const Second& second, const Rest&... rest)
    {
        add(first);
        add(second, rest...);
    }
    [[nodiscard]] std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0;
};

} // namespace knotwork
