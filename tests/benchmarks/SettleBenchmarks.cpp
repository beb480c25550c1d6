#include "core/results/Results.h"
#include "core/scene/NetEdits.h"
#include "tests/benchmarks/Compare.h"
#include "tests/support/Nets.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace knotwork::testing {
namespace {

/// The net of peers/settle.tcl.
Scene prestressedNet(std::int64_t side)
{
    return sceneOf(
        QString(
            R"({"type": "net", "shape": {"columns": %1, "rows": %1, "spacing": 0.1}, "pins": "border", "slack": -0.01,
                               "material": {"kind": "cord"}, "loads": [{"knot": %2, "force": [0, -200, 0]}]})")
            .arg(side)
            .arg(side * side / 2));
}

/// From command to answer.
void settleAgainstOpenSees(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString path = writeFile(folder.filePath("net.knotwork"), textOf(prestressedNet(state.range(0))));
    QRegularExpressionMatch theirs;
    nlohmann::json ours;
    compare(
        state, [&] { ours = Run({"settle", path, "--json"}).report()["nets"][0]; },
        [&] {
            const Run run({sourcePath("tests/benchmarks/peers/settle.tcl")},
                          {QString("SIDE=%1").arg(state.range(0))}, "OpenSees");
            theirs = QRegularExpression("lowest (\\S+) tension +(\\S+)").match(run.output + run.messages);
        });
    if (!theirs.hasMatch()) {
        state.SkipWithError("needs OpenSees");
        return;
    }
    state.counters["depth_difference"] =
        std::abs(ours["lowest"].get<double>() - theirs.captured(1).toDouble());
    state.counters["tension_difference"] =
        std::abs(ours["maxTension"].get<double>() - theirs.captured(2).toDouble());
}
BENCHMARK(settleAgainstOpenSees)->Arg(25)->Arg(101)->Iterations(7);

/// What Keep Settled works out while a corner of 2,500 knots is dragged, by a centimetre each time.
void keepingSettled(benchmark::State& state, const char* setting)
{
    Scene scene = sceneOf(
        R"({"type": "net", "shape": {"columns": 50, "rows": 50, "spacing": 0.05}, "material": {"kind": "cord"}})",
        {setting});
    settled(scene).pose(scene);
    constexpr int answers = 30;
    while (state.KeepRunning())
        state.counters["answers_a_second"] =
            1000 * answers / millisecondsOf([&] {
                for (int answer = 0; answer < answers; ++answer) {
                    movePins(scene.objects[0], 0, {},
                             knotPosition(scene.objects[0], 0) + glm::dvec3(-0.003, 0.009, -0.003));
                    Results(settled(scene)).settlement.pose(scene);
                }
            });
}
BENCHMARK_CAPTURE(keepingSettled, slack, "net.slack=0.05")->Iterations(1);
BENCHMARK_CAPTURE(keepingSettled, taut, "net.slack=-0.01")->Iterations(1);

} // namespace
} // namespace knotwork::testing
