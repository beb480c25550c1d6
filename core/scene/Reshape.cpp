#include "core/scene/Reshape.h"

#include "core/base/Figures.h"
#include "core/base/Limits.h"
#include "core/base/Sorted.h"
#include "core/base/Text.h"
#include "core/geometry/Landmarks.h"
#include "core/geometry/ShapeChange.h"
#include "core/shapes/Generators.h"
#include "core/shapes/Outlining.h"
#include "core/shapes/Piece.h"

#include <set>
#include <unordered_set>

namespace knotwork {

/// A shape, and all that goes by the numbers of its knots and threads.
struct Numbered {
    Shape shape;
    std::vector<Pin> pins;
    std::vector<KnotLoad> loads;
    std::vector<Knot> watched;
    std::vector<ThreadNumber> cuts;
    std::vector<ThreadGroup> groups;
    std::vector<Ring> rings;
    LoadsOfCases cases;

    static Numbered of(const Net& net)
    {
        return {net.shape, net.listedPins, net.loads, net.watched,
                net.cuts,  net.groups,     net.rings, net.cases};
    }
    [[nodiscard]] bool isBare() const
    {
        return pins.empty() && loads.empty() && watched.empty() && cuts.empty() && groups.empty() &&
               rings.empty() && cases.empty();
    }
    bool operator==(const Numbered&) const = default;
};

struct ReshapeMemory::Run {
    QString parameter;
    Numbered first;
    Numbered last;
};

namespace {

void carryPins(Net& net, const ShapeChange& change, QStringList& losses)
{
    std::unordered_set<Knot> taken;
    std::vector<Pin> kept;
    QStringList merged;
    for (Pin pin : net.listedPins) {
        const QString label = pin.name.isEmpty() ? QString::number(pin.knot) : pin.name;
        pin.knot = change.knot(pin.knot);
        if (taken.insert(pin.knot).second)
            kept.push_back(std::move(pin));
        else
            merged << label;
    }
    net.listedPins = std::move(kept);
    if (!merged.isEmpty())
        losses << Text::tr("Pins removed, because they fell on a knot that has one: %L1 (%2)")
                      .arg(merged.size())
                      .arg(listed(merged));
}

void carryCuts(Net& net, const ShapeChange& change, QStringList& losses)
{
    std::vector<ThreadNumber> cuts = change.threadsAcross(net.cuts);
    if (const std::size_t healed = change.healed(net.cuts, cuts); healed > 0)
        losses << Text::tr("Cuts lost, because no new thread crosses them: %L1").arg(healed);
    net.cuts = std::move(cuts);
}

/// For each group, the later ones that overrule it on some thread.
std::vector<std::set<std::uint32_t>> overrulers(const Net& net)
{
    const std::vector<std::uint32_t> owners = net.groupOfThreads();
    std::vector<std::set<std::uint32_t>> later(net.groups.size());
    for (std::uint32_t group = 0; group < net.groups.size(); ++group)
        for (const ThreadNumber thread : net.groups[group].threads)
            if (owners[thread] != group + 1)
                later[group].insert(owners[thread] - 1);
    return later;
}

void carryGroups(Net& net, const ShapeChange& change, QStringList& losses)
{
    if (net.groups.empty())
        return;
    const Net old{.shape = change.from().shape, .groups = net.groups};
    const std::vector<ThreadNumber> oldBorder = borderThreads(change.from());
    for (ThreadGroup& group : net.groups) {
        const bool isBorder = !group.threads.empty() && group.threads == oldBorder;
        group.threads = isBorder ? borderThreads(change.to()) : change.threadsAlong(group.threads);
    }

    const auto overruledBefore = overrulers(old);
    const auto overruledNow = overrulers(net);
    std::vector<ThreadGroup> kept;
    for (std::size_t i = 0; i < net.groups.size(); ++i) {
        const ThreadGroup& group = net.groups[i];
        for (const std::uint32_t later : overruledNow[i])
            if (!overruledBefore[i].contains(later))
                losses << Text::tr("The group \"%1\" lost threads to \"%2\", which now lies along it.")
                              .arg(group.name, net.groups[later].name);
        if (group.threads.empty() && !old.groups[i].threads.empty())
            losses << Text::tr("The group \"%1\" was removed: no new thread lies along it.").arg(group.name);
        else
            kept.push_back(group);
    }
    net.groups = std::move(kept);
}

void carryRings(std::span<const Ring> rings, Net& net, const ShapeChange& change, QStringList& losses)
{
    net.rings.clear();
    for (const Ring& ring : rings) {
        const Knot knot = change.knot(ring.knot);
        const std::vector<ThreadNumber> along = change.threadsAlong({ring.thread});
        if (!along.empty() && change.to().threads[along[0]].a != knot &&
            change.to().threads[along[0]].b != knot)
            net.rings.push_back({knot, along[0], ring.friction});
    }
    if (net.rings.size() < rings.size())
        losses << Text::tr("Rings removed, because the new shape has no thread for them: %L1")
                      .arg(rings.size() - net.rings.size());
}

QStringList carryNumbered(const Numbered& from, Net& net, const ShapeChange& change)
{
    QStringList losses;
    std::tie(net.listedPins, net.loads, net.watched, net.cuts, net.groups) =
        std::tie(from.pins, from.loads, from.watched, from.cuts, from.groups);
    carryPins(net, change, losses);
    for (KnotLoad& load : net.loads)
        load.knot = change.knot(load.knot);
    net.cases = from.cases;
    for (auto& [name, loads] : net.cases)
        for (KnotLoad& load : loads.onKnots)
            load.knot = change.knot(load.knot);
    for (Knot& knot : net.watched)
        knot = change.knot(knot);
    net.watched = sortedSet(std::move(net.watched));
    carryCuts(net, change, losses);
    carryGroups(net, change, losses);
    carryRings(from.rings, net, change, losses);
    return losses;
}

/// Each new knot has moved from where it was built as far as the old surface had there. If the net `stays`,
/// it lies where it did whatever its new size; otherwise its pose grows with it.
Pose carriedPose(const Pose& old, const std::vector<ThreadNumber>& oldCuts, const ShapeChange& change,
                 bool stays)
{
    const Shape& from = change.from().shape;
    const Shape& to = change.to().shape;
    const glm::dquat turn = turnOf(from.angles);
    const glm::dvec3 growth = change.growth();
    const std::vector<glm::dvec3> built = from.builtPositions<glm::dvec3>();
    const bool moves = old.velocities.size() == old.positions.size();

    Pose pose{.torn = change.threadsAcross(old.torn)};
    for (const auto& [place, spot] : change.sources(old.severedWith(oldCuts))) {
        glm::dvec3 position = turn * place;
        glm::vec3 velocity(0);
        for (int i = 0; i < 3; ++i) {
            const Knot knot = spot.knots[i];
            position += double{spot.weights[i]} * (glm::dvec3(old.positions[knot]) - built[knot]);
            velocity += moves ? spot.weights[i] * old.velocities[knot] : glm::vec3(0);
        }
        pose.positions.emplace_back(stays ? position + from.origin() - to.origin()
                                          : turn * (growth * (glm::conjugate(turn) * position)));
        if (moves)
            pose.velocities.push_back(velocity);
    }
    constexpr double sameSize = 1e-6; // more is no rounding error
    pose.overstretched =
        old.overstretched || from.kind != to.kind || glm::distance(growth, glm::dvec3(1)) > sameSize;
    return pose;
}

/// Stretching a pose would take it off anchors that are fixed in the world, and through what it lies on.
bool staysInPlace(const Net& net, const Scene& scene)
{
    const bool pinsFollowShape =
        net.pinPattern == PinPattern::Listed
            ? std::ranges::any_of(net.listedPins, [](const Pin& pin) { return !pin.position; })
            : net.pinPattern != PinPattern::None;
    return !pinsFollowShape || std::ranges::any_of(scene.objects, &Object::isCollider);
}

/// The strain at the pins goes with weight x knots / spacing. Keeping that, a classic net hangs much as
/// before.
double weightAfter(double weight, const Shape& from, const Shape& to)
{
    const auto strain = [](const Shape& shape) {
        return static_cast<double>(shape.knotCount()) / shape.typicalSpacing();
    };
    return std::min(weight * strain(from) / strain(to), NetMaterial::weightRange.max);
}

/// The piece lies where the net does. A drawing has no spacing, so it gets one that suits its size.
void takeOutline(Object& object, Shape& shape)
{
    constexpr double usualKnots = 3000;
    const Shape& old = object.as<Net>()->shape;
    shape.outline = std::make_shared<const Outline>(outlineOf(old));
    if (old.kind == ShapeKind::Graph && shape.spacing == old.spacing)
        shape.spacing =
            std::clamp(roundedTo(1, std::sqrt(areaOf(*shape.outline) / usualKnots)), 1e-6, 1000.0);
    object.position.y += old.origin().y;
}

} // namespace

QStringList reshape(Scene& scene, ObjectId id, Shape shape, const QString& parameter)
{
    Object& object = *scene.find(id);
    Net& net = *object.as<Net>();
    if (shape.kind == ShapeKind::Graph && !shape.graph) {
        spellOut(net);
        return {};
    }
    if (shape.kind != ShapeKind::Outline)
        shape.outline = nullptr;
    else if (!shape.outline)
        takeOutline(object, shape);
    rebuild(shape);
    const Net old = net;
    net.shape = shape;
    if (net.material.autoWeight)
        net.material.weight = weightAfter(old.material.weight, old.shape, shape);
    const auto run = std::exchange(net.reshaped.run, nullptr);
    const bool runsOn = run && run->parameter == parameter && run->last == Numbered::of(old);
    const Numbered first = runsOn ? run->first : Numbered::of(old);
    if (!net.pose && first.isBare())
        return {};

    const ShapeChange change(old.shape, shape);
    QStringList losses;
    if (!first.isBare()) {
        losses = runsOn ? carryNumbered(first, net, ShapeChange(first.shape, shape))
                        : carryNumbered(first, net, change);
        if (!parameter.isEmpty())
            net.reshaped.run = std::make_shared<const ReshapeMemory::Run>(
                ReshapeMemory::Run{parameter, first, Numbered::of(net)});
    }
    if (old.pose && change.areAlike()) {
        Pose pose = carriedPose(*old.pose, old.cuts, change, staysInPlace(net, scene));
        for (const Pin& pin : net.listedPins)
            if (pin.position && !pin.on)
                pose.positions[pin.knot] = net.placeOf(pin, object.position);
        pose.overstretched = pose.overstretched && net.isPhysical();
        net.pose = std::make_shared<const Pose>(std::move(pose));
    } else if (old.pose) {
        net.pose = nullptr;
        losses << Text::tr("The pose does not fit the new shape, so the net lies as built.");
    }
    return losses;
}

QStringList refine(Scene& scene, ObjectId id)
{
    Net* net = scene.find(id)->as<Net>();
    if (!net || net->shape.kind == ShapeKind::Graph)
        throw Error(Text::tr("Only a net that is built from columns and rows can be refined."));
    Shape finer = net->shape.refined();
    requireInRange(parametersOf(finer));
    const Shape old = net->shape;
    QStringList losses = reshape(scene, id, finer);
    // A size that was no whole number of meshes could now round to another.
    for (int axis = 0; axis < 2; ++axis)
        if (std::optional<double>& given = net->givenSize.at(axis))
            given = old.meshes()[axis] * old.spacing;
    if (!net->isPhysical() && !net->material.autoWeight)
        losses << Text::tr("Auto sink is off, so the finer net will hang lower.");
    return losses;
}

} // namespace knotwork
