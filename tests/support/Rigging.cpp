#include "tests/support/Rigging.h"

#include "core/geometry/Random.h"
#include "core/scene/Rigs.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {
namespace {

class RandomRig : public Rig {
public:
    explicit RandomRig(std::uint64_t seed) : m_random(seed)
    {
        m_size = std::pow(4, any(-1, 1));
        net.material.cord = catalogueRope(static_cast<RopeFibre>(whole(0, 3)), any(0.006, 0.014));
    }

    Scene build(std::uint64_t family)
    {
        switch (family % 7) {
        case 0:
            load(mast({0, 0, 0}), any(0, 200));
            break;
        case 1:
            zipline(pin({0, 3 * m_size, 0}), pin(m_size * glm::dvec3(any(10, 30), any(1, 3), any(-5, 5))));
            break;
        case 2:
            tackle();
            break;
        case 3:
            netOnRails();
            break;
        case 4:
            adopt(Pyramid{4 * m_size, any(4, 8) * m_size, whole(2, 8), whole(1, 5)}.net());
            break;
        case 5:
            adopt(LacedNet{any(1, 2) * m_size, any(1, 2) * m_size, any(0.12, 0.2) * m_size, 0.15 * m_size,
                           any(0.2, 0.5) * m_size}
                      .net());
            break;
        default: {
            const Knot first = mast({0, 0, 0});
            zipline(first, mast(m_size * glm::dvec3(any(12, 25), any(-1, 1), 0)));
        }
        }
        Scene made = scene();
        if (whole(0, 2) == 0)
            made.world.wind = any(0, 25) * glm::normalize(glm::dvec3{any(-1, 1), any(-0.2, 0.2), any(-1, 1)});
        return made;
    }

private:
    double any(double least, double most) { return m_random.between(least, most); }
    int whole(int least, int most) { return least + static_cast<int>(m_random.bits() % (most - least + 1)); }
    double friction() { return whole(0, 2) == 0 ? any(0.01, 0.3) : 0; }
    void load(Knot at, double mass) { net.loads.push_back({.knot = at, .mass = mass + 0.1}); }

    /// Returns its top.
    Knot mast(const glm::dvec3& foot)
    {
        const double height = any(3, 6) * m_size;
        const Knot top = knot(foot + height * glm::dvec3{any(-0.1, 0.1), 1, any(-0.1, 0.1)});
        bar(pin(foot), top, Bar::of(BarMaterial::Steel, std::max(height / 45, 0.05), 0.004), whole(1, 3));
        const int guys = whole(3, 6);
        const ThreadNumber first = graph.threads.size();
        for (int i = 0; i < guys; ++i) {
            const double bearing = glm::two_pi<double>() * (i + any(-0.1, 0.1)) / guys;
            rope(top,
                 pin(foot + height * any(0.7, 1.2) * glm::dvec3(std::cos(bearing), 0, std::sin(bearing))),
                 whole(1, 6));
        }
        ThreadGroup& ropes = group(first);
        ropes.cord = catalogueRope(whole(0, 1) == 0 ? RopeFibre::Wire : RopeFibre::Hmpe, 0.012);
        ropes.slack = any(-0.001, 0.01);
        return top;
    }

    void zipline(Knot from, Knot to)
    {
        const int threads = whole(1, 60);
        const ThreadNumber first = rope(from, to, threads);
        ThreadGroup& line = group(first);
        line.slack = any(0, 0.05);
        if (whole(0, 1) == 0)
            line.tension = any(1000, 3000) * std::sqrt(m_size);
        for (int riders = whole(1, 3); riders > 0; --riders) {
            const glm::dvec3 place = glm::mix(graph.knots[from], graph.knots[to], any(0.05, 0.95));
            Knot carrier = knot(place);
            net.rings.push_back({carrier, first, friction()});
            if (const Knot ring = carrier; whole(0, 1) == 0)
                rope(ring, carrier = knot(place - glm::dvec3(0, 0.5 * m_size, 0)), whole(1, 3));
            load(carrier, any(20, 100));
        }
    }

    /// From an anchor down to a block that carries a load, up over a pulley, and down to a weight or an
    /// anchor.
    void tackle()
    {
        const Knot start = pin({0, 0, 0});
        const Knot block = knot(m_size * glm::dvec3{any(0.2, 1), any(-3, -1), any(-0.2, 0.2)});
        const Knot pulley = pin(m_size * glm::dvec3{any(1.2, 2), any(-0.3, 0.3), 0});
        const glm::dvec3 tail = graph.knots[pulley] + m_size * glm::dvec3{any(0, 0.5), any(-4, -2), 0};
        const bool isHauled = whole(0, 1) == 0;
        const Knot end = isHauled ? knot(tail) : pin(tail);
        const Knot atBlock = knot(graph.knots[block]);
        const Knot atPulley = knot(graph.knots[pulley]);
        rope(start, atBlock, whole(1, 12));
        net.rings.push_back({block, rope(atBlock, atPulley, whole(1, 12)), friction()});
        net.rings.push_back({pulley, rope(atPulley, end, whole(1, 12)), friction()});
        const double mass = any(10, 100);
        load(block, mass);
        if (isHauled)
            load(end, any(0.55, 1.2) * mass);
    }

