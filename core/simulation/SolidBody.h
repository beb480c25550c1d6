#pragma once

#include "core/physics/live/FreeBody.h"
#include "core/simulation/Digest.h"
#include "core/simulation/Frame.h"
#include "core/simulation/Grab.h"

namespace knotwork {

/// One model or solid of a scene: its triangles, and where it stands as a collider or moves as a free body.
class SolidBody {
public:
    /// A collider then makes its way to its new place, unless `jumps` is set. A body carries on, unless
    /// `repose` is.
    void update(const Object& object, bool jumps, bool repose);
    void setGrab(const std::optional<Grab>& grab);
    void arrive() { m_stance = m_goal; }

    [[nodiscard]] ObjectId id() const { return m_id; }
    [[nodiscard]] const std::shared_ptr<const ModelData>& data() const { return m_data; }
    /// Whether it is a fixed collider.
    [[nodiscard]] bool isObstacle() const { return m_collides && !m_body; }
    /// Of a fixed collider: its way during the next frame.
    Collider step();
    /// Where it stands. It must have triangles.
    Collider standing() { return {form(), stance(), stance()}; }
    [[nodiscard]] bool hasTriangles() const { return m_data && m_data->triangleCount() > 0; }

    /// Null unless it is a free body.
    FreeBody* body() { return m_body ? &*m_body : nullptr; }
    void startMoving() { m_atStart = false; }
    [[nodiscard]] std::optional<BodyFrame> frame() const;
    /// Adds all that decides how it moves, and how what touches it does.
    void addTo(Digest& digest) const;

    [[nodiscard]] bool isPiercedBy(const NetFrame& net, bool isFabric);

private:
    const std::shared_ptr<const Form>& form();
    [[nodiscard]] Stance stance() const { return m_body ? m_body->stance() : m_stance; }

    ObjectId m_id{};
    std::optional<Solid> m_solid;
    std::shared_ptr<const ModelData> m_data;
    std::shared_ptr<const Form> m_form; ///< built when it is first needed
    bool m_collides = false;
    bool m_isFree = false;
    Stance m_stance;
    Stance m_goal;
    std::optional<MassSpread> m_spread;
    std::optional<FreeBody> m_body;
    bool m_atStart = true;
};

} // namespace knotwork
