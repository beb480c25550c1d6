#include "core/drawings/DxfShapes.h"

#include <algorithm>

namespace knotwork {
namespace {

/// The bits of group 70 in a POLYLINE and in its VERTEX.
namespace polyline {
constexpr int closed = 1;
constexpr int splineFitted = 4;
constexpr int spatial = 8;
constexpr int grid = 16;
constexpr int closedAcross = 32;
constexpr int faces = 64;
constexpr int frameVertex = 16; // a spline's control point, off the curve
constexpr int meshVertex = 64;
} // namespace polyline

struct BulgingVertex {
    glm::dvec3 point;
    double bulge = 0;
};

struct FaceCorner {
    glm::dvec3 point;
    bool hidesEdge = false; ///< the one to the next corner
};

class ShapeAdder {
public:
    ShapeAdder(const DxfEntity& entity, const glm::dmat4& matrix, Drawing::LayerNumber layer,
               Drawing& drawing)
        : m_entity(entity), m_matrix(matrix), m_layer(layer), m_drawing(drawing)
    {
    }

    bool add()
    {
        const std::string_view type = m_entity.type;
        if (type == "LINE")
            return addLine({m_entity.point(10), m_entity.point(11)}, Drawing::Role::Line);
        if (type == "ARC" || type == "CIRCLE")
            return addArc();
        if (type == "ELLIPSE")
            return addEllipse();
        if (type == "SPLINE" || type == "HELIX")
            return addSpline();
        if (type == "LWPOLYLINE")
            return addLightPolyline();
        if (type == "POLYLINE")
            return addPolyline();
        if (type == "3DFACE" || type == "SOLID" || type == "TRACE")
            return addSingleFace();
        return type == "MESH" && addMesh();
    }

private:
    [[nodiscard]] glm::dvec3 placed(const glm::dvec3& point) const { return m_matrix * glm::dvec4(point, 1); }

    bool addLine(std::vector<glm::dvec3> points, Drawing::Role role)
    {
        if (points.size() < 2)
            return false;
        for (glm::dvec3& point : points)
            point = placed(point);
        m_drawing.lines.push_back({std::move(points), m_layer, role});
        return true;
    }

    bool addCurve(const std::optional<Curve>& curve)
    {
        if (!curve)
            return false;
        addLine({curve->start(), curve->end()}, Drawing::Role::Rope);
        m_drawing.lines.back().curves.emplace_back(0, transformed(*curve, m_matrix));
        return true;
    }

    bool addArc()
    {
        m_matrix *= planeOf(m_entity);
        const double radius = std::abs(m_entity.number(40));
        const bool isEmpty = m_entity.type == "ARC" && m_entity.number(50) == m_entity.number(51);
        return !isEmpty &&
               addCurve(ellipticArc(m_entity.point(10), {radius, 0, 0}, {0, radius, 0},
                                    glm::radians(m_entity.number(50)), glm::radians(m_entity.number(51))));
    }

    bool addEllipse()
    {
        const glm::dvec3 major = m_entity.point(11);
        const glm::dvec3 minor = m_entity.number(40, 1) * glm::cross(glm::dvec3(planeOf(m_entity)[2]), major);
        // Files round a whole turn to as few as six digits, and to either side.
        const double from = m_entity.number(41);
        const double to = m_entity.number(42);
        const bool isWhole = std::abs(to - from - glm::radians(360.0)) < 1e-4;
        return addCurve(ellipticArc(m_entity.point(10), major, minor, from, isWhole ? from : to));
    }

    bool addSpline()
    {
        // A helix is a spline, followed by figures of its own under the same codes.
        const DxfRecord spline{
            {}, {m_entity.groups.begin(), std::ranges::find(m_entity.groups, "AcDbHelix", &DxfGroup::value)}};
        const std::vector<glm::dvec3> frame = spline.points(10);
        if (frame.empty())
            return addCurve(splineThrough(spline.points(11), spline.point(12), spline.point(13),
                                          (spline.whole(70) & polyline::closed) != 0));
        const std::vector<double> weights = spline.numbers(41);
        std::vector<glm::dvec4> points;
        points.reserve(frame.size());
        for (std::size_t i = 0; i < frame.size(); ++i)
            points.emplace_back(frame[i], weights.size() == frame.size() ? weights[i] : 1);
        if (spline.whole(71) == 1)
            return addLine(frame, Drawing::Role::Rope);
        return addCurve(nurbs(spline.whole(71, 3), std::move(points), spline.numbers(40)));
    }

