#include "core/scene/Placement.h"

#include "core/base/Figures.h"
#include "core/base/Limits.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/physics/contact/Stance.h"
#include "core/scene/SceneEdits.h"
#include "core/shapes/Generators.h"
#include "core/stereo/Camera.h"

namespace knotwork {

namespace {

constexpr double widestRatio = 20; // of two sizes; past that, one is taken to be in the wrong unit

double gapBetween(const Bounds& a, const Bounds& b)
{
    return glm::length(glm::max(glm::max(a.min - b.max, b.min - a.max), 0.0));
}

void turnAngles(glm::dvec3& angles, const glm::dquat& turn)
{
    if (turn.w != 1)
        angles = glm::round(1e6 * glm::degrees(glm::eulerAngles(turn * turnOf(angles)))) / 1e6 + 0.0;
}

/// Makes the place that a body has got to the one where it starts.
void startFromPose(Object& body)
{
    const BodyPose pose = *body.matter()->pose;
    const glm::dquat turn = pose.turn * glm::conjugate(Stance::of(body.startTransform()).turn);
    body.position = limits::within(body.positionIn(pose));
    turnAngles(body.as<Model>() ? body.as<Model>()->angles : body.as<Solid>()->angles, turn);
    body.matter()->pose.reset();
}

void scaleGraph(Shape& shape, double factor)
{
    Graph graph = *shape.graph;
    double spacing = graph.spacing; // held to the range of any other net's
    setParameter({{.field = &spacing, .label = Text::tr("Spacing"), .range = {1e-6, 1000}}}, {},
                 factor * spacing);
    for (glm::dvec3& knot : graph.knots)
        knot = limits::within(graph.bounds.centre() + factor * (knot - graph.bounds.centre()));
    for (double& length : graph.lengths)
        length *= factor;
    shape.graph = Shape::of(std::move(graph)).graph;
}

void scalePiece(Net& net, double factor)
{
    Shape scaled = net.shape;
    scaled.spacing *= factor;
    scaled.radius *= factor;
    if (scaled.outline) {
        Outline outline = *scaled.outline;
        for (std::vector<glm::dvec2>& loop : outline)
            for (glm::dvec2& point : loop)
                point *= factor;
        scaled.outline = std::make_shared<const Outline>(std::move(outline));
    }
    rebuild(scaled);
    if (scaled.graph->threads == net.shape.graph->threads) {
        net.shape = scaled;
    } else { // rounding has cut it otherwise, and its knots must keep their numbers
        spellOut(net);
        scaleGraph(net.shape, factor);
    }
}

void transformNet(Net& net, const Similarity& change)
{
    for (Pin& pin : net.listedPins)
        if (pin.position && !pin.on)
            pin.position = limits::within(change(*pin.position));
    for (Pin& pin : net.listedPins)
        for (glm::dvec3& direction : pin.slides)
            direction = change.turn * direction;
    turnAngles(net.shape.angles, change.turn);
    if (change.factor != 1 && net.shape.kind == ShapeKind::Graph) {
        scaleGraph(net.shape, change.factor);
    } else if (change.factor != 1 && net.shape.isPiece()) {
        scalePiece(net, change.factor);
    } else if (change.factor != 1) {
        net.shape.spacing *= change.factor;
        for (std::optional<double>& given : net.givenSize)
            if (given)
                *given *= change.factor;
        rebuild(net.shape);
    }
    net.material.weight *= change.factor;
    if (net.pose) {
        Pose pose{.positions = net.pose->positions, .torn = net.pose->torn, .seats = net.pose->seats};
        for (glm::vec3& position : pose.positions)
            position = change.factor * (change.turn * glm::dvec3(position));
        net.pose = std::make_shared<const Pose>(std::move(pose));
    }
}

} // namespace

void transformObject(Object& object, const Similarity& change)
{
    if (object.isBody() && object.matter()->pose)
        startFromPose(object);
    if (change.turn.w == 1 && change.factor == 1) {
        moveObject(object, object.position + change.shift);
        return;
    }
    const auto origin = [&] { return object.as<Net>() ? object.as<Net>()->shape.origin() : glm::dvec3(0); };
    const glm::dvec3 moved = change(object.position + origin());
    std::visit(Overloaded{[&](Net& net) { transformNet(net, change); },
                          [&](Model& model) {
                              turnAngles(model.angles, change.turn);
                              model.scale *= change.factor;
                          },
                          [&](Solid& solid) {
                              turnAngles(solid.angles, change.turn);
                              solid.shape.radius *= change.factor;
                              solid.shape.length *= change.factor;
                              solid.shape.size = glm::clamp(change.factor * solid.shape.size, 1e-6, 1e6);
                          },
                          [&](Walk& walk) {
                              for (double* length :
                                   {&walk.steps.radius, &walk.steps.stride, &walk.steps.jitter})
                                  *length *= change.factor;
                          }},
               object.body);
    object.position = limits::within(moved - origin());
    requireInRange(parametersOf(object));
}

bool adoptSceneCoordinates(Object& model, const Scene& scene, const Bounds& bounds)
{
    auto& body = std::get<Model>(model.body);
    std::vector<FileUnits> readings{body.units};
    bool hasDrawing = false;
    for (const Object& object : scene.objects) {
        const auto frame = object.as<Net>() ? object.as<Net>()->shape.drawingFrame() : std::nullopt;
        hasDrawing = hasDrawing || frame;
        if (const auto units = frame ? FileUnits::of(*frame) : std::nullopt; units && !body.data->hasUnits)
            readings.push_back(*units);
    }
    for (const FileUnits& units : readings) {
        Model read = body;
        read.units = units;
        const Bounds own = read.uprightBounds();
        const double larger = std::max(own.diagonal(), bounds.diagonal());
        const bool isNear = gapBetween(own, bounds) <= larger / 2;
        const bool isOffOrigin = gapBetween(own, {glm::dvec3(0), glm::dvec3(0)}) > own.diagonal();
        const bool isOfLikeSize = larger <= widestRatio * std::min(own.diagonal(), bounds.diagonal());
        if (isNear && (isOffOrigin || (hasDrawing && isOfLikeSize))) {
            body.units = units;
            return true;
        }
    }
    return false;
}

void placeModelBeside(Object& model, const Bounds& neighbours)
{
    auto& body = std::get<Model>(model.body);
    const Bounds own = body.uprightBounds();
    if (neighbours.diagonal() == 0 || own.diagonal() == 0)
        return;
    if (const double decades = std::log10(neighbours.diagonal() / own.diagonal());
        std::abs(decades) > std::log10(widestRatio))
        body.scale = std::pow(10.0, std::clamp(std::round(decades), -9.0, 9.0));
    const double across = 0.55 * (neighbours.size().x + body.scale * own.size().x);
    moveObject(model, neighbours.centre() + glm::dvec3(across, 0, 0) - body.scale * own.centre());
}

Object clothOver(const Bounds& bounds)
{
    // Wide enough to hang well down the sides, in 6,400 knots or so.
    const glm::dvec3 size = bounds.size();
    const double overhang =
        std::max(std::min(1.1 * size.y, 1.5 * std::max(size.x, size.z)), 0.2 * bounds.diagonal());
    const glm::dvec2 extent = glm::dvec2(size.x, size.z) + overhang;
    const double spacing = std::clamp(roundedTo(2, std::sqrt(extent.x * extent.y / 6400)), 1e-6, 1000.0);
    const glm::ivec2 knots = glm::min(glm::round(extent / spacing) + 1.0, 400.0);
    Net net{.shape = {.columns = knots.x, .rows = knots.y, .spacing = spacing},
            .material = {.kind = MaterialKind::Fabric},
            .colour = {0xd8a657},
            .pinPattern = PinPattern::None};
    // Cotton at a metre across. At other sizes it is made to fold and stretch in the same proportions.
    const double ratio = std::exp2(std::round(std::log2(std::sqrt(extent.x * extent.y))));
    Fabric& fabric = net.material.fabric;
    if (ratio < 0.5 || ratio > 4) {
        fabric.stretch = std::clamp(fabric.stretch * ratio, 0.01, 1e10);
        fabric.shear *= ratio;
        fabric.bending = std::min(fabric.bending * ratio * ratio * ratio, 1e4);
    }
    const double perDigit =
        std::pow(10.0, 2 - std::floor(std::log10(spacing))); // so that its place reads well
    const glm::dvec3 above(bounds.centre().x, bounds.max.y + 2 * spacing, bounds.centre().z);
    return {.name = Text::tr("cloth"),
            .position = limits::within(glm::round(above * perDigit) / perDigit + 0.0),
            .body = net};
}

Object walkForView(WalkPreset preset, const View& view)
{
    const double halfHeight =
        Camera::screenHeight / 2 * (1 + view.depth / Camera::screenDistance) / view.scale;
    const double wanted = std::clamp(0.75 * halfHeight, 1e-5, 1e5);
    Walk walk = Walk::preset(preset, roundedTo(2, wanted));
    walk.loop = true;
    return {.name = Text::tr("walk"), .position = view.target, .body = walk};
}

} // namespace knotwork
