#include "core/scene/Scene.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/physics/contact/Stance.h"
#include "core/scene/CaseEdits.h"
#include "core/scene/RigEdits.h"
#include "core/scene/SceneEdits.h"
#include "core/scene/Seams.h"
#include "core/scene/TieEdits.h"

#include <QSet>
#include <atomic>

namespace knotwork {
namespace {

void validateName(const QString& name, const QSet<QString>& taken, const QString& place)
{
    if (name.trimmed().isEmpty() || name.size() > limits::nameLength)
        throw Error(place, Text::tr("A name must have from 1 to %1 characters.").arg(limits::nameLength));
    if (name == "world" || name == "view")
        throw Error(place, Text::tr("The names \"world\" and \"view\" are reserved."));
    if (taken.contains(name))
        throw Error(place, Text::tr("Another object is already called \"%1\".").arg(name));
}

void validateNet(const Net& net, const QString& place)
{
    if (net.shape.isClosed() && net.shape.columns < 3)
        throw Error(place + ".shape.columns", Text::tr("A tube needs at least 3 columns."));
    const auto requireKnot = [&](Knot knot, const char* list, std::size_t index) {
        if (knot >= net.shape.knotCount())
            throw Error(place + QString(".%1[%2]").arg(list).arg(index),
                        Text::tr("There is no knot %1: this net's knots count from 0 to %2.")
                            .arg(knot)
                            .arg(net.shape.knotCount() - 1));
    };
    QSet<Knot> pinned;
    for (const Pin& pin : net.listedPins) {
        requireKnot(pin.knot, "pins", pinned.size());
        if (pinned.contains(pin.knot))
            throw Error(place + QString(".pins[%1]").arg(pinned.size()),
                        Text::tr("Knot %1 is pinned twice.").arg(pin.knot));
        pinned.insert(pin.knot);
    }
    for (std::size_t i = 0; i < net.loads.size(); ++i)
        requireKnot(net.loads[i].knot, "loads", i);
    for (std::size_t i = 0; i < net.watched.size(); ++i)
        requireKnot(net.watched[i], "watch", i);
    if (net.watched.size() > limits::watchedKnots)
        throw Error(place + ".watch",
                    Text::tr("At most %1 knots of a net can be plotted.").arg(limits::watchedKnots));
    const auto requireThreads = [&](const std::vector<ThreadNumber>& sorted, const QString& key) {
        if (!sorted.empty() && sorted.back() >= net.shape.threadCount())
            throw Error(place + key, Text::tr("There is no thread %1: this net has %2.")
                                         .arg(sorted.back())
                                         .arg(net.shape.threadCount()));
    };
    requireThreads(net.cuts, ".cuts");
    for (std::size_t i = 0; i < net.rings.size(); ++i) {
        requireKnot(net.rings[i].knot, "rings", i);
        requireThreads({net.rings[i].thread}, QString(".rings[%1]").arg(i));
    }
    QSet<QString> names;
    for (const ThreadGroup& group : net.groups) {
        requireThreads(group.threads, QString(".groups[%1].threads").arg(names.size()));
        if (group.name.isEmpty() || names.contains(group.name))
            throw Error(place + ".groups", Text::tr("Each group needs a name of its own."));
        names.insert(group.name);
    }
}

} // namespace

ObjectId newObjectId()
{
    static std::atomic<std::uint64_t> last = 0;
    return ObjectId{++last};
}

std::vector<Option> objectTypes()
{
    return {{"net", Text::tr("Net")},
            {"model", Text::tr("Model")},
            {"walk", Text::tr("Sphere walk")},
            {"solid", Text::tr("Solid")}};
}

Body defaultBody(std::size_t type)
{
    return [&]<std::size_t... Type>(std::index_sequence<Type...>) {
        return std::array{Body(std::in_place_index<Type>)...}.at(type);
    }(std::make_index_sequence<std::variant_size_v<Body>>());
}

glm::dmat4 Object::transformIn(const std::optional<BodyPose>& pose) const
{
    const glm::dmat4 start = startTransform();
    return pose && isBody() ? Stance{pose->position, pose->turn, Stance::of(start).scale}.matrix() : start;
}

Parameters parametersOf(Object& object)
{
    Parameters table{{.key = "name",
                      .field = &object.name,
                      .label = Text::tr("Name"),
                      .help = Text::tr("Unique in the scene. The default is the object's type."),
                      .appears = Appears::InFileOnly},
                     {.key = "visible",
                      .field = &object.visible,
                      .label = Text::tr("Visible"),
                      .help = Text::tr("A hidden object is simulated but not drawn."),
                      .appears = Appears::InFileOnly},
                     {.key = "position",
                      .field = &object.position,
                      .label = Text::tr("Position"),
                      .help = Text::tr("Where the object's origin lies."),
                      .range = {-limits::coordinate, limits::coordinate},
                      .unit = "m",
                      .section = object.as<Net>() ? Section::Place : Section::Main}};
    append(table, std::visit([](auto& body) { return parametersOf(body); }, object.body));
    return table;
}

Parameters unusedParameters(Object& object)
{
    return std::visit(Overloaded{[](Net& net) { return unusedParameters(net.material); },
                                 [](Solid& solid) { return unusedParameters(solid); },
                                 [](Model&) { return Parameters(); }, [](Walk&) { return Parameters(); }},
                      object.body);
}

Scene Scene::startUp()
{
    return {.view = {.rotation = View::threeQuarter(), .framing = Framing::Fit},
            .objects = {freshNet(ShapeKind::Sheet)}};
}

std::int64_t Scene::knotCount() const
{
    std::int64_t count = 0;
    for (const Object& object : objects)
        if (const auto* net = object.as<Net>())
            count += net->shape.knotCount();
    return count;
}

DrawingFrame Scene::axes() const
{
    for (const Object& object : objects)
        if (const auto* net = object.as<Net>(); net && net->shape.drawingFrame())
            return {1, net->shape.drawingFrame()->zUp};
    return {1, false};
}

bool Scene::hasPhysicalNets() const
{
    return std::ranges::any_of(
        objects, [](const Object& object) { return object.as<Net>() && object.as<Net>()->isPhysical(); });
}

bool Scene::hasContacts() const
{
    return (has<Net>() || hasBodies()) && std::ranges::any_of(objects, [](const Object& object) {
               return object.isCollider() || (object.as<Net>() && object.as<Net>()->material.selfCollision);
           });
}

void Scene::validate() const
{
    if (objects.size() > limits::objects)
        throw Error("objects", Text::tr("A scene can hold at most %L1 objects.").arg(limits::objects));
    QSet<QString> names;
    std::int64_t knots = 0;
    std::int64_t points = 0;
    for (const Object& object : objects) {
        const QString place = QString("objects[%1]").arg(names.size());
        validateName(object.name, names, place + ".name");
        names.insert(object.name);
        if (const auto* net = object.as<Net>()) {
            knots += net->shape.knotCount();
            limits::requireRoomForKnots(static_cast<double>(knots), place + ".shape");
            validateNet(*net, place);
            validateTies(object, *this, place);
            validateSeams(object, *this, place);
            validateRigging(*net, place);
        } else if (const auto* walk = object.as<Walk>()) {
            points += walk->steps.points;
            if (points > limits::walkPoints)
                throw Error(place + ".points",
                            Text::tr("The walks of a scene can have at most %L1 points in all.")
                                .arg(limits::walkPoints));
        }
    }
    validateCases(*this);
}

} // namespace knotwork
