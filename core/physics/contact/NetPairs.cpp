#include "core/physics/contact/NetPairs.h"

#include "core/geometry/ClosestPoints.h"
#include "core/geometry/Polygon.h"

#include <tbb/parallel_for.h>
#include <utility>

namespace knotwork {
namespace {

constexpr float neighbourhood = 3; // spacings; parts this close in the net touch only across a sharp fold

struct Separation {
    std::array<float, 4> weights;
    glm::vec3 way; ///< from the second part to the first
};

Separation separationOf(const std::array<Knot, 4>& knots, bool edges, std::span<const glm::vec3> at)
{
    const std::array p{glm::vec3(0), at[knots[1]] - at[knots[0]], at[knots[2]] - at[knots[0]],
                       at[knots[3]] - at[knots[0]]};
    std::array<float, 4> weights{};
    if (edges) {
        const glm::vec2 t = closestBetweenSegments(p[0], p[1], p[2], p[3]);
        weights = {1 - t.x, t.x, t.y - 1, -t.y};
    } else {
        const glm::vec3 w = closestOnTriangle(p[0], p[1], p[2], p[3]);
        weights = {1, -w.x, -w.y, -w.z};
    }
    return {weights, weights[1] * p[1] + weights[2] * p[2] + weights[3] * p[3]};
}

/// The most for any knot of the first part, and the most for any of the second, together.
float bothParts(const std::array<Knot, 4>& knots, bool edges, const std::vector<float>& values)
{
    const float second = values[knots[1]];
    return std::max(values[knots[0]], edges ? second : 0) +
           std::max({edges ? 0 : second, values[knots[2]], values[knots[3]]});
}

/// Whether two sets of knots stay more than `gap` apart along the axis throughout their moves.
bool staysApart(std::span<const Knot> one, std::span<const Knot> other, const glm::vec3& axis, float gap,
                std::span<const glm::vec3> start, std::span<const glm::vec3> end)
{
    const auto rangeOf = [&](std::span<const Knot> knots) {
        glm::vec4 range(INFINITY, INFINITY, -INFINITY, -INFINITY);
        for (const Knot knot : knots) {
            const float from = glm::dot(axis, start[knot]);
            const float to = glm::dot(axis, end[knot]);
            range = {std::min(range.x, from), std::min(range.y, to), std::max(range.z, from),
                     std::max(range.w, to)};
        }
        return range;
    };
    const glm::vec4 a = rangeOf(one);
    const glm::vec4 b = rangeOf(other);
    return std::max(std::min(a.x - b.z, a.y - b.w), std::min(b.x - a.z, b.y - a.w)) > gap;
}

} // namespace

NetPairs::NetPairs(const Shell& shell) : m_shell(shell)
{
    m_items.reserve(shell.elements.size());
    for (const Shell::Element& element : shell.elements) {
        const auto [a, b, c] = element.knots;
        m_items.push_back({element, (shell.built[a] + shell.built[b] + shell.built[c]) / 3.0F});
    }
    if (!m_items.empty())
        build(0, m_items.size());
    for (const Shell::Span& span : shell.spans)
        m_reaches.push_back(
            span.featureShare *
            std::ranges::max(std::span(shell.clearances).subspan(span.first, span.end - span.first)));
}

std::uint32_t NetPairs::build(std::uint32_t first, std::uint32_t end)
{
    const auto layerOf = [&](const Item& item) { return m_shell.layerOf[item.element.knots[0]]; };
    const std::span items(&m_items[first], end - first);
    const int layer = layerOf(items.front()) == layerOf(items.back()) ? layerOf(items.front()) : -1;
    const float margin = neighbourhood / 2 * m_shell.spans[layerOf(items.front())].spacing;
    Box built;
    for (const Item& item : items)
        built.include({item.built - margin, item.built + margin});
    const auto number = static_cast<std::uint32_t>(m_nodes.size());
    m_nodes.push_back({.built = built, .first = first, .end = end, .layer = layer});
    if (layer >= 0 && items.size() <= Leaf::size) {
        m_nodes.back().leaf = m_leaves.size();
        Leaf& leaf = m_leaves.emplace_back();
        for (int axis = 0; axis < 3; ++axis) {
            leaf.low[axis].fill(INFINITY);
            std::ranges::transform(items, leaf.built[axis].begin(),
                                   [&](const Item& item) { return item.built[axis]; });
        }
        return number;
    }

    auto middle = items.begin() + std::ssize(items) / 2;
    const int axis = Bounds{built.low, built.high}.longestAxis();
    if (layer < 0)
        middle = std::ranges::upper_bound(items, (layerOf(items.front()) + layerOf(items.back())) / 2, {},
                                          layerOf);
    else
        std::ranges::nth_element(items, middle, {}, [&](const Item& item) { return item.built[axis]; });
    const auto half = first + static_cast<std::uint32_t>(middle - items.begin());
    build(first, half);
    const std::uint32_t second = build(half, end);
    m_nodes[number].second = second;
    return number;
}

void NetPairs::refit(const Motion& motion)
{
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, m_nodes.size(), 256), [&](const auto& part) {
        for (Node& node : std::span(&m_nodes[part.begin()], part.size())) {
            node.swept = node.normals = {};
            if (node.second != 0)
                continue;
            const float margin = m_reaches[node.layer] + m_margins[node.layer];
            Leaf& leaf = m_leaves[node.leaf];
            for (std::uint32_t i = 0; i < node.end - node.first; ++i) {
                const Shell::Element& element = m_items[node.first + i].element;
                const auto [a, b, c] = element.knots;
                const std::vector<glm::vec3>& at = motion.at;
                const std::vector<glm::vec3>& to = m_gatheredAt;
                const glm::vec3 normal = unitOrZero(glm::cross(at[b] - at[a], at[c] - at[a]));
                for (int axis = 0; axis < 3; ++axis) {
                    const auto [low, high] = std::minmax(
                        {at[a][axis], at[b][axis], at[c][axis], to[a][axis], to[b][axis], to[c][axis]});
                    node.swept.low[axis] = std::min(node.swept.low[axis], leaf.low[axis][i] = low - margin);
                    node.swept.high[axis] =
                        std::max(node.swept.high[axis], leaf.high[axis][i] = high + margin);
                    leaf.normal[axis][i] = normal[axis];
                }
                node.normals.include(element.isTriangle() ? Box{normal, normal}
                                                          : Box{glm::vec3(-1), glm::vec3(1)});
            }
        }
    });
    for (std::size_t number = m_nodes.size(); number-- > 0;) {
        Node& node = m_nodes[number];
        if (node.second == 0)
            continue;
        for (const Node* child : {&m_nodes[number + 1], &m_nodes[node.second]}) {
            node.swept.include(child->swept);
            node.normals.include(child->normals);
        }
    }
}