    bool addBulging(std::vector<BulgingVertex> vertices)
    {
        if ((m_entity.whole(70) & polyline::closed) != 0 && vertices.size() > 1 &&
            vertices.front().point != vertices.back().point)
            vertices.push_back(vertices.front());
        std::vector<glm::dvec3> points(vertices.size());
        std::ranges::transform(vertices, points.begin(), &BulgingVertex::point);
        if (!addLine(points, Drawing::Role::Rope))
            return false;
        constexpr double straight = 1e-8;
        for (std::size_t i = 0; i + 1 < points.size(); ++i)
            if (std::abs(vertices[i].bulge) > straight && points[i] != points[i + 1])
                m_drawing.lines.back().curves.emplace_back(
                    i, transformed(bulgingArc(points[i], points[i + 1], vertices[i].bulge), m_matrix));
        return true;
    }

    bool addLightPolyline()
    {
        m_matrix *= planeOf(m_entity);
        const double elevation = m_entity.number(38);
        std::vector<BulgingVertex> vertices;
        for (const DxfGroup& group : m_entity.groups) {
            if (group.code == 10)
                vertices.push_back({{group.number(), 0, elevation}});
            else if (group.code == 20 && !vertices.empty())
                vertices.back().point.y = group.number();
            else if (group.code == 42 && !vertices.empty())
                vertices.back().bulge = group.number();
        }
        return addBulging(std::move(vertices));
    }

    bool addPolyline()
    {
        const int flags = m_entity.whole(70);
        if ((flags & polyline::faces) != 0)
            return addListedFaces();
        const bool isFlat = (flags & (polyline::spatial | polyline::grid)) == 0;
        std::vector<BulgingVertex> vertices;
        for (const DxfRecord& vertex : m_entity.parts)
            if ((vertex.whole(70) & polyline::frameVertex) == 0)
                vertices.push_back({vertex.point(10), isFlat ? vertex.number(42) : 0});
        if ((flags & polyline::grid) != 0)
            return addGrid(vertices);
        if (isFlat) {
            m_matrix *= planeOf(m_entity);
            // Some programs put the height in the vertices alone.
            if (const double elevation = m_entity.number(30, m_entity.number(38)); elevation != 0)
                for (BulgingVertex& vertex : vertices)
                    vertex.point.z = elevation;
        }
        return addBulging(std::move(vertices));
    }

    /// Its rows and columns are ropes.
    bool addGrid(const std::vector<BulgingVertex>& vertices)
    {
        const int flags = m_entity.whole(70);
        const bool isSmoothed = (flags & polyline::splineFitted) != 0;
        const std::int64_t rows = m_entity.whole(isSmoothed ? 73 : 71);
        const std::int64_t columns = m_entity.whole(isSmoothed ? 74 : 72);
        if (rows < 2 || columns < 2 || rows * columns != std::ssize(vertices))
            return false;
        const auto at = [&](std::int64_t row, std::int64_t column) {
            return vertices[row % rows * columns + column % columns].point;
        };
        const std::int64_t down = rows + ((flags & polyline::closed) != 0 ? 1 : 0);
        const std::int64_t across = columns + ((flags & polyline::closedAcross) != 0 ? 1 : 0);
        for (std::int64_t line = 0; line < rows + columns; ++line) {
            std::vector<glm::dvec3> points(line < rows ? across : down);
            for (std::int64_t i = 0; i < std::ssize(points); ++i)
                points[i] = line < rows ? at(line, i) : at(i, line - rows);
            addLine(std::move(points), Drawing::Role::Rope);
        }
        for (std::int64_t row = 1; row < down; ++row)
            for (std::int64_t column = 1; column < across; ++column)
                addFace({{at(row - 1, column - 1), true},
                         {at(row, column - 1), true},
                         {at(row, column), true},
                         {at(row - 1, column), true}});
        return true;
    }

