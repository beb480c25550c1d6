#include "core/scene/CaseEdits.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/geometry/NearestPoints.h"
#include "core/scene/RovingGround.h"

namespace knotwork {
namespace {

template <class List>
QString nameFreeIn(const List& list, const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; std::ranges::count(list, name, &List::value_type::name) > 0; ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

void copyLoads(Scene& scene, const QString& from, const QString& to)
{
    for (Object& object : scene.objects)
        if (Net* net = object.as<Net>(); net && net->cases.contains(from))
            net->cases[to] = net->cases.at(from);
}

void eraseLoads(Scene& scene, const QString& name)
{
    for (Object& object : scene.objects)
        if (Net* net = object.as<Net>())
            net->cases.erase(name);
}

void validateLoads(const CaseLoads& loads, const LoadCase& of, const Object& object, const QString& place)
{
    if (loads.roving && of.drop)
        throw Error(place, Text::tr("A case cannot have both a roving mass and a drop test."));
    const Net& net = *object.as<Net>();
    for (const KnotLoad& load : loads.onKnots)
        if (load.knot >= net.shape.knotCount())
            throw Error(place, Text::tr("There is no knot %1: this net's knots count from 0 to %2.")
                                   .arg(load.knot)
                                   .arg(net.shape.knotCount() - 1));
    if (!loads.over.isEmpty() && std::ranges::count(net.groups, loads.over, &ThreadGroup::name) == 0)
        throw Error(place, Text::tr("\"%1\" has no group called \"%2\".").arg(object.name, loads.over));
}

} // namespace

QString addCase(Scene& scene, const QString& wanted)
{
    return scene.cases.emplace_back(LoadCase{nameFreeIn(scene.cases, wanted)}).name;
}

QString duplicateCase(Scene& scene, const QString& name)
{
    LoadCase copy = caseCalled(scene, name);
    copy.name = nameFreeIn(scene.cases, name);
    copyLoads(scene, name, copy.name);
    return scene.cases.emplace_back(copy).name;
}

void renameCase(Scene& scene, const QString& name, const QString& newName)
{
    if (name == newName)
        return;
    caseCalled(scene, name).name = newName;
    copyLoads(scene, name, newName);
    eraseLoads(scene, name);
}

void removeCase(Scene& scene, const QString& name)
{
    eraseLoads(scene, name);
    std::erase_if(scene.cases, [&](const LoadCase& each) { return each.name == name; });
}

const LoadCase& caseCalled(const Scene& scene, const QString& name)
{
    if (const auto found = std::ranges::find(scene.cases, name, &LoadCase::name); found != scene.cases.end())
        return *found;
    QStringList names;
    for (const LoadCase& each : scene.cases)
        names << each.name;
    throw Error(
        names.isEmpty()
            ? Text::tr("The scene has no load cases.")
            : Text::tr("There is no case called \"%1\". The cases are: %2.").arg(name, listed(names)));
}

LoadCase& caseCalled(Scene& scene, const QString& name)
{
    return const_cast<LoadCase&>(caseCalled(std::as_const(scene), name));
}

void addMass(CaseLoads& loads, const QString& wanted, double mass, std::span<const Knot> knots)
{
    const QString name = nameFreeIn(loads.onKnots, wanted);
    for (const Knot knot : knots)
        loads.onKnots.push_back(
            {.knot = knot, .mass = mass / static_cast<double>(knots.size()), .name = name});
}

std::vector<Knot> roomForPerson(const Net& net, const CaseLoads& loads)
{
    const RovingGround ground(net, {.spread = personSpread});
    if (ground.knots().empty())
        throw Error(Text::tr("The net has no free knot to stand on. Unpin one, or draw a knot on a rope."));
    std::vector<glm::dvec3> taken;
    taken.reserve(loads.onKnots.size());
    for (const KnotLoad& load : loads.onKnots)
        taken.push_back(net.shape.builtPosition(load.knot));
    const NearestPoints others(taken);
    const glm::dvec3 middle = Bounds::of(net.shape.builtPositions()).centre();
    return ground.sharing(std::ranges::min(ground.knots(), {}, [&](Knot knot) {
        const glm::dvec3 place = net.shape.builtPosition(knot);
        return std::pair(!others.within(place, personSpread).empty(), glm::distance(place, middle));
    }));
}

void keepCases(const Scene& before, Scene& after)
{
    for (Object& object : after.objects) {
        Net* net = object.as<Net>();
        if (!net)
            continue;
        std::erase_if(net->cases, [](const auto& entry) { return entry.second.isEmpty(); });
        const Object* old = before.find(object.id);
        for (auto& [name, loads] : net->cases) {
            if (!old || std::ranges::count(net->groups, loads.over, &ThreadGroup::name) > 0)
                continue;
            const std::vector<ThreadGroup>& groups = old->as<Net>()->groups;
            if (const auto was = std::ranges::find(groups, loads.over, &ThreadGroup::name);
                was != groups.end())
                loads.over =
                    groups.size() == net->groups.size() ? net->groups[was - groups.begin()].name : QString();
        }
    }
}

void validateCases(const Scene& scene)
{
    if (scene.cases.size() > limits::cases)
        throw Error("cases", Text::tr("A scene can have at most %1 load cases.").arg(limits::cases));
    for (std::size_t i = 0; i < scene.cases.size(); ++i) {
        const QString place = QString("cases[%1]").arg(i);
        const QString& name = scene.cases[i].name;
        if (name.trimmed().isEmpty() || name.size() > limits::nameLength)
            throw Error(place, Text::tr("A name must have from 1 to %1 characters.").arg(limits::nameLength));
        if (std::ranges::count(scene.cases, name, &LoadCase::name) > 1)
            throw Error(place, Text::tr("Another case is already called \"%1\".").arg(name));
        for (const Object& object : scene.objects)
            if (const Net* net = object.as<Net>(); net && net->cases.contains(name))
                validateLoads(net->cases.at(name), scene.cases[i], object, place);
    }
}

} // namespace knotwork
