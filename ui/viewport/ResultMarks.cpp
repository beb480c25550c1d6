#include "ui/viewport/ResultMarks.h"

#include "core/results/Measures.h"
#include "core/simulation/Simulation.h"
#include "ui/viewport/Overlays.h"
#include "ui/workbench/Settler.h"

namespace knotwork {
namespace {

constexpr std::size_t mostLabels = 120; // more would find no room
constexpr std::size_t mostForces = 12;

/// An anchor, or a side as a whole.
struct Support {
    QString label, force;
    glm::dvec3 position;
    glm::dvec3 pull;
};

std::vector<Support> supportsOf(const Results& results, const Scene& scene)
{
    const auto shows = [&](const AnchorResult& anchor) {
        const Object* object = scene.find(anchor.net->object.id);
        return object && object->visible;
    };
    const Units units = scene.view.units;
    std::vector<Support> supports;
    for (const SideResult& side : results.sides) {
        glm::dvec3 sum(0);
        for (const AnchorResult* anchor : side.anchors)
            sum += anchor->force;
        const AnchorResult& middle = *side.anchors[side.anchors.size() / 2];
        if (shows(middle))
            supports.push_back({side.label, lineLoadsIn(units).format(side.mean), middle.position,
                                sum * side.mean * side.length /
                                    std::max(glm::length(sum), side.mean * side.length + 1e-30)});
    }
    for (const AnchorResult& anchor : results.anchors)
        if (shows(anchor) && !anchor.isInSide)
            supports.push_back(
                {anchor.label, formatForce(glm::length(anchor.force), units), anchor.position, anchor.force});
    std::ranges::stable_sort(supports, std::greater(),
                             [](const Support& support) { return glm::length(support.pull); });
    return supports;
}

void addLabel(RenderRequest& request, const QString& text, const glm::dvec3& at, Tone tone = Tone::Plain)
{
    request.overlays.push_back(
        {caption(text, {}, {INT_MAX, INT_MAX}, request.pixelRatio, tone).image, {}, at});
}

void addSupports(const Results& results, RenderRequest& request)
{
    constexpr double longestArrow = 0.19; // of the floor's radius
    const View& view = request.scene.view;
    Strokes arrows{{0xff8a1f}};
    const std::vector<Support> supports = supportsOf(results, request.scene);
    for (std::size_t i = 0; i < supports.size(); ++i) {
        const Support& support = supports[i];
        QStringList words =
            i < (view.labels ? mostLabels : mostForces) ? QStringList{support.label} : QStringList();
        if (glm::length(support.pull) > 1e-6 * glm::length(supports[0].pull)) {
            arrows.addArrow(support.position,
                            support.pull / glm::length(supports[0].pull) * longestArrow * view.floorRadius(),
                            view);
            if (i < mostForces)
                words << support.force;
        }
        if (!words.isEmpty())
            addLabel(request, words.join(": "), support.position);
    }
    request.strokes.push_back(std::move(arrows));
}

void addMemberLabels(const Results& results, RenderRequest& request)
{
    for (std::size_t i = 0; i < std::min(results.bars.size(), mostLabels); ++i) {
        const BarResult& bar = results.bars[i];
        addLabel(request, bar.label,
                 (bar.net->position(bar.knots.front()) + bar.net->position(bar.knots.back())) / 2.0);
    }
    std::vector<const Rope*> ropes;
    for (const Rope& rope : results.ropes)
        if (rope.type)
            ropes.push_back(&rope);
    for (std::size_t i = 0; i < ropes.size(); i += ropes.size() / mostLabels + 1) {
        const Rope& rope = *ropes[i];
        const std::size_t along =
            (rope.knots.size() - 1) * (1 + i % 4) / 5; // staggered, so that more find room
        addLabel(request, rope.label,
                 (rope.net->position(rope.knots[along]) + rope.net->position(rope.knots[along + 1])) / 2.0);
    }
}

void takeTensions(const Settlement& settlement, RenderRequest& request)
{
    Frame frame = *request.frame;
    for (NetFrame& shown : frame.nets) {
        const auto net = std::ranges::find(settlement.nets, shown.id,
                                           [](const SettledNet& each) { return each.object.id; });
        if (net == settlement.nets.end() || shown.topology->shape != net->topology->shape)
            continue;
        Pose pose = *shown.pose;
        pose.tensions.assign(net->rest.tensions.begin(), net->rest.tensions.end());
        shown.pose = std::make_shared<const Pose>(std::move(pose));
    }
    request.frame = std::make_shared<const Frame>(std::move(frame));
}

} // namespace

void showLoads(const Settlement& settlement, Scene& scene)
{
    for (const SettledNet& net : settlement.nets) {
        if (Object* object = scene.find(net.object.id)) {
            std::vector<KnotLoad>& loads = object->as<Net>()->loads = net.net().loads;
            std::erase_if(loads, [](const KnotLoad& load) { return load.origin == KnotLoad::Origin::Snow; });
        }
    }
}

void showChosenCase(const Settler& settler, RenderRequest& request)
{
    if (settler.isOnShow()) {
        showLoads(settler.results()->settlement, request.scene);
        if (settler.study()->cases.size() > 1 && !settler.choice())
            takeTensions(settler.results()->settlement, request);
    } else if (settler.choice() && !settler.isCurrent()) {
        for (Object& object : request.scene.objects)
            if (Net* net = object.as<Net>(); net && net->cases.contains(*settler.choice()))
                std::ranges::copy(net->cases.at(*settler.choice()).onKnots, std::back_inserter(net->loads));
    }
}

void addResultMarks(const Results& results, const Findings& findings, RenderRequest& request)
{
    for (const Finding& finding : findings.all)
        for (const SettledNet& net : results.settlement.nets)
            if (!finding.passes && finding.knot && finding.knot->net == net.object.id)
                addLabel(request,
                         finding.name + ": " + finding.found +
                             (finding.loadCase.isEmpty() ? QString() : " (" + finding.loadCase + ')'),
                         net.position(finding.knot->knot), Tone::Alarm);
    addSupports(results, request);
    if (request.scene.view.labels)
        addMemberLabels(results, request);
}

RenderRequest reportRequest(const Study& study)
{
    Worst worst{.in = study.own().shown};
    for (const NetEnvelope& net : study.envelope.nets)
        worst.include(net[Criterion::Rope]);
    const Results results(worst.in->settlement);
    Scene scene = study.scene;
    results.settlement.pose(scene);
    showLoads(results.settlement, scene);
    Bounds nets;
    const auto frame = std::make_shared<const Frame>(Simulation(scene).frame());
    double largest = 0;
    for (const NetFrame& net : frame->nets) {
        nets.include(net.bounds);
        for (const float tension : net.pose->tensions)
            largest = std::max(largest, double{tension});
    }
    View& view = scene.view;
    view.background = {0xffffff};
    view.labels = false;
    view.colouring = results.hasForces() ? Colouring::Tension : Colouring::Plain;
    if (results.stress && results.ropes.empty())
        std::tie(view.colouring, largest) = std::pair(Colouring::Stress, *results.stress);
    if (!results.ropes.empty() && results.hasForces()) { // bare ropes, over a site that is solid
        view.style = Style::Wire;
        for (Object& object : scene.objects)
            if (Model* model = object.as<Model>())
                model->collider = true;
    }
    if (view.framing == Framing::FitAndLookDown)
        view.rotation = View::threeQuarter();
    view.framing = Framing::Fit;
    view.frame(nets, 1.6);
    view.zoom(0.85); // room for the arrows
    RenderRequest request{.scene = std::move(scene), .frame = frame, .size = {1600, 1000}, .pixelRatio = 2.2};
    if (results.hasForces())
        request.overlays.push_back(legend(request.scene, scaleTopFor(request.scene.view, largest),
                                          request.size, request.pixelRatio));
    request.overlays.push_back(caption(caseLabel(worst.in->loadCase), {}, request.size, request.pixelRatio));
    addSupports(results, request);
    return request;
}

} // namespace knotwork