    void addFace(const std::vector<FaceCorner>& corners)
    {
        Drawing::Surface surface{.layer = m_layer};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const glm::dvec3& next = corners[(i + 1) % corners.size()].point;
            if (corners[i].point == next) // a triangle repeats a corner
                continue;
            surface.corners.push_back(placed(corners[i].point));
            if (!corners[i].hidesEdge)
                addLine({corners[i].point, next}, Drawing::Role::Edges);
        }
        if (surface.corners.size() > 2)
            m_drawing.surfaces.push_back(std::move(surface));
    }

    bool addFaces(const std::vector<std::vector<FaceCorner>>& faces)
    {
        for (const std::vector<FaceCorner>& corners : faces)
            addFace(corners);
        return !faces.empty();
    }

    bool addSingleFace()
    {
        const bool isFlat = m_entity.type != "3DFACE";
        const int hidden = isFlat ? 0 : m_entity.whole(70);
        std::vector<FaceCorner> corners(4);
        for (int i = 0; i < 4; ++i)
            corners[i] = {m_entity.point(m_entity.find(10 + i) ? 10 + i : 12), (hidden >> i & 1) != 0};
        if (isFlat) {
            m_matrix *= planeOf(m_entity);
            std::swap(corners[2], corners[3]); // they are given in a zigzag
        }
        return addFaces({corners});
    }

    /// A face's vertex numbers count from 1, and are negative before an edge that does not show.
    bool addListedFaces()
    {
        std::vector<glm::dvec3> points;
        for (const DxfRecord& vertex : m_entity.parts)
            if ((vertex.whole(70) & polyline::meshVertex) != 0)
                points.push_back(vertex.point(10));
        std::vector<std::vector<FaceCorner>> faces;
        for (const DxfRecord& vertex : m_entity.parts) {
            if ((vertex.whole(70) & polyline::meshVertex) != 0)
                continue;
            std::vector<FaceCorner>& corners = faces.emplace_back();
            for (int code = 71; code <= 74 && vertex.whole(code) != 0; ++code) {
                const int number = vertex.whole(code);
                if (std::abs(number) > std::ssize(points))
                    return false;
                corners.push_back({points[std::abs(number) - 1], number < 0});
            }
        }
        return addFaces(faces);
    }

    /// Between 93 and 94 stand the faces, each as its size and then its vertex numbers.
    bool addMesh()
    {
        const auto start = std::ranges::find(m_entity.groups, 93, &DxfGroup::code);
        const auto end = std::ranges::find(start, m_entity.groups.end(), 94, &DxfGroup::code);
        const std::vector<glm::dvec3> points = DxfRecord{{}, {m_entity.groups.begin(), start}}.points(10);
        std::vector<std::vector<FaceCorner>> faces;
        int missing = 0;
        for (const DxfGroup& group : std::span(start, end)) {
            if (group.code != 90)
                continue;
            const int number = group.whole();
            if (missing == 0) {
                missing = number;
                faces.emplace_back();
            } else if (number < 0 || number >= std::ssize(points)) {
                return false;
            } else {
                faces.back().push_back({points[number]});
                missing = std::max(missing - 1, -1);
            }
        }
        return missing == 0 && addFaces(faces);
    }

    const DxfEntity& m_entity;
    glm::dmat4 m_matrix;
    Drawing::LayerNumber m_layer;
    Drawing& m_drawing;
};

} // namespace

glm::dmat4 planeOf(const DxfRecord& entity)
{
    const glm::dvec3 up(0, 0, 1);
    const glm::dvec3 normal = entity.point(210, up);
    if (normal == up || normal == glm::dvec3(0))
        return glm::dmat4(1);
    // The DXF reference's "arbitrary axis algorithm".
    const glm::dvec3 z = glm::normalize(normal);
    const bool isNearPole = std::max(std::abs(z.x), std::abs(z.y)) < 1.0 / 64;
    const glm::dvec3 x = glm::normalize(glm::cross(isNearPole ? glm::dvec3(0, 1, 0) : up, z));
    return glm::dmat3(x, glm::cross(z, x), z);
}

bool addDxfShape(const DxfEntity& entity, const glm::dmat4& matrix, Drawing::LayerNumber layer,
                 Drawing& drawing)
{
    return ShapeAdder(entity, matrix, layer, drawing).add();
}

} // namespace knotwork
