#include "core/scene/SceneEdits.h"

#include "core/base/Limits.h"
#include "core/scene/Placement.h"

#include <QRegularExpression>
#include <QSet>

namespace knotwork {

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
    const glm::dvec3 shift = limits::within(position) - object.position;
    if (auto* net = object.as<Net>())
        for (Pin& pin : net->listedPins)
            if (pin.position)
                pin.position = limits::within(*pin.position + shift);
    object.position = limits::within(position);
}

void editParameter(Object& object, const QString& key, const Value& value)
{
    const Object before = object;
    setParameter(parametersOf(object), key, value);
    moveObject(object, std::exchange(object.position, before.position));
    if (auto* net = object.as<Net>(); net && key == "angles") {
        const glm::dvec3 angles = std::exchange(net->shape.angles, before.as<Net>()->shape.angles);
        if (angles != net->shape.angles)
            transformObject(object, {.pivot = object.position + net->shape.origin(),
                                     .turn = turnOf(angles) * glm::conjugate(turnOf(net->shape.angles))});
        net->shape.angles = angles;
    } else if (net) {
        if (net->pinPattern != PinPattern::Listed)
            net->listedPins.clear();
        if (const Shape& old = std::get<Net>(before.body).shape; net->shape != old)
            followNewShape(*net, old);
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
