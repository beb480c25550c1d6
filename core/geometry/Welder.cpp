#include "core/geometry/Welder.h"

#include "core/geometry/Bounds.h"
#include "core/geometry/Random.h"

#include <algorithm>

namespace knotwork {
namespace {

using Cell = glm::vec<3, std::int64_t>;

std::uint64_t keyOf(const Cell& cell)
{
    return Random(Random(Random(cell.x).bits() ^ cell.y).bits() ^ cell.z).bits();
}

template <class Visit>
void forEachCell(const glm::dvec3& low, const glm::dvec3& high, double size, const Visit& visit)
{
    const Cell first(glm::floor(low / size));
    const Cell last(glm::floor(high / size));
    for (auto x = first.x; x <= last.x; ++x)
        for (auto y = first.y; y <= last.y; ++y)
            for (auto z = first.z; z <= last.z; ++z)
                visit(keyOf({x, y, z}));
}

} // namespace

Knot Welder::knotAt(const glm::dvec3& point)
{
    const double size = 8 * m_tolerance; // so that most points look into one cell only
    Knot found = graph.knots.size();
    forEachCell(point - m_tolerance, point + m_tolerance, size, [&](std::uint64_t key) {
        for (auto [entry, end] = m_cells.equal_range(key); entry != end; ++entry)
            if (glm::distance(graph.knots[entry->second], point) <= m_tolerance)
                found = std::min(found, entry->second);
    });
    if (found == graph.knots.size()) {
        graph.knots.push_back(point);
        m_cells.emplace(keyOf(Cell(glm::floor(point / size))), found);
    }
    return found;
}

bool Welder::addThread(const Thread& thread)
{
    if (thread.a == thread.b ||
        !m_joined.insert(std::uint64_t{std::min(thread.a, thread.b)} << 32 | std::max(thread.a, thread.b))
             .second)
        return false;
    graph.threads.push_back(thread);
    return true;
}

void Welder::addFace(const Face& face)
{
    for (int i = 0; i < face.size(); ++i)
        addThread(face.side(i));
    if (std::ranges::all_of(face.knots, [&](Knot knot) { return std::ranges::count(face.knots, knot) == 1; }))
        graph.faces.push_back(face);
}

std::vector<std::vector<double>> crossings(std::span<const std::array<glm::dvec3, 2>> segments,
                                           double tolerance)
{
    // Each segment is listed in the cells that it passes through, and meets only those listed with it.
    Bounds bounds;
    for (const auto& [a, b] : segments)
        bounds.include(Bounds{glm::min(a, b), glm::max(a, b)});
    const double size = std::max(bounds.diagonal() / std::sqrt(4.0 * static_cast<double>(segments.size())),
                                 4 * tolerance + 1e-9);
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> cells;
    for (std::uint32_t number = 0; number < segments.size(); ++number) {
        const auto& [a, b] = segments[number];
        const double pieces = std::ceil(glm::distance(a, b) / size);
        for (int piece = 0; piece < pieces; ++piece) {
            const glm::dvec3 from = glm::mix(a, b, piece / pieces);
            const glm::dvec3 to = glm::mix(a, b, (piece + 1) / pieces);
            forEachCell(glm::min(from, to) - tolerance, glm::max(from, to) + tolerance, size,
                        [&](std::uint64_t key) {
                            if (std::vector<std::uint32_t>& listed = cells[key];
                                listed.empty() || listed.back() != number)
                                listed.push_back(number);
                        });
        }
    }

    std::vector<std::vector<double>> places(segments.size());
    const auto meet = [&](std::uint32_t i, std::uint32_t j) {
        const glm::dvec3 u = segments[i][1] - segments[i][0];
        const glm::dvec3 v = segments[j][1] - segments[j][0];
        const glm::dvec3 w = segments[j][0] - segments[i][0];
        const glm::dvec3 normal = glm::cross(u, v);
        if (glm::dot(normal, normal) <= 1e-12 * glm::dot(u, u) * glm::dot(v, v))
            return;
        const double s = std::clamp(glm::dot(glm::cross(w, v), normal) / glm::dot(normal, normal), 0.0, 1.0);
        const double t = std::clamp(glm::dot(glm::cross(w, u), normal) / glm::dot(normal, normal), 0.0, 1.0);
        if (glm::length(s * u - w - t * v) <= tolerance) {
            places[i].push_back(s);
            places[j].push_back(t);
        }
    };
    for (const auto& [key, listed] : cells)
        for (std::size_t i = 0; i < listed.size(); ++i)
            for (std::size_t j = 0; j < i; ++j)
                meet(listed[i], listed[j]);
    for (std::vector<double>& along : places)
        std::ranges::sort(along);
    return places;
}

} // namespace knotwork
