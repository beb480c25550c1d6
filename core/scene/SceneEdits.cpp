#include "core/scene/SceneEdits.h"

#include "core/base/Limits.h"

#include <QRegularExpression>
#include <QSet>

namespace knotwork {
namespace {

void followNewShape(Net& net, const Shape& old)
{
    net.pose = nullptr;
    QSet<Knot> taken;
    std::vector<Pin> pins;
    for (Pin pin : net.listedPins) {
        pin.knot = old.nearestKnotIn(net.shape, pin.knot);
        if (!taken.contains(pin.knot))
            pins.push_back(pin);
        taken.insert(pin.knot);
    }
    net.listedPins = std::move(pins);

    // The strain at the pins goes with weight x knots / spacing. Keeping that, the net hangs much as before.
    const auto load = [](const Shape& shape) {
        return static_cast<double>(shape.knotCount()) / shape.spacing;
    };
    net.material.weight = std::min(net.material.weight * load(old) / load(net.shape), 1000.0);
}

glm::dvec3 withinLimits(const glm::dvec3& point)
{
    return glm::clamp(point, -limits::coordinate, limits::coordinate);
}

} // namespace

Object freshNet(ShapeKind kind)
{
    if (kind == ShapeKind::Sheet)
        return {.name = "net", .position = {0, 0.5, 0}, .body = Net()};
    return {.name = "net",
            .body = Net{.shape = {.kind = kind, .columns = 40, .rows = 10}, .pinPattern = PinPattern::Top}};
}

QString uniqueName(const Scene& scene, const QString& wanted)
{
    QSet<QString> taken{"", "world", "view"};
    for (const Object& object : scene.objects)
        taken.insert(object.name);
    QString name = wanted.trimmed().left(limits::nameLength - 8);
    const QString stem = QString(name).remove(QRegularExpression(" \\d+$"));
    for (int number = 2; taken.contains(name); ++number)
        name = (stem + ' ' + QString::number(number)).trimmed();
    return name;
}

void addObject(Scene& scene, Object object)
{
    object.name = uniqueName(scene, object.name);
    scene.objects.push_back(std::move(object));
}

void moveObject(Object& object, const glm::dvec3& position)
{
    const glm::dvec3 shift = withinLimits(position) - object.position;
    if (auto* net = object.as<Net>())
        for (Pin& pin : net->listedPins)
            if (pin.position)
                pin.position = withinLimits(*pin.position + shift);
    object.position = withinLimits(position);
}

void editParameter(Object& object, const QString& key, const Value& value)
{
    const Object before = object;
    setParameter(parametersOf(object), key, value);
    moveObject(object, std::exchange(object.position, before.position));
    if (auto* net = object.as<Net>()) {
        if (net->pinPattern != PinPattern::Listed)
            net->listedPins.clear();
        if (const Shape& old = std::get<Net>(before.body).shape; net->shape != old)
            followNewShape(*net, old);
    }
}

glm::dvec3 knotPosition(const Object& net, Knot knot)
{
    const Net& body = std::get<Net>(net.body);
    return net.position +
           (body.pose ? glm::dvec3(body.pose->positions.at(knot)) : body.shape.builtPosition(knot));
}

void togglePin(Object& net, Knot knot)
{
    Net& body = std::get<Net>(net.body);
    std::vector<Pin> pins = body.pins();
    if (std::erase_if(pins, [&](const Pin& pin) { return pin.knot == knot; }) == 0)
        pins.push_back(
            {knot, body.pose ? std::optional(withinLimits(knotPosition(net, knot))) : std::nullopt});
    body.setPins(std::move(pins));
}

void moveKnot(Object& net, Knot knot, const glm::dvec3& position)
{
    Net& body = std::get<Net>(net.body);
    Pose pose = body.pose ? *body.pose : Pose{body.shape.builtPositions()};
    pose.positions.at(knot) = withinLimits(position) - net.position;
    body.pose = std::make_shared<const Pose>(std::move(pose));

    std::vector<Pin> pins = body.pins();
    if (const auto pin = std::ranges::find(pins, knot, &Pin::knot); pin != pins.end()) {
        pin->position = withinLimits(position);
        body.setPins(std::move(pins));
    }
}

void resetPoses(Scene& scene)
{
    scene.frame = 0;
    for (Object& object : scene.objects) {
        if (auto* net = object.as<Net>())
            net->pose = nullptr;
        else if (auto* walk = object.as<Walk>())
            walk->playhead = {};
    }
}

} // namespace knotwork
