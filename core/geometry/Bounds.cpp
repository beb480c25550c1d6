#include "core/geometry/Bounds.h"

#include <algorithm>

namespace knotwork {

Bounds Bounds::of(std::span<const glm::vec3> points)
{
    glm::vec3 low(std::numeric_limits<float>::infinity());
    glm::vec3 high = -low;
    for (const glm::vec3& point : points) {
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], point[axis]);
            high[axis] = std::max(high[axis], point[axis]);
        }
    }
    return {low, high};
}

void Bounds::include(const glm::dvec3& point)
{
    include(Bounds{point, point});
}

void Bounds::include(const Bounds& other)
{
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
}

int Bounds::longestAxis() const
{
    const glm::dvec3 sides = size();
    return sides.x >= std::max(sides.y, sides.z) ? 0 : (sides.y >= sides.z ? 1 : 2);
}

int Bounds::thinnestAxis() const
{
    const glm::dvec3 sides = size();
    return sides.y <= std::min(sides.x, sides.z) ? 1 : (sides.z <= sides.x ? 2 : 0);
}

std::array<glm::dvec3, 8> Bounds::corners() const
{
    std::array<glm::dvec3, 8> all{};
    for (int i = 0; i < 8; ++i)
        all[i] = glm::mix(min, max, glm::bvec3(i & 1, i & 2, i & 4));
    return all;
}

Bounds Bounds::transformed(const glm::dmat4& transform) const
{
    Bounds moved;
    if (!isEmpty())
        for (const glm::dvec3& corner : corners())
            moved.include(glm::dvec3(transform * glm::dvec4(corner, 1)));
    return moved;
}

std::optional<double> Bounds::hit(const Ray& ray) const
{
    const glm::dvec3 a = (min - ray.origin) / ray.direction;
    const glm::dvec3 b = (max - ray.origin) / ray.direction;
    const glm::dvec3 in = glm::min(a, b);
    const glm::dvec3 out = glm::max(a, b);
    const double entry = std::max({0.0, in.x, in.y, in.z});
    if (isEmpty() || entry > std::min({out.x, out.y, out.z}))
        return std::nullopt;
    return entry;
}

} // namespace knotwork
