// Marching squares, in which crossings that lie near the edge are first moved onto it, so that no face is a
// sliver (as in Labelle and Shewchuk, "Isosurface Stuffing", 2007).
#include "core/shapes/Piece.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"

#include <QHash>
#include <QSet>
#include <numbers>

namespace knotwork {
namespace {

constexpr double snapping = 0.3;      ///< of a mesh
constexpr double cornerBend = 0.9;    ///< the cosine of 26 degrees; a sharper bend gets a knot
constexpr double tipBend = 0.1;       ///< the cosine of 84 degrees
constexpr double longestTip = 4;      ///< meshes
constexpr std::size_t mostTips = 200; ///< more are a pinked edge
constexpr double mostEmpty = 50;      ///< crossings in its bounds, for each knot that a scene may have

double crossOf(const glm::dvec2& a, const glm::dvec2& b)
{
    return a.x * b.y - a.y * b.x;
}

/// Whether a side crosses the ray from a point along x.
bool liesBeside(const glm::dvec2& from, const glm::dvec2& to, const glm::dvec2& point)
{
    return (from.y <= point.y) != (to.y <= point.y) &&
           (crossOf(to - from, point - from) > 0) == (to.y > from.y);
}

bool isWithin(std::span<const glm::dvec2> loop, const glm::dvec2& point)
{
    bool isInside = false;
    for (std::size_t i = 0; i < loop.size(); ++i)
        isInside = isInside != liesBeside(loop[i], loop[(i + 1) % loop.size()], point);
    return isInside;
}

/// Works in meshes, with the weave's crossings at whole numbers.
class PieceCutter {
public:
    PieceCutter(const Outline& outline, double spacing, double grain)
    {
        const double angle = glm::radians(grain);
        m_toPiece = spacing * glm::dmat2(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
        Bounds bounds;
        for (const glm::dvec2& point : outline.front())
            bounds.include(glm::dvec3(point, 0));
        m_middle = bounds.centre();
        const glm::dmat2 toWeave = glm::inverse(m_toPiece);
        glm::dvec2 low(INFINITY);
        glm::dvec2 high(-INFINITY);
        double perimeter = 0;
        for (const std::vector<glm::dvec2>& loop : outline) {
            const auto at = [&](std::size_t i) { return toWeave * (loop[i % loop.size()] - m_middle); };
            for (std::size_t i = 0; i < loop.size(); ++i) {
                m_sides.push_back({at(i), at(i + 1), at(i + 2)});
                perimeter += glm::distance(at(i), at(i + 1));
                low = glm::min(low, glm::floor(at(i)) - 1.0);
                high = glm::max(high, glm::ceil(at(i)) + 1.0);
            }
        }
        limits::requireRoomForKnots(std::max({areaOf(outline) / (spacing * spacing), perimeter,
                                              (high.x - low.x) * (high.y - low.y) / mostEmpty}));
        m_low = low;
        m_high = high;
    }

    Graph cut()
    {
        for (const Side& side : m_sides)
            trace(side);
        for (const Side& side : m_sides)
            if (glm::dot(side.to - side.from, side.next - side.to) <
                cornerBend * glm::distance(side.from, side.to) * glm::distance(side.to, side.next))
                snap(glm::round(side.to), side.to, -1);
        for (auto& lines : m_crossings)
            for (std::vector<double>& line : lines)
                std::ranges::sort(line);
        for (int row = m_low.y; row < m_high.y; ++row)
            for (int column = m_low.x; column < m_high.x; ++column)
                addMesh({column, row});
        restoreTips();
        m_graph.finish();
        return std::move(m_graph);
    }

private:
    struct Side {
        glm::dvec2 from, to, next;
    };
    struct Snap {
        glm::dvec2 place;
        double distance; ///< negative for a corner
    };
    /// A crossing of the weave, or the point at which the edge cuts the thread that leads on from it along an
    /// axis.
    struct Point {
        glm::ivec2 crossing;
        int axis; ///< -1 for the crossing itself
        glm::dvec2 place;
        bool isOnEdge;
    };
    enum class Lies : std::uint8_t { Outside, OnEdge, Inside };

    [[nodiscard]] qint64 keyOf(const glm::ivec2& crossing) const
    {
        return qint64{crossing.y - m_low.y} * (m_high.x - m_low.x + 1) + crossing.x - m_low.x;
    }

    void snap(const glm::ivec2& crossing, const glm::dvec2& place, double distance)
    {
        if (const auto known = m_snaps.constFind(keyOf(crossing));
            known == m_snaps.cend() || distance < known->distance)
            m_snaps[keyOf(crossing)] = {place, distance};
    }

    /// Notes where it cuts the rows and columns, and the crossings that are near it.
    void trace(const Side& side)
    {
        const glm::dvec2 way = side.to - side.from;
        for (int axis = 0; axis < 2; ++axis) {
            const int other = 1 - axis;
            m_crossings.at(axis).resize(m_high[other] - m_low[other] + 1);
            const auto [first, last] = std::minmax(side.from[other], side.to[other]);
            for (auto line = static_cast<int>(std::ceil(first)); line < last; ++line)
                m_crossings.at(axis)[line - m_low[other]].push_back(
                    side.from[axis] + way[axis] * (line - side.from[other]) / way[other]);
        }
        const auto steps = static_cast<int>(glm::length(way) / snapping) + 1;
        for (int step = 0; step <= steps && way != glm::dvec2(0); ++step) {
            const glm::dvec2 crossing = glm::round(side.from + way * (static_cast<double>(step) / steps));
            const glm::dvec2 place =
                side.from +
                way * std::clamp(glm::dot(crossing - side.from, way) / glm::dot(way, way), 0.0, 1.0);
            if (glm::distance(crossing, place) < snapping)
                snap(crossing, place, glm::distance(crossing, place));
        }
    }

    [[nodiscard]] Lies liesAt(const glm::ivec2& crossing) const
    {
        if (m_snaps.contains(keyOf(crossing)))
            return Lies::OnEdge;
        const std::vector<double>& row = m_crossings[0][crossing.y - m_low.y];
        return (std::ranges::lower_bound(row, crossing.x) - row.begin()) % 2 == 1 ? Lies::Inside
                                                                                  : Lies::Outside;
    }

    [[nodiscard]] bool encloses(const glm::dvec2& point) const
    {
        const auto isBeside = [&](const Side& side) { return liesBeside(side.from, side.to, point); };
        return std::ranges::count_if(m_sides, isBeside) % 2 == 1;
    }

    [[nodiscard]] Point cutBetween(const glm::ivec2& a, const glm::ivec2& b) const
    {
        const int axis = a.x == b.x ? 1 : 0;
        const glm::ivec2 first = glm::min(a, b);
        const std::vector<double>& line = m_crossings.at(axis)[first[1 - axis] - m_low[1 - axis]];
        const auto found = std::ranges::lower_bound(line, first[axis]);
        glm::dvec2 place = first;
        place[axis] += std::clamp(found == line.end() ? 1 : *found - first[axis], snapping, 1 - snapping);
        return {first, axis, place, true};
    }

    void addMesh(const glm::ivec2& first)
    {
        const std::array corners{first, first + glm::ivec2(0, 1), first + 1, first + glm::ivec2(1, 0)};
        std::array<Lies, 4> lies{};
        std::ranges::transform(corners, lies.begin(),
                               [&](const glm::ivec2& corner) { return liesAt(corner); });
        std::vector<Point> points;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Lies next = lies.at((i + 1) % 4);
            if (lies.at(i) != Lies::Outside)
                points.push_back({corners.at(i), -1,
                                  m_snaps.value(keyOf(corners.at(i)), {corners.at(i), 0}).place,
                                  lies.at(i) == Lies::OnEdge});
            if (lies.at(i) != next && lies.at(i) != Lies::OnEdge && next != Lies::OnEdge)
                points.push_back(cutBetween(corners.at(i), corners.at((i + 1) % 4)));
        }
        // Three points of the edge in a row may enclose what is cut away, or nothing.
        for (std::size_t i = 0; i < points.size() && points.size() > 2;) {
            const std::array ear{points[(i + points.size() - 1) % points.size()], points[i],
                                 points[(i + 1) % points.size()]};
            const double area = crossOf(ear[2].place - ear[1].place, ear[1].place - ear[0].place) / 2;
            if (std::ranges::all_of(ear, &Point::isOnEdge) &&
                (area < snapping * snapping / 4 ||
                 !encloses((ear[0].place + ear[1].place + ear[2].place) / 3.0)))
                points.erase(points.begin() + static_cast<std::ptrdiff_t>(i));
            else
                ++i;
        }
        // Of more than four, each cut leaves the widest triangle.
        while (points.size() > 4) {
            const auto width = [&](std::size_t i) {
                return crossOf(points[2 + i].place - points[1 + i].place,
                               points[1 + i].place - points[i].place);
            };
            std::vector<Point> best = points;
            double widest = -INFINITY;
            for (std::size_t turn = 0; turn < points.size();
                 ++turn, std::ranges::rotate(points, points.begin() + 1))
                if (width(0) > widest)
                    std::tie(best, widest) = std::pair(points, width(0));
            addFace(std::span(best).first(3));
            best.erase(best.begin() + 1);
            points = std::move(best);
        }
        if (points.size() > 2)
            addFace(points);
    }

