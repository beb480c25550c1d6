// Everyday tasks at 400, 10,000 and 1,000,000 knots of cord: as a sheet, and as a drawing with a border rope.

#include "core/io/NetImport.h"
#include "core/io/SceneFiles.h"
#include "core/io/SceneReader.h"
#include "core/simulation/Simulation.h"
#include "tests/benchmarks/Compare.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"
#include "ui/shell/MainWindow.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace knotwork::testing {
namespace {

/// Lines that cross, 2 mm apart for the largest net.
QString writeDrawing(const QTemporaryDir& folder, std::int64_t side)
{
    QByteArray text = "0\nSECTION\n2\nENTITIES\n";
    for (int i = 0; i < side; ++i)
        for (const QString line : {"10\n%2\n20\n-1\n11\n%2\n21\n1\n", "10\n-1\n20\n%2\n11\n1\n21\n%2\n"})
            text += ("0\nLINE\n8\n%1\n" + line)
                        .arg(i == 0 || i + 1 == side ? "border" : "mesh")
                        .arg(2.0 * i / static_cast<double>(side - 1) - 1, 0, 'f', 9)
                        .toUtf8();
    return writeFile(folder.filePath("lines.dxf"), text + "0\nENDSEC\n0\nEOF\n");
}

QString writePosedNet(const QTemporaryDir& folder, std::int64_t side, bool drawn)
{
    const double spacing = 2.0 / static_cast<double>(side);
    Scene scene =
        sceneFrom(QString(
                      R"({"world": {"adaptive": false}, "view": {"rotation": [0.9, 0.43, 0, 0], "scale": 0.5},
        "objects": [{"type": "net", "shape": {"columns": %1, "rows": %1, "spacing": %2}}]})")
                      .arg(side)
                      .arg(spacing)
                      .toUtf8());
    if (drawn)
        scene.objects[0].body = netFrom(writeDrawing(folder, side), {.weld = 1e-4, .crossings = true});
    applySettings(scene, {"net.slack=0.05", "net.pins=border", "net.material.kind=cord",
                          QString("net.material.diameter=%1").arg(0.05 * spacing)});
    Simulation simulation(scene);
    simulation.step(3);
    simulation.frame().pose(scene);
    writeSceneFile(scene, folder.filePath("net.knotwork"));
    return folder.filePath("net.knotwork");
}

/// For each task, the milliseconds from its last input to the first picture of its result, and the longest
/// that the window was deaf meanwhile.
class TimedWindow {
public:
    TimedWindow(benchmark::State& state, const QTemporaryDir& folder) : m_state(state), m_folder(folder)
    {
        m_heartbeat.callOnTimeout([this] {
            m_stall = std::max(m_stall, static_cast<double>(m_gap.restart()));
            answerDialog();
        });
        m_heartbeat.setTimerType(Qt::PreciseTimer);
        m_heartbeat.start(1);
    }

    void time(const std::string& name, const std::function<void()>& work)
    {
        waitUntil([this] { return !window || window->viewport().isAtRest(); });
        m_stall = 0;
        m_gap.start();
        m_sinceInput.start();
        work();
        waitUntil([this] { return window->viewport().isUpToDate(); });
        m_state.counters[name] = static_cast<double>(m_sinceInput.nsecsElapsed()) / 1e6;
        m_state.counters[name + "_stall"] = m_stall;
    }

    void trigger(const std::string& name, const QString& action, const QString& file = {})
    {
        m_file = file;
        time(name, [&] { window->findChild<QAction*>(action)->trigger(); });
    }

    void stroke(const std::string& name, Tool tool, int moves)
    {
        window->workbench().setTool(tool);
        time(name, [&] {
            const NetFrame& net = window->workbench().frame().nets.at(0);
            const glm::dvec3 seen = eyeAreas({}, window->viewport().size())[0]
                                        .camera(window->workbench().scene().view)
                                        .project(net.position(net.pose->positions.size() * 21 / 40));
            const QPoint knot =
                window->viewport().mapTo(window.get(), QPoint(qRound(seen.x), qRound(seen.y)));
            QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, knot);
            for (int step = 1; step <= moves; ++step) {
                pause();
                QTest::mouseMove(window->windowHandle(), knot + QPoint(12, 8) * step);
            }
            QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, knot + QPoint(12, 8) * moves);
        });
    }

    void slide(const std::string& name, const QString& key)
    {
        time(name, [&] {
            auto* slider = window->findChild<QWidget*>(key)->findChild<QSlider*>();
            QTest::mousePress(slider, Qt::LeftButton);
            for (int step = 0; step < 10; ++step) {
                pause();
                slider->setValue(slider->value() + 3);
            }
            QTest::mouseRelease(slider, Qt::LeftButton);
        });
    }

    static void waitUntil(const std::function<bool()>& done)
    {
        QCoreApplication::processEvents();
        while (!done())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    std::unique_ptr<MainWindow> window;

private:
    /// Between the events of a drag.
    void pause()
    {
        const QDeadlineTimer next(16);
        waitUntil([&] { return next.hasExpired(); });
        m_sinceInput.start();
    }

    void answerDialog()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || qobject_cast<QProgressDialog*>(dialog))
            return;
        if (auto* box = qobject_cast<QMessageBox*>(dialog))
            m_state.SkipWithError(qPrintable(box->text()));
        if (auto* name = dialog->findChild<QLineEdit*>("fileNameEdit"))
            name->setText(m_folder.filePath(m_file));
        dialog->accept();
        m_stall = 0; // what came before was Qt's opening the dialog
        m_sinceInput.start();
    }

    benchmark::State& m_state;
    const QTemporaryDir& m_folder;
    QString m_file;
    QTimer m_heartbeat;
    QElapsedTimer m_gap, m_sinceInput;
    double m_stall = 0;
};

