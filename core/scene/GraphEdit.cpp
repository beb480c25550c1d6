#include "core/scene/GraphEdit.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/physics/structure/RingRun.h"
#include "core/scene/NetEdits.h"

namespace knotwork {
namespace {

/// The numbers that things have once some of them are gone.
class Renumbering {
public:
    template <class Test>
    Renumbering(std::size_t count, const Test& isGone)
    {
        for (std::uint32_t old = 0, next = 0; old < count; ++old)
            m_numbers.push_back(isGone(old) ? gone : next++);
    }

    /// For a list that has an entry for each of them, or none.
    template <class T>
    void thin(std::vector<T>& list) const
    {
        std::vector<T> kept;
        for (std::size_t old = 0; old < list.size(); ++old)
            if (m_numbers[old] != gone)
                kept.push_back(list[old]);
        list = std::move(kept);
    }

    /// For a list whose entries each name one of them.
    template <class T, class Field = std::identity>
    void follow(std::vector<T>& list, const Field& field = {}) const
    {
        for (T& entry : list)
            std::invoke(field, entry) = m_numbers[std::invoke(field, entry)];
        std::erase_if(list, [&](const T& entry) { return std::invoke(field, entry) == gone; });
    }

    [[nodiscard]] std::uint32_t operator[](std::uint32_t old) const { return m_numbers[old]; }

private:
    static constexpr std::uint32_t gone = UINT32_MAX;

