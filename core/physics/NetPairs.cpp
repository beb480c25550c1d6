#include "core/physics/NetPairs.h"

#include "core/geometry/ClosestPoints.h"
#include "core/geometry/Polygon.h"

#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

constexpr float neighbourhood = 3; // spacings; parts this close in the net touch only across a sharp fold
constexpr float layerGap = 0.7F;   // of the two nets' thicknesses together

struct Separation {
    std::array<float, 4> weights;
    glm::vec3 way; ///< from the second part to the first
};

Separation separationOf(const std::array<Knot, 4>& knots, bool edges, std::span<const glm::vec3> at)
{
    const std::array p{glm::vec3(0), at[knots[1]] - at[knots[0]], at[knots[2]] - at[knots[0]], at[knots[3]] - at[knots[0]]};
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
    return std::max(values[knots[0]], edges ? second : 0) + std::max({edges ? 0 : second, values[knots[2]], values[knots[3]]});
}

} // namespace

NetPairs::NetPairs(const Shell& shell) : m_shell(shell)
{
    m_items.reserve(shell.elements.size());
    for (const Shell::Element& element : shell.elements) {
        const auto [a, b, c] = element.knots;
        m_items.push_back({element, (shell.built[a] + shell.built[b] + shell.built[c]) / 3.0F});
    }
    build(0, m_items.size());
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
    if (layer >= 0 && items.size() <= 10)
        return number;

    auto middle = items.begin() + std::ssize(items) / 2;
    const glm::vec3 size = built.high - built.low;
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : (size.y >= size.z ? 1 : 2);
    if (layer < 0)
        middle = std::ranges::upper_bound(items, (layerOf(items.front()) + layerOf(items.back())) / 2, {}, layerOf);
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
            const float thickness = layerGap * m_shell.spans[node.layer].thickness;
            for (Item& item : std::span(&m_items[node.first], node.end - node.first)) {
                const auto [i, j, k] = item.element.knots;
                const glm::vec3 a = motion.at[i];
                const glm::vec3 b = motion.at[j];
                const glm::vec3 c = motion.at[k];
                const float margin = thickness + std::max({m_margins[i], m_margins[j], m_margins[k]});
                item.swept = {glm::min(a, glm::min(b, c)) - margin, glm::max(a, glm::max(b, c)) + margin};
                item.normal = unitOrZero(glm::cross(b - a, c - a));
                node.swept.include(item.swept);
                node.normals.include(item.element.isTriangle() ? Box{item.normal, item.normal} : Box{glm::vec3(-1), glm::vec3(1)});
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

template <class Visit> void NetPairs::split(const Task& task, const Visit& visit) const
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
    for (std::uint32_t i = a.first; i < a.end; ++i) {
        const Item& one = m_items[i];
        if (!one.swept.meets(b.swept))
            continue;
        for (std::uint32_t j = task[0] == task[1] ? i + 1 : b.first; j < b.end; ++j) {
            const Item& other = m_items[j];
            const glm::vec3 apart = one.built - other.built;
            if ((glm::dot(one.normal, other.normal) < 0.2F || glm::dot(apart, apart) >= near * near) && one.swept.meets(other.swept))
                pairUp(one, other, motion, pairs);
        }
    }
}

void NetPairs::pairUp(const Item& a, const Item& b, const Motion& motion, std::vector<Pair>& pairs) const
{
    const Shell::Span& first = m_shell.spanOf(a.element.knots[0]);
    const Shell::Span& second = m_shell.spanOf(b.element.knots[0]);
    const auto consider = [&](const std::array<Knot, 4>& knots, bool edges) {
        if (knots[0] == knots[2] || knots[0] == knots[3] || (edges ? knots[1] == knots[2] || knots[1] == knots[3] : knots[0] == knots[1]))
            return;
        float thickness = layerGap * (first.thickness + second.thickness);
        const float gap = glm::length(separationOf(knots, edges, motion.at).way);
        if (gap > thickness + bothParts(knots, edges, m_margins))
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
                consider({a.element.side(i).a, a.element.side(i).b, b.element.side(j).a, b.element.side(j).b}, true);
    }
}

void NetPairs::gather(const Motion& motion, int slicesLeft)
{
    m_gatheredAt = motion.at;
    m_margins.resize(motion.at.size());
    m_travelled.resize(motion.at.size());
    for (const Shell::Span& span : m_shell.spans) {
        for (Knot knot = span.first; knot < span.end; ++knot)
            m_travelled[knot] = glm::length(motion.move[knot]);
        // A still knot beside fast ones will soon be moving too.
        const float fastest = *std::max_element(&m_travelled[span.first], m_travelled.data() + span.end);
        for (Knot knot = span.first; knot < span.end; ++knot) {
            const float expected = (1.3F * m_travelled[knot] + 0.3F * fastest) * static_cast<float>(slicesLeft);
            m_margins[knot] = std::min(std::max({0.2F * span.thickness, std::min(expected, 0.5F * span.spacing), 1.5F * m_travelled[knot]}), 3 * span.spacing);
        }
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
    bool escapes = m_margins.empty();
    for (std::size_t knot = 0; knot < m_margins.size() && !escapes; ++knot) {
        const glm::vec3 way = motion.at[knot] + motion.move[knot] - m_gatheredAt[knot];
        escapes = glm::dot(way, way) > m_margins[knot] * m_margins[knot];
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
        m_travelled[knot] += escapes ? 0 : m_steps[knot];
    }

    m_found.resize(m_pairs.size());
    const auto findAmong = [&](std::size_t task) {
        m_found[task].clear();
        for (Pair& pair : m_pairs[task]) {
            // Other contacts may push it this much further than it is going by itself.
            const float spare = 0.25F * pair.thickness;
            const float travelled = bothParts(pair.knots, pair.edges, m_travelled);
            if (travelled + spare < pair.wakes)
                continue;
            const auto [weights, way] = separationOf(pair.knots, pair.edges, motion.at);
            const float gap = glm::length(way);
            const float coming = bothParts(pair.knots, pair.edges, m_steps);
            pair.wakes = travelled - coming + gap - pair.thickness;
            if (gap > pair.thickness + spare + coming || gap < 0.003F * pair.thickness) // the latter has no side
                continue;
            Contact<4> contact{pair.knots, weights, way / gap};
            contact.aimFor(gap, pair.thickness, motion);
            if (glm::dot(contact.normal, contact.relativeMove(motion)) < contact.needed + spare + 0.5F * coming)
                m_found[task].push_back(contact);
        }
    };
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, m_pairs.size(), count < 1000 ? m_pairs.size() : 1), [&](const auto& part) {
        for (std::size_t task = part.begin(); task != part.end(); ++task)
            findAmong(task);
    });
    for (const std::vector<Contact<4>>& found : m_found)
        contacts.insert(contacts.end(), found.begin(), found.end());
}

} // namespace knotwork
