#include "core/io/SceneReader.h"
#include "core/results/Settlement.h"
#include "core/scene/NetEdits.h"
#include "tests/benchmarks/Compare.h"
#include "tests/benchmarks/PeerNets.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

#include <malloc.h>

namespace knotwork::testing {
namespace {

Scene hammock(const QString& name, int substeps, const QStringList& settings = {})
{
    Scene scene = referenceScene(name);
    applySettings(
        scene, settings + QStringList{"world.adaptive=false", QString("world.iterations=%1").arg(substeps)});
    return scene;
}

[[maybe_unused]] Scene peerCase(std::int64_t number)
{
    Scene irregular = hammock("hammock-316", 130);
    irregular.objects[0].as<Net>()->shape = irregularShape(100'000, 1);
    return std::array{
        hammock("hammock-316", 130), hammock("hammock-100", 40), irregular,
        hammock("hammock-100", 40, {"net.material.kind=fabric", "net.selfCollision=false", "net.slack=0"})}
        .at(number);
}

/// Whole frames at equal substeps.
[[maybe_unused]] void against(benchmark::State& state, std::function<void()> (*stepper)(const PeerNet&))
{
    const Scene scene = peerCase(state.range(0));
    state.SetLabel(std::array{"316 x 316 cord", "100 x 100 cord", "100,000 irregular", "100 x 100 fabric"}.at(
        state.range(0)));
    Simulation simulation(scene);
    const std::function<void()> step = stepper(peerNetOf(scene));
    const int frames = scene.knotCount() > 50'000 ? 2 : 20;
    compare(
        state, [&] { simulation.step(frames); },
        [&] {
            for (int frame = 0; frame < frames; ++frame)
                step();
        });
}
#ifdef KNOTWORK_JOLT
BENCHMARK_CAPTURE(against, jolt, joltStepper)->DenseRange(0, 3)->Iterations(9);
#endif
#ifdef KNOTWORK_BULLET
BENCHMARK_CAPTURE(against, bullet, bulletStepper)->DenseRange(0, 3)->Iterations(5);
#endif

#ifdef KNOTWORK_JOLT
/// Settling exactly, against five simulated seconds of Jolt.
void settling(benchmark::State& state, const char* name, int substeps)
{
    const Scene scene = hammock(name, substeps);
    const std::function<void()> step = joltStepper(peerNetOf(scene));
    Progress progress;
    compare(
        state,
        [&] { state.counters["factorisations"] = settle(scene, progress).nets[0].rest.factorisations; },
        [&] {
            for (int frame = 0; frame < 300; ++frame)
                step();
        });
}
BENCHMARK_CAPTURE(settling, hammock100, "hammock-100", 40)->Iterations(3);
BENCHMARK_CAPTURE(settling, hammock316, "hammock-316", 130)->Iterations(1);
#endif

/// An anchor of play-net moves by 10 cm, against settling from the start.
void movedAnchor(benchmark::State& state)
{
    Progress progress;
    const Scene cold = referenceScene("play-net");
    Scene moved = cold;
    settle(cold, progress).pose(moved);
    movePins(moved.objects[0], 10, {}, knotPosition(moved.objects[0], 10) + glm::dvec3(0, 0.1, 0));
    compare(
        state,
        [&] { state.counters["factorisations"] = settle(moved, progress).nets[0].rest.factorisations; },
        [&] { state.counters["from_the_start"] = settle(cold, progress).nets[0].rest.factorisations; });
}
BENCHMARK(movedAnchor)->Iterations(15);

/// Ten simulated seconds of hammock-316.
void largeHammock(benchmark::State& state)
{
    const Scene scene = hammock("hammock-316", static_cast<int>(state.range(0)));
    Simulation simulation(scene);
    while (state.KeepRunning())
        state.counters["times_real_time"] = 10'000 / millisecondsOf([&] { simulation.step(600); });
    state.counters["mean_excess_percent"] =
        100 * meanExcessStretch(*scene.objects[0].as<Net>(), simulation.frame().nets[0]);
}
BENCHMARK(largeHammock)->Arg(130)->Iterations(1);

/// 1000 x 1000 against ten frames of 316 x 316, which have as many threads.
void millionKnots(benchmark::State& state)
{
    const auto heap = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = heap();
    std::optional<Simulation> large;
    state.counters["set_up_ms"] = millisecondsOf([&] {
        large.emplace(hammock("hammock-316", 130, {"net.shape.columns=1000", "net.shape.rows=1000"}));
    });
    large->step();
    state.counters["hand_over_ms"] = millisecondsOf([&] { benchmark::DoNotOptimize(large->frame()); });
    state.counters["bytes_per_knot"] = (heap() - before) / 1e6;
    Simulation small(hammock("hammock-316", 130));
    compare(state, [&] { large->step(); }, [&] { small.step(10); });
}
BENCHMARK(millionKnots)->Iterations(9);

} // namespace
} // namespace knotwork::testing
