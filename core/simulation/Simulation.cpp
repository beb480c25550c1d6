#include "core/simulation/Simulation.h"

namespace knotwork {

void Simulation::setScene(const Scene& scene, const Repose& repose)
{
    m_world = scene.world;
    if (repose.clock)
        m_frame = scene.frame;
    const auto isGone = [&](const auto& entry) { return !scene.find(entry.first); };
    std::erase_if(m_nets, isGone);
    std::erase_if(m_walks, isGone);
    for (const Object& object : scene.objects) {
        if (object.as<Net>())
            m_nets[object.id].update(object, repose.objects.contains(object.id));
        else if (object.as<Walk>())
            m_walks[object.id].update(object, repose.objects.contains(object.id));
    }
}

void Simulation::setGrab(const std::optional<Grab>& grab)
{
    for (auto& [id, net] : m_nets)
        net.setGrab(grab);
}

void Simulation::step(int frames, const Progress& progress)
{
    for (int i = 0; i < frames; ++i) {
        int most = 0;
        for (auto& [id, net] : m_nets)
            most = std::max(most, net.step(m_world, progress));
        for (auto& [id, walk] : m_walks)
            walk.step();
        m_substeps += most;
        ++m_frame;
    }
}

Frame Simulation::frame()
{
    Frame frame{.number = m_frame};
    for (auto& [id, net] : m_nets)
        frame.nets.push_back(net.frame());
    for (const auto& [id, walk] : m_walks)
        frame.walks.push_back(walk.frame(m_world));
    return frame;
}

} // namespace knotwork
