#include "app/Command.h"
#include "app/CommandLine.h"
#include "core/base/Text.h"
#include "core/paper/Papers.h"
#include "ui/shell/Desktop.h"
#include "ui/workbench/Language.h"

#include <QApplication>
#include <clocale>

namespace {

using namespace knotwork;

#ifdef Q_OS_LINUX
using HeadlessApplication = QCoreApplication;
#else
using HeadlessApplication = QGuiApplication; // see QtContext.cpp
#endif

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// Turns what `work` throws into a message and an exit status.
int run(const std::function<int(const QStringList&)>& work)
{
    std::setlocale(LC_NUMERIC, "C"); // Qt has just adopted the user's, under which strtod("1.5") can be 1
    useLanguage(Language::System);
    try {
        return work(QCoreApplication::arguments().mid(1));
    } catch (const UsageError& error) {
        printMessage(error.message());
        return static_cast<int>(ExitStatus::WrongUsage);
    } catch (const NotConverged& error) {
        printMessage(error.message());
        return static_cast<int>(ExitStatus::NotConverged);
    } catch (const std::exception& exception) {
        printMessage(describe(exception));
        return static_cast<int>(ExitStatus::Failed);
    }
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("knotwork");
    QCoreApplication::setApplicationVersion(KNOTWORK_VERSION);

    if (const QStringList arguments(argv + 1, argv + argc); isHeadless(arguments)) {
        if (std::ranges::any_of(arguments, [](const QString& path) {
                return paperKindOf(path).has_value();
            })) { // for its fonts
            if (std::is_same_v<HeadlessApplication, QCoreApplication>)
                qputenv("QT_QPA_PLATFORM", "offscreen");
            const QGuiApplication application(argc, argv);
            return run(runHeadless);
        }
        const HeadlessApplication application(argc, argv);
        return run(runHeadless);
    }
    if (!hasDisplay()) {
        const QCoreApplication application(argc, argv);
        return run([](const QStringList& arguments) -> int {
            windowFiles(arguments);
            throw Error(Text::tr(
                "There is no display for the window. knotwork --help lists the commands that need none."));
        });
    }
    Desktop::prepare();
    const QApplication application(argc, argv);
    return run([](const QStringList& arguments) { return Desktop().run(windowFiles(arguments)); });
}
