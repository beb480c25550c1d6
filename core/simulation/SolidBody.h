#pragma once

#include "core/physics/Collider.h"
#include "core/simulation/Frame.h"

namespace knotwork {

/// One model or solid of a scene: its triangles, and where it stands as a collider.
class SolidBody {
public:
    /// As a collider, it then makes its way to its new place, unless `jumps` is set.
    void update(const Object& object, bool jumps);
    void arrive() { m_stance = m_goal; }
    [[nodiscard]] bool collides() const { return m_collides; }
    /// Its way during the next frame.
    Collider step();
    [[nodiscard]] const std::shared_ptr<const ModelData>& data() const { return m_data; }

    [[nodiscard]] bool isPiercedBy(const NetFrame& net);

private:
    const std::shared_ptr<const TriangleTree>& tree();

    std::optional<Solid> m_solid;
    std::shared_ptr<const ModelData> m_data;
    std::shared_ptr<const TriangleTree> m_tree; ///< built when a net first needs it
    bool m_collides = false;
    Stance m_stance;
    Stance m_goal;
};

} // namespace knotwork
