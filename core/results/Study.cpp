#include "core/results/Study.h"

#include "core/base/Text.h"
#include "core/results/SideBySide.h"
#include "core/scene/CaseEdits.h"
#include "core/scene/Spans.h"
#include "core/simulation/CutNet.h"

namespace knotwork {
namespace {

bool isLoaded(const Scene& scene)
{
    return scene.hasPhysicalNets() && (scene.world.isWindy() || scene.hasBodies() ||
                                       std::ranges::any_of(scene.objects, [](const Object& object) {
                                           return object.as<Net>() && !object.as<Net>()->loads.empty();
                                       }));
}

Scene withoutLoads(const Scene& loaded)
{
    Scene scene = loaded;
    scene.world.wind = glm::dvec3(0);
    std::erase_if(scene.objects, [](const Object& object) { return object.isBody(); });
    for (Object& object : scene.objects) {
        Net* net = object.as<Net>();
        if (!net)
            continue;
        for (KnotLoad& load : net->loads) // they still stop rings, so the ropes are cut the same
            load = {load.knot};
        std::erase_if(net->listedPins, [&](const Pin& pin) { return pin.on && !scene.find(pin.on->object); });
    }
    return scene;
}

/// CutNet remembers the lengths, so solves that then run side by side need not each find them.
void cutRopes(const Scene& scene, Progress& progress)
{
    for (const Object& object : scene.objects)
        if (const Net* net = object.as<Net>(); net && net->hasTensions())
            CutNet::of(*net, std::make_shared<const Topology>(net->shape), CutNet::Setting::of(object, scene),
                       progress);
}

QStringList gapsIn(const Scene& scene, std::span<const LoadCase> solved, const Site& site)
{
    QStringList lines;
    if (solved.size() < scene.cases.size())
        lines << Text::tr("Only the case \"%1\" was solved, of %2.")
                     .arg(solved.front().name, QString::number(scene.cases.size()));
    for (const LoadCase& each : solved) {
        const auto isLoadedBy = [&](const Object& object) {
            return object.as<Net>() && object.as<Net>()->isPhysical() &&
                   object.as<Net>()->cases.contains(each.name);
        };
        if (!each.wind && !each.drop && std::ranges::none_of(scene.objects, isLoadedBy))
            lines << Text::tr("The case \"%1\" has no loads.").arg(each.name);
    }
    for (const QString& name : site.faceless())
        lines << name + ": " + Text::tr("It has no faces, so the clearance to it is not checked.");
    for (const Object& object : scene.objects)
        if (const Net* net = object.as<Net>();
            net && !net->isPhysical() && (scene.checks != Checks() || !solved.empty()))
            lines << object.name + ": " +
                         Text::tr("Classic rubber has no forces. Choose Cord or Fabric to get them.");
    if (hasSpans(scene))
        lines << Text::tr(
            "Some long threads need more knots to sag or to carry a roving mass. Settle adds them.");
    return lines;
}

} // namespace

Study::Study(Scene given, const StudyOptions& options, Progress& progress)
    : scene(std::move(given)),
      site(options.site && options.site->fits(scene)
               ? options.site
               : std::make_shared<const Site>(scene, Site::Of::AllThatIsFixed))
{
    const std::vector<LoadCase> wanted =
        options.only ? std::vector{caseCalled(scene, *options.only)} : scene.cases;
    Settlement settlement;
    std::shared_ptr<const Settlement> unloaded;
    if (options.wantsDeflection && isLoaded(scene)) {
        cutRopes(scene, progress);
        sideBySide(2, progress, [&](std::size_t number, Progress& part) {
            if (number == 0)
                settlement = settle(scene, *site, Poses::ToRunFrom, progress);
            else
                unloaded = std::make_shared<const Settlement>(
                    settle(withoutLoads(scene), *site, Poses::ToLookAt, part));
        });
        hasUnloadedShape = unloaded->converged();
    } else {
        settlement = settle(scene, *site, Poses::ToRunFrom, progress);
        if (options.wantsDeflection && !wanted.empty())
            unloaded = std::make_shared<const Settlement>(settlement);
    }

    const Gauge gauge(scene, *site, unloaded);
    const CaseSolver solver(scene, *site, gauge);
    cases.push_back(solver.resultOf({{}, std::move(settlement)}));
    if (!own().converged())
        return;
    atRest().pose(scene);
    cases.resize(1 + wanted.size());
    std::atomic<int> done = 0;
    sideBySide(wanted.size(), progress, [&](std::size_t number, Progress& part) {
        cases[1 + number] = solver.solve(wanted[number], wanted.size() == 1 ? progress : part);
        progress.report(++done / static_cast<double>(wanted.size()));
    });
    for (const CaseResult& result : cases)
        envelope.include(result.envelope);
    gaps = gapsIn(scene, wanted, *site);
}

const CaseResult* Study::find(const QString& name) const
{
    const auto found = std::ranges::find(cases, name, &CaseResult::name);
    return found == cases.end() ? nullptr : &*found;
}

QStringList Study::failures() const
{
    QStringList lines;
    for (const CaseResult& result : cases)
        for (const QString& line : result.failure)
            lines << (result.name.isEmpty() ? line : result.name + ": " + line);
    return lines;
}

QStringList Study::cautions() const
{
    QStringList lines;
    for (const CaseResult& result : cases)
        for (const QString& line : result.cautions)
            lines << result.name + ": " + line;
    if (std::ranges::any_of(cases, &CaseResult::placesTried) &&
        std::ranges::any_of(envelope.nets,
                            [](const NetEnvelope& net) { return net[Criterion::Bar].in != nullptr; }))
        lines << Text::tr(
            "Bars are loaded only at their ends: none is checked for bending under a roving mass.");
    if (!hasUnloadedShape && scene.checks.deflection)
        lines << Text::tr(
            "Without its loads it has no rest shape, so deflections count from where it is built.");
    return lines;
}

} // namespace knotwork
