#include "core/physics/classic/ClassicSolver.h"
#include "core/scene/Walk.h"
#include "tests/benchmarks/Compare.h"
#include "tests/support/Oracles.h"

namespace knotwork::testing {
namespace {

/// Fifty passes of a sheet that hangs by its corners, against the plain loop.
void classicPass(benchmark::State& state)
{
    const auto side = static_cast<int>(state.range(0));
    PlainClassicNet plain({ShapeKind::Sheet, side, side, 0.76 / side});
    ClassicSolver solver(plain.shape, plain.positions);
    for (const int corner : {0, side - 1, side * (side - 1), side * side - 1}) {
        plain.held[corner] = 1;
        solver.hold(corner, plain.positions[corner]);
    }
    const auto passes = [](const auto& pass) {
        return [pass] {
            for (int i = 0; i < 50; ++i)
                pass();
        };
    };
    compare(state, passes([&] { solver.pass(1e-5F, std::nullopt); }), passes([&] { plain.pass(1e-5F); }));
}
BENCHMARK(classicPass)->Arg(20)->Arg(316)->Arg(1000)->Iterations(7);

void millionPointWalk(benchmark::State& state, WalkPreset preset)
{
    SphereWalk walk = Walk::preset(preset, 3).steps;
    walk.points = 1'000'000;
    compare(
        state, [&] { benchmark::DoNotOptimize(walk.path()); },
        [&] { benchmark::DoNotOptimize(plainWalk(walk)); });
}
BENCHMARK_CAPTURE(millionPointWalk, wandering, WalkPreset::Wandering)->Iterations(15);
BENCHMARK_CAPTURE(millionPointWalk, brownian, WalkPreset::Brownian)->Iterations(15);

} // namespace
} // namespace knotwork::testing
