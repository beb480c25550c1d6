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
                    Results(studied(scene), nullptr).settlement.pose(scene);
                }
            });
}
BENCHMARK_CAPTURE(keepingSettled, slack, "net.slack=0.05")->Iterations(1);
BENCHMARK_CAPTURE(keepingSettled, taut, "net.slack=-0.01")->Iterations(1);

Scene borderedNet(std::int64_t side, const char* setting)
{
    return sceneOf(
        QString(
            R"({"type": "net", "shape": {"columns": %1, "rows": %1, "spacing": 0.05}, "pins": "border", "material": {"kind": "cord"}})")
            .arg(side),
        {setting});
}

/// People in several places, snow and wind, in turn.
Scene withCases(Scene scene, int count, bool hasWind)
{
    Net& net = *scene.objects[0].as<Net>();
    for (int i = 0; i < count; ++i) {
        LoadCase& added = scene.cases.emplace_back(LoadCase{QString::number(i)});
        const Knot knot =
            net.shape.knotAt(net.shape.columns * (2 + i) / 13, net.shape.rows * (2 + 3 * i % 7) / 10);
        if (i % 5 == 3)
            net.cases[added.name].snow = 100 * i;
        else if (i % 5 == 4 && hasWind)
            added.wind = {2 * i, 5, 0};
        else
            net.cases[added.name].onKnots = {{.knot = knot, .mass = 90}};
    }
    return scene;
}

/// Ten cases against the first of them alone, from command to answer.
void tenCases(benchmark::State& state, const char* setting, bool hasWind)
{
    const QTemporaryDir folder;
    const auto fileWith = [&](int count) {
        return writeFile(folder.filePath(QString("%1.knotwork").arg(count)),
                         textOf(withCases(borderedNet(state.range(0), setting), count, hasWind)));
    };
    compare(
        state, [path = fileWith(10)] { Run({"settle", path}); },
        [path = fileWith(1)] { Run({"settle", path}); });
}
BENCHMARK_CAPTURE(tenCases, taut, "net.tension=100", true)->Arg(50)->Arg(100)->Iterations(5);
BENCHMARK_CAPTURE(tenCases, slackInStillAir, "net.slack=0.03", false)->Arg(50)->Arg(100)->Iterations(5);
BENCHMARK_CAPTURE(tenCases, slack, "net.slack=0.03", true)->Arg(50)->Arg(100)->Iterations(5);

void rovingMass(benchmark::State& state, const char* setting)
{
    Scene scene = borderedNet(50, setting);
    applySettings(scene, {R"(cases=[{"name": "a", "loads": [{"mass": 90, "roving": true}]}])"});
    while (state.KeepRunning())
        state.counters["seconds"] =
            millisecondsOf([&] { state.counters["places"] = studied(scene).cases[1].placesTried; }) / 1000;
}
BENCHMARK_CAPTURE(rovingMass, taut, "net.tension=100")->Iterations(1);
BENCHMARK_CAPTURE(rovingMass, slack, "net.slack=0.03")->Iterations(1);

} // namespace
} // namespace knotwork::testing
