#include "core/results/RunToRest.h"

#include "core/geometry/Random.h"
#include "core/physics/statics/Stability.h"
#include "core/scene/SceneEdits.h"
#include "core/scene/Seams.h"
#include "core/simulation/CutNet.h"
#include "core/simulation/Simulation.h"

#include <numeric>

namespace knotwork {
namespace {

constexpr double settlingDamping = 4; // 1/s
constexpr double usualSize = 4;       // m
constexpr int framesPerLook = 5;
constexpr double lookTime = framesPerLook * frameTime;
constexpr int mostFrames = 7200;                       ///< a flag in the wind never rests
constexpr std::int64_t mostRiggedSubsteps = 5'000'000; ///< since it cannot fall back on quick stepping
constexpr int mostClassicFrames = 30'000;

// Shares of the weight and loads that may be out of balance.
constexpr double fineBalance = 2e-4;
constexpr double fairBalance = 5e-3;
// Shares of the true stretch by which threads may be too long for their tensions.
constexpr double fineStretch = 0.01;
constexpr double roundedStretch = 2e-7; ///< of the net's size: what floats leave in each thread
constexpr double leastShare = 0.01;     ///< of the mean, that a knot without weight counts for
constexpr double burstSizes = 1000;     ///< of the scene, past which a net has flown apart
constexpr double classicRest = 1e-5;    ///< of its size, that a knot may move in a frame

/// A swing passes through balance for a moment and a slow creep for long, so it must last: for some frames,
/// and for a share of the time that it took to get there.
struct Lasting {
    struct Wait {
        int frames;
        double share;

        [[nodiscard]] bool isOver(int since, int now) const { return now - since >= frames + share * since; }
    };
    static constexpr Wait whenFine{30, 0.25}, whenFair{240, 1}, whenClassic{30, 0.5};

    void follow(double imbalance, int frame)
    {
        lastRough = imbalance <= fairBalance ? lastRough : frame;
        lastFair = imbalance <= fineBalance ? lastFair : frame;
    }
    [[nodiscard]] bool holdsAt(int frame) const
    {
        return whenFine.isOver(lastFair, frame) || whenFair.isOver(lastRough, frame);
    }

    int lastRough = 0, lastFair = 0;
};

/// By Newton's law, the force that is out of balance on a mass is what accelerates it and what the damping
/// takes.
struct Inertial {
    double unbalancedPerMass(const glm::dvec3& now, double damping)
    {
        const glm::dvec3 latest = (now - place) / lookTime;
        const double unbalanced = glm::distance(latest, velocity) / lookTime + damping * glm::length(latest);
        place = now;
        velocity = latest;
        return unbalanced;
    }

    glm::dvec3 place;
    glm::dvec3 velocity{0};
};

class NetWatch {
public:
    NetWatch(SettledNet& net, const NetFrame& start, const Scene& scene)
        : settled(&net),
          last(start),
          size(std::max(start.bounds.diagonal(), start.topology->shape.typicalSpacing())),
          m_world(scene.world),
          m_knowsAllForces(!scene.world.isWindy() && !isSewnToOthers(net.object, scene))
    {
        Progress unwatched; // the lengths are known by now
        const CutNet cut =
            CutNet::of(net.net(), start.topology, CutNet::Setting::of(net.object, scene), unwatched);
        m_structure = cut.structure;
        const Structure& structure = *m_structure;
        m_masses = structure.masses;
        m_load.y = -m_world.gravity * std::reduce(m_masses.begin(), m_masses.end());
        m_scale = std::abs(m_load.y);
        for (const Load& load : structure.loads) {
            m_load += load.force;
            m_scale += glm::length(load.force);
        }

        for (const Face& face :
             structure.pressure != 0 ? std::span(start.topology->faces) : std::span<const Face>())
            m_scale += std::abs(structure.pressure) *
                       glm::length(face.areaVector([&](Knot knot) { return start.pose->place(knot); }));
        // A knot without weight must come to rest too.
        const double least =
            std::max(leastShare * m_scale / earthGravity / static_cast<double>(m_masses.size()), 1e-12);
        for (Knot knot = 0; knot < m_masses.size(); ++knot) {
            m_knots.push_back({start.pose->place(knot)});
            m_masses[knot] = std::max(m_masses[knot], least);
        }
    }