    std::vector<std::uint32_t> m_numbers;
};

} // namespace

GraphEdit::GraphEdit(Object& net) : m_object(net), m_net(*net.as<Net>())
{
    if (m_net.shape.kind == ShapeKind::Graph && !m_net.shape.graph)
        return;
    m_net.setPins(m_net.pins()); // a pattern would come to mean other knots
    m_graph = Topology(m_net.shape).toGraph();
    for (Knot knot = 0; knot < m_graph.knots.size(); ++knot) {
        m_posed.push_back(knotPosition(net, knot));
        if (m_net.shape.angles != glm::dvec3(0))
            m_graph.knots[knot] = m_net.shape.origin() + m_net.shape.builtPosition(knot);
    }
    m_graph.lengths.resize(m_graph.threads.size());
    m_graph.ropes.resize(m_graph.threads.size());
    if (m_net.pose)
        m_torn = m_net.pose->torn;
    if (m_net.rings.empty())
        return;
    // A new knot may stop rings, so each must name the thread that it is on.
    const Structure structure = m_net.structure(std::make_shared<const Topology>(m_net.shape));
    const std::vector<Hold> pins = m_net.holds(net.position);
    const RingSetting setting{structure, m_net.cuts, pins, m_posed,
                              m_net.pose ? m_net.pose->seats : std::span<const RingSeat>()};
    for (const RingSeat& seat : seatsOf(ringRuns(setting), setting))
        m_net.rings[seat.ring].thread = seat.thread;
}

std::uint32_t GraphEdit::newRope() const
{
    return m_graph.ropes.empty() ? 1 : std::ranges::max(m_graph.ropes) + 1;
}

Knot GraphEdit::addKnot(const Place& place)
{
    limits::requireWithin(place.built);
    m_graph.knots.push_back(place.built - m_object.position);
    m_posed.push_back(place.posed);
    if (!m_graph.covering.colours.empty())
        m_graph.covering.colours.emplace_back(1);
    return m_graph.knots.size() - 1;
}

ThreadNumber GraphEdit::addThread(const Thread& ends, std::uint32_t rope)
{
    m_graph.threads.push_back(ends);
    m_graph.lengths.push_back(0);
    m_graph.ropes.push_back(rope);
    return m_graph.threads.size() - 1;
}

Knot GraphEdit::split(ThreadNumber thread, double share)
{
    const Thread ends = m_graph.threads[thread];
    const Knot knot = addKnot(placeOf(ends.a).towards(placeOf(ends.b), share));
    const ThreadNumber rest = addThread({knot, ends.b}, m_graph.ropes[thread]);
    m_graph.threads[thread].b = knot;
    m_graph.lengths[rest] = (1 - share) * m_graph.lengths[thread];
    m_graph.lengths[thread] *= share;
    for (ThreadGroup& group : m_net.groups)
        if (std::ranges::binary_search(group.threads, thread))
            group.threads.push_back(rest);
    for (Ring& ring : m_net.rings)
        if (ring.thread == thread &&
            glm::dot(m_posed[ring.knot] - m_posed[knot], m_posed[ends.b] - m_posed[ends.a]) > 0)
            ring.thread = rest;
    return knot;
}

void GraphEdit::moveEnd(ThreadNumber thread, Knot from, Knot to)
{
    Thread& ends = m_graph.threads[thread];
    (ends.a == from ? ends.a : ends.b) = to;
}

void GraphEdit::remove(std::span<const Knot> knots)
{
    if (knots.size() == m_graph.knots.size())
        throw Error(Text::tr("A net needs at least one knot."));
    const auto isGone = [&](Knot knot) { return std::ranges::binary_search(knots, knot); };
    const Renumbering ofKnots(m_graph.knots.size(), isGone);
    const Renumbering ofThreads(m_graph.threads.size(), [&](ThreadNumber i) {
        return isGone(m_graph.threads[i].a) || isGone(m_graph.threads[i].b);
    });
    ofThreads.thin(m_graph.threads);
    dropBrokenFaces();
    ofThreads.thin(m_graph.lengths);
    ofThreads.thin(m_graph.ropes);
    ofThreads.follow(m_torn);
    ofThreads.follow(m_net.cuts);
    ofThreads.follow(m_net.rings, &Ring::thread);
    for (ThreadGroup& group : m_net.groups)
        ofThreads.follow(group.threads);
    std::erase_if(m_net.groups, [](const ThreadGroup& group) { return group.threads.empty(); });

    ofKnots.thin(m_graph.knots);
    ofKnots.thin(m_graph.covering.colours);
    ofKnots.thin(m_posed);
    ofKnots.follow(m_graph.threads, &Thread::a);
    ofKnots.follow(m_graph.threads, &Thread::b);
    ofKnots.follow(m_net.listedPins, &Pin::knot);
    ofKnots.follow(m_net.loads, &KnotLoad::knot);
    for (auto& [name, loads] : m_net.cases)
        ofKnots.follow(loads.onKnots, &KnotLoad::knot);
    ofKnots.follow(m_net.rings, &Ring::knot);
    ofKnots.follow(m_net.watched);
    for (Face& face : m_graph.faces)
        for (int corner = 0; corner < face.size(); ++corner)
            face.knots[corner] = ofKnots[face.knots[corner]];
    m_net.setPins(m_net.listedPins);
}

/// Each side of a face must be a thread.
void GraphEdit::dropBrokenFaces()
{
    const Adjacency adjacency(m_graph.knots.size(), m_graph.threads);
    const Renumbering ofFaces(m_graph.faces.size(), [&](std::uint32_t number) {
        const Face& face = m_graph.faces[number];
        for (int i = 0; i < face.size(); ++i)
            if (adjacency.between(face.side(i)) == Adjacency::missing)
                return true;
        return false;
    });
    ofFaces.thin(m_graph.faces);
    ofFaces.thin(m_graph.covering.uvs);
    ofFaces.thin(m_graph.covering.materials);
}

void GraphEdit::finish()
{
    dropBrokenFaces();
    m_net.shape = Shape::of(m_graph);
    m_net.givenSize = {};
    if (!m_net.pose)
        return;
    for (glm::dvec3& place : m_posed)
        place -= m_object.position + m_net.shape.origin();
    Pose pose = Pose::at(m_posed);
    pose.torn = m_torn;
    pose.overstretched = m_net.isPhysical();
    m_net.pose = std::make_shared<const Pose>(std::move(pose));
}

} // namespace knotwork
