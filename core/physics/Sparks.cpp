#include "core/physics/Sparks.h"

#include "core/geometry/Random.h"

namespace knotwork {
namespace {

constexpr double sparksPerSecond = 110;
constexpr double longestLife = 2.6;  // s
constexpr double sparkGravity = 2.4; // radii/s^2
constexpr double restitution = 0.45;

/// The height over the floor of something thrown upwards at `speed`, after `time`.
double bouncedHeight(double height, double speed, double gravity, double time)
{
    constexpr int visibleBounces = 6;
    for (int bounce = 0; bounce < visibleBounces; ++bounce) {
        const double impact = std::sqrt(speed * speed + 2 * gravity * height);
        const double flight = (speed + impact) / gravity;
        if (time < flight)
            return height + speed * time - gravity * time * time / 2;
        time -= flight;
        height = 0;
        speed = restitution * impact;
    }
    return 0;
}

} // namespace

std::vector<Spark> SparkShower::at(double seconds) const
{
    std::vector<Spark> sparks;
    const auto oldest = static_cast<std::int64_t>(std::max(0.0, seconds - longestLife) * sparksPerSecond);
    for (std::int64_t number = oldest; static_cast<double>(number) < seconds * sparksPerSecond; ++number) {
        Random random(Random(seed).bits() ^ Random(number).bits());
        const double birth = static_cast<double>(number) / sparksPerSecond;
        const double age = seconds - birth;
        const double life = 1 - age / (longestLife * random.between(0.4, 1));
        const std::optional<Tip> tip = tipAt(birth);
        if (life <= 0 || !tip || tip->position.y < floor)
            continue;

        const glm::dvec3 start = tip->position;
        glm::dvec3 velocity = start * random.between(0.1, 0.4);
        for (int axis = 0; axis < 3; ++axis)
            velocity[axis] += radius * random.between(-0.18, 0.18);
        glm::dvec3 position = start + velocity * age;
        position.y = floor + bouncedHeight(start.y - floor, velocity.y, sparkGravity * radius, age);
        sparks.push_back({position, static_cast<float>(life), tip->u});
    }
    return sparks;
}

} // namespace knotwork