    /// No mesh fits in the end of a sharp corner, so the knot nearest to it is drawn out to it.
    void restoreTips()
    {
        std::vector<glm::dvec3> tips;
        for (const Side& side : m_sides) {
            const glm::dvec2 before = side.to - side.from;
            const glm::dvec2 after = side.next - side.to;
            const glm::dvec2 place = m_middle + m_toPiece * side.to;
            if (glm::dot(before, after) < tipBend * glm::length(before) * glm::length(after) &&
                std::min(glm::length(before), glm::length(after)) > 1)
                tips.emplace_back(place.x, 0, place.y);
        }
        const double mesh = glm::length(m_toPiece[0]);
        for (const glm::dvec3& tip :
             tips.size() > mostTips || m_graph.faces.empty() ? std::span<glm::dvec3>() : tips) {
            const auto distance = [&](const glm::dvec3& place) { return glm::distance(place, tip); };
            const auto nearest = std::ranges::min_element(m_graph.knots, {}, distance);
            const auto isTip = [&](const glm::dvec3& other) {
                return glm::distance(*nearest, other) < snapping * mesh;
            };
            if (distance(*nearest) < longestTip * mesh && std::ranges::none_of(tips, isTip))
                moveIfUpright(static_cast<Knot>(nearest - m_graph.knots.begin()), tip);
        }
    }

