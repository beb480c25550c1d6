#include "tests/support/Pictures.h"
#include "tests/support/Testing.h"

#include <QtWidgets>

namespace knotwork::testing {

/// Weston runs as a window of the tests' X screen, and the real program inside that.
class WaylandTest : public QObject {
    Q_OBJECT

    static auto started(QProcess& process, const QString& program, const QStringList& arguments)
    {
        process.start(program, arguments);
        return qScopeGuard([&process] {
            process.terminate();
            process.waitForFinished();
        });
    }

private slots:
    void theWindowDrawsTheStartUpNet()
    {
        const QTemporaryDir runtime;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_RUNTIME_DIR", runtime.path());
        QProcess weston;
        weston.setProcessEnvironment(environment);
        const auto stopWeston = started(weston, "weston",
                                        {"--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so",
                                         "--no-config", "--socket=wayland", "--width=1366", "--height=768"});
        QTRY_VERIFY2_WITH_TIMEOUT(QFile::exists(runtime.filePath("wayland")), weston.readAllStandardError(),
                                  30'000);

        environment.remove("DISPLAY");
        environment.insert("WAYLAND_DISPLAY", "wayland");
        environment.insert("QT_QPA_PLATFORM", "wayland");
        QProcess program;
        program.setProcessEnvironment(environment);
        const auto stopProgram = started(program, programPath(), {});
        const auto showsKnotsAndPins = [] {
            const QImage view =
                QGuiApplication::primaryScreen()->grabWindow(0).toImage().copy(400, 140, 560, 400);
            return centreOf(view, isRed) && centreOf(view, isBlue);
        };
        QTRY_VERIFY2_WITH_TIMEOUT(showsKnotsAndPins(), program.readAllStandardError(), 60'000);
    }
};

KNOTWORK_TEST(WaylandTest)

} // namespace knotwork::testing

#include "WaylandTest.moc"
