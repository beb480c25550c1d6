#include "core/paper/Views.h"

#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/geometry/Landmarks.h"
#include "core/paper/Projection.h"

#include <set>

namespace knotwork {
namespace {

constexpr std::array<Projection::Axes, 3> viewAxes{
    {{{1, 0, 0}, {0, 0, -1}}, {{1, 0, 0}, {0, 1, 0}}, {{0, 0, -1}, {0, 1, 0}}}};
constexpr double captionRoom = 26;         // mm, for the heading and the notes
constexpr double finestMesh = 0.5;         // mm; finer netting is drawn as its outline
constexpr std::size_t mostLabelled = 1500; ///< ropes; more could not have room

using Path = std::vector<glm::dvec3>;

Path pathOf(const SettledNet& net, std::span<const Knot> knots)
{
    Path path(knots.size());
    std::ranges::transform(knots, path.begin(), [&](Knot knot) { return net.position(knot); });
    return path;
}

struct Layout {
    double scale;
    std::array<QRectF, 3> areas;

    [[nodiscard]] QRectF whole() const { return areas[0] | areas[1] | areas[2]; }
};

/// The front is under the plan. The side is beside the front, or else under it.
Layout layoutFor(const Bounds& bounds, QSizeF room)
{
    constexpr double titleWidth = 62;
    room += QSizeF(1e-3, 1e-3); // for rounding
    for (double decade = 1e-4;; decade *= 10) {
        for (const double step : {1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 7.5}) {
            Layout layout{decade * step};
            for (std::size_t view = 0; view < viewAxes.size(); ++view)
                layout.areas.at(view).setSize(
                    Projection::sizeFor(viewAxes.at(view), bounds, 1000 / layout.scale)
                        .expandedTo({titleWidth, 0}));
            layout.areas[1].moveTopLeft(layout.areas[0].bottomLeft());
            for (const QPointF corner : {layout.areas[1].topRight(), layout.areas[1].bottomLeft()}) {
                layout.areas[2].moveTopLeft(corner);
                if (layout.whole().width() <= room.width() && layout.whole().height() <= room.height())
                    return layout;
            }
        }
    }
}

class Draughtsman {
public:
    Draughtsman(const Study& study, const Results& overall, const Findings& findings)
        : m_results(overall), m_findings(findings), m_length(lengthsIn(study.scene.view.units))
    {
        Bounds atRest;
        for (std::size_t i = 0; i < overall.settlement.nets.size(); ++i) {
            const SettledNet& net = overall.settlement.nets[i];
            for (Knot knot = 0; knot < net.rest.positions.size(); ++knot)
                atRest.include(net.position(knot));
            const Worst& sag = study.envelope.nets[i][Criterion::Sag];
            if (sag.in->loadCase.isEmpty())
                continue;
            const SettledNet& loaded = *m_loaded.emplace_back(&sag.in->settlement.nets[i]);
            loadedCases << sag.in->loadCase;
            m_sags.emplace_back(Text::tr("Sag") + ' ' + m_length.figure(sag.value),
                                loaded.position(sag.knot));
            for (Knot knot = 0; knot < loaded.rest.positions.size(); ++knot)
                bounds.include(loaded.position(knot));
        }
        bounds.include(atRest);
        m_stops = {atRest.min, atRest.max};
        for (const AnchorResult& anchor : overall.anchors)
            if (!anchor.isInSide)
                m_stops.push_back(anchor.position);
        for (const BarResult& bar : overall.bars)
            m_stops.insert(m_stops.end(),
                           {bar.net->position(bar.knots.front()), bar.net->position(bar.knots.back())});
        for (const Rope& rope : overall.ropes)
            if (rope.type)
                unlabelled.push_back(&rope);
    }

    [[nodiscard]] glm::dvec3 onFloor(double height) const { return {m_stops[0].x, height, m_stops[0].z}; }
    void addFloor(double height) { bounds.include(m_stops.emplace_back(m_floor.emplace(onFloor(height)))); }

