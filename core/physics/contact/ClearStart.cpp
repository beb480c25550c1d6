#include "core/physics/contact/ClearStart.h"

#include "core/geometry/Polygon.h"

namespace knotwork {
namespace {

constexpr float flush = 0.5F;          ///< clearances from the surface, on either side
constexpr float leastAgreement = 0.5F; ///< the length of their mean normal; less, and no one shift would do

} // namespace

std::optional<glm::dvec3> shiftClearOf(const Collider& collider, std::span<const glm::dvec3> places,
                                       double clearance)
{
    const TriangleTree& tree = *collider.form->tree;
    const Stance& stance = collider.from;
    const glm::vec3 up = glm::conjugate(stance.turn) * glm::dvec3(0, 1, 0);
    const auto gap = static_cast<float>(clearance / stance.scale);
    const auto across = static_cast<float>(tree.bounds().diagonal()) + gap;
    glm::vec3 outwards(0);
    float count = 0;
    bool isAnyAstray = false;
    for (const glm::dvec3& place : places) {
        const glm::vec3 own = stance.inwards(place);
        const std::optional<glm::mat4x3> near = tree.closest(own, flush * gap);
        if (!near)
            continue;
        const glm::vec3 point = (*near)[0];
        glm::vec3 normal = unitOrZero(glm::cross((*near)[2] - (*near)[1], (*near)[3] - (*near)[1]));
        normal = glm::faceforward(normal, -up, normal);
        const auto isOpen = [&](const glm::vec3& way) {
            return !tree.firstHit(point + flush * gap * way, point + across * way);
        };
        const glm::vec3 out = !isOpen(normal) && isOpen(-normal) ? -normal : normal;
        outwards += out;
        ++count;
        isAnyAstray = isAnyAstray || glm::dot(own - point, out) < flush * flush * gap;
    }
    if (!isAnyAstray || glm::length(outwards) < leastAgreement * count)
        return std::nullopt;
    return clearance * (stance.turn * glm::dvec3(glm::normalize(outwards)));
}

} // namespace knotwork