bool NetPairs::mayTouch(const Task& task) const
{
    const Node& a = m_nodes[task[0]];
    const Node& b = m_nodes[task[1]];
    if (!a.swept.meets(b.swept))
        return false;
    if (a.layer < 0 || b.layer < 0)
        return true;
    if (!m_shell.layers[a.layer].selfCollision && !m_shell.layers[b.layer].selfCollision)
        return false;
    // One piece of cloth that faces nearly one way cannot touch itself (Volino and Magnenat-Thalmann, 1994).
    Box normals = a.normals;
    normals.include(b.normals);
    const glm::vec3 spread = normals.high - normals.low;
    return a.layer != b.layer || !a.built.meets(b.built) || glm::dot(spread, spread) > 1.4F;
}

template <class Visit>
void NetPairs::split(const Task& task, const Visit& visit) const
{
    const auto [i, j] = task;
    const Node& a = m_nodes[i];
    const Node& b = m_nodes[j];
    const auto offer = [&](const Task& smaller) {
        if (mayTouch(smaller))
            visit(smaller);
    };
    if (i == j) {
        offer({i + 1, i + 1});
        offer({i + 1, a.second});
        offer({a.second, a.second});
    } else if (b.second == 0 || (a.second != 0 && a.end - a.first > b.end - b.first)) {
        offer({i + 1, j});
        offer({a.second, j});
    } else {
        offer({i, j + 1});
        offer({i, b.second});
    }
}

