#include "core/physics/live/Island.h"

#include <set>

namespace knotwork {
namespace {

constexpr double easedShare = 0.9; ///< easing ends with a frame that leaves this much of the elastic energy
constexpr int mostEasingFrames = 60;
constexpr double sewingSpeed = 0.2; ///< sizes in a second; any faster would fling the cloth

/// The numbers of those that a tie has still to bring to where they belong.
std::set<std::size_t> netsInTow(const Island::Cast& cast)
{
    constexpr double open = 0.01; // of the net's size
    std::set<std::size_t> nets;
    if (cast.links.empty())
        return nets;
    for (const Island::Link& link : cast.links) {
        const Island::Net& net = cast.nets[link.net];
        if (!net.faithful || (link.to && !cast.nets[link.carrier].faithful))
            continue;
        const glm::dvec3 place = net.faithful->place(link.knot);
        const auto goal = [&] {
            if (link.rail)
                return net.origin + link.rail->nearestTo(place);
            return link.to
                       ? cast.nets[link.carrier].origin + cast.nets[link.carrier].faithful->place(*link.to)
                       : cast.bodies[link.carrier]->stance().outwards(link.point);
        };
        if (glm::distance(net.origin + place, goal()) > open * net.faithful->size())
            nets.insert(link.net);
    }
    return nets;
}

bool needsContacts(const Island::Cast& cast, const World& world)
{
    return !cast.colliders.empty() || !cast.bodies.empty() || !cast.links.empty() ||
           (cast.weighsFloor && world.floor) || std::ranges::any_of(cast.nets, [](const Island::Net& net) {
               return net.layer.selfCollision || (net.faithful && net.faithful->grip());
           });
}

} // namespace

bool Island::ease(const Cast& cast, const World& world, const Progress& progress)
{
    std::vector<FaithfulNet*> eased;
    const std::set<std::size_t> inTow = netsInTow(cast);
    bool isClosing = !inTow.empty();
    for (const Net& net : cast.nets) {
        if (!net.faithful)
            continue;
        net.faithful->prepare(world, cast.plan.substeps);
        if (isClosing || net.faithful->needsEasing(world.about(net.origin)))
            eased.push_back(net.faithful);
    }
    if (eased.empty())
        return false;

    std::vector<std::vector<glm::vec3>> velocities;
    for (const Net& net : cast.nets) {
        velocities.push_back(net.live ? net.live->velocities() : std::vector<glm::vec3>());
        if (net.live)
            net.live->setVelocities({});
    }
    const auto strain = [&] {
        double sum = 0;
        for (const FaithfulNet* net : eased)
            sum += net->energy(0, 0).elastic;
        return sum;
    };
    for (FaithfulNet* net : eased)
        net->setEasing(FaithfulNet::Easing::InPlace);
    for (const std::size_t net : inTow)
        cast.nets[net].faithful->setEasing(FaithfulNet::Easing::InTow);
    World thick = world;
    thick.damping = double{easingSlowing} * cast.plan.substeps / frameTime;
    Cast still = cast;
    for (Collider& collider : still.colliders)
        collider.to = collider.from;
    double before = strain();
    // The first frame also lifts what lies under the floor.
    for (int frame = 0; frame < mostEasingFrames && (isClosing || before > 0 || (frame == 0 && world.floor));
         ++frame) {
        run(still, thick, true, progress);
        const double after = strain();
        const bool wasClosing = isClosing;
        isClosing = isClosing && !netsInTow(cast).empty();
        if (!wasClosing && after > easedShare * before && frame > 0)
            break;
        before = after;
    }
    for (FaithfulNet* net : eased)
        net->setEasing(FaithfulNet::Easing::None);
    for (std::size_t i = 0; i < cast.nets.size(); ++i)
        if (cast.nets[i].live)
            cast.nets[i].live->setVelocities(velocities[i]);
    return true;
}

Island::Outcome Island::step(const Cast& cast, const World& world, const Progress& progress)
{
    return run(cast, world, false, progress);
}

ContactSolver::Cast Island::contactsOf(const Cast& cast) const
{
    const std::vector<Shell::Span>& spans = m_contacts->shell().spans;
    ContactSolver::Cast contacts{.colliders = cast.colliders};
    for (std::size_t i = 0; i < cast.nets.size(); ++i) {
        const Net& net = cast.nets[i];
        contacts.members.push_back({net.mover, net.origin});
        if (std::optional<Grip> grip = net.faithful ? net.faithful->grip() : std::nullopt) {
            grip->knot += spans[i].first;
            grip->goal += net.origin;
            contacts.grip = grip;
        }
    }
    for (FreeBody* body : cast.bodies) {
        contacts.colliders.push_back(body->collider());
        if (const std::optional<Grip> grip = body->grip())
            contacts.grip = grip;
    }
    for (const Link& link : cast.links) {
        const LiveNet* live = cast.nets[link.net].live;
        Tie& tie = contacts.ties.emplace_back(Tie{.knot = spans[link.net].first + link.knot,
                                                  .topSpeed = topSpeedFor(live ? live->size() : 0),
                                                  .isStitch = link.isStitch});
        if (link.isStitch && live)
            tie.topSpeed = sewingSpeed * live->size();
        if (link.rail) {
            tie.rail = glm::dmat3(1) - link.rail->slides;
            tie.point = cast.nets[link.net].origin + link.rail->position;
        } else if (link.to) {
            tie.other = spans[link.carrier].first + *link.to;
        } else {
            tie.body = &cast.bodies[link.carrier]->rigid();
            tie.with = static_cast<int>(cast.colliders.size() + link.carrier);
            tie.point = link.point;
        }
    }
    return contacts;
}

void Island::runSubsteps(const Cast& cast, int count, const Progress& progress)
{
    progress.throwIfCancelled();
    const bool isIdle = m_contacts->isIdle();
    const std::function<void()> finishSubstep = [&] {
        for (FreeBody* body : cast.bodies)
            body->accelerate();
        if (!isIdle)
            m_contacts->resolveSubstep();
        for (FreeBody* body : cast.bodies)
            body->move();
    };
    // Nets that nothing can touch go on by themselves. If that leaves one, it keeps its own pace.
    std::vector<std::size_t> touched;
    for (std::size_t net = 0; net < cast.nets.size(); ++net) {
        if (m_contacts->activeKnots(net).empty())
            cast.nets[net].mover->advance(count, progress);
        else
            touched.push_back(net);
    }
    if (touched.size() == 1) {
        cast.nets[touched[0]].mover->advanceWith(finishSubstep, m_contacts->activeKnots(touched[0]), count,
                                                 progress);
        return;
    }
    for (int substep = 0; substep < count; ++substep) {
        for (const std::size_t net : touched)
            cast.nets[net].mover->advance(1, progress);
        finishSubstep();
    }
}

Island::Outcome Island::run(const Cast& cast, const World& world, bool holdsBodies, const Progress& progress)
{
    Outcome outcome{cast.plan.substeps};
    std::vector<Shell::Layer> layers;
    for (const Net& net : cast.nets) {
        layers.push_back(net.layer);
        if (net.live)
            outcome.substeps =
                std::max(outcome.substeps, net.live->substepsWanted(world, net.layer.selfCollision));
    }
    for (const Link& link : cast.links)
        if (link.isStitch)
            layers[link.net].isSewn = layers[link.carrier].isSewn = true;
    for (const Net& net : cast.nets)
        net.mover->beginFrame(world.about(net.origin), outcome.substeps);
    for (FreeBody* body : cast.bodies)
        body->beginFrame(world, outcome.substeps, holdsBodies);

    if (!needsContacts(cast, world)) {
        m_contacts = nullptr;
    } else {
        if (!m_contacts || m_contacts->shell().layers != layers)
            m_contacts = std::make_shared<ContactSolver>(std::move(layers));
        m_contacts->beginFrame(contactsOf(cast), world, outcome.substeps);
        while (m_contacts->hasSubstepsLeft()) {
            m_contacts->beginSlice();
            for (int count = m_contacts->nextRun(); count > 0; count = m_contacts->nextRun())
                runSubsteps(cast, count, progress);
            m_contacts->endSlice();
        }
        outcome.contacts = m_contacts->report();
    }

    for (const Net& net : cast.nets)
        net.mover->endFrame(progress);
    for (FreeBody* body : cast.bodies)
        body->endFrame();
    const double perSquaredStep = std::pow(outcome.substeps / frameTime, 2);
    for (std::size_t i = 0; i < cast.links.size(); ++i) {
        const Link& link = cast.links[i];
        const Tie& tie = m_contacts->ties()[i];
        const glm::dvec3 pull = tie.total * (-perSquaredStep / outcome.substeps);
        if (LiveNet* live = cast.nets[link.net].live; live && !link.isStitch)
            live->takeTieForce(link.knot, pull, static_cast<float>(tie.peak * perSquaredStep));
    }
    return outcome;
}

} // namespace knotwork
