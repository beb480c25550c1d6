#include "core/results/Results.h"

#include "core/base/Sorted.h"
#include "core/scene/Ropes.h"

namespace knotwork {
namespace {

Rope ropeOf(const SettledNet& settled, const RopeLine& line, const Adjacency& adjacency,
            const std::vector<bool>& isAttached)
{
    const Net& net = settled.net();
    Rope rope{.net = &settled,
              .groupNumber = line.group,
              .knots = line.knots,
              .threads = line.threads,
              .way = {line.knots[0]},
              .cutLength = net.endAllowance,
              .marks = {net.endAllowance},
              .isTied = {true}};
    rope.strength = settled.threads[line.threads[0]].strength;
    for (std::size_t i = 0; i < line.threads.size(); ++i) {
        const Spring& thread = settled.threads[line.threads[i]];
        rope.length += thread.unstressed;
        rope.cutLength += thread.unstressed;
        rope.tension = std::max(rope.tension, settled.rest.tensions[line.threads[i]]);
        // Rope is used up where it is tied to another on its way. The mark is the middle of that.
        const bool tied = net.material.kind != MaterialKind::Fabric && i + 1 < line.threads.size() &&
                          adjacency.at(line.knots[i + 1]).size() > 2;
        rope.marks.push_back(rope.cutLength + (tied ? net.knotAllowance / 2 : 0));
        rope.cutLength += tied ? net.knotAllowance : 0;
        rope.isTied.push_back(tied || i + 1 == line.threads.size() || isAttached[line.knots[i + 1]]);

        const std::size_t before = rope.way.size();
        for (const RingSeat& seat :
             std::ranges::equal_range(settled.rest.seats, line.threads[i], {}, &RingSeat::thread))
            rope.way.insert(thread.ends.a == line.knots[i]
                                ? rope.way.end()
                                : rope.way.begin() + static_cast<std::ptrdiff_t>(before),
                            seat.knot);
        rope.way.push_back(line.knots[i + 1]);
    }
    rope.cutLength += net.endAllowance;
    return rope;
}

/// For each knot: whether a pin, a ring, a load or another net is tied to it.
std::vector<bool> attachedKnots(const SettledNet& settled, const Settlement& settlement)
{
    std::vector<bool> isAttached(settled.rest.positions.size());
    for (const Load& anchor : settled.rest.anchors)
        isAttached[anchor.knot] = true;
    for (const RingSeat& seat : settled.rest.seats)
        isAttached[seat.knot] = true;
    for (const KnotLoad& load : settled.net().loads)
        isAttached[load.knot] = isAttached[load.knot] || load.origin == KnotLoad::Origin::Own;
    for (const SettledNet& other : settlement.nets)
        for (const Pin& pin : other.net().listedPins)
            if (pin.on && pin.on->object == settled.object.id)
                isAttached[*pin.on->knot] = true;
    return isAttached;
}

BarResult barOf(const SettledNet& settled, const RopeLine& line, std::span<const double> usages)
{
    const Spring& first = settled.threads[line.threads[0]];
    BarResult bar{.net = &settled,
                  .material = nameOf(*settled.net().barOf(line.group)),
                  .knots = line.knots,
                  .threads = line.threads,
                  .buckling = first.buckling,
                  .strength = first.strength};
    for (const ThreadNumber thread : line.threads) {
        bar.length += settled.threads[thread].unstressed;
        bar.tension = std::ranges::max(bar.tension, settled.rest.tensions[thread], {},
                                       [](double force) { return std::abs(force); });
        bar.usage = std::max(bar.usage, usages[thread]);
    }
    return bar;
}

} // namespace

Results::Results(Settlement converged) : settlement(std::move(converged))
{
    Scene scene;
    for (const SettledNet& net : settlement.nets)
        scene.objects.push_back(net.object);
    const Site nothing(scene, Site::Of::AllThatIsFixed);
    addAll(
        Gauge(scene, nothing, nullptr).measure(std::make_shared<const Situation>(Situation{{}, settlement})));
}

Results::Results(const Study& study, const CaseResult* shown)
    : settlement(shown ? shown->shown->settlement : study.atRest())
{
    addAll(shown ? shown->envelope : study.envelope);
    if (!shown && study.cases.size() > 1) { // these belong to one case
        load = 0;
        settlement.contacts.clear();
    }
}

void Results::addAll(const Envelope& envelope)
{
    std::size_t pins = 0;
    for (const SettledNet& net : settlement.nets)
        pins += net.rest.anchors.size();
    anchors.reserve(pins); // the sides point into them
    for (std::size_t i = 0; i < settlement.nets.size(); ++i) {
        settlement.nets[i].rest.tensions = envelope.nets[i].tensions;
        add(settlement.nets[i], envelope.nets[i]);
    }
}

void Results::add(const SettledNet& net, const NetEnvelope& worst)
{
    if (net.net().material.kind != MaterialKind::Fabric || net.net().hasSewnRopes())
        addRopes(net, worst.usages);
    const std::vector<Pin> pins = net.net().pins();
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const QString label =
            pins[i].name.isEmpty() ? 'P' + QString::number(anchors.size() + 1) : pins[i].name;
        anchors.push_back({&net, label, pins[i].knot, net.position(pins[i].knot), worst.anchors[i].force,
                           worst.anchors[i].loadCase});
    }
    addSides(net, worst, anchors.size() - pins.size());
    sag = std::max(sag, worst[Criterion::Sag].value);
    deflection = std::max(deflection, worst[Criterion::Deflection].value);
    if (const std::optional<double> own = worst.clearance())
        clearance = std::min(*own, clearance.value_or(INFINITY));
    stress = std::max(stress, worst.stress);
    mass += net.mass;
    for (const KnotLoad& each : net.net().loads)
        load += net.net().isPhysical() ? glm::length(each.forceUnder(settlement.gravity)) : 0;
    for (const ThreadNumber thread : net.topology->intactThreads(net.severed)) {
        const double carried = net.rest.tensions[thread];
        if (!net.fabric || net.clothUnder.contains(thread)) // fabric's own depend on its mesh
            tension = std::max(tension, carried);
        usage = std::max(usage, worst.usages[thread]);
        const bool isRope = !net.threads[thread].isBar() && net.net().material.kind == MaterialKind::Cord;
        slackThreads += isRope && carried == 0 ? 1 : 0;
    }
}