    /// A sheet that hangs from a fixed edge, and from an edge that slides along it or in a level plane.
    void netOnRails()
    {
        const Topology sheet({ShapeKind::Sheet, whole(3, 10), whole(3, 10), 0.3 * m_size});
        graph = sheet.toGraph();
        net.slack = any(-0.002, 0.1);
        const bool isPlane = whole(0, 2) == 0;
        for (int column = 0; column < sheet.shape.columns; ++column) {
            const bool isCorner = column == 0 || column + 1 == sheet.shape.columns;
            net.listedPins.push_back({sheet.shape.knotAt(column, 0)});
            Pin& far = net.listedPins.emplace_back(Pin{sheet.shape.knotAt(column, sheet.shape.rows - 1)});
            if (!isCorner)
                far.slides = isPlane ? std::vector<glm::dvec3>{{1, 0, 0}, {0, 0, 1}}
                                     : std::vector<glm::dvec3>{{1, 0, 0}};
        }
        load(sheet.shape.knotAt(whole(0, sheet.shape.columns - 1), whole(1, sheet.shape.rows - 2)),
             any(0, 100));
    }

    void adopt(const Net& made)
    {
        net = made;
        graph = *made.shape.graph;
        for (Ring& ring : net.rings)
            ring.friction = &ring == net.rings.data() ? friction() : net.rings[0].friction;
        for (int loads = whole(0, 3); loads > 0; --loads)
            load(whole(2, 8), any(10, 90) * std::min(m_size, 1.0));
    }

    Random m_random;
    double m_size;
};

/// The forces on a net's knots, from its places alone.
class Audit {
public:
    Audit(const SettledNet& settled, const World& world)
        : m_settled(settled),
          m_world(world),
          m_at(settled.rest.positions),
          m_forces(m_at.size(), glm::dvec3(0)),
          m_leaders(m_at.size())
    {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
        const std::vector<std::uint32_t> groups = settled.net().groupOfThreads();
        for (ThreadNumber thread = 0; thread < groups.size(); ++thread)
            addThread(thread, settled.net().cordOf(groups[thread]).massPerLength);
        for (const Hinge& hinge : settled.hinges) {
            const auto [a, b, c] = hinge.knots;
            const glm::dvec3 push =
                double{hinge.stiffness} * (glm::mix(m_at[c], m_at[a], double{hinge.share}) - m_at[b]);
            m_forces[a] -= double{hinge.share} * push;
            m_forces[b] += push;
            m_forces[c] -= (1.0 - hinge.share) * push;
        }
        for (const KnotLoad& load : settled.net().loads)
            m_forces[load.knot] += load.forceUnder(world.gravity);
        const std::vector<Pin> pins = settled.net().pins();
        for (std::size_t i = 0; i < pins.size(); ++i) {
            const glm::dvec3 force = settled.rest.anchors[i].force;
            m_forces[pins[i].knot] -= force - pins[i].freedom() * force;
            const glm::dvec3 off =
                m_at[pins[i].knot] - settled.net().placeOf(pins[i], settled.object.position);
            m_isSound = m_isSound && glm::distance(off, pins[i].freedom() * off) < 1e-9;
        }
    }

    double imbalance()
    {
        for (Knot knot = 0; knot < m_at.size(); ++knot)
            if (const Knot leader = leaderOf(knot); leader != knot)
                m_forces[leader] += std::exchange(m_forces[knot], glm::dvec3(0));
        double worst = m_isSound ? 0 : INFINITY;
        for (const glm::dvec3& force : m_forces)
            worst = std::max(worst, glm::length(force));
        return worst / std::max(m_largest, 1e-9);
    }

private:
    [[nodiscard]] Knot leaderOf(Knot knot) const
    {
        return m_leaders[knot] == knot ? knot : leaderOf(m_leaders[knot]);
    }

