#include "core/results/StudyReport.h"

#include "core/io/SceneFiles.h"
#include "core/results/Report.h"
#include "core/simulation/Simulation.h"

namespace knotwork {
namespace {

OrderedJson numberOrNull(std::optional<double> number)
{
    return number ? OrderedJson(*number) : OrderedJson();
}

void reportTensions(const Net& net, OrderedJson& entry)
{
    if (const std::optional<double> tension = net.tensionOf(0))
        entry["tension"] = *tension;
    for (std::uint32_t group = 1; group <= net.groups.size(); ++group)
        if (const std::optional<double> tension = net.tensionOf(group); tension && net.ownRopeOf(group))
            entry["groups"].push_back({{"name", toJson(net.groups[group - 1].name)}, {"tension", *tension}});
}

/// The figures are the worst of the case, and the lists those of the one situation that it shows.
OrderedJson reportNets(const CaseResult& result, bool full)
{
    OrderedJson list = OrderedJson::array();
    for (const NetEnvelope& worst : result.envelope.nets) {
        const SettledNet& net = result.shown->settlement.nets[list.size()];
        OrderedJson entry = reportNet(net, full);
        entry.update({{"lowest", -worst[Criterion::Depth].value},
                      {"maxTension",
                       toJson(worst.tensions.empty() ? 0 : std::max(0.0, std::ranges::max(worst.tensions)))},
                      {"sag", worst[Criterion::Sag].value},
                      {"deflection", worst[Criterion::Deflection].value},
                      {"clearance", numberOrNull(worst.clearance())}});
        if (net.net().isPhysical())
            entry.update(
                {{"usage", std::max({0.0, worst[Criterion::Rope].value, worst[Criterion::Bar].value})},
                 {"maxAnchor", std::max(0.0, worst[Criterion::Anchor].value)}});
        if (worst.stress)
            entry["maxStress"] = toJson(*worst.stress);
        for (const KnotOfNet& rover : result.shown->rovers)
            if (rover.net == worst.id)
                entry["rovingKnot"] = rover.knot;
        reportTensions(net.net(), entry);
        list.push_back(std::move(entry));
    }
    return list;
}

OrderedJson reportContacts(const Settlement& settlement, const Scene& scene)
{
    OrderedJson list = OrderedJson::array();
    for (const SettledContact& contact : settlement.contacts)
        list.push_back({{"net", toJson(scene.find(contact.net)->name)},
                        {"with", toJson(contact.with.isEmpty() ? QString("floor") : contact.with)},
                        {"force", toJson(contact.force)}});
    return list;
}

} // namespace

void reportCases(const Study& study, bool full, OrderedJson& report)
{
    report["cases"] = OrderedJson::array();
    for (const CaseResult& result : std::span(study.cases).subspan(1)) {
        OrderedJson entry{{"name", toJson(result.name)}, {"converged", result.converged()}};
        if (result.converged())
            entry.update({{"nets", reportNets(result, full)},
                          {"contacts", reportContacts(result.shown->settlement, study.scene)}});
        report["cases"].push_back(std::move(entry));
    }
}

void reportStudy(const Scene& scene, const Study& study, const CaseResult& shown, const Findings& findings,
                 bool full, OrderedJson& report)
{
    Scene others = scene;
    std::erase_if(others.objects, [](const Object& object) { return object.as<Net>() != nullptr; });
    reportFrame(others, Simulation(others).frame(), full, report);
    const Settlement& settlement = shown.shown->settlement;
    report["warnings"] = OrderedJson::array();
    for (const QString& line : modelWarnings(scene) + settlement.failingBars() + settlement.tensionNotes() +
                                   study.cautions() + findings.gaps + findings.faults())
        report["warnings"].push_back(toJson(line));
    report["nets"] = reportNets(shown, full);
    report["contacts"] = reportContacts(settlement, scene);
    report["passes"] = findings.passes();
    report["complete"] = findings.isComplete;
    report["checks"] = OrderedJson::array();
    for (const Finding& finding : findings.all) {
        OrderedJson entry{{"check", toJson(finding.key)},
                          {"passes", finding.passes},
                          {"value", numberOrNull(finding.value)},
                          {"limit", numberOrNull(finding.limit)},
                          {"case", finding.loadCase.isEmpty() ? OrderedJson() : toJson(finding.loadCase)}};
        if (finding.knot)
            entry.update(
                {{"net", toJson(scene.find(finding.knot->net)->name)}, {"knot", finding.knot->knot}});
        report["checks"].push_back(std::move(entry));
    }
}

} // namespace knotwork
