#include "core/scene/SceneEdits.h"

#include "core/base/Figures.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/scene/Placement.h"
#include "core/scene/Reshape.h"

#include <QRegularExpression>
#include <QSet>

namespace knotwork {
namespace {

void turnNet(Object& object, const glm::dvec3& angles)
{
    Shape& shape = object.as<Net>()->shape;
    if (angles != shape.angles)
        transformObject(object, {.pivot = object.position + shape.origin(),
                                 .turn = turnOf(angles) * glm::conjugate(turnOf(shape.angles))});
    shape.angles = angles; // as they were typed, and not as another three that mean the same
}

QStringList editShape(Scene& scene, ObjectId id, const QString& key, Net edited)
{
    if (edited.shape.kind != ShapeKind::Sheet || key == "shape.columns")
        edited.givenSize[0].reset();
    if (edited.shape.kind != ShapeKind::Sheet || key == "shape.rows")
        edited.givenSize[1].reset();
    edited.meetGivenSize();

    Net& net = *scene.find(id)->as<Net>();
    net.givenSize = edited.givenSize;
    QStringList notes;
    if (edited.shape != net.shape) {
        edited.shape.graph = nullptr;
        notes = reshape(scene, id, edited.shape, key);
    }
    const glm::dvec2 size = glm::dvec2(net.shape.meshes()) * net.shape.spacing;
    const auto isMissed = [&](int axis) {
        const std::optional<double>& given = net.givenSize.at(axis);
        return given && std::abs(size[axis] - *given) > 1e-9 * *given;
    };
    if (key == "shape.spacing" ? isMissed(0) || isMissed(1) : isMissed(key == "shape.height" ? 1 : 0))
        notes << Text::tr("In whole meshes, the sheet is %1 × %2 m.")
                     .arg(formatFigure(size.x, 6), formatFigure(size.y, 6));
    return notes;
}

} // namespace

Object freshNet(ShapeKind kind)
{
    if (kind == ShapeKind::Sheet)
        return {.name = Text::tr("net"), .position = {0, 0.5, 0}, .body = Net()};
    return {.name = Text::tr("net"),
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
            if (pin.position && !pin.on)
                pin.position = limits::within(*pin.position + shift);
    if (object.isBody())
        object.matter()->pose.reset();
    object.position = limits::within(position);
}

QStringList editParameter(Scene& scene, ObjectId id, const QString& key, const Value& value)
{
    Object& object = *scene.find(id);
    Object edited = object;
    setParameter(parametersOf(edited), key, value);
    Net* net = edited.as<Net>();
    if (net && key.startsWith("shape."))
        return editShape(scene, id, key, *net);

    if (key == "position") {
        moveObject(object, edited.position);
    } else if (net && key == "angles") {
        turnNet(object, net->shape.angles);
    } else {
        if (net && net->pinPattern != PinPattern::Listed)
            net->listedPins.clear();
        if (net && key == "material.weight")
            net->material.autoWeight = false;
        if (Matter* matter = edited.matter();
            matter && (!matter->mass || edited.startTransform() != object.startTransform()))
            matter->pose.reset();
        else if (matter && matter->pose && key == "velocity")
            matter->pose->velocity = matter->velocity;
        object = std::move(edited);
    }
    return {};
}

void resetPoses(Scene& scene)
{
    scene.frame = 0;
    for (Object& object : scene.objects) {
        if (auto* net = object.as<Net>())
            net->pose = nullptr;
        else if (auto* walk = object.as<Walk>())
            walk->playhead = {};
        else
            object.matter()->pose.reset();
    }
}

void calm(Scene& scene)
{
    constexpr Stillness calming{.calmFrames = 4 * framesPerSecond};
    for (Object& object : scene.objects) {
        if (Net* net = object.as<Net>(); net && net->pose && net->isPhysical()) {
            Pose pose = *net->pose;
            pose.velocities.clear();
            pose.stillness = calming;
            net->pose = std::make_shared<const Pose>(std::move(pose));
        } else if (object.isBody() && object.matter()->pose) {
            BodyPose& pose = *object.matter()->pose;
            pose = {.position = pose.position, .turn = pose.turn, .stillness = calming};
        }
    }
}

void stopCalming(Scene& scene)
{
    for (Object& object : scene.objects) {
        if (Net* net = object.as<Net>(); net && net->pose && net->pose->stillness.calmFrames > 0) {
            Pose pose = *net->pose;
            pose.stillness.calmFrames = 0;
            net->pose = std::make_shared<const Pose>(std::move(pose));
        } else if (object.isBody() && object.matter()->pose) {
            object.matter()->pose->stillness.calmFrames = 0;
        }
    }
}

} // namespace knotwork
