#include "core/results/Site.h"

#include "core/simulation/Simulation.h"

namespace knotwork {

Site::Site(const Scene& scene, Of which) : m_which(which), m_objects(objectsIn(scene))
{
    if (m_objects.empty())
        return;
    Simulation simulation({.objects = m_objects});
    for (const Object& object : m_objects) {
        if (const std::optional<Collider> collider = simulation.standing(object.id))
            m_parts.push_back({object.name, object.isCollider(), *collider,
                               collider->form->tree->bounds().transformed(collider->from.matrix())});
        else
            m_faceless << object.name;
    }
}

std::vector<Object> Site::objectsIn(const Scene& scene) const
{
    std::vector<Object> objects;
    std::ranges::copy_if(scene.objects, std::back_inserter(objects), [&](const Object& object) {
        return m_which == Of::Colliders ? object.isCollider() : object.matter() && !object.isBody();
    });
    return objects;
}

} // namespace knotwork
