#include "core/simulation/ClothStart.h"

#include "core/base/Error.h"
#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/physics/contact/ClearStart.h"

#include <ranges>

namespace knotwork {
namespace {

constexpr double opposed = -0.5;    ///< the cosine between two shifts that no one shift can serve
constexpr float coinciding = 0.05F; ///< thicknesses
constexpr double sharedFaces = 0.1; ///< of one of two sheets

std::vector<glm::dvec3> freePlacesOf(const NetFrame& net)
{
    std::vector<bool> isPinned(net.pose->positions.size());
    for (const Knot knot : *net.pinned)
        isPinned[knot] = true;
    std::vector<glm::dvec3> places;
    for (Knot knot = 0; knot < isPinned.size(); ++knot)
        if (!isPinned[knot])
            places.push_back(net.origin + net.pose->place(knot));
    return places;
}

void moveOffColliders(NetBody& net, const Surroundings& around)
{
    const double thickness = thicknessOf(net.net().shape);
    const auto noRoom = [&](const QString& one, const QString& other) {
        return Error(around.names.at(net.id()),
                     Text::tr("It has no room between %1 and %2. Leave it a gap of %3 mm.")
                         .arg(one, other, formatFigure(2000 * thickness, 2)));
    };
    const std::vector<glm::dvec3> places = freePlacesOf(net.frame());
    std::vector<std::pair<glm::dvec3, QString>> shifts;
    glm::dvec3 sum(0);
    for (SolidBody* solid : around.colliders) {
        const std::optional<glm::dvec3> shift = shiftClearOf(solid->standing(), places, thickness);
        if (!shift)
            continue;
        const glm::dvec3 way = glm::normalize(*shift);
        const QString name = '"' + around.names.at(solid->id()) + '"';
        for (const auto& [earlier, its] : shifts)
            if (glm::dot(way, earlier) < opposed)
                throw noRoom(its, name);
        if (around.floor && way.y < opposed && net.frame().bounds.max.y + shift->y < *around.floor)
            throw noRoom(name, Text::tr("the floor"));
        shifts.emplace_back(way, name);
        sum += way;
    }
    if (glm::length(sum) > 0)
        net.shift(thickness * glm::normalize(sum));
}

void refusePinsUnder(double floor, const NetBody& net, const QString& name)
{
    const double lowest = floor - thicknessOf(net.net().shape) - net.origin().y;
    for (const Hold& pin : net.pins())
        if (!pin.isTied && pin.position.y < lowest)
            throw Error(name,
                        Text::tr("The pin at knot %1 lies under the floor. Raise it, or lower the floor.")
                            .arg(pin.knot));
}

/// Sheets that are sewn face to face may, since pressure parts them.
bool lieInOnePlace(const NetFrame& one, const NetFrame& other)
{
    const auto isSewnTo = [](const NetFrame& net, ObjectId id) {
        return std::ranges::contains(*net.stitches, id,
                                     [](const Stitch& stitch) { return stitch.to.object; });
    };
    if (!one.bounds.meets(other.bounds) || isSewnTo(one, other.id) || isSewnTo(other, one.id))
        return false;
    const std::vector<glm::uvec3> triangles = other.topology->triangles(*other.severed);
    if (triangles.empty())
        return false;
    const TriangleTree tree(
        std::array{TriangleTree::Part{other.pose->positions, {&triangles[0].x, 3 * triangles.size()}}});
    const auto near = static_cast<float>(coinciding * thicknessOf(one.topology->shape));
    // The middles of faces, so that pieces which only meet along an edge do not count.
    const std::vector<glm::uvec3> own = one.topology->triangles(*one.severed);
    const auto shared = std::ranges::count_if(own, [&](const glm::uvec3& corners) {
        const glm::dvec3 middle =
            (one.position(corners.x) + one.position(corners.y) + one.position(corners.z)) / 3.0;
        return tree.closest(middle - other.origin, near).has_value();
    });
    return static_cast<double>(shared) > sharedFaces * static_cast<double>(own.size());
}

} // namespace

void startClear(const Surroundings& surroundings)
{
    const auto nameOf = [&](const NetBody* net) { return surroundings.names.at(net->id()); };
    for (NetBody* net : surroundings.fabrics) {
        if (surroundings.floor)
            refusePinsUnder(*surroundings.floor, *net, nameOf(net));
        for (NetBody* other : surroundings.fabrics) {
            const bool collide = net->net().material.selfCollision || other->net().material.selfCollision;
            if (other != net && collide && lieInOnePlace(net->frame(), other->frame()))
                throw Error(
                    nameOf(net),
                    Text::tr("It lies in the same place as \"%1\". Move one of them.").arg(nameOf(other)));
        }
    }
    for (NetBody* net : surroundings.fabrics)
        moveOffColliders(*net, surroundings);
}

bool isPinnedAt(const NetFrame& net, const Collider& collider)
{
    const double margin = thicknessOf(net.topology->shape) / collider.from.scale;
    return std::ranges::any_of(*net.pinned, [&](Knot knot) {
        const glm::dvec3 own = collider.from.inwards(net.position(knot));
        return collider.form->tree->bounds().meets({own - margin, own + margin});
    });
}

} // namespace knotwork
