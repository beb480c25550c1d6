#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <memory>
#include <vector>

namespace knotwork {

/// Finds the nearest of many points, through nanoflann.
class NearestPoints {
public:
    explicit NearestPoints(std::vector<glm::dvec3> points);

    /// The numbers of at most so many, nearest first.
    [[nodiscard]] std::vector<std::uint32_t> to(const glm::dvec3& place, std::size_t count) const;
    /// The numbers of those within the radius, sorted.
    [[nodiscard]] std::vector<std::uint32_t> within(const glm::dvec3& place, double radius) const;

private:
    struct Index;
    std::shared_ptr<const Index> m_index;
};

} // namespace knotwork