    /// `support` is the force of contacts and of other nets' ties on it.
    void follow(const NetFrame& now, const glm::dvec3& support, int frame)
    {
        last = now;
        Equilibrium& rest = settled->rest;
        if (!settled->net().isPhysical()) {
            rest.residual = 0;
            for (Knot knot = 0; knot < m_knots.size(); ++knot)
                rest.residual = std::max(
                    rest.residual, glm::distance(std::exchange(m_knots[knot].place, now.pose->place(knot)),
                                                 now.pose->place(knot)) /
                                       (size * framesPerLook));
            m_lasting.lastFair = rest.residual <= classicRest ? m_lasting.lastFair : frame;
            rest.converged = Lasting::whenClassic.isOver(m_lasting.lastFair, frame);
            return;
        }
        double onKnots = 0;
        for (Knot knot = 0; knot < m_knots.size(); ++knot)
            onKnots +=
                m_masses[knot] * m_knots[knot].unbalancedPerMass(now.pose->place(knot), m_world.damping);
        glm::dvec3 onPins(0);
        for (const Anchor& anchor : now.pose->anchors)
            onPins += anchor.force;
        const double mass = std::reduce(m_masses.begin(), m_masses.end());
        const double scale =
            std::max({m_scale, glm::length(onPins), glm::length(support), mass * earthGravity});
        const double onWhole =
            m_knowsAllForces ? glm::length(m_load + forceOfPressure(now) + support - onPins) : 0;
        const double largest = now.pose->tensions.empty() ? 0 : std::ranges::max(now.pose->tensions);
        rest.residual = std::max(onKnots / scale, onWhole / (m_scale > 0 ? scale : std::max(scale, largest)));
        m_lasting.follow(std::max(rest.residual, fineBalance * falseStretch(now) / fineStretch), frame);
        rest.converged = m_lasting.holdsAt(frame);
    }

    /// Why it has not come to rest in all the time that it had.
    [[nodiscard]] Trouble restlessness() const
    {
        const auto fastest = std::ranges::max_element(
            m_knots, {}, [](const Inertial& knot) { return glm::length(knot.velocity); });
        return {m_world.isWindy() ? Trouble::Kind::Flutters : Trouble::Kind::Unbalanced,
                {static_cast<Knot>(fastest - m_knots.begin())}};
    }

    SettledNet* settled;
    NetFrame last;
    double size;

private:
    /// Quick stepping finds a balance long before it has taken its own stretch out of the threads. This is
    /// what is left of that, over their true stretch, with each thread counted by its tension.
    [[nodiscard]] double falseStretch(const NetFrame& now) const
    {
        double excess = 0;
        double stretch = 0;
        for (ThreadNumber thread = 0; thread < now.pose->tensions.size() && now.pose->cache.substeps > 0;
             ++thread) {
            const Spring& spring = m_structure->springs[thread];
            const double tension = now.tension(thread);
            if (tension <= 0)
                continue;
            const double length =
                glm::distance(now.pose->place(spring.ends.a), now.pose->place(spring.ends.b));
            const double own = spring.unstressed * tension / spring.stiffness;
            excess += tension * (length - spring.unstressed - own);
            stretch += tension * (own + roundedStretch / fineStretch * size);
        }
        return stretch > 0 ? std::abs(excess) / stretch : 0;
    }

    [[nodiscard]] glm::dvec3 forceOfPressure(const NetFrame& now) const
    {
        glm::dvec3 sum(0);
        for (const glm::uvec3& corners :
             m_structure->pressure == 0 ? std::vector<glm::uvec3>() : now.topology->triangles(*now.severed))
            sum += Face{{corners.x, corners.y, corners.z, Face::none}}.areaVector(
                [&](Knot knot) { return now.pose->place(knot); });
        return m_structure->pressure * sum;
    }

    World m_world;
    bool m_knowsAllForces; ///< it does not know those of the wind, or of a seam to another net
    std::shared_ptr<const Structure> m_structure;
    std::vector<double> m_masses;
    glm::dvec3 m_load{0}; ///< its weight and loads
    double m_scale = 0;   ///< their sizes together
    std::vector<Inertial> m_knots;
    Lasting m_lasting;
};

struct BodyWatch {
    void follow(const BodyFrame& now, double damping, int frame)
    {
        const double turning = damping * glm::length(now.pose.spin) * size / 2;
        lasting.follow((centre.unbalancedPerMass(now.centre, damping) + turning) / earthGravity, frame);
        settled->converged = lasting.holdsAt(frame);
        settled->object.matter()->pose = {now.pose.position, now.pose.turn};
    }

