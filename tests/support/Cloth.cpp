#include "tests/support/Cloth.h"

#include "core/geometry/Random.h"
#include "core/shapes/Welder.h"

#include <QImage>
#include <QPainter>

namespace knotwork::testing {

Graph irregularStrip(int columns, int rows, double spacing, std::uint64_t seed)
{
    Random random(seed);
    Welder welder(0);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const double along = column < 2 || column + 1 == columns ? 0 : random.between(-0.25, 0.25);
            const double across = row == 0 || row + 1 == rows ? 0 : random.between(-0.25, 0.25);
            welder.knotAt(spacing * glm::dvec3(column + along, 0, row + across));
        }
    }
    for (int row = 1; row < rows; ++row) {
        for (int column = 1; column < columns; ++column) {
            const Knot last = row * columns + column;
            std::array<Knot, 4> knots{last - columns - 1, last - 1, last, last - columns};
            std::ranges::rotate(knots, knots.begin() + static_cast<int>(random.bits() % 2));
            welder.addFace({{knots[0], knots[1], knots[2], Face::none}});
            welder.addFace({{knots[0], knots[2], knots[3], Face::none}});
        }
    }
    return std::move(welder.graph);
}

double drapeCoefficient(const NetFrame& net)
{
    constexpr double inner = 0.09;
    constexpr double outer = 0.15;
    constexpr int pixels = 600;
    QImage shadow(pixels, pixels, QImage::Format_RGB32);
    shadow.fill(Qt::black);
    QPainter painter(&shadow);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    for (const glm::uvec3& corners : net.topology->triangles()) {
        QPolygonF polygon;
        for (int i = 0; i < 3; ++i)
            polygon << pixels *
                           (QPointF(net.position(corners[i]).x, net.position(corners[i]).z) / (2 * outer) +
                            QPointF(0.5, 0.5));
        painter.drawPolygon(polygon);
    }
    double area = 0;
    for (int y = 0; y < pixels; ++y)
        for (int x = 0; x < pixels; ++x)
            area += qRed(shadow.pixel(x, y)) > 0 ? std::pow(2 * outer / pixels, 2) : 0;
    return (area / glm::pi<double>() - inner * inner) / (outer * outer - inner * inner);
}

int selfCrossings(const Frame& frame, double stitchGap)
{
    struct Triangle {
        std::array<glm::dvec3, 3> corners;
        Bounds bounds;
    };
    std::vector<Triangle> triangles;
    for (const NetFrame& net : frame.nets) {
        for (const glm::uvec3& t : net.topology->triangles()) {
            Triangle& triangle =
                triangles.emplace_back(Triangle{{net.position(t.x), net.position(t.y), net.position(t.z)}});
            for (const glm::dvec3& corner : triangle.corners)
                triangle.bounds.include(corner);
        }
    }
    const auto sidesThrough = [stitchGap](const Triangle& one, const Triangle& other) {
        const auto& [a, b, c] = other.corners;
        int count = 0;
        for (int i = 0; i < 3; ++i) {
            const glm::dvec3 p = one.corners.at(i);
            const glm::dvec3 q = one.corners.at((i + 1) % 3);
            const auto isAnEnd = [&](const glm::dvec3& corner) {
                return std::min(glm::distance(corner, p), glm::distance(corner, q)) <= stitchGap;
            };
            if (std::ranges::any_of(other.corners, isAnEnd))
                continue;
            const glm::dmat3 basis(b - a, c - a, p - q);
            const glm::dvec3 s = glm::inverse(basis) * (p - a);
            count += std::abs(glm::determinant(basis)) > 1e-15 &&
                             std::min({s.x, s.y, s.z, 1 - s.x - s.y, 1 - s.z}) > 0
                         ? 1
                         : 0;
        }
        return count;
    };
    std::ranges::sort(triangles, {}, [](const Triangle& triangle) { return triangle.bounds.min.x; });
    int count = 0;
    for (auto one = triangles.begin(); one != triangles.end(); ++one)
        for (auto other = one + 1; other != triangles.end() && other->bounds.min.x <= one->bounds.max.x;
             ++other)
            if (one->bounds.meets(other->bounds))
                count += sidesThrough(*one, *other) + sidesThrough(*other, *one);
    return count;
}

} // namespace knotwork::testing
