#include "core/scene/TieEdits.h"

#include "core/base/Limits.h"
#include "core/geometry/ShapeChange.h"
#include "core/scene/NetEdits.h"
#include "core/scene/Seams.h"

namespace knotwork {
namespace {

Knot nearestKnot(const Object& net, const glm::dvec3& point)
{
    Knot nearest = 0;
    double least = INFINITY;
    for (Knot knot = 0; knot < net.as<Net>()->shape.knotCount(); ++knot) {
        if (const double distance = glm::distance(knotPosition(net, knot), point); distance < least) {
            least = distance;
            nearest = knot;
        }
    }
    return nearest;
}

} // namespace

std::optional<Knot> sameKnot(const Object& before, Knot knot, const Object& after)
{
    const Shape& old = before.as<Net>()->shape;
    const Shape& now = after.as<Net>()->shape;
    if (now.kind != ShapeKind::Graph || now.knotCount() == old.knotCount())
        return std::nullopt;
    const glm::dvec3 place = old.origin() + old.builtPosition(knot);
    // Deleting lowers numbers, and adding leaves them.
    for (auto other = static_cast<Knot>(std::min<std::int64_t>(knot + 1, now.knotCount())); other-- > 0;)
        if (glm::distance(now.origin() + now.builtPosition(other), place) < 1e-6 * old.typicalSpacing())
            return other;
    return std::nullopt;
}

void tieKnots(Scene& scene, ObjectId net, std::span<const Knot> knots, ObjectId carrier)
{
    Object& object = *scene.find(net);
    const Object& other = *scene.find(carrier);
    setPinned(object, knots, true);
    std::vector<Pin> pins = object.as<Net>()->pins();
    for (Pin& pin : pins) {
        if (!std::ranges::binary_search(knots, pin.knot))
            continue;
        const glm::dvec3 place = knotPosition(object, pin.knot);
        pin.on = Carrier{carrier};
        pin.slides.clear();
        if (other.as<Net>()) {
            pin.on->knot = nearestKnot(other, place);
            pin.position.reset();
        } else {
            const bool hasMoved = other.matter()->pose.has_value();
            pin.position = hasMoved ? limits::within(other.startTransform() *
                                                     (glm::inverse(other.transform()) * glm::dvec4(place, 1)))
                                    : place;
        }
    }
    object.as<Net>()->setPins(std::move(pins));
}

void untieKnots(Object& net, std::span<const Knot> knots)
{
    for (Pin& pin : net.as<Net>()->listedPins) {
        if (!pin.on || !std::ranges::binary_search(knots, pin.knot))
            continue;
        pin.on.reset();
        if (net.as<Net>()->pose)
            pin.position = limits::within(knotPosition(net, pin.knot));
    }
}

void keepTies(const Scene& before, Scene& after)
{
    keepSeams(before, after);
    std::map<ObjectId, ShapeChange> changes;
    for (Object& object : after.objects) {
        Net* net = object.as<Net>();
        const Object* earlier = net ? before.find(object.id) : nullptr;
        for (std::size_t i = 0; net && i < net->listedPins.size(); ++i) {
            Pin& pin = net->listedPins[i];
            if (!pin.on)
                continue;
            const Object* old = before.find(pin.on->object);
            const Object* now = after.find(pin.on->object);
            if (!now) {
                untieKnots(object, {&pin.knot, 1});
            } else if (!old || !earlier) {
                continue;
            } else if (now->matter() && now->startTransform() != old->startTransform()) {
                const glm::dvec3& from = pin.position ? object.position : earlier->position;
                const glm::dvec4 place(from + net->shape.origin() + net->placeOf(pin, from), 1);
                pin.position =
                    limits::within(now->startTransform() * (glm::inverse(old->startTransform()) * place));
            } else if (now->as<Net>() && pin.on->knot &&
                       now->as<Net>()->shape.unturned() != old->as<Net>()->shape.unturned()) {
                if (const std::optional<Knot> same = sameKnot(*old, *pin.on->knot, *now)) {
                    pin.on->knot = same;
                    continue;
                }
                const auto change =
                    changes.try_emplace(now->id, old->as<Net>()->shape, now->as<Net>()->shape).first;
                pin.on->knot = change->second.knot(*pin.on->knot);
                if (now == &object && pin.on->knot == pin.knot) // the two have become one
                    net->listedPins.erase(net->listedPins.begin() + static_cast<std::ptrdiff_t>(i--));
            }
        }
    }
}

void validateTies(const Object& net, const Scene& scene, const QString& place)
{
    const std::vector<Pin>& pins = net.as<Net>()->listedPins;
    for (std::size_t i = 0; i < pins.size(); ++i) {
        if (!pins[i].on)
            continue;
        const auto fail = [&](const QString& message) {
            throw Error(place + QString(".pins[%1]").arg(i), message);
        };
        const Object* carrier = scene.find(pins[i].on->object);
        const std::optional<Knot> knot = pins[i].on->knot;
        if (!carrier || carrier->as<Walk>())
            fail(Text::tr("A pin can ride only on a solid, a model or a net."));
        else if (knot.has_value() != (carrier->as<Net>() != nullptr))
            fail(Text::tr(
                "A pin on a net needs the key \"to\", with a knot of that net. Other pins must not have it."));
        else if (knot && *knot >= carrier->as<Net>()->shape.knotCount())
            fail(Text::tr("There is no knot %1: this net's knots count from 0 to %2.")
                     .arg(*knot)
                     .arg(carrier->as<Net>()->shape.knotCount() - 1));
        else if (carrier == &net && knot == pins[i].knot)
            fail(Text::tr("A knot cannot be tied to itself."));
    }
}

} // namespace knotwork
