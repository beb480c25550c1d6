#include "core/simulation/SolidBody.h"

namespace knotwork {
namespace {

Form::Core coreOf(const SolidShape& shape)
{
    switch (shape.kind) {
    case SolidKind::Sphere:
        return {glm::dvec3(0), shape.radius};
    case SolidKind::Capsule:
        return {{0, shape.length / 2, 0}, shape.radius};
    case SolidKind::Box:
        break;
    }
    return {shape.size / 2.0, 0};
}

} // namespace

void SolidBody::update(const Object& object, bool jumps, bool repose)
{
    const std::shared_ptr<const ModelData> old = m_data;
    const bool wasObstacle = isObstacle();
    m_id = object.id;
    if (const auto* solid = object.as<Solid>()) {
        if (!m_solid || m_solid->shape != solid->shape || m_solid->colour != solid->colour)
            m_data = std::make_shared<const ModelData>(solid->model());
        // A solid that grows pushes the nets as one that is scaled up from its old size.
        if (m_solid)
            m_stance.scale *= m_solid->shape.bounds().diagonal() / solid->shape.bounds().diagonal();
        m_solid = *solid;
    } else {
        m_data = object.as<Model>()->data;
    }
    m_collides = object.isCollider() && hasTriangles();
    m_goal = Stance::of(object.startTransform());
    if (const bool isFree = object.isFree(); m_data != old || isFree != m_isFree) {
        m_form = nullptr;
        m_spread.reset();
        m_isFree = isFree;
    }
    if (jumps || !wasObstacle)
        arrive();
    if (!m_isFree) {
        m_body.reset();
        return;
    }

    const Matter& matter = *object.matter();
    if (repose || !m_body)
        m_atStart = !matter.pose;
    const BodyPose start{m_goal.position, m_goal.turn, matter.velocity};
    const BodyPose pose =
        m_atStart ? start : (repose || !m_body ? matter.pose.value_or(start) : m_body->pose);
    if (!m_spread) {
        m_spread = MassSpread::of(form()->tree->positions(), form()->tree->triangles());
        m_spread->centre *= m_solid ? 0 : 1; // exactly, or a ball would never lie still
    }
    const std::optional<glm::dvec3> hand = m_body ? m_body->hand : std::nullopt;
    m_body.emplace(FreeBody::Build{form(), *m_spread, m_goal.scale, *matter.mass, matter.bounce}, pose);
    m_body->hand = hand;
}

void SolidBody::setGrab(const std::optional<Grab>& grab)
{
    if (m_body)
        m_body->hand = grab && grab->object == m_id ? std::optional(grab->position) : std::nullopt;
}

const std::shared_ptr<const Form>& SolidBody::form()
{
    if (!m_form) {
        std::vector<TriangleTree::Part> parts;
        for (const Mesh& mesh : m_data->meshes)
            if (mesh.primitive == Primitive::Triangles)
                parts.push_back({mesh.positions, mesh.indices});
        m_form = std::make_shared<const Form>(std::make_shared<const TriangleTree>(parts),
                                              m_solid ? std::optional(coreOf(m_solid->shape)) : std::nullopt,
                                              m_isFree);
    }
    return m_form;
}

std::optional<BodyFrame> SolidBody::frame() const
{
    return m_body ? std::optional(BodyFrame{m_body->pose, m_body->centre(), m_atStart}) : std::nullopt;
}

void SolidBody::addTo(Digest& digest) const
{
    const Stance now = stance();
    digest.add(now.position, now.turn, now.scale, m_data->bounds.min, m_data->bounds.max,
               static_cast<double>(m_data->triangleCount()));
    if (m_body)
        digest.add(m_body->mass(), m_body->pose.velocity);
    else
        digest.add(m_goal.position, m_goal.turn, m_goal.scale);
}

bool SolidBody::isPiercedBy(const NetFrame& net, bool isFabric)
{
    // Of a thread's length. A pin or a knot of cord may lie right on it, but fabric has been moved clear.
    constexpr float spare = 0.01F;
    constexpr float overshoot = 0.001F;
    const glm::dmat4 inwards = glm::inverse(stance().matrix());
    std::vector<float> spares(net.pose->positions.size(), isFabric ? -overshoot : spare);
    for (const Knot knot : *net.pinned)
        spares[knot] = spare;
    return std::ranges::any_of(net.topology->intactThreads(*net.severed), [&](ThreadNumber thread) {
        const auto [first, last] = net.topology->threads[thread];
        const glm::vec3 a = inwards * glm::dvec4(net.position(first), 1);
        const glm::vec3 b = inwards * glm::dvec4(net.position(last), 1);
        return form()
            ->tree->firstHit(glm::mix(a, b, spares[first]), glm::mix(b, a, spares[last]))
            .has_value();
    });
}

Collider SolidBody::step()
{
    Collider way{form(), m_stance, m_goal};
    const double most = topSpeedFor(m_data->bounds.diagonal() * m_goal.scale) * frameTime;
    way.to = m_stance = m_stance.towards(m_goal, most / std::max(way.travel(), most));
    return way;
}

} // namespace knotwork
