#include "tests/window/WindowFixture.h"
#include "ui/shell/Desktop.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace knotwork;
    // Never the user's own preferences. A victim uses those of the test that started it.
    const bool isVictim = argc == 3 && QByteArray(argv[1]) == "--victim";
    std::optional<QTemporaryDir> home;
    if (!isVictim) {
        qputenv("XDG_CONFIG_HOME", home.emplace().path().toUtf8());
        qputenv("XDG_DATA_HOME", home->path().toUtf8());
    }
    QCoreApplication::setApplicationName("knotwork");
    Desktop::prepare();
    const QApplication application(argc, argv);
    return isVictim ? testing::editAndSaveUntilKilled(argv[2]) : testing::runNamedTest();
}
