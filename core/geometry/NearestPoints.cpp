#include "core/geometry/NearestPoints.h"

#include <algorithm>
#include <nanoflann.hpp>

namespace knotwork {

struct NearestPoints::Index {
    // NOLINTBEGIN(readability-identifier-naming): nanoflann's names
    [[nodiscard]] std::size_t kdtree_get_point_count() const { return points.size(); }
    [[nodiscard]] double kdtree_get_pt(std::size_t number, std::size_t axis) const
    {
        return points[number][static_cast<int>(axis)];
    }
    bool kdtree_get_bbox(auto& /*box*/) const { return false; }
    // NOLINTEND(readability-identifier-naming)

    explicit Index(std::vector<glm::dvec3> all) : points(std::move(all)) {}

    std::vector<glm::dvec3> points;
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<double, Index>, Index, 3, std::uint32_t>
        tree{3, *this};
};

NearestPoints::NearestPoints(std::vector<glm::dvec3> points)
    : m_index(std::make_shared<const Index>(std::move(points)))
{
}

std::vector<std::uint32_t> NearestPoints::to(const glm::dvec3& place, std::size_t count) const
{
    std::vector<std::uint32_t> numbers(std::min(count, m_index->points.size()));
    std::vector<double> squaredDistances(numbers.size());
    if (!numbers.empty())
        m_index->tree.knnSearch(&place.x, numbers.size(), numbers.data(), squaredDistances.data());
    return numbers;
}

std::vector<std::uint32_t> NearestPoints::within(const glm::dvec3& place, double radius) const
{
    const auto isOutside = [&](std::uint32_t number) {
        return glm::distance(m_index->points[number], place) > radius;
    };
    std::vector<std::uint32_t> numbers;
    for (std::size_t count = 8;
         numbers.size() < m_index->points.size() && (numbers.empty() || !isOutside(numbers.back()));
         count *= 4)
        numbers = to(place, count);
    std::erase_if(numbers, isOutside);
    std::ranges::sort(numbers);
    return numbers;
}

} // namespace knotwork