    void draw(Projection& view, bool isPlan, double perMetre)
    {
        for (const SettledNet* net : isPlan ? std::span<const SettledNet*>() : std::span(m_loaded))
            drawThreads(view, Layer::Loaded, *net, perMetre);
        if (m_floor && !isPlan)
            view.addLevel(Layer::Floor, *m_floor);
        for (const SettledNet& net : m_results.settlement.nets)
            if (net.net().material.kind == MaterialKind::Fabric || (isFine(net, perMetre) && hasPanel(net)))
                drawThreads(view, Layer::Netting, net, perMetre);
        for (const Rope& rope : m_results.ropes)
            if (rope.type || !isFine(*rope.net, perMetre))
                view.addPath(rope.type ? Layer::Ropes : Layer::Netting, pathOf(*rope.net, rope.way));
        for (const BarResult& bar : m_results.bars)
            view.addPath(Layer::Bars, pathOf(*bar.net, bar.knots));
        for (const AnchorResult& anchor : m_results.anchors)
            view.addSquare(Layer::Anchors, anchor.position, anchor.isInSide ? 0.6 : 1.8);
        view.addDimensions(m_stops, m_length);
        markResults(view, isPlan, perMetre);
        label(view, isPlan);
    }

    Bounds bounds;
    QStringList loadedCases;
    std::vector<const Rope*> unlabelled;

private:
    [[nodiscard]] static bool isFine(const SettledNet& net, double perMetre)
    {
        return net.net().shape.typicalSpacing() * perMetre < finestMesh;
    }
    [[nodiscard]] bool hasPanel(const SettledNet& net) const
    {
        return std::ranges::any_of(m_results.stocks,
                                   [&](const Stock& stock) { return stock.net == &net && stock.panel; });
    }

    /// Of fine netting, the outline and the ropes through its lowest knot.
    void drawThreads(Projection& view, Layer layer, const SettledNet& net, double perMetre) const
    {
        std::vector<ThreadNumber> threads = net.topology->intactThreads(net.severed);
        if (isFine(net, perMetre) && threads.size() > mostLabelled) {
            const auto heightOf = [&](ThreadNumber thread) {
                return net.rest.positions[net.threads[thread].ends.a].y +
                       net.rest.positions[net.threads[thread].ends.b].y;
            };
            const Knot lowest = net.threads[std::ranges::min(threads, {}, heightOf)].ends.a;
            std::set<std::uint32_t> ropes;
            for (const ThreadNumber thread : threads)
                if (net.threads[thread].ends.a == lowest || net.threads[thread].ends.b == lowest)
                    ropes.insert(net.topology->ropeOf(thread));
            const std::vector<ThreadNumber> border = borderThreads(*net.topology);
            std::erase_if(threads, [&](ThreadNumber thread) {
                return !ropes.contains(net.topology->ropeOf(thread)) &&
                       !std::ranges::binary_search(border, thread);
            });
        }
        for (const auto& [ends, thread] : piecesOf(threads, net.topology->threads, net.rest.seats))
            view.addPath(layer, std::array{net.position(ends.a), net.position(ends.b)});
    }

    /// What fails is marked in the plan, and the deepest sag in the first elevation that has room.
    void markResults(Projection& view, bool isPlan, double perMetre)
    {
        constexpr double under = 5; // mm, since a label prefers to stand above its point
        std::erase_if(m_sags, [&](const auto& sag) {
            return !isPlan && view.labelPoint(sag.first, sag.second - glm::dvec3(0, under / perMetre, 0),
                                              {2.3, false, QColor(0xb45a00)});
        });
        for (const Finding& finding : m_findings.all) {
            for (const SettledNet& net : m_results.settlement.nets) {
                if (!isPlan || finding.passes || !finding.knot || finding.knot->net != net.object.id)
                    continue;
                view.addSquare(Layer::Faults, net.position(finding.knot->knot), 2);
                view.labelPoint(finding.name, net.position(finding.knot->knot),
                                {2.3, true, QColor(failColour.rgb)});
            }
        }
    }

