#include "core/results/Findings.h"

#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/results/Measures.h"

namespace knotwork {
namespace {

QString atLeast(const QString& figure)
{
    return "≥ " + figure;
}

QString atMost(const QString& figure)
{
    return "≤ " + figure;
}

/// Rounded down, so that a factor that just fails never reads as its limit.
QString safetyFactor(double usage)
{
    constexpr double most = 1000;
    const double step = usage > 10 ? 1000 : (usage > 0.1 ? 100 : 1);
    return usage * most < 1 ? "> " + formatFigure(most) : formatFigure(std::floor(step / usage) / step);
}

/// With as many more digits as it takes to tell it from a limit that it misses.
QString beside(double value, double limit, bool passes, Measure measure)
{
    constexpr int mostDecimals = 9;
    for (int decimals = measure.decimals.value_or(0);
         !passes && decimals < mostDecimals && measure.figure(value) == measure.figure(limit);)
        measure.decimals = ++decimals;
    return measure.format(value);
}

class NetChecker {
public:
    NetChecker(const SettledNet& net, const NetEnvelope& worst, const Results& overall, Units units)
        : m_net(net), m_worst(worst), m_overall(overall), m_units(units)
    {
    }

    std::vector<Finding> check(const Checks& checks)
    {
        checkStrength(Criterion::Rope, checks.ropeFactor);
        checkStrength(Criterion::Bar, checks.barFactor);
        checkLimit(Criterion::Anchor, "anchors", Text::tr("Force on an anchor"), checks.anchorRating,
                   forcesIn(m_units));
        checkLimit(Criterion::Sag, "sag", Text::tr("Sag"), checks.sag, lengthsIn(m_units));
        checkLimit(Criterion::Deflection, "deflection", Text::tr("Deflection"), checks.deflection,
                   lengthsIn(m_units));
        checkClearance(checks.clearance);
        return std::move(m_findings);
    }

private:
    template <class Member>
    [[nodiscard]] QString labelOf(const std::vector<Member>& members, ThreadNumber thread) const
    {
        const auto found = std::ranges::find_if(members, [&](const Member& member) {
            return member.net == &m_net && std::ranges::count(member.threads, thread) > 0;
        });
        if (found == members.end())
            return {};
        if constexpr (std::is_same_v<Member, Rope>)
            if (!found->type)
                return Text::tr("netting");
        return found->label + (found->group.isEmpty() ? QString() : " (" + found->group + ')');
    }

    [[nodiscard]] QString placeOf(Criterion criterion) const
    {
        const Worst& worst = m_worst[criterion];
        QStringList parts;
        if (m_overall.settlement.nets.size() > 1)
            parts << m_net.object.name;
        if (criterion == Criterion::Rope)
            parts << labelOf(m_overall.ropes, worst.thread);
        if (criterion == Criterion::Bar)
            parts << labelOf(m_overall.bars, worst.thread);
        for (const SideResult& side : m_overall.sides)
            if (criterion == Criterion::Anchor && side.worst->net == &m_net && side.worst->knot == worst.knot)
                parts << side.label;
        for (const AnchorResult& anchor : m_overall.anchors)
            if (criterion == Criterion::Anchor && anchor.net == &m_net && anchor.knot == worst.knot)
                parts << anchor.label;
        parts << Text::tr("knot %1").arg(worst.knot);
        for (const KnotOfNet& rover : worst.in->rovers)
            parts << Text::tr("mass at knot %1").arg(rover.knot);
        parts.removeAll(QString());
        return parts.join(", ");
    }

    Finding& add(Criterion criterion, const QString& key, const QString& name, bool passes)
    {
        const Worst& worst = m_worst[criterion];
        return m_findings.emplace_back(Finding{.key = key,
                                               .name = name,
                                               .passes = passes,
                                               .place = placeOf(criterion),
                                               .loadCase = worst.in->loadCase,
                                               .knot = KnotOfNet{m_worst.id, worst.knot},
                                               .situation = worst.in});
    }

    void checkStrength(Criterion criterion, std::optional<double> factor)
    {
        if (!m_worst[criterion].in)
            return;
        const double usage = m_worst[criterion].value;
        const bool isBar = criterion == Criterion::Bar;
        QString name = Text::tr("Safety factor of ropes");
        QString overload = Text::tr("A rope is overloaded, at %1 of its breaking load.");
        if (isBar) {
            name = Text::tr("Safety factor of bars");
            overload = Text::tr("A bar is overloaded, at %1 of the load at which it buckles or breaks.");
        } else if (m_net.fabric) {
            name = m_net.net().hasSewnRopes() ? Text::tr("Safety factor of cloth and ropes")
                                              : Text::tr("Safety factor of cloth");
            if (!m_net.clothUnder.contains(m_worst[criterion].thread))
                overload = Text::tr("The cloth is overloaded, at %1 of its strength.");
        }
        Finding& finding = add(criterion, isBar ? "bars" : "ropes", name, usage * factor.value_or(1) <= 1);
        finding.value = usage > 0 ? std::optional(1 / usage) : std::nullopt;
        finding.limit = factor.value_or(1);
        finding.found = safetyFactor(usage);
        finding.required = atLeast(formatFigure(*finding.limit, 6));
        if (usage > 1)
            finding.fault = overload.arg(percentages().format(usage));
        else
            finding.fault =
                Text::tr("%1: %2, but it must be %3.").arg(finding.name, finding.found, finding.required);
    }