    SettledBody* settled;
    Inertial centre;
    double size;
    Lasting lasting;
};

glm::dvec3 supportOf(ObjectId net, std::span<const ContactForce> contacts, const Scene& scene,
                     const Frame& frame)
{
    glm::dvec3 sum(0);
    for (const ContactForce& contact : contacts)
        sum -= contact.net == net ? contact.force : glm::dvec3(0);
    for (const NetFrame& other : frame.nets) {
        const std::vector<Anchor>& anchors = other.pose->anchors;
        for (const Pin& pin : scene.find(other.id)->as<Net>()->listedPins)
            if (pin.on && pin.on->object == net)
                if (const auto anchor = std::ranges::find(anchors, pin.knot, &Anchor::knot);
                    anchor != anchors.end())
                    sum += anchor->force;
    }
    return sum;
}

class Run {
public:
    Run(Scene scene, std::span<SettledNet*> nets, std::span<SettledBody> bodies)
        : m_scene(std::move(scene)),
          m_simulation(m_scene, {.purpose = Purpose::Rest,
                                 .weighsFloor = m_scene.hasPhysicalNets(),
                                 .tracesQuickEnergy = false})
    {
        m_simulation.moveClothClear();
        const Frame start = m_simulation.frame();
        for (const Object& object : m_scene.objects)
            m_all.include(start.boundsOf(object));
        for (SettledNet* net : nets)
            m_nets.emplace_back(*net, *start.net(net->object.id), m_scene);
        for (SettledBody& body : bodies) {
            body.converged = !start.bodies.contains(body.object.id); // its model could not be read
            if (!body.converged)
                m_bodies.push_back({&body,
                                    {start.bodies.at(body.object.id).centre},
                                    start.boundsOf(body.object).diagonal()});
        }
    }

    std::vector<ContactForce> run(Progress& progress)
    {
        const int most = m_scene.hasPhysicalNets() || !m_bodies.empty() ? mostFrames : mostClassicFrames;
        const bool isRigged = std::ranges::any_of(m_nets, [](const NetWatch& net) {
            return net.settled->net().hasBars() || !net.settled->net().rings.empty();
        });
        const std::int64_t substeps = isRigged ? mostRiggedSubsteps : INT64_MAX;
        bool isHopeless = findPiercing();
        for (int number = framesPerLook;
             number <= most && m_simulation.substeps() < substeps && !isHopeless && !hasConverged();
             number += framesPerLook) {
            m_simulation.step(framesPerLook, progress);
            progress.report(1 - std::exp(-number / 600.0));
            const Frame frame = m_simulation.frame();
            for (NetWatch& net : m_nets)
                net.follow(*frame.net(net.last.id),
                           supportOf(net.last.id, m_simulation.contacts(), m_scene, frame), number);
            for (BodyWatch& body : m_bodies)
                body.follow(frame.bodies.at(body.settled->object.id), m_scene.world.damping, number);
            isHopeless = findFallen();
        }
        for (const NetWatch& net : m_nets) {
            net.settled->takePose(net.last);
            if (!isHopeless && !net.settled->rest.converged)
                net.settled->rest.trouble = net.restlessness();
        }
        if (hasConverged())
            findPiercing();
        return m_simulation.contacts();
    }

private:
    [[nodiscard]] bool hasConverged() const
    {
        return std::ranges::all_of(m_nets, [](const NetWatch& net) { return net.settled->rest.converged; }) &&
               std::ranges::all_of(m_bodies, [](const BodyWatch& body) { return body.settled->converged; });
    }

    /// A net that started through a collider, or is pinned inside one, stays so.
    bool findPiercing()
    {
        for (const NetWatch& net : m_nets) {
            if (const std::optional<ObjectId> id = m_simulation.piercedBy(net.last)) {
                net.settled->rest.converged = false;
                net.settled->pierces = m_scene.find(*id)->name;
            }
        }
        return std::ranges::any_of(m_nets,
                                   [](const NetWatch& net) { return !net.settled->pierces.isEmpty(); });
    }