    void addThread(ThreadNumber thread, double massPerLength)
    {
        const Spring& spring = m_settled.threads[thread];
        const std::vector<Knot> way = wayOf(thread, spring.ends, m_settled.rest.seats);
        const auto seats = std::ranges::equal_range(m_settled.rest.seats, thread, {}, &RingSeat::thread);
        // The tensions of its pieces, less that of the first.
        const double weight = m_world.gravity * massPerLength * spring.unstressed;
        std::vector<double> lengths;
        for (std::size_t i = 1; i < way.size(); ++i)
            lengths.push_back(glm::distance(m_at[way[i - 1]], m_at[way[i]]));
        const double length = std::reduce(lengths.begin(), lengths.end());
        std::vector<double> tensions{0};
        const auto holdAt = [&](std::size_t i) {
            return seats[static_cast<int>(i) - 1].creep * spring.stiffness / spring.unstressed;
        };
        for (std::size_t i = 1; i < lengths.size(); ++i)
            tensions.push_back(tensions.back() +
                               weight / length * (m_at[way[i + 1]].y - m_at[way[i - 1]].y) / 2 - holdAt(i));
        const double strain = length / spring.unstressed - 1;
        const double first =
            spring.stiffness * (spring.isBar() ? strain : std::max(strain, 0.0)) -
            std::inner_product(tensions.begin(), tensions.end(), lengths.begin(), 0.0) / length;

        const auto directionOf = [&](std::size_t i) {
            return (m_at[way[i + 1]] - m_at[way[i]]) / lengths[i];
        };
        const auto isPoint = [&](std::size_t i) { return lengths[i] < 1e-4 * spring.unstressed; };
        for (std::size_t i = 0; i < lengths.size(); ++i) {
            const glm::dvec3 pull = isPoint(i) ? glm::dvec3(0) : (first + tensions[i]) * directionOf(i);
            const glm::dvec3 down(0, -weight * lengths[i] / length / 2, 0);
            m_forces[way[i]] += down + pull;
            m_forces[way[i + 1]] += down - pull;
            m_largest = std::max(m_largest, std::abs(first + tensions[i]));
            if (isPoint(i)) // a ring that lies against something is in balance together with that
                m_leaders[leaderOf(way[i])] = leaderOf(way[i + 1]);
            if (i > 0 && !isPoint(i) && !isPoint(i - 1)) {
                const double angle = std::acos(std::min(glm::dot(directionOf(i - 1), directionOf(i)), 1.0));
                const double friction = m_settled.net().rings[seats[static_cast<int>(i) - 1].ring].friction;
                const double both = std::abs(2 * first + tensions[i - 1] + tensions[i]);
                m_isSound = m_isSound &&
                            std::abs(holdAt(i)) <= (std::tanh(friction * angle / 2) + 1e-4) * both + 1e-9;
            }
        }
        const glm::dvec3 span = m_at[spring.ends.b] - m_at[spring.ends.a];
        const glm::dvec3 across =
            m_world.wind - span * glm::dot(m_world.wind, span) / (glm::dot(span, span) + 1e-300);
        for (const Knot end : {spring.ends.a, spring.ends.b})
            m_forces[end] += m_world.air / 2 * 1.2 * spring.diameter * glm::length(span) *
                             glm::length(across) * across / 2.0;
    }

    const SettledNet& m_settled;
    const World& m_world;
    const std::vector<glm::dvec3>& m_at;
    std::vector<glm::dvec3> m_forces;
    std::vector<Knot> m_leaders;
    double m_largest = 0;
    bool m_isSound = true;
};

} // namespace

Knot Rig::knot(const glm::dvec3& place)
{
    graph.knots.push_back(place);
    return graph.knots.size() - 1;
}

Knot Rig::pin(const glm::dvec3& place, std::vector<glm::dvec3> slides)
{
    net.listedPins.push_back({.knot = knot(place), .slides = std::move(slides)});
    return net.listedPins.back().knot;
}

ThreadNumber Rig::rope(Knot from, Knot to, int threads, double length)
{
    const ThreadNumber first = graph.threads.size();
    graph.lengths.resize(first);
    graph.ropes.resize(first);
    Knot last = from;
    for (int i = 1; i <= threads; ++i) {
        const Knot next =
            i == threads
                ? to
                : knot(glm::mix(graph.knots[from], graph.knots[to], static_cast<double>(i) / threads));
        graph.threads.push_back({last, next});
        graph.lengths.push_back(length / threads);
        graph.ropes.push_back(first + 1);
        last = next;
    }
    return first;
}

ThreadNumber Rig::bar(Knot from, Knot to, const Bar& bar, int threads, double length)
{
    const ThreadNumber first = rope(from, to, threads, length);
    ThreadGroup& own = group(first);
    own.makeBar(true);
    own.bar = bar;
    return first;
}

ThreadGroup& Rig::group(ThreadNumber first)
{
    ThreadGroup& made = net.groups.emplace_back(ThreadGroup{.name = QString::number(net.groups.size())});
    made.giveOwnRope(net);
    for (ThreadNumber thread = first; thread < graph.threads.size(); ++thread)
        made.threads.push_back(thread);
    return made;
}

Scene Rig::scene(const QStringList& settings) const
{
    Net body = net;
    body.shape = Shape::of(graph);
    body.setPins(net.listedPins);
    Scene made{.objects = {{.name = "net", .body = body}}};
    applySettings(made, settings);
    made.validate();
    return made;
}

Scene randomRig(std::uint64_t seed)
{
    return RandomRig(seed).build(seed);
}

double imbalanceOf(const SettledNet& settled, const World& world)
{
    return Audit(settled, world).imbalance();
}

} // namespace knotwork::testing
