#include "tests/support/Oracles.h"

#include <algorithm>
#include <random>

namespace knotwork::testing {

void PlainClassicNet::pass(float drop)
{
    const auto pull = [&](Knot knot, int column, int row, float unstressed) {
        if (shape.isClosed())
            column = (column + shape.columns) % shape.columns;
        if (column < 0 || column >= shape.columns || row < 0 || row >= shape.rows)
            return glm::vec3(0);
        const glm::vec3 gap = positions[shape.knotAt(column, row)] - positions[knot];
        const float length = glm::length(gap);
        const float s = length > 0 ? std::max(1 - unstressed / length, -1.0F) : 0;
        return gap * (s * s * s);
    };
    const auto relax = [&](int across, int down, float unstressed) {
        for (int row = 0; row < shape.rows; ++row)
            for (int column = 0; column < shape.columns; ++column)
                if (const Knot knot = shape.knotAt(column, row); held[knot] == 0)
                    positions[knot] += pull(knot, column - across, row - down, unstressed) +
                                       pull(knot, column + across, row + down, unstressed);
    };
    relax(1, 0, static_cast<float>(shape.weftLength()));
    relax(0, 1, static_cast<float>(shape.spacing));
    for (std::size_t knot = 0; knot < positions.size(); ++knot)
        if (held[knot] == 0)
            positions[knot].y -= drop;
}

std::vector<glm::vec3> plainWalk(const SphereWalk& walk)
{
    std::mt19937 engine(walk.seed);
    std::uniform_real_distribution<float> uniform(-1, 1);
    const auto ball = [&] {
        while (true)
            if (const glm::dvec3 p{uniform(engine), uniform(engine), uniform(engine)}; glm::dot(p, p) < 1)
                return p;
    };
    std::vector<glm::vec3> path;
    path.reserve(walk.points);
    glm::dvec3 point = walk.radius * glm::normalize(ball());
    glm::dvec3 velocity(0);
    for (int i = 0; i < walk.points; ++i) {
        path.emplace_back(point);
        velocity += walk.turn * ball();
        point = walk.radius * glm::normalize(point + walk.stride * velocity + walk.jitter * ball());
        if (velocity != glm::dvec3(0))
            velocity = glm::normalize(velocity);
    }
    return path;
}

} // namespace knotwork::testing
