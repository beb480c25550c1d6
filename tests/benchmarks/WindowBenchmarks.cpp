#include "core/scene/SceneEdits.h"
#include "tests/benchmarks/Compare.h"
#include "tests/support/Testing.h"
#include "ui/shell/MainWindow.h"

#include <ctime>

namespace knotwork::testing {
namespace {

void spin(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

struct ShownWindow {
    explicit ShownWindow(const Scene& scene)
    {
        window.workbench().open(scene);
        window.show();
        while (!window.viewport().isAtRest())
            spin(50);
    }

    Preferences preferences;
    MainWindow window{preferences};
};

void pausedWindow(benchmark::State& state)
{
    ShownWindow shown(Scene::startUp());
    shown.window.workbench().runner().setRunning(true);
    spin(500);
    shown.window.workbench().runner().setRunning(false);
    spin(2000);
    const std::clock_t start = std::clock();
    while (state.KeepRunning())
        spin(3000);
    state.counters["cpu_ms_in_3_s"] = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}
BENCHMARK(pausedWindow)->Iterations(1);

/// Whole frames: simulation, hand-over and drawing share the cores.
void runningWindow(benchmark::State& state, const char* name)
{
    ShownWindow shown(referenceScene(name));
    int pictures = 0;
    QObject::connect(&shown.window.viewport(), &Viewport::pictureDrawn, [&] { ++pictures; });
    shown.window.workbench().runner().setRunning(true);
    double seconds = 0;
    while (state.KeepRunning())
        seconds += millisecondsOf([] { spin(5000); }) / 1000;
    state.counters["pictures_per_s"] = pictures / seconds;
    state.counters["times_real_time"] =
        static_cast<double>(shown.window.workbench().frame().number) / framesPerSecond / seconds;
}
BENCHMARK_CAPTURE(runningWindow, playNet, "play-net")->Iterations(1);
BENCHMARK_CAPTURE(runningWindow, hammock100, "hammock-100")->Iterations(1);
BENCHMARK_CAPTURE(runningWindow, hammock316, "hammock-316")->Iterations(1);

/// The longest that the window goes without handling events while a walk's slider is dragged.
void walkSliderStall(benchmark::State& state)
{
    Walk walk = Walk::preset(static_cast<WalkPreset>(state.range(1)), 0.6);
    ShownWindow shown({.objects = {{.name = "walk", .body = walk}}});
    double longest = 0;
    for (int tick = 0; state.KeepRunning(); ++tick) {
        longest = std::max(longest, millisecondsOf([&] {
                                        shown.window.workbench().edit("drag", [&](Scene& scene) {
                                            editParameter(scene, scene.objects[0].id, "points",
                                                          static_cast<double>(state.range(0) + tick));
                                        });
                                        shown.window.viewport().update();
                                        spin(16);
                                    }) - 16);
    }
    state.counters["longest_stall_ms"] = longest;
}
BENCHMARK(walkSliderStall)->ArgsProduct({{1'000'000, 10'000'000}, {0, 1}})->Iterations(200);

} // namespace
} // namespace knotwork::testing
