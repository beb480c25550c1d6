#include "core/simulation/CutNet.h"

#include "core/physics/statics/Tensioning.h"
#include "core/scene/Ropes.h"
#include "core/simulation/Digest.h"

#include <QCache>

#include <mutex>
#include <set>

namespace knotwork {
namespace {

constexpr qsizetype rememberedThreads = 2'000'000;
constexpr qsizetype mostRemembered = 64;

class Memory {
public:
    std::optional<Tensioned> find(std::uint64_t digest)
    {
        const std::scoped_lock lock(m_mutex);
        const Tensioned* known = m_known[digest];
        return known ? std::optional(*known) : std::nullopt;
    }

    void keep(std::uint64_t digest, const Tensioned& found)
    {
        const std::scoped_lock lock(m_mutex);
        m_known.insert(digest, new Tensioned(found),
                       std::max<qsizetype>(std::ssize(found.lengths), rememberedThreads / mostRemembered));
    }

private:
    std::mutex m_mutex;
    QCache<std::uint64_t, Tensioned> m_known{rememberedThreads};
};

/// Of all that the lengths depend on.
std::uint64_t digestOf(const Structure& structure, std::span<const TensionGoal> goals,
                       std::span<const Hold> pins, double gravity)
{
    Digest digest;
    digest.addWhole(structure.topology->shape.hash());
    digest.add(gravity, goals.size(), pins.size(), structure.rings.size());
    for (std::size_t i = 0; i < structure.springs.size(); ++i) {
        const Spring& spring = structure.springs[i];
        digest.add(spring.unstressed, spring.stiffness, spring.buckling, structure.massesPerLength[i]);
    }
    for (const TensionGoal& goal : goals) {
        digest.add(goal.tension, goal.threads.size());
        for (const ThreadNumber thread : goal.threads)
            digest.add(thread);
    }
    for (const Hold& pin : pins)
        digest.add(pin);
    for (const Ring& ring : structure.rings)
        digest.add(ring.knot, ring.thread);
    if (!structure.rings.empty()) { // they stop at loaded knots
        std::set<Knot> loaded;
        for (const Load& load : structure.loads)
            loaded.insert(load.knot);
        for (const CarriedMass& mass : structure.carried)
            loaded.insert(mass.knot);
        for (const Knot knot : loaded)
            digest.add(knot);
    }
    return digest.value();
}

} // namespace

CutNet::Setting CutNet::Setting::of(const Object& net, const Scene& scene)
{
    const Net& body = *net.as<Net>();
    Setting setting;
    if (body.hasTensions()) {
        setting = {body.holds(net.position), {}, scene.world.gravity};
        for (std::size_t i = 0; i < body.listedPins.size(); ++i) {
            const std::optional<Carrier>& on = body.listedPins[i].on;
            const Object* carrier = on && on->knot ? scene.find(on->object) : nullptr;
            if (!carrier)
                continue;
            const Net& other = *carrier->as<Net>();
            const auto pin = std::ranges::find(other.listedPins, *on->knot, &Pin::knot);
            const glm::dvec3 place =
                other.placeOf(pin == other.listedPins.end() ? Pin{*on->knot} : *pin, carrier->position);
            setting.pins[i].position =
                (carrier->position + other.shape.origin()) - (net.position + body.shape.origin()) + place;
        }
    }
    for (const Object& object : body.rings.empty() ? std::span<const Object>() : scene.objects)
        for (const Pin& pin : object.as<Net>() ? object.as<Net>()->listedPins : std::span<const Pin>())
            if (pin.on && pin.on->object == net.id)
                setting.tiedTo.push_back(*pin.on->knot);
    return setting;
}

CutNet CutNet::of(const Net& net, const std::shared_ptr<const Topology>& topology, const Setting& setting,
                  Progress& progress)
{
    Structure structure = net.structure(topology);
    for (const Knot knot : setting.tiedTo)
        structure.loads.push_back({knot, glm::dvec3(0)});
    std::vector<TensionGoal> goals;
    for (RopeLine& line : net.hasTensions() ? ropesOf(net, *topology, {}) : std::vector<RopeLine>())
        if (const std::optional<double> tension = net.tensionOf(line.group))
            goals.push_back({std::move(line.threads), *tension});
    const auto loaded = [&] {
        for (const KnotLoad& load : net.loads)
            if (load.origin != KnotLoad::Origin::Own)
                load.addTo(structure);
        return std::make_shared<const Structure>(std::move(structure));
    };
    if (goals.empty())
        return {loaded()};

    static Memory memory;
    const std::uint64_t digest = digestOf(structure, goals, setting.pins, setting.gravity);
    std::optional<Tensioned> found = memory.find(digest);
    if (!found) {
        found = cutToTensions(structure, goals, setting.pins, setting.gravity, progress);
        memory.keep(digest, *found);
    }
    for (ThreadNumber thread = 0; thread < found->lengths.size(); ++thread)
        structure.recut(thread, found->lengths[thread]);
    return {loaded(), std::make_shared<const Equilibrium>(std::move(found->rest)), found->keepsShape};
}

} // namespace knotwork
