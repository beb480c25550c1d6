#include "ui/viewport/ResultMarks.h"

#include "core/results/ResultTables.h"
#include "core/simulation/Simulation.h"
#include "ui/viewport/Overlays.h"

namespace knotwork {

RenderRequest reportRequest(const Results& results, Scene scene)
{
    results.settlement.pose(scene);
    const auto frame = std::make_shared<const Frame>(Simulation(scene).frame());
    scene.view.background = {0xffffff};
    scene.view.framing = std::max(scene.view.framing, Framing::Fit);
    scene.view.frame(frame->boundsOf(scene), 1.6);
    scene.view.zoom(0.8); // room for the arrows
    RenderRequest request{.scene = std::move(scene), .frame = frame, .size = {1600, 1000}, .pixelRatio = 1.5};
    addResultMarks(results, request);
    return request;
}

void addResultMarks(const Results& results, RenderRequest& request)
{
    constexpr std::size_t mostLabels = 120; // more would only cover each other
    constexpr std::size_t mostForces = 12;
    const View& view = request.scene.view;
    const auto label = [&](const QString& text, const glm::dvec3& at) {
        request.overlays.push_back({caption(text, {}, {INT_MAX, INT_MAX}, request.pixelRatio).image, {}, at});
    };
    Strokes& arrows = request.strokes.emplace_back(Strokes{{0xff8a1f}});
    std::vector<const AnchorResult*> anchors;
    for (const AnchorResult& anchor : results.anchors)
        if (const Object* object = request.scene.find(anchor.net->object.id); object && object->visible)
            anchors.push_back(&anchor);
    std::ranges::sort(anchors, std::greater(),
                      [](const AnchorResult* anchor) { return glm::length(anchor->force); });

    for (std::size_t i = 0; i < anchors.size(); ++i) {
        const AnchorResult& anchor = *anchors[i];
        const double force = glm::length(anchor.force);
        QStringList words =
            i < (view.labels ? mostLabels : mostForces) ? QStringList{anchor.label} : QStringList();
        if (force > 1e-6 * glm::length(anchors[0]->force)) {
            arrows.addArrow(anchor.position,
                            anchor.force / glm::length(anchors[0]->force) * 0.19 * view.floorRadius(), view);
            if (i < mostForces)
                words << formatForce(force, view.units);
        }
        if (!words.isEmpty())
            label(words.join(": "), anchor.position);
    }
    for (std::size_t i = 0; i < std::min(results.bars.size(), mostLabels) && view.labels; ++i) {
        const BarResult& bar = results.bars[i];
        label(bar.label, (bar.net->position(bar.knots.front()) + bar.net->position(bar.knots.back())) / 2.0);
    }
    const std::size_t every = results.ropes.size() / mostLabels + 1;
    for (std::size_t i = 0; i < results.ropes.size() && view.labels; i += every) {
        const Rope& rope = results.ropes[i];
        const std::size_t along =
            (rope.knots.size() - 1) * (1 + i % 4) / 5; // staggered, so that neighbours' do not overlap
        label(rope.label,
              (rope.net->position(rope.knots[along]) + rope.net->position(rope.knots[along + 1])) / 2.0);
    }
}

} // namespace knotwork
