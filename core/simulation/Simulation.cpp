#include "core/simulation/Simulation.h"

#include "core/physics/ContactSolver.h"

namespace knotwork {

void Simulation::setScene(const Scene& scene, const Repose& repose)
{
    m_atRest = false;
    m_world = scene.world;
    if (repose.clock)
        m_frame = scene.frame;
    const auto isGone = [&](const auto& entry) { return !scene.find(entry.first); };
    std::erase_if(m_nets, isGone);
    std::erase_if(m_walks, isGone);
    std::erase_if(m_solids, isGone);
    m_order.clear();
    for (const Object& object : scene.objects) {
        m_order.push_back(object.id);
        if (object.as<Net>())
            m_nets[object.id].update(object, repose.objects.contains(object.id));
        else if (object.as<Walk>())
            m_walks[object.id].update(object, repose.objects.contains(object.id));
        else
            m_solids[object.id].update(object, repose.clock);
    }
}

void Simulation::setGrab(const std::optional<Grab>& grab)
{
    m_atRest = std::exchange(m_grab, grab) == grab && m_atRest;
    for (auto& [id, net] : m_nets)
        net.setGrab(grab);
}

void Simulation::placeColliders()
{
    for (auto& [id, solid] : m_solids)
        solid.arrive();
}

int Simulation::stepNets(const Progress& progress)
{
    // In the scene's order, which a saved scene shares; its ids it does not.
    std::vector<Collider> colliders;
    std::vector<std::vector<NetBody*>> groups;
    for (const ObjectId id : m_order) {
        if (const auto net = m_nets.find(id); net != m_nets.end()) {
            const auto group =
                std::ranges::find_if(groups, [&](const auto& nets) { return nets[0]->isNear(net->second); });
            (group == groups.end() ? groups.emplace_back() : *group).push_back(&net->second);
        } else if (const auto solid = m_solids.find(id);
                   solid != m_solids.end() && solid->second.collides() && !m_nets.empty()) {
            colliders.push_back(solid->second.step());
        }
    }
    m_contacts.resize(groups.size());
    int most = 0;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        std::vector<Shell::Layer> layers;
        std::vector<ContactSolver::Member> members;
        for (NetBody* net : groups[group]) {
            layers.push_back(net->layer());
            members.push_back({&net->startMoving(), net->origin()});
        }
        std::shared_ptr<ContactSolver>& contacts = m_contacts[group];
        if (colliders.empty() && std::ranges::none_of(layers, &Shell::Layer::selfCollision)) {
            contacts = nullptr;
            for (const auto& [solver, origin] : members)
                most = std::max(most, solver->step(m_world.about(origin), progress));
            continue;
        }
        if (!contacts || contacts->layers() != layers)
            contacts = std::make_shared<ContactSolver>(std::move(layers));
        most = std::max(most, contacts->step(members, colliders, m_world, progress));
    }
    m_atRest = std::ranges::all_of(m_contacts,
                                   [](const auto& contacts) { return contacts && contacts->isAtRest(); });
    return most;
}

void Simulation::step(int frames, const Progress& progress)
{
    for (int i = 0; i < frames; ++i) {
        m_substeps += m_atRest ? 0 : stepNets(progress);
        for (auto& [id, walk] : m_walks)
            walk.step();
        ++m_frame;
    }
}

std::optional<ObjectId> Simulation::piercedBy(const NetFrame& net)
{
    for (auto& [id, solid] : m_solids)
        if (solid.collides() && solid.isPiercedBy(net))
            return id;
    return std::nullopt;
}

Frame Simulation::frame()
{
    Frame frame{.number = m_frame};
    for (auto& [id, net] : m_nets)
        frame.nets.push_back(net.frame());
    for (const auto& [id, walk] : m_walks)
        frame.walks.push_back(walk.frame(m_world));
    for (const auto& [id, solid] : m_solids)
        frame.meshes[id] = solid.data();
    return frame;
}

} // namespace knotwork
