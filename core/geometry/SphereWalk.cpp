#include "core/geometry/SphereWalk.h"

#include <algorithm>

namespace knotwork {

void BallSampler::refill()
{
    // One draw gives three odd 22-bit coordinates. Half the cube's points miss the ball, so a branch
    // could not be predicted: every point is stored, and a miss is overwritten by the next.
    constexpr std::int64_t one = 1 << 21;
    std::size_t count = 0;
    for (std::size_t draw = 0; draw < m_samples.size(); ++draw) {
        const std::uint64_t bits = m_random.bits();
        const auto coordinate = [&](int shift) {
            return 2 * static_cast<std::int64_t>((bits >> shift) & (one - 1)) + 1 - one;
        };
        const std::int64_t x = coordinate(0);
        const std::int64_t y = coordinate(21);
        const std::int64_t z = coordinate(42);
        m_samples[count] = glm::dvec3(x, y, z) * (1.0 / one);
        count += x * x + y * y + z * z < one * one ? 1 : 0;
    }
    m_count = count;
}

std::vector<glm::vec3> SphereWalk::path() const
{
    // Separate streams, so that adding jitter does not change the swerves.
    Random seeds(seed);
    BallSampler swerves(seeds.bits());
    BallSampler shakes(seeds.bits());

    std::vector<glm::vec3> all;
    all.reserve(points);
    Walker walker{radius * glm::normalize(swerves.next())};
    for (int i = 0; i < points; ++i) {
        all.emplace_back(walker.point);
        walker.step(*this, turn != 0 ? swerves.next() : glm::dvec3(0),
                    jitter != 0 ? shakes.next() : glm::dvec3(0));
    }
    return all;
}

glm::vec3 pointAlong(std::span<const glm::vec3> path, double u)
{
    const double place = std::clamp(u, 0.0, 1.0) * static_cast<double>(path.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(place), path.size() - 2);
    return glm::mix(path[before], path[before + 1], static_cast<float>(place - static_cast<double>(before)));
}

} // namespace knotwork