    /// Unless that would turn one of its faces over, or shrink it.
    void moveIfUpright(Knot knot, const glm::dvec3& place)
    {
        const auto before = [&](Knot each) { return m_graph.knots[each]; };
        const auto after = [&](Knot each) { return each == knot ? place : m_graph.knots[each]; };
        if (std::ranges::all_of(m_graph.faces, [&](const Face& face) {
                return !std::ranges::contains(face.knots, knot) ||
                       face.areaVector(after).y / face.areaVector(before).y > 0.5;
            }))
            m_graph.knots[knot] = place;
    }

    Knot knotAt(const Point& point)
    {
        const qint64 key = 3 * keyOf(point.crossing) + 1 + point.axis;
        if (!m_knots.contains(key)) {
            m_knots[key] = m_graph.knots.size();
            const glm::dvec2 place = m_middle + m_toPiece * point.place;
            m_graph.knots.emplace_back(place.x, 0, place.y);
        }
        return m_knots[key];
    }

    /// The rows come first. 0 if the two lie on no row or column together.
    [[nodiscard]] std::uint32_t ropeThrough(const Point& a, const Point& b) const
    {
        if (a.axis != 1 && b.axis != 1 && a.crossing.y == b.crossing.y)
            return 1 + a.crossing.y - m_low.y;
        if (a.axis != 0 && b.axis != 0 && a.crossing.x == b.crossing.x)
            return 2 + m_high.y - m_low.y + a.crossing.x - m_low.x;
        return 0;
    }

    void addFace(std::span<const Point> points)
    {
        Face face{{Face::none, Face::none, Face::none, Face::none}};
        std::ranges::transform(points, face.knots.begin(), [&](const Point& point) { return knotAt(point); });
        m_graph.faces.push_back(face);
        for (int i = 0; i < face.size(); ++i) {
            const auto [a, b] = face.side(i);
            if (m_openSides.remove(std::uint64_t{b} << 32 | a))
                continue;
            m_openSides.insert(std::uint64_t{a} << 32 | b);
            m_graph.threads.push_back({std::min(a, b), std::max(a, b)});
            m_graph.ropes.push_back(ropeThrough(points[i], points[(i + 1) % points.size()]));
        }
    }

    glm::dmat2 m_toPiece;
    glm::dvec2 m_middle;
    glm::ivec2 m_low, m_high;
    std::vector<Side> m_sides;
    std::array<std::vector<std::vector<double>>, 2>
        m_crossings; ///< where the edge cuts each row, and each column
    QHash<qint64, Snap> m_snaps;
    QHash<qint64, Knot> m_knots;
    QSet<std::uint64_t> m_openSides;
    Graph m_graph;
};

} // namespace

double areaOfLoop(std::span<const glm::dvec2> loop)
{
    double twice = 0;
    for (std::size_t i = 2; i < loop.size(); ++i)
        twice += crossOf(loop[i - 1] - loop[0], loop[i] - loop[0]);
    return std::abs(twice) / 2;
}

double areaOf(const Outline& outline)
{
    double area = 0;
    for (const std::vector<glm::dvec2>& loop : outline) {
        const auto isRound = [&](const std::vector<glm::dvec2>& other) {
            return &other != &loop && isWithin(other, loop.front());
        };
        area += (std::ranges::count_if(outline, isRound) % 2 == 0 ? 1 : -1) * areaOfLoop(loop);
    }
    return std::abs(area);
}

Graph cutPiece(const Outline& outline, double spacing, double grain)
{
    Graph graph = PieceCutter(outline, spacing, grain).cut();
    if (graph.faces.empty())
        throw Error(Text::tr("No mesh fits in this piece. Choose a smaller spacing."));
    return graph;
}

Outline circle(double radius, double spacing)
{
    constexpr double fewest = 16; // points in a quarter
    const auto count = 4 * static_cast<int>(std::clamp(std::ceil(std::numbers::pi * radius / spacing), fewest,
                                                       limits::outlinePoints / 4.0));
    Outline outline(1);
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * i / count;
        outline[0].emplace_back(radius * std::cos(angle), radius * std::sin(angle));
    }
    return outline;
}

} // namespace knotwork
