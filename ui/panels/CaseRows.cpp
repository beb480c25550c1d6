#include "ui/panels/CaseRows.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/results/DropTest.h"
#include "core/scene/CaseEdits.h"
#include "core/scene/NetEdits.h"

namespace knotwork {
namespace {

bool isSameLoad(const KnotLoad& a, const KnotLoad& b)
{
    return a.name == b.name && (a.mass > 0) == (b.mass > 0) && a.force == b.force &&
           (a.knot == b.knot || !a.name.isEmpty());
}

} // namespace

CaseRows::CaseRows(const Scene& scene, const QString& name, ObjectId net)
    : m_net(net),
      m_case(caseCalled(scene, name)),
      m_groups{{"", Text::tr("The whole net")}},
      m_isWindy(m_case.wind),
      m_drops(m_case.drop),
      m_wind(m_case.wind.value_or(usualWind)),
      m_drop(m_case.drop.value_or(Drop()))
{
    const Net& body = *scene.find(net)->as<Net>();
    m_spot = m_drop.spot || !m_drops ? m_drop.spot.value_or(glm::dvec3(0)) : usualSpot(scene);
    if (body.cases.contains(name))
        m_loads = body.cases.at(name);
    for (const ThreadGroup& group : body.groups) {
        m_group = group.name == m_loads.over ? m_groups.size() : m_group;
        m_groups.push_back({group.name, group.name});
    }
    for (const KnotLoad& load : m_loads.onKnots) {
        const auto sum =
            std::ranges::find_if(m_sums, [&](const KnotLoad& known) { return isSameLoad(known, load); });
        if (sum == m_sums.end())
            m_sums.push_back(load);
        else
            sum->mass += load.mass;
    }
}

Parameters CaseRows::table()
{
    Parameters rows;
    append(rows, parametersOf(m_loads), "case.");
    if (m_loads.roving && m_groups.size() > 1)
        rows.push_back({.key = "case.group",
                        .field = Choice(&m_group, m_groups),
                        .label = Text::tr("Over"),
                        .help = Text::tr("The ropes on which the roving mass is tried.")});
    rows.push_back({.key = "case.windy",
                    .field = &m_isWindy,
                    .label = Text::tr("Own wind"),
                    .help = Text::tr("A wind in place of that of the Simulation panel.")});
    if (m_isWindy)
        append(rows, {windRow(m_wind)}, "case.");
    rows.push_back({.key = "case.drops",
                    .field = &m_drops,
                    .label = Text::tr("Drop Test"),
                    .help = Text::tr("A ball falls into the nets, and the checks take the peaks.")});
    if (m_drops) {
        append(rows, ballParameters(m_drop), "drop.");
        rows.push_back({.key = "drop.at",
                        .field = &m_spot,
                        .label = Text::tr("Spot"),
                        .help = Text::tr("Where it falls, seen from above. Selected knots set this."),
                        .range = {-limits::coordinate, limits::coordinate},
                        .unit = "m",
                        .then = [this] { m_drop.spot = m_spot; }});
    }
    return rows;
}

Parameters CaseRows::loadTable()
{
    constexpr std::size_t mostRows = 50; // a script may have written thousands
    Parameters rows;
    for (KnotLoad& sum : std::span(m_sums).first(std::min(m_sums.size(), mostRows))) {
        Parameter& row = rows.emplace_back(sum.mass > 0 ? massRow(sum.mass) : forceRow(sum.force));
        row.key = "caseLoad." + QString::number(rows.size() - 1);
        row.label = sum.name.isEmpty() ? Text::tr("Knot %1").arg(sum.knot) : sum.name;
        row.help = Text::tr("The whole mass, or the force on each of its knots. 0 removes it.");
    }
    return rows;
}

void CaseRows::apply(Scene& scene, const QString& key, const Value& value)
{
    const std::vector<KnotLoad> before = m_sums;
    setParameter(key.startsWith("caseLoad.") ? loadTable() : table(), key, value);
    for (KnotLoad& load : m_loads.onKnots) {
        const auto number =
            std::ranges::find_if(before, [&](const KnotLoad& sum) { return isSameLoad(sum, load); }) -
            before.begin();
        load.mass *= load.mass > 0 ? m_sums[number].mass / before[number].mass : 0;
        load.force = m_sums[number].force;
    }
    std::erase_if(m_loads.onKnots,
                  [](const KnotLoad& load) { return load.mass == 0 && load.force == glm::dvec3(0); });
    m_loads.over = m_groups[m_group].key;
    scene.find(m_net)->as<Net>()->cases[m_case.name] = m_loads;
    caseCalled(scene, m_case.name) = {m_case.name, m_isWindy ? std::optional(m_wind) : std::nullopt,
                                      m_drops ? std::optional(m_drop) : std::nullopt};
}

} // namespace knotwork