    bool findFallen()
    {
        const bool floorHolds = m_scene.world.floor && m_scene.world.gravity > 0;
        const double bottom = floorHolds ? -INFINITY : m_all.min.y - m_all.diagonal();
        double lowestHeld = INFINITY; // a body may hang far down from a net that stretches
        bool found = false;
        for (const NetWatch& net : m_nets) {
            const bool hasFallen = net.last.bounds.max.y < bottom;
            if (hasFallen) {
                Trouble& trouble = net.settled->rest.trouble;
                const bool slides = std::ranges::any_of(net.settled->net().listedPins,
                                                        [](const Pin& pin) { return !pin.slides.empty(); });
                trouble = {slides ? Trouble::Kind::SlidesAway : Trouble::Kind::Unheld,
                           std::vector<Knot>(net.last.pose->positions.size())};
                std::iota(trouble.knots.begin(), trouble.knots.end(), 0);
                net.settled->rest.converged = false;
            }
            lowestHeld = std::min(lowestHeld, hasFallen ? INFINITY : net.last.bounds.min.y);
            found = found || hasFallen ||
                    !(net.last.bounds.diagonal() < burstSizes * std::max(net.size, m_all.diagonal()));
        }
        for (const BodyWatch& body : m_bodies) {
            body.settled->unheld = body.centre.place.y + body.size < std::min(bottom, lowestHeld);
            found = found || body.settled->unheld;
        }
        return found;
    }

    Scene m_scene;
    Simulation m_simulation;
    Bounds m_all; ///< as it starts
    std::vector<NetWatch> m_nets;
    std::vector<BodyWatch> m_bodies;
};

/// A mast can stand in balance, and yet fall at a touch. This gives the ends of bars such a touch.
void nudgeBars(Object& object, const SettledNet& settled, double damping)
{
    constexpr double reach =
        0.01; // of a bar's length, which leaves it further from balance than counts as rest
    Random random(1);
    Pose pose = *object.as<Net>()->pose;
    pose.velocities.assign(pose.positions.size(), glm::vec3(0));
    pose.stillness = {};
    for (const Spring& bar : settled.threads) {
        for (const Knot end : {bar.ends.a, bar.ends.b}) {
            const double bearing = random.between(0, glm::two_pi<double>());
            if (bar.isBar())
                pose.velocities[end] =
                    reach * bar.unstressed * damping * glm::dvec3(std::cos(bearing), 0, std::sin(bearing));
        }
    }
    object.as<Net>()->pose = std::make_shared<const Pose>(std::move(pose));
}

void findToppled(SettledNet& net, const Net& before)
{
    const std::vector<glm::dvec3> start =
        before.pose ? before.pose->places() : before.shape.builtPositions<glm::dvec3>();
    if (std::vector<Knot> knots = toppledBars(net.threads, net.severed, start, net.rest.positions);
        !knots.empty()) {
        net.rest.converged = false;
        net.rest.trouble = {Trouble::Kind::Topples, std::move(knots)};
    }
}

} // namespace

void runToRest(const Scene& scene, std::span<SettledNet*> nets, Settlement& settlement, Progress& progress)
{
    Scene running{.world = scene.world};
    // Something large swings slowly and falls far, so it would only creep under that damping, or through the
    // air.
    double size = usualSize;
    for (const SettledNet* net : nets)
        size = std::max(size, Bounds::of(net->net().shape.builtPositions()).diagonal());
    const bool isCloth = std::ranges::all_of(
        nets, [](const SettledNet* net) { return net->net().material.kind == MaterialKind::Fabric; });
    const double share = isCloth ? usualSize / size : 1;
    running.world.damping =
        share < 1 ? settlingDamping * std::sqrt(share) : std::max(scene.world.damping, settlingDamping);
    running.world.air *= scene.world.isWindy() ? 1 : share * share;
    std::ranges::copy_if(scene.objects, std::back_inserter(running.objects), &Object::isCollider);
    for (const SettledNet* net : nets)
        running.objects.emplace_back(net->object).as<Net>()->tears = false;
    stopCalming(running); // the balance counts on knowing all of the damping
    std::vector<ContactForce> contacts = Run(running, nets, settlement.bodies).run(progress);
    if (settlement.converged() &&
        std::ranges::any_of(nets, [](const SettledNet* net) { return net->net().hasBars(); })) {
        settlement.pose(running);
        for (SettledNet* net : nets) {
            if (net->net().hasBars())
                nudgeBars(*running.find(net->object.id), *net, running.world.damping);
            net->rest.converged = false;
        }
        contacts = Run(running, nets, settlement.bodies).run(progress);
    }
    for (SettledNet* net : nets)
        if (net->rest.trouble.kind != Trouble::Kind::Unheld)
            findToppled(*net, *scene.find(net->object.id)->as<Net>());
    for (const ContactForce& contact : contacts)
        if (scene.find(contact.net)->as<Net>()->isPhysical())
            settlement.contacts.push_back(
                {contact.net, contact.with ? scene.find(*contact.with)->name : QString(), contact.force});
}

} // namespace knotwork
