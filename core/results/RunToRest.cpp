#include "core/results/RunToRest.h"

#include "core/geometry/Random.h"
#include "core/physics/statics/Stability.h"
#include "core/results/RestWatch.h"
#include "core/scene/SceneEdits.h"
#include "core/simulation/Simulation.h"

#include <numeric>

namespace knotwork {
namespace {

constexpr double settlingDamping = 4;                  // 1/s
constexpr double usualSize = 4;                        // m
constexpr int mostFrames = 7200;                       ///< a flag in the wind never rests
constexpr std::int64_t mostRiggedSubsteps = 5'000'000; ///< since it cannot fall back on quick stepping
constexpr int flutterFrames = 200;                     ///< in which its imbalance must halve
constexpr double dampingGrowth = 4;
constexpr double heaviestDamping = 500; // 1/s
constexpr int mostClassicFrames = 30'000;

constexpr double burstSizes = 1000; ///< of the scene, past which a net has flown apart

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
                           supportOf(net.last.id, m_simulation.contacts(), m_scene, frame),
                           m_scene.world.damping, number);
            for (BodyWatch& body : m_bodies)
                body.follow(frame.bodies.at(body.settled->object.id), m_scene.world.damping, number);
            isHopeless = findFallen();
            dampFlutter(number);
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

    /// The wind and pressure can feed a free edge of cloth faster than the usual damping calms it.
    void dampFlutter(int frame)
    {
        double residual = 0;
        for (const NetWatch& net : m_nets)
            if (const Net& design = net.settled->net(); design.material.kind == MaterialKind::Fabric &&
                                                        (m_scene.world.isWindy() || design.pressure != 0))
                residual = std::max(residual, net.settled->rest.residual);
        m_leastResidual = std::min(m_leastResidual, residual);
        if (frame % flutterFrames != 0)
            return;
        const bool isCalming = m_leastResidual < std::max(fairBalance, m_leastBefore / 2);
        m_leastBefore = std::exchange(m_leastResidual, INFINITY);
        if (isCalming || m_scene.world.damping >= heaviestDamping)
            return;
        m_scene.world.damping = std::min(dampingGrowth * m_scene.world.damping, heaviestDamping);
        m_simulation.setScene(m_scene, {});
        for (NetWatch& net : m_nets)
            net.settled->mayFlutter = net.settled->net().material.kind == MaterialKind::Fabric;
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
    double m_leastResidual = INFINITY; ///< of what may flutter, in this spell of frames
    double m_leastBefore = INFINITY;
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
