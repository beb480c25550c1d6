#include "core/simulation/SolidBody.h"

#include "core/physics/NetSolver.h"

namespace knotwork {

void SolidBody::update(const Object& object, bool jumps)
{
    const std::shared_ptr<const ModelData> old = m_data;
    const bool collided = m_collides;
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
    m_collides = object.isCollider() && m_data && m_data->triangleCount() > 0;
    m_goal = Stance::of(object.transform());
    if (m_data != old || !m_collides)
        m_tree = nullptr;
    if (jumps || !collided)
        arrive();
}

const std::shared_ptr<const TriangleTree>& SolidBody::tree()
{
    if (!m_tree) {
        std::vector<TriangleTree::Part> parts;
        for (const Mesh& mesh : m_data->meshes)
            if (mesh.primitive == Primitive::Triangles)
                parts.push_back({mesh.positions, mesh.indices});
        m_tree = std::make_shared<const TriangleTree>(parts);
    }
    return m_tree;
}

bool SolidBody::isPiercedBy(const NetFrame& net)
{
    const glm::dmat4 inwards = glm::inverse(m_stance.matrix());
    return std::ranges::any_of(net.topology->intactThreads(*net.severed), [&](ThreadNumber thread) {
        const glm::vec3 a = inwards * glm::dvec4(net.position(net.topology->threads[thread].a), 1);
        const glm::vec3 b = inwards * glm::dvec4(net.position(net.topology->threads[thread].b), 1);
        return tree()
            ->firstHit(glm::mix(a, b, 0.01F), glm::mix(a, b, 0.99F))
            .has_value(); // a pin may lie right on it
    });
}

Collider SolidBody::step()
{
    // Like a dragged pin, it has a top speed, so that a number typed in does not shoot the cloth away.
    Collider way{tree(), m_stance, m_goal};
    const double most = std::max(2.0, 5 * m_tree->bounds().diagonal() * m_goal.scale) / framesPerSecond;
    way.to = m_stance = m_stance.towards(m_goal, most / std::max(way.travel(), most));
    return way;
}

} // namespace knotwork
