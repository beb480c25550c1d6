#include "tests/benchmarks/Compare.h"
#include "tests/support/Nets.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>

namespace knotwork::testing {
namespace {

/// From the ball's first touch until it has left again, with air, friction and loss.
void catching(benchmark::State& state)
{
    constexpr int frames = 22;
    while (state.KeepRunning()) {
        Simulation simulation(catchScene(static_cast<int>(state.range(0))));
        std::ignore = simulation.record();
        double sum = 0;
        double worst = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const double taken = millisecondsOf([&] { simulation.step(); });
            sum += taken;
            worst = std::max(worst, taken);
        }
        state.counters["frame_ms"] = sum / frames;
        state.counters["worst_ms"] = worst;
        state.counters["substeps"] = static_cast<double>(simulation.substeps()) / frames;
    }
}
BENCHMARK(catching)->Arg(26)->Arg(101)->Arg(316)->Iterations(3);

/// 100 kg tied to the middle knot at 6 m/s, for 0.3 s, from command to answer. OpenSees takes the longest
/// stable step.
void againstOpenSees(benchmark::State& state)
{
    const auto side = static_cast<int>(state.range(0));
    Scene scene =
        catchScene(side, inVacuum({"net.material.loss=0",
                                   QString(R"(net.loads=[{"knot": %1, "mass": 100, "velocity": [0, -6, 0]}])")
                                       .arg(side * side / 2)}));
    scene.objects.pop_back();
    const QTemporaryDir folder;
    const QString path = writeFile(folder.filePath("catch.knotwork"), textOf(scene));
    QRegularExpressionMatch theirs;
    nlohmann::json ours;
    compare(
        state, [&] { ours = Run({"simulate", path, "--frames", "18", "--json"}).report()["nets"][0]; },
        [&] {
            const Run run({sourcePath("tests/benchmarks/peers/catch.tcl")}, {QString("SIDE=%1").arg(side)},
                          "OpenSees");
            theirs = QRegularExpression("deepest (\\S+) tension (\\S+)").match(run.output + run.messages);
        });
    if (!theirs.hasMatch()) {
        state.SkipWithError("needs OpenSees");
        return;
    }
    state.counters["our_depth"] = ours["deepest"].get<double>();
    state.counters["peer_depth"] = theirs.captured(1).toDouble();
    state.counters["our_tension"] = ours["peakTension"].get<double>();
    state.counters["peer_tension"] = theirs.captured(2).toDouble();
}
BENCHMARK(againstOpenSees)->Arg(21)->Arg(51)->Iterations(1);

} // namespace
} // namespace knotwork::testing
