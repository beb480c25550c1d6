// Everyday tasks at 400, 10,000 and 1,000,000 knots of cord.

#include "core/io/SceneFiles.h"
#include "core/simulation/Simulation.h"
#include "tests/benchmarks/Compare.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"
#include "ui/shell/MainWindow.h"

#include <QtWidgets>

namespace knotwork::testing {
namespace {

QString writePosedNet(const QTemporaryDir& folder, std::int64_t side)
{
    Scene scene = sceneFrom(
        QString(
            R"({"world": {"adaptive": false}, "view": {"rotation": [0.9, 0.43, 0, 0], "scale": 1}, "objects": [{"type": "net", "slack": 0.05, "pins": "border",
        "material": {"kind": "cord", "diameter": %3}, "shape": {"columns": %1, "rows": %1, "spacing": %2}}]})")
            .arg(side)
            .arg(1.0 / static_cast<double>(side))
            .arg(0.05 / static_cast<double>(side))
            .toUtf8());
    Simulation simulation(scene);
    simulation.step(3);
    simulation.frame().pose(scene);
    writeSceneFile(scene, folder.filePath("net.knotwork"));
    return folder.filePath("net.knotwork");
}

/// For each task, the milliseconds until its last picture is drawn, and the longest that the window was deaf.
void windowTasks(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString path = writePosedNet(folder, state.range(0));
    Preferences preferences;
    std::unique_ptr<MainWindow> window;
    const auto task = [&](const std::string& name, const std::function<void()>& work) {
        QElapsedTimer gap;
        QTimer heartbeat;
        double stall = 0;
        heartbeat.callOnTimeout([&] { stall = std::max(stall, static_cast<double>(gap.restart())); });
        gap.start();
        heartbeat.start(1);
        state.counters[name] = millisecondsOf([&] {
            work();
            QTest::qWait(2);
            std::ignore = QTest::qWaitFor([&] { return window->viewport().isAtRest(); }, 120'000);
        });
        state.counters[name + "_stall"] = stall;
    };
    const auto trigger = [&](const char* name) {
        return [&, name] { window->findChild<QAction*>(name)->trigger(); };
    };
    const auto stroke = [&](Tool tool) {
        return [&, tool] {
            window->workbench().setTool(tool);
            const QPoint middle = window->viewport().rect().center();
            QTest::mousePress(&window->viewport(), Qt::LeftButton, {}, middle);
            for (int step = 1; step <= 10; ++step, QTest::qWait(16))
                QTest::mouseMove(window->windowHandle(),
                                 window->viewport().mapTo(window.get(), middle + QPoint(12, 8) * step));
            QTest::mouseRelease(&window->viewport(), Qt::LeftButton, {}, middle + QPoint(120, 80));
        };
    };
    const auto slide = [&](const char* key) {
        return [&, key] {
            auto* slider = window->findChild<QWidget*>(key)->findChild<QSlider*>();
            slider->setSliderDown(true);
            for (int step = 0; step < 10; ++step, QTest::qWait(16))
                slider->setValue(slider->value() + 3);
            slider->setSliderDown(false);
        };
    };
    while (state.KeepRunning()) {
        task("start", [&] {
            window = std::make_unique<MainWindow>(preferences);
            window->show();
        });
        task("open", [&] { window->files().open({path}); });
        task("hover", [&] {
            QTest::mouseMove(window->windowHandle(), window->rect().center());
            QTest::qWait(200);
        });
        task("slideGravity", slide("gravity"));
        task("slideSlack", slide("slack"));
        task("grab", stroke(Tool::Grab));
        task("undo", trigger("undo"));
        task("box", stroke(Tool::Box));
        task("brush", stroke(Tool::Brush));
        task("pin", trigger("pinKnots"));
        task("cut", stroke(Tool::Scissors));
        task("autosave", [&] { QTest::qWait(1500); });
        task("save", trigger("save"));
        for (const char* style : {"surface", "surfaceKnots", "knots", "wire", "wireKnots"})
            task(style, trigger("nextStyle"));
        task("tension", [&] {
            window->workbench().document().changeView(
                [](View& view) { view.colouring = Colouring::Tension; });
        });
        task("stereo", trigger("stereo"));
        trigger("stereo")();
        if (state.range(0) <= 100)
            task("settleAndTables", trigger("settle"));
    }
}
BENCHMARK(windowTasks)->Arg(20)->Arg(100)->Arg(1000)->Iterations(1);

void commandTasks(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString path = writePosedNet(folder, state.range(0));
    const auto task = [&](const QString& name, const QString& command, const QStringList& options) {
        int status = 0;
        state.counters[name.toStdString()] =
            millisecondsOf([&] { status = Run(QStringList{command, path} + options).status; });
        if (status != 0)
            state.SkipWithError(qPrintable(name));
    };
    while (state.KeepRunning()) {
        task("info", "info", {});
        task("report", "simulate", {"--frames", "0", "--json", "--full"});
        task("png", "render", {"-o", folder.filePath("out.png")});
        for (const QString ending : {"knotwork", "glb", "obj", "ply", "stl"})
            task(ending, "simulate", {"--frames", "0", "-o", folder.filePath("out." + ending)});

        for (const QString ending : {"csv", "dxf", "pdf"})
            if (state.range(0) <= 100)
                task(ending, "settle", {"-o", folder.filePath("out." + ending)});
    }
}
BENCHMARK(commandTasks)->Arg(20)->Arg(100)->Arg(1000)->Iterations(1);

} // namespace
} // namespace knotwork::testing
