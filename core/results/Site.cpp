#include "core/results/Site.h"

#include "core/simulation/Simulation.h"

namespace knotwork {

double Site::Part::distanceTo(const glm::dvec3& point) const
{
    const auto closest = collider.form->tree->closest(collider.from.inwards(point), INFINITY);
    return closest ? glm::distance(collider.from.outwards(glm::dvec3((*closest)[0])), point) : INFINITY;
}

bool Site::Part::encloses(const glm::dvec3& point) const
{
    const std::optional<Form::Core>& core = collider.form->core;
    return core && glm::length(glm::max(glm::abs(glm::dvec3(collider.from.inwards(point))) - core->half,
                                        0.0)) <= core->radius;
}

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

double Site::distanceTo(const glm::dvec3& point) const
{
    double least = INFINITY;
    for (const Part& part : m_parts)
        if (glm::distance(point, glm::clamp(point, part.bounds.min, part.bounds.max)) < least)
            least = std::min(least, part.distanceTo(point));
    return least;
}

} // namespace knotwork
