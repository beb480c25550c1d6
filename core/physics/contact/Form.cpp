#include "core/physics/contact/Form.h"

#include <algorithm>
#include <set>
#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

constexpr double skinShare = 0.002; ///< of the diagonal

/// To the corners, edges and faces of a cube.
std::vector<glm::dvec3> cubeDirections()
{
    std::vector<glm::dvec3> directions;
    for (int i = 0; i < 27; ++i)
        if (const glm::ivec3 steps(i % 3, i / 3 % 3, i / 9); steps != glm::ivec3(1))
            directions.emplace_back(steps - 1);
    return directions;
}

/// The corners that lie furthest in directions all round. They miss the hull by 1 % of its curvature's
/// radius.
std::vector<glm::dvec3> outermostOf(std::span<const glm::vec3> positions)
{
    constexpr int count = 256;
    std::vector<glm::dvec3> directions = cubeDirections();
    for (int i = 0; i < count; ++i) { // a Fibonacci lattice
        const double y = (2 * i + 1.0) / count - 1;
        const double angle = glm::two_pi<double>() * glm::golden_ratio<double>() * i;
        directions.emplace_back(std::sqrt(1 - y * y) * std::cos(angle), y,
                                std::sqrt(1 - y * y) * std::sin(angle));
    }
    std::vector<std::ptrdiff_t> furthest(directions.size());
    tbb::parallel_for(std::size_t{0}, directions.size(), [&](std::size_t i) {
        const glm::vec3 direction = directions[i];
        furthest[i] = std::ranges::max_element(positions, {},
                                               [&](const glm::vec3& p) { return glm::dot(p, direction); }) -
                      positions.begin();
    });
    std::vector<glm::dvec3> points;
    for (const std::ptrdiff_t number : std::set(furthest.begin(), furthest.end()))
        points.emplace_back(positions[number]);
    return points;
}

} // namespace

Form::Form(std::shared_ptr<const TriangleTree> triangles, std::optional<Core> solid, bool isFree)
    : tree(std::move(triangles)), core(solid), skin(skinShare * tree->bounds().diagonal())
{
    if (core && core->radius == 0) {
        skin = std::min({skin, core->half.x / 8, core->half.y / 8, core->half.z / 8});
        core = {core->half - skin, skin};
    }
    if (!isFree)
        return;
    const Bounds& bounds = tree->bounds();
    for (const glm::dvec3& direction : cubeDirections()) {
        if (core) {
            seeds.push_back(direction * core->half + 0.9 * core->radius * glm::normalize(direction));
            if (const glm::dvec3 corner = direction * core->half;
                glm::dot(direction, direction) == 3 && std::ranges::count(feet, corner) == 0)
                feet.push_back(corner);
        } else if (const auto nearest =
                       tree->closest(bounds.centre() + direction * bounds.size() / 2.0, INFINITY)) {
            seeds.emplace_back((*nearest)[0]);
        }
    }
    if (!core)
        feet = outermostOf(tree->positions());
}

double Form::lowest(const Stance& stance) const
{
    const glm::dvec3 up = glm::conjugate(stance.turn) * glm::dvec3(0, 1, 0);
    double least = INFINITY;
    for (const glm::dvec3& foot : feet)
        least = std::min(least, glm::dot(foot, up));
    return stance.position.y + stance.scale * (least - radius());
}

} // namespace knotwork
