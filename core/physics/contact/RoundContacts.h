#pragma once

#include "core/physics/contact/Collider.h"
#include "core/physics/contact/Contact.h"
#include "core/physics/contact/Shell.h"

namespace knotwork {

/// A sphere or a capsule, about the origin of the nets. Its closest points cost so little that its contacts
/// follow it exactly, at each substep.
struct Round {
    Round() = default;
    Round(const Form& form, const Stance& stance, const glm::dvec3& origin);

    /// Of a point from its surface; negative inside.
    [[nodiscard]] float distanceTo(const glm::vec3& point) const;
    /// Adds the knots, and the sides and faces between them, that it may touch during a slice, at whose end
    /// it is `later`.
    void find(int number, const Round& later, const Shell& shell, const Motion& motion,
              Contacts& contacts) const;
    /// Brings a contact's weights, normal and gap up to date. Returns the point of its surface there.
    glm::vec3 follow(Contact<1>& contact, std::span<const glm::vec3> places) const;
    glm::vec3 follow(Contact<3>& contact, std::span<const glm::vec3> places) const;

    glm::vec3 bottom{0}, top{0}; ///< the ends of its axis
    float radius = 0;

private:
    [[nodiscard]] glm::vec3 axisNearest(const glm::vec3& point) const;
    template <std::size_t N>
    glm::vec3 face(Contact<N>& contact, const glm::vec3& point, const glm::vec3& onAxis) const;
};

/// The same for a contact that follows an edge or a corner. It stays on its side, even if that has passed
/// through.
glm::vec3 followEdge(Contact<3>& contact, std::span<const glm::vec3> places);

} // namespace knotwork