void NetPairs::search(const Task& task, const Motion& motion, std::vector<Pair>& pairs) const
{
    const Node& a = m_nodes[task[0]];
    const Node& b = m_nodes[task[1]];
    if (a.second != 0 || b.second != 0) {
        split(task, [&](const Task& smaller) { search(smaller, motion, pairs); });
        return;
    }
    const float near = a.layer == b.layer ? neighbourhood * m_shell.spans[a.layer].spacing : 0;
    const Leaf& one = m_leaves[a.leaf];
    const Leaf& other = m_leaves[b.leaf];
    const auto row = [](const std::array<Leaf::Column, 3>& columns, std::size_t i) {
        return glm::vec3(columns[0][i], columns[1][i], columns[2][i]);
    };
    for (std::size_t i = 0; i < a.end - a.first; ++i) {
        const Box box{row(one.low, i), row(one.high, i)};
        if (!box.meets(b.swept))
            continue;
        const glm::vec3 normal = row(one.normal, i);
        const glm::vec3 built = row(one.built, i);
        std::array<int, Leaf::size> meets{};
        int any = 0;
        for (std::size_t j = 0; j < Leaf::size; ++j) {
            const auto overlaps = [&](int axis) {
                return int{box.low[axis] <= other.high[axis][j]} & int{other.low[axis][j] <= box.high[axis]};
            };
            const auto apart = [&](int axis) {
                return (built[axis] - other.built[axis][j]) * (built[axis] - other.built[axis][j]);
            };
            const float agreement =
                normal.x * other.normal[0][j] + normal.y * other.normal[1][j] + normal.z * other.normal[2][j];
            meets[j] = overlaps(0) & overlaps(1) & overlaps(2) &
                       (int{agreement < -0.2F} | int{agreement == 0} |
                        int{apart(0) + apart(1) + apart(2) >= near * near});
            any |= meets[j];
        }
        for (std::size_t j = task[0] == task[1] ? i + 1 : 0; any != 0 && j < b.end - b.first; ++j) {
            if (meets[j] == 0)
                continue;
            const Item& first = m_items[a.first + i];
            const Item& second = m_items[b.first + j];
            const auto sum = [&](const Item& item) {
                return motion.at[item.element.knots[0]] + motion.at[item.element.knots[1]] +
                       motion.at[item.element.knots[2]];
            };
            pairUp(first, second, {normal, row(other.normal, j), unitOrZero(sum(first) - sum(second))},
                   motion, pairs);
        }
    }
}

void NetPairs::pairUp(const Item& a, const Item& b, const glm::mat3& axes, const Motion& motion,
                      std::vector<Pair>& pairs) const
{
    const Shell::Span& first = m_shell.spanOf(a.element.knots[0]);
    const Shell::Span& second = m_shell.spanOf(b.element.knots[0]);
    const float reach = m_reaches[m_shell.layerOf[first.first]] + m_reaches[m_shell.layerOf[second.first]] +
                        m_margins[m_shell.layerOf[first.first]] + m_margins[m_shell.layerOf[second.first]];
    for (int axis = 0; axis < 3; ++axis)
        if (staysApart(a.element.knots, b.element.knots, axes[axis], reach, motion.at, m_gatheredAt))
            return;
    const auto consider = [&](const std::array<Knot, 4>& knots, bool edges) {
        if (knots[0] == knots[2] || knots[0] == knots[3] ||
            (edges ? knots[1] == knots[2] || knots[1] == knots[3] : knots[0] == knots[1]))
            return;
        float thickness = m_shell.clearanceOf(std::span(knots).first(edges ? 2 : 1)) +
                          m_shell.clearanceOf(std::span(knots).subspan(edges ? 2 : 1));
        const glm::vec3 way = separationOf(knots, edges, motion.at).way;
        const float gap = glm::length(way);
        if (gap > reach &&
            staysApart(std::span(knots).first(edges ? 2 : 1), std::span(knots).subspan(edges ? 2 : 1), way,
                       reach * gap, motion.at, m_gatheredAt))
            return;
        if (&first == &second && glm::distance(a.built, b.built) < neighbourhood * first.spacing) {
            // Parts that were built closer than that must not push each other apart.
            thickness = std::min(thickness, glm::length(separationOf(knots, edges, m_shell.built).way) / 2);
            if (thickness < 0.02F * first.thickness)
                return;
        }
        pairs.push_back({knots, edges, thickness, gap - thickness});
    };
    for (int i = 0; i < 3; ++i) {
        for (const auto& [own, other] : {std::pair{&a.element, &b.element}, {&b.element, &a.element}})
            if ((own->ownedKnots >> i & 1) != 0 && other->isTriangle())
                consider({own->knots[i], other->knots[0], other->knots[1], other->knots[2]}, false);
        for (int j = 0; j < 3 && (a.element.ownedSides >> i & 1) != 0; ++j)
            if ((b.element.ownedSides >> j & 1) != 0)
                consider({a.element.side(i).a, a.element.side(i).b, b.element.side(j).a, b.element.side(j).b},
                         true);
    }
}