    /// Each thing is named in the plan, or else in the first elevation that has room. Anchors that stand
    /// apart are named in every view.
    void label(Projection& view, bool isPlan)
    {
        const Lettering anchorLettering{2.6, true, QColor(0x1450c8)};
        const auto isHidden = [&](const AnchorResult& anchor) {
            return std::ranges::count_if(m_results.anchors, [&](const AnchorResult& other) {
                       return QLineF(view.at(anchor.position), view.at(other.position)).length() < 1;
                   }) > 1;
        };
        for (const AnchorResult& anchor : m_results.anchors)
            if (!anchor.isInSide && m_results.anchors.size() <= mostLabelled && (isPlan || !isHidden(anchor)))
                view.labelPoint(anchor.label, anchor.position, anchorLettering);
        for (const SideResult& side : m_results.sides)
            if (!m_named.contains(side.label) &&
                view.labelPoint(side.label, side.anchors[side.anchors.size() / 2]->position, anchorLettering))
                m_named.insert(side.label);
        for (const BarResult& bar : m_results.bars)
            if (!m_named.contains(bar.label) && view.labelPath(bar.label, pathOf(*bar.net, bar.knots)))
                m_named.insert(bar.label);
        std::erase_if(unlabelled, [&](const Rope* rope) {
            if (m_results.ropes.size() > mostLabelled && m_results.types.size() > mostLabelled)
                return false;
            Path path = pathOf(*rope->net, rope->way);
            if (rope->isReversed)
                std::ranges::reverse(path);
            return view.labelPath(m_results.types[*rope->type].label, path);
        });
    }

    const Results& m_results;
    const Findings& m_findings;
    Measure m_length;
    std::vector<std::pair<QString, glm::dvec3>> m_sags;
    std::vector<const SettledNet*> m_loaded; ///< where they sag most, unless that is under their own loads
    Path m_stops;                            ///< of the dimensions
    std::optional<glm::dvec3> m_floor;
    std::set<QString> m_named;
};

} // namespace

void addViews(Flow& flow, const Study& study, const Results& overall, const Findings& findings)
{
    const Units units = study.scene.view.units;
    Draughtsman draughtsman(study, overall, findings);
    Bounds& bounds = draughtsman.bounds;
    if (bounds.diagonal() == 0)
        return;
    // What stands at the top of a page, such as a failed check, stays with the views.
    constexpr double mostOfAPage = 0.8;
    const double room = flow.roomLeft() > mostOfAPage * flow.pageRoom() ? flow.roomLeft() : flow.pageRoom();
    const QSizeF area(flow.width(), room - captionRoom);
    if (const std::optional<double> floor = study.scene.world.floor) { // unless it would make the net smaller
        Bounds withFloor = bounds;
        withFloor.include(draughtsman.onFloor(*floor));
        if (layoutFor(withFloor, area).scale == layoutFor(bounds, area).scale)
            draughtsman.addFloor(*floor);
    }
    const Layout layout = layoutFor(bounds, area);
    flow.keepTogether(layout.whole().height() + captionRoom);
    flow.heading(Text::tr("Plan and elevations, at 1:%1").arg(formatFigure(layout.scale)));
    flow.noteScale(layout.scale);
    const QPointF corner = flow.take(layout.whole().height()).topLeft();
    const bool zUp = overall.drawingFrame(false).zUp;
    const QString away = zUp ? "y" : "-z";
    const QString up = zUp ? "z" : "y";
    const QStringList titles{Text::tr("Plan") + " (x →, " + away + " ↑)",
                             Text::tr("Front") + " (x →, " + up + " ↑)",
                             Text::tr("Side") + " (" + away + " →, " + up + " ↑)"};
    for (std::size_t i = 0; i < viewAxes.size(); ++i) {
        Projection view(flow.page(), titles[static_cast<int>(i)], viewAxes.at(i), bounds, 1000 / layout.scale,
                        corner + layout.areas.at(i).topLeft());
        draughtsman.draw(view, i == 0, 1000 / layout.scale);
    }

    QStringList notes{Text::tr("Dimensions are in %1, as it hangs under its own loads. Print at actual size.")
                          .arg(lengthsIn(units).unit)};
    if (const std::optional<double> floor = study.scene.world.floor)
        notes << Text::tr("The floor is at a height of %1.").arg(formatLength(*floor, units));
    if (!draughtsman.loadedCases.isEmpty()) {
        draughtsman.loadedCases.removeDuplicates();
        notes << Text::tr("The orange shape is the deepest sag, in the case %1.")
                     .arg('"' + draughtsman.loadedCases.join("\", \"") + '"');
    }
    if (!overall.types.empty())
        notes << Text::tr("Each rope's type stands nearer to the end that its marks count from.");
    if (!draughtsman.unlabelled.empty())
        notes << Text::tr("Ropes with no room for a label: %L1. The cut list has the knots of each.")
                     .arg(draughtsman.unlabelled.size());
    flow.paragraph(notes.join(' '), {2.6});
}

} // namespace knotwork
