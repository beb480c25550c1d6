#include "core/results/Products.h"
#include "core/geometry/Landmarks.h"

#include <numbers>
#include <set>

namespace knotwork {
namespace {

constexpr int fewestMeshes = 10;    ///< each way
constexpr double evenMeshes = 1e-3; ///< the share by which their lengths may differ

double inWholeMillimetres(double metres)
{
    return std::round(1000 * metres) / 1000;
}

/// The ropes of a square mesh are of two lengths, and their numbers follow from those. Its edge may be
/// another group's.
std::optional<glm::ivec2> squareMeshes(std::span<const Rope* const> ropes)
{
    std::map<int, int> counts; // by the number of their threads
    std::set<Knot> knots;
    for (const Rope* rope : ropes) {
        ++counts[static_cast<int>(rope->threads.size())];
        knots.insert(rope->knots.begin(), rope->knots.end());
    }
    const glm::ivec2 meshes(counts.rbegin()->first, counts.begin()->first);
    for (const int edge : {1, -1}) {
        std::map<int, int> expected;
        expected[meshes.x] += meshes.y + edge;
        expected[meshes.y] += meshes.x + edge;
        if (counts == expected &&
            std::ssize(knots) == std::int64_t{meshes.x + 1} * (meshes.y + 1) - (edge > 0 ? 0 : 4))
            return meshes;
    }
    return std::nullopt;
}

bool hasAllButBorder(std::span<const Rope* const> ropes)
{
    const Topology& topology = *ropes.front()->net->topology;
    std::vector<bool> isThere(topology.threads.size());
    for (const ThreadNumber thread : borderThreads(topology))
        isThere[thread] = true;
    for (const Rope* rope : ropes)
        for (const ThreadNumber thread : rope->threads)
            isThere[thread] = true;
    return std::ranges::all_of(isThere, std::identity());
}

} // namespace

std::optional<Panel> panelOf(std::span<const Rope* const> ropes)
{
    const SettledNet& settled = *ropes.front()->net;
    const Net& net = settled.net();
    if (net.material.kind != MaterialKind::Cord || net.knotAllowance > 0 || net.endAllowance > 0)
        return std::nullopt;
    Range lengths{INFINITY, 0};
    for (const Rope* rope : ropes)
        for (const ThreadNumber thread : rope->threads)
            lengths = {std::min(lengths.min, settled.threads[thread].unstressed),
                       std::max(lengths.max, settled.threads[thread].unstressed)};
    if (lengths.max > (1 + evenMeshes) * lengths.min)
        return std::nullopt;

    Panel panel{net.shape.kind, (lengths.min + lengths.max) / 2, {net.shape.columns, net.shape.rows}};
    const bool isWhole = panel.pattern != ShapeKind::Sheet && hasAllButBorder(ropes);
    if (isWhole && panel.pattern == ShapeKind::Diamond) {
        panel.size = std::numbers::sqrt2 * panel.mesh * glm::dvec2(panel.meshes);
    } else if (isWhole && panel.pattern == ShapeKind::Hexagonal) {
        panel.size =
            panel.mesh * glm::dvec2(std::numbers::sqrt3 / 2 * (panel.meshes.x - 1), 1.5 * panel.meshes.y - 1);
        panel.meshes = {(panel.meshes.x - 1) / 2, panel.meshes.y - 1};
    } else {
        panel.pattern = ShapeKind::Sheet;
        panel.meshes = squareMeshes(ropes).value_or(glm::ivec2(0));
        panel.size = panel.mesh * glm::dvec2(panel.meshes);
    }
    return std::min(panel.meshes.x, panel.meshes.y) >= fewestMeshes ? std::optional(panel) : std::nullopt;
}

void RopeSorter::sort(Rope& rope, std::size_t number)
{
    std::vector<double> marks;
    std::vector<double> fromLast;
    for (std::size_t i = 0; i < rope.marks.size(); ++i) {
        if (rope.isTied[i]) {
            marks.push_back(inWholeMillimetres(rope.marks[i]));
            fromLast.push_back(inWholeMillimetres(rope.cutLength - rope.marks[i]));
        }
    }
    std::ranges::reverse(fromLast);
    rope.isReversed = fromLast < marks;
    RopeType type{.cutLength = inWholeMillimetres(rope.cutLength), .marks = std::min(marks, fromLast)};

    const auto cord = std::ranges::find(m_cords, rope.cord()) - m_cords.begin();
    if (cord == std::ssize(m_cords))
        m_cords.push_back(rope.cord());
    std::vector<double> key = type.marks;
    key.insert(key.end(), {type.cutLength, static_cast<double>(cord)});
    const auto [known, isNew] = m_known.try_emplace(std::move(key), m_types.size());
    if (isNew)
        m_types.emplace_back(std::move(type)).label = 'T' + QString::number(m_known.size());
    rope.type = known->second;
    m_types[known->second].ropes.push_back(number);
    m_types[known->second].tension = std::max(m_types[known->second].tension, rope.tension);
}

} // namespace knotwork
