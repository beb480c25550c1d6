#include "core/simulation/WalkBody.h"

namespace knotwork {

void WalkBody::update(const Object& object, bool repose)
{
    Walk walk = std::get<Walk>(object.body);
    if (m_path && !repose)
        walk.playhead = m_walk.playhead;
    if (!m_path || walk.steps != m_walk.steps)
        m_path = std::make_shared<const std::vector<glm::vec3>>(walk.steps.path());
    m_id = object.id;
    m_height = object.position.y;
    m_walk = walk;
}

WalkFrame WalkBody::frame(const World& world) const
{
    if (!m_walk.sparks)
        return {m_id, m_path, m_walk.playhead};

    const auto tipAt = [&](double seconds) -> std::optional<SparkShower::Tip> {
        if (!m_walk.loop && seconds > m_walk.duration)
            return std::nullopt;
        const double u = m_walk.appearAfter(seconds * framesPerSecond);
        return SparkShower::Tip{pointAlong(*m_path, u), static_cast<float>(u)};
    };
    // Without a floor, sparks bounce on an unseen one just under the sphere.
    const double floor = world.floor ? *world.floor - m_height : -1.1 * m_walk.steps.radius;
    const SparkShower shower{m_walk.steps.seed, m_walk.steps.radius, floor, tipAt};
    return {m_id, m_path, m_walk.playhead, shower.at(m_walk.framesPlayed() / framesPerSecond)};
}

} // namespace knotwork