void windowTasks(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString path = writePosedNet(folder, state.range(0), state.range(1) != 0);
    Preferences preferences;
    TimedWindow timed(state, folder);
    std::unique_ptr<MainWindow>& window = timed.window;
    while (state.KeepRunning()) {
        timed.time("start", [&] {
            window = std::make_unique<MainWindow>(preferences);
            window->show();
        });
        Autosave& autosave = window->files().autosave();
        autosave.setDelay(std::chrono::hours(1));
        timed.time("open", [&] { window->files().drop({path}); });
        if (state.range(0) <= 100) {
            timed.trigger("settleAndTables", "settle");
            for (const QString ending : {"csv", "anchors.csv", "dxf", "pdf"})
                timed.trigger(ending.toStdString(), "export." + ending, "out." + ending);
        }
        timed.slide("slideGravity", "gravity");
        timed.slide("slideSlack", "slack");
        timed.stroke("pick", Tool::Grab, 0);
        timed.stroke("grab", Tool::Grab, 10);
        if (window->workbench().document().history().undoable()->label != "Move Knot")
            state.SkipWithError("the drag missed");
        timed.trigger("undo", "undo");
        timed.stroke("box", Tool::Box, 10);
        timed.stroke("brush", Tool::Brush, 10);
        timed.trigger("pin", "pinKnots");
        timed.stroke("cut", Tool::Scissors, 10);
        timed.trigger("save", "save");
        timed.time("autosave", [&] {
            const QSignalSpy stored(&autosave, &Autosave::stored);
            autosave.setDelay({});
            window->workbench().edit("", [](Scene& scene) { scene.world.friction /= 2; });
            TimedWindow::waitUntil([&] { return !stored.isEmpty(); });
        });
        for (const char* style : {"surface", "surfaceKnots", "knots", "wire", "wireKnots"})
            timed.trigger(style, "nextStyle");
        for (const QString ending : {"glb", "obj", "ply", "stl"})
            timed.trigger(ending.toStdString(), "exportModel", "out." + ending);
        timed.trigger("png", "exportPicture", "out.png");
        timed.trigger("stereo", "stereo");
        window->workbench().display().toggleStereo();
        timed.time("tension", [&] {
            window->workbench().document().changeView(
                [](View& view) { view.colouring = Colouring::Tension; });
        });
    }
}
BENCHMARK(windowTasks)->ArgsProduct({{20, 100, 1000}, {0, 1}})->Iterations(1);

void commandTasks(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString path = writePosedNet(folder, state.range(0), state.range(1) != 0);
    const auto task = [&](const QString& name, const QStringList& arguments) {
        int status = 0;
        state.counters[name.toStdString()] = millisecondsOf([&] { status = Run(arguments).status; });
        if (status != 0)
            state.SkipWithError(qPrintable(name));
    };
    while (state.KeepRunning()) {
        if (state.range(1) != 0)
            task("import",
                 {"info",
                  writeFile(folder.filePath("import.knotwork"),
                            R"({"objects": [{"type": "net", "shape": {"kind": "file", "path": "lines.dxf",
                                    "weld": 1e-4, "crossings": true}}]})")});
        task("info", {"info", path});
        task("report", {"simulate", path, "--frames", "0", "--json", "--full"});
        task("png", {"render", path, "-o", folder.filePath("out.png")});
        for (const QString ending : {"knotwork", "glb", "obj", "ply", "stl"})
            task(ending, {"simulate", path, "--frames", "0", "-o", folder.filePath("out." + ending)});
        for (const QString ending : {"csv", "dxf", "pdf"})
            if (state.range(0) <= 100)
                task(ending, {"settle", path, "-o", folder.filePath("out." + ending)});
    }
}
BENCHMARK(commandTasks)->ArgsProduct({{20, 100, 1000}, {0, 1}})->Iterations(1);

} // namespace
} // namespace knotwork::testing