void Results::addSides(const SettledNet& net, const NetEnvelope& worst, std::size_t firstAnchor)
{
    const std::vector<Side> rows = sidesOf(net.object);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Side& row = rows[i];
        SideResult side{'S' + QString::number(sides.size() + 1),
                        {},
                        row.isRegular,
                        row.length(),
                        worst.sides[i] / row.length()};
        for (std::size_t along = 0; along < row.pins.size(); ++along) {
            AnchorResult& anchor = anchors[firstAnchor + row.pins[along]];
            anchor.isInSide = true;
            side.anchors.push_back(&anchor);
            side.peak = std::max(side.peak, glm::length(anchor.force) / row.shares[along]);
        }
        side.worst = std::ranges::max(side.anchors, {},
                                      [](const AnchorResult* anchor) { return glm::length(anchor->force); });
        sides.push_back(std::move(side));
    }
}

void Results::addRopes(const SettledNet& settled, std::span<const double> usages)
{
    const Net& net = settled.net();
    const Adjacency adjacency(net.shape.knotCount(), settled.topology->threads);
    const std::vector<bool> isAttached = attachedKnots(settled, settlement);
    const std::size_t first = ropes.size();
    for (const RopeLine& line : ropesOf(net, *settled.topology, settled.severed)) {
        if (net.material.kind == MaterialKind::Fabric && !net.ownRopeOf(line.group))
            continue;
        const QString group = line.group == 0 ? QString() : net.groups[line.group - 1].name;
        if (net.barOf(line.group)) {
            BarResult& bar = bars.emplace_back(barOf(settled, line, usages));
            bar.label = 'B' + QString::number(bars.size());
            bar.group = group;
        } else {
            Rope& rope = ropes.emplace_back(ropeOf(settled, line, adjacency, isAttached));
            rope.label = 'R' + QString::number(ropes.size());
            rope.group = group;
        }
    }
    addStocks(first);
}

/// For the ropes of one net.
void Results::addStocks(std::size_t firstRope)
{
    std::map<std::uint32_t, std::vector<const Rope*>> groups;
    for (const Rope& rope : std::span(ropes).subspan(firstRope))
        groups[rope.groupNumber].push_back(&rope);
    std::vector<Stock> kinds;
    std::map<std::uint32_t, std::size_t> panels; // the stock of each group that is one
    for (const auto& [group, members] : groups) {
        if (const std::optional<Panel> panel = panelOf(members)) {
            panels[group] = kinds.size();
            kinds.push_back({.net = members[0]->net, .cord = members[0]->cord(), .panel = panel});
        }
    }
    for (std::size_t number = firstRope; number < ropes.size(); ++number) {
        Rope& rope = ropes[number];
        auto stock = std::ranges::find_if(
            kinds, [&](const Stock& kind) { return !kind.panel && kind.cord == rope.cord(); });
        if (const auto panel = panels.find(rope.groupNumber); panel != panels.end()) {
            stock = kinds.begin() + static_cast<std::ptrdiff_t>(panel->second);
        } else {
            m_sorter.sort(rope, number);
            length += rope.cutLength;
            if (stock == kinds.end())
                stock = kinds.insert(stock, {rope.net, {}, rope.cord()});
        }
        stock->groups << (rope.group.isEmpty() ? rope.net->object.name : rope.group);
        stock->knots.insert(stock->knots.end(), rope.knots.begin(), rope.knots.end());
        stock->length += rope.cutLength;
        stock->tension = std::max(stock->tension, rope.tension);
    }

    std::ranges::stable_sort(kinds, std::greater(), &Stock::length);
    for (Stock& stock : kinds) {
        stock.groups.removeDuplicates();
        stock.knots = sortedSet(std::move(stock.knots));
        if (stock.net->net().isPhysical())
            stocks.push_back(std::move(stock));
    }
}

bool Results::hasForces() const
{
    return std::ranges::any_of(settlement.nets, [](const SettledNet& net) { return net.net().isPhysical(); });
}

DrawingFrame Results::drawingFrame(bool usuallyZUp) const
{
    for (const SettledNet& net : settlement.nets)
        if (const std::optional<DrawingFrame> frame = net.net().shape.drawingFrame())
            return *frame;
    return {1, usuallyZUp};
}

} // namespace knotwork
