#include "core/simulation/Simulation.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/simulation/ClothStart.h"
#include "core/simulation/Recorder.h"
#include "core/simulation/WalkBody.h"

namespace knotwork {

struct Simulation::Parts {
    explicit Parts(const RunOptions& given) : options(given) {}

    /// They are found only when they are needed, since a paused scene is edited far more often.
    std::span<IslandRun> currentIslands()
    {
        if (hasIslands)
            return islands;
        IslandRun::Members all;
        site.solids.clear();
        for (const ObjectId id : order) {
            if (nets.contains(id))
                all.nets.push_back(&nets.at(id));
            else if (solids.contains(id) && solids.at(id).body())
                all.bodies.push_back(&solids.at(id));
            else if (solids.contains(id) && solids.at(id).isObstacle())
                site.solids.push_back(&solids.at(id));
        }
        std::vector<IslandRun::Members> groups = IslandRun::split(all);
        islands.resize(groups.size());
        for (std::size_t i = 0; i < groups.size(); ++i)
            islands[i].setMembers(std::move(groups[i]), world, options.purpose);
        hasIslands = true;
        return islands;
    }

    void step(const Progress& progress)
    {
        site.colliders.clear();
        if (!currentIslands().empty())
            for (SolidBody* solid : site.solids)
                site.colliders.push_back(solid->step());
        for (IslandRun& island : islands)
            if (island.prepare(site, progress))
                recorder.afterEasing();
        recorder.beforeFrame(islands, frame);
        int most = 0;
        for (IslandRun& island : islands) {
            const IslandRun::Step step = island.step(site, options.weighsFloor, progress);
            recorder.add(step);
            most = std::max(most, step.substeps);
        }
        substeps += most;
        for (auto& [id, walk] : walks)
            walk.step();
        ++frame;
        recorder.afterFrame(islands, frame);
    }

    RunOptions options;
    World world;
    std::int64_t frame = 0;
    std::int64_t substeps = 0;
    std::map<ObjectId, NetBody> nets;
    std::map<ObjectId, WalkBody> walks;
    std::map<ObjectId, SolidBody> solids;
    std::vector<ObjectId> order; ///< the scene's, which a saved scene shares; its ids it does not
    std::map<ObjectId, QString> names;
    std::vector<IslandRun> islands;
    bool hasIslands = false;
    IslandRun::Site site;
    Recorder recorder{options.tracedValues, options.tracesQuickEnergy};
};

QString passesThrough(const QString& collider)
{
    return Text::tr("It passes through \"%1\". Start it clear of that, with no pin inside.").arg(collider);
}

Simulation::Simulation(const Scene& scene, const RunOptions& options)
    : m_parts(std::make_unique<Parts>(options))
{
    setScene(scene, Repose::everything(scene));
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::setScene(const Scene& scene, const Repose& repose)
{
    Parts& parts = *m_parts;
    if (repose.clock) {
        parts.frame = scene.frame;
        parts.recorder = {parts.options.tracedValues, parts.options.tracesQuickEnergy};
    } else if (parts.hasIslands) {
        parts.recorder.beforeEdit(parts.islands);
    }
    parts.hasIslands = false;
    parts.world = scene.world;
    const auto isGone = [&](const auto& entry) { return !scene.find(entry.first); };
    std::erase_if(parts.nets, isGone);
    std::erase_if(parts.walks, isGone);
    std::erase_if(parts.solids, isGone);
    parts.order.clear();
    parts.names.clear();
    for (const Object& object : scene.objects) {
        parts.order.push_back(object.id);
        parts.names[object.id] = object.name;
        const bool isReposed = repose.objects.contains(object.id);
        if (object.as<Net>())
            parts.nets[object.id].update(object, scene, isReposed);
        else if (object.as<Walk>())
            parts.walks[object.id].update(object, isReposed);
        else
            parts.solids[object.id].update(object, repose.clock, isReposed);
    }
}

void Simulation::setGrab(const std::optional<Grab>& grab)
{
    for (auto& [id, net] : m_parts->nets)
        net.setGrab(grab);
    for (auto& [id, solid] : m_parts->solids)
        solid.setGrab(grab);
}

void Simulation::placeColliders()
{
    for (auto& [id, solid] : m_parts->solids)
        solid.arrive();
}

void Simulation::moveClothClear()
{
    Surroundings around{.floor = m_parts->world.floor, .names = m_parts->names};
    for (const ObjectId id : m_parts->order) {
        if (const auto net = m_parts->nets.find(id);
            net != m_parts->nets.end() && net->second.isFreshFabric())
            around.fabrics.push_back(&net->second);
        if (const auto solid = m_parts->solids.find(id);
            solid != m_parts->solids.end() && (solid->second.isObstacle() || solid->second.body()))
            around.colliders.push_back(&solid->second);
    }
    startClear(around);
}

/// Such cloth would stay caught, and be strained more and more.
void Simulation::refuseClothInColliders()
{
    for (auto& [id, net] : m_parts->nets) {
        if (!net.isFreshFabric())
            continue;
        if (const std::optional<ObjectId> collider = piercedBy(net.frame());
            collider && !isPinnedAt(net.frame(), m_parts->solids.at(*collider).standing()))
            throw Error(m_parts->names.at(id), passesThrough(m_parts->names.at(*collider)));
    }
}

void Simulation::step(int frames, const Progress& progress)
{
    if (frames > 0) {
        moveClothClear();
        refuseClothInColliders();
    }
    for (int i = 0; i < frames; ++i)
        m_parts->step(progress);
}

Record Simulation::record()
{
    return m_parts->recorder.record(m_parts->currentIslands(), m_parts->frame);
}

bool Simulation::hasRun() const
{
    return m_parts->recorder.hasRun();
}

std::int64_t Simulation::substeps() const
{
    return m_parts->substeps;
}

std::vector<ContactForce> Simulation::contacts() const
{
    std::vector<ContactForce> all;
    for (const IslandRun& island : m_parts->islands)
        all.insert(all.end(), island.contacts().begin(), island.contacts().end());
    return all;
}

std::optional<Collider> Simulation::standing(ObjectId id)
{
    const auto solid = m_parts->solids.find(id);
    return solid != m_parts->solids.end() && solid->second.hasTriangles()
               ? std::optional(solid->second.standing())
               : std::nullopt;
}

std::optional<ObjectId> Simulation::piercedBy(const NetFrame& net)
{
    const Net& design = m_parts->nets.at(net.id).net();
    for (auto& [id, solid] : m_parts->solids) {
        const bool isTied = std::ranges::any_of(design.listedPins, [carrier = id](const Pin& pin) {
            return pin.on && pin.on->object == carrier;
        });
        if ((solid.isObstacle() || solid.body()) && !isTied &&
            solid.isPiercedBy(net, design.material.kind == MaterialKind::Fabric))
            return id;
    }
    return std::nullopt;
}

Frame Simulation::frame()
{
    Frame frame{.number = m_parts->frame};
    for (auto& [id, net] : m_parts->nets)
        frame.nets.push_back(net.frame());
    for (const auto& [id, walk] : m_parts->walks)
        frame.walks.push_back(walk.frame(m_parts->world));
    for (const auto& [id, solid] : m_parts->solids) {
        frame.meshes[id] = solid.data();
        if (const std::optional<BodyFrame> body = solid.frame())
            frame.bodies[id] = *body;
    }
    return frame;
}

} // namespace knotwork
