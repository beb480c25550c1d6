#pragma once

#include "core/simulation/Frame.h"

namespace knotwork {

/// One walk of a scene: its path, and how far it has played.
class WalkBody {
public:
    /// Follows an edit. The walk plays on from where it is, unless `repose` is set.
    void update(const Object& object, bool repose);
    void step() { m_walk.advance(); }

    [[nodiscard]] WalkFrame frame(const World& world) const;

private:
    ObjectId m_id{};
    double m_height = 0; ///< of the centre, in metres
    Walk m_walk;
    std::shared_ptr<const std::vector<glm::vec3>> m_path;
};

} // namespace knotwork
