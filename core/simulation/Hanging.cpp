#include "core/simulation/Hanging.h"

#include "core/base/Error.h"
#include "core/simulation/Simulation.h"

namespace knotwork {
namespace {

constexpr std::int64_t mostHangingKnots = 3000;
constexpr std::int64_t mostWork = 20'000'000; // knots x passes, for all nets: a tenth of a second or so
constexpr double farthest = 3;                // times a net's size; one that goes further is falling
constexpr double headroom = 0.12;             // of the height, so that a notice covers no pin

Bounds sweptBy(Object object, const World& world, std::int64_t& work)
{
    Net& net = *object.as<Net>();
    net.material.selfCollision = false;
    if (!net.seams.empty() ||
        std::ranges::any_of(net.listedPins, [](const Pin& pin) { return pin.on.has_value(); }))
        return {}; // it does not hang alone
    const int frames =
        net.isPhysical() ? framesPerSecond : 15 * framesPerSecond; // classic rubber sinks slowly
    const int stride = frames / 20;
    Simulation simulation(Scene{.world = world, .objects = {object}});
    Bounds swept = simulation.frame().boundsOf(object);
    const double reach = farthest * swept.diagonal();
    const std::int64_t before = work;
    for (int frame = 1; frame <= frames && work < mostWork; ++frame) {
        simulation.step();
        work = before + simulation.substeps() * net.shape.knotCount();
        if (frame % stride != 0)
            continue;
        Bounds wider = swept;
        wider.include(simulation.frame().boundsOf(object));
        if (wider.diagonal() > reach)
            break;
        swept = wider;
    }
    return swept;
}

} // namespace

Bounds roomToHang(const Scene& scene)
{
    Bounds room;
    std::int64_t work = 0;
    for (const Object& object : scene.objects) {
        const auto* net = object.as<Net>();
        if (!net || !object.visible || net->pose || net->pinPattern == PinPattern::None ||
            net->shape.knotCount() > mostHangingKnots || work >= mostWork)
            continue;
        try {
            room.include(sweptBy(object, scene.world, work));
        } catch (const Error&) {
            continue; // it flies apart, which running it will say
        }
    }
    if (!room.isEmpty())
        room.max.y += headroom * (room.max.y - room.min.y);
    return room;
}

} // namespace knotwork