    void checkLimit(Criterion criterion, const QString& key, const QString& name, std::optional<double> limit,
                    const Measure& measure)
    {
        if (!limit || !m_worst[criterion].in)
            return;
        Finding& finding = add(criterion, key, name, m_worst[criterion].value <= *limit);
        finding.value = m_worst[criterion].value;
        finding.limit = limit;
        finding.found = beside(*finding.value, *limit, finding.passes, measure);
        finding.required = atMost(measure.format(*limit));
        finding.fault = Text::tr("%1: %2, but it must be %3.").arg(name, finding.found, finding.required);
    }

    void checkClearance(std::optional<double> limit)
    {
        const std::optional<double> clearance = m_worst.clearance();
        if (!clearance)
            return;
        // Cloth is draped, and a net without pins must lie on something.
        const bool mayTouch =
            limit ? *limit == 0
                  : m_net.net().material.kind == MaterialKind::Fabric || m_net.rest.anchors.empty();
        const Nearness::Meeting meeting = m_worst.meeting();
        if (meeting == Nearness::Meeting::Touches && mayTouch && !limit)
            return;
        const QString& with = m_worst[Criterion::Nearness].with;
        const QString thing = with.isEmpty() ? Text::tr("the floor") : '"' + with + '"';
        Finding& finding = add(Criterion::Nearness, "clearance", Text::tr("Clearance to %1").arg(thing),
                               *clearance >= limit.value_or(0));
        finding.value = clearance;
        finding.limit = limit;
        finding.found = beside(*clearance, limit.value_or(0), finding.passes, lengthsIn(m_units));
        finding.required = limit ? atLeast(formatLength(*limit, m_units)) : Text::tr("no contact");
        finding.fault =
            Text::tr("%1: %2, but it must be %3.").arg(finding.name, finding.found, finding.required);
        if (meeting == Nearness::Meeting::Touches) {
            finding.passes = mayTouch;
            finding.found = Text::tr("touches");
            finding.fault = Text::tr("The net touches %1.").arg(thing);
        } else if (meeting == Nearness::Meeting::PassesThrough) {
            finding.passes = false;
            finding.found = Text::tr("passes through");
            finding.fault = Text::tr("The net passes through %1.").arg(thing);
        }
    }

    const SettledNet& m_net;
    const NetEnvelope& m_worst;
    const Results& m_overall;
    Units m_units;
    std::vector<Finding> m_findings;
};

std::optional<Finding> findingOn(const CaseResult& result)
{
    if (!result.converged()) {
        Finding finding{.key = "converged",
                        .name = Text::tr("An answer"),
                        .found = Text::tr("none"),
                        .loadCase = result.name,
                        .fault = result.failure.join(' ')};
        for (const SettledNet& net :
             result.shown ? std::span(result.shown->settlement.nets) : std::span<const SettledNet>())
            if (!net.rest.trouble.knots.empty())
                finding.knot = KnotOfNet{net.object.id, net.rest.trouble.knots.front()};
        return finding;
    }
    if (!result.drop)
        return std::nullopt;
    const bool isCaught = result.drop == DropResult::Outcome::Caught;
    const bool hasStruck = result.drop == DropResult::Outcome::StruckSomething;
    return Finding{.key = "drop",
                   .name = Text::tr("Catching the ball"),
                   .passes = isCaught,
                   .found = isCaught ? Text::tr("caught")
                                     : (hasStruck ? Text::tr("strikes something") : Text::tr("not caught")),
                   .required = Text::tr("caught"),
                   .loadCase = result.name,
                   .fault = hasStruck
                                ? Text::tr("The ball strikes an anchor, or something else that is rigid.")
                                : Text::tr("The ball falls through the net, or off it."),
                   .situation = result.shown};
}

} // namespace

Findings::Findings(const Study& study, const Results& overall, const Checks& checks, Units units)
    : gaps(study.gaps)
{
    for (const CaseResult& result : study.cases)
        if (std::optional<Finding> finding = findingOn(result))
            all.push_back(std::move(*finding));
    for (std::size_t i = 0; i < study.envelope.nets.size(); ++i) {
        const SettledNet& net = overall.settlement.nets[i];
        const NetEnvelope& worst = study.envelope.nets[i];
        if (net.net().isPhysical())
            std::ranges::move(NetChecker(net, worst, overall, units).check(checks), std::back_inserter(all));
        if (net.net().isPhysical() && checks.clearance > 0.0 && !worst.clearance())
            gaps << net.object.name + ": " +
                        Text::tr("A clearance is asked for, but no rope hangs over a floor or near a site.");
        isComplete = isComplete && (checks.ropeFactor || !worst[Criterion::Rope].in) &&
                     (checks.barFactor || !worst[Criterion::Bar].in);
    }
    const auto failed =
        std::ranges::stable_partition(all, std::not_fn(&Finding::passes)).begin() - all.begin();
    if (failed > 0)
        verdict = Text::tr("FAILS %1 of %2 checks.").arg(failed).arg(all.size());
    else if (!gaps.isEmpty())
        verdict = Text::tr("No check fails, but not everything was checked.");
    else if (!all.empty())
        verdict = isComplete ? Text::tr("PASSES every check.")
                             : Text::tr("No check fails, but a safety factor is not set.");
    isComplete = isComplete && gaps.isEmpty();
}

QStringList Findings::faults() const
{
    QStringList lines;
    for (const Finding& finding : all) {
        const QString where =
            caseLabel(finding.loadCase) + (finding.place.isEmpty() ? QString() : "; " + finding.place);
        if (!finding.passes)
            lines << finding.fault + " (" + where + ')';
    }
    return lines;
}

} // namespace knotwork