void NetPairs::gather(const Motion& motion, int slicesLeft)
{
    m_gatheredAt.resize(motion.at.size());
    m_travelled.assign(motion.at.size(), 0);
    m_lastAt = motion.at;
    m_margins.clear();
    for (const Shell::Span& span : m_shell.spans) {
        float fastest = 0;
        for (Knot knot = span.first; knot < span.end; ++knot) {
            const float step = glm::length(motion.move[knot]);
            fastest = std::max(fastest, step);
            // A net that is flying apart would otherwise pair everything with everything.
            m_gatheredAt[knot] =
                motion.at[knot] + motion.move[knot] * (step > 3 * span.spacing ? 3 * span.spacing / step : 1);
        }
        // A margin costs pairs, and is worth having only if it lasts.
        const float most = 0.25F * span.spacing;
        m_margins.push_back(
            0.15F * span.thickness +
            (fastest > most ? 0 : std::min(1.5F * fastest * static_cast<float>(slicesLeft - 1), most)));
    }
    refit(motion);

    // The search is cut into the same tasks for any number of workers, so the pairs come in one order.
    std::vector<Task> tasks{{0, 0}};
    for (int depth = 0; depth < 16 && tasks.size() < 48; ++depth) {
        for (const Task& task : std::exchange(tasks, {})) {
            if (m_nodes[task[0]].second == 0 && m_nodes[task[1]].second == 0)
                tasks.push_back(task);
            else
                split(task, [&](const Task& smaller) { tasks.push_back(smaller); });
        }
    }
    m_pairs.resize(tasks.size());
    tbb::parallel_for(std::size_t{0}, tasks.size(), [&](std::size_t i) {
        m_pairs[i].clear();
        if (mayTouch(tasks[i]))
            search(tasks[i], motion, m_pairs[i]);
    });
}

void NetPairs::find(const Motion& motion, int slicesLeft, std::vector<Contact<4>>& contacts)
{
    bool escapes = m_gatheredAt.empty();
    for (std::size_t layer = 0; layer < m_margins.size() && !escapes; ++layer) {
        const float margin = m_margins[layer];
        for (Knot knot = m_shell.spans[layer].first; knot < m_shell.spans[layer].end && !escapes; ++knot) {
            const glm::vec3 way = motion.at[knot] + motion.move[knot] - m_gatheredAt[knot];
            escapes = glm::dot(way, way) > margin * margin;
        }
    }
    if (escapes)
        gather(motion, slicesLeft);
    contacts.clear();
    std::size_t count = 0;
    for (const std::vector<Pair>& pairs : m_pairs)
        count += pairs.size();
    if (count == 0)
        return;
    m_steps.resize(motion.move.size());
    for (std::size_t knot = 0; knot < m_steps.size(); ++knot) {
        m_steps[knot] = glm::length(motion.move[knot]);
        m_travelled[knot] += glm::distance(motion.at[knot], m_lastAt[knot]);
    }
    m_lastAt = motion.at;

    m_found.resize(m_pairs.size());
    const auto findAmong = [&](std::size_t task) {
        m_found[task].clear();
        for (Pair& pair : m_pairs[task]) {
            // Threads and other contacts may take it this much further than it is going by itself.
            const float spare = 0.4F * pair.thickness;
            const float travelled = bothParts(pair.knots, pair.edges, m_travelled);
            const float coming = bothParts(pair.knots, pair.edges, m_steps);
            if (travelled + coming + spare < pair.wakes)
                continue;
            const auto [weights, way] = separationOf(pair.knots, pair.edges, motion.at);
            const float distance = glm::length(way);
            const float gap = distance - pair.thickness;
            pair.wakes = travelled + gap;
            if (gap > spare + coming || distance < 0.003F * pair.thickness) // the latter has no side
                continue;
            const Contact<4> contact{pair.knots, weights, way / distance, gap, pair.thickness};
            if (gap + glm::dot(contact.normal, contact.relativeMove(motion.move)) < spare + 0.5F * coming)
                m_found[task].push_back(contact);
        }
    };
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, m_pairs.size(), count < 1000 ? m_pairs.size() : 1),
                      [&](const auto& part) {
                          for (std::size_t task = part.begin(); task != part.end(); ++task)
                              findAmong(task);
                      });
    for (const std::vector<Contact<4>>& found : m_found)
        contacts.insert(contacts.end(), found.begin(), found.end());
}

} // namespace knotwork
