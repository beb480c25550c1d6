#include "core/io/SceneFiles.h"
#include "core/scene/SceneEdits.h"
#include "tests/window/WindowFixture.h"
#include "ui/shell/Desktop.h"

#include <QApplication>
#include <QProcess>
#include <iostream>

namespace knotwork::testing {
namespace {

/// The number stands at the start of the file and at its end, with a long pose between.
void stamp(Scene& scene, int number)
{
    scene.world.iterations = number;
    scene.objects.at(1).name = QString::number(number);
    moveKnot(scene.objects[0], 7, {0, number, 0});
}

int stampOf(const QString& path)
{
    const Scene scene = sceneIn(path);
    const int number = scene.world.iterations;
    return scene.objects.at(1).name == QString::number(number) &&
                   knotPosition(scene.objects[0], 7).y == number
               ? number
               : -1;
}

} // namespace

int editAndSaveUntilKilled(const QString& path)
{
    Preferences preferences;
    MainWindow window(preferences);
    window.files().drop({path});
    window.files().autosave().setDelay({});
    // Each number that is printed is safe from then on: saved, or kept for recovery.
    for (int number = 2; number < 10'000; ++number) {
        QEventLoop loop;
        QObject::connect(&window.files().autosave(), &Autosave::stored, &loop, &QEventLoop::quit);
        window.workbench().edit("stamp", [&](Scene& scene) { stamp(scene, number); });
        loop.exec();
        std::cout << number << '\n' << std::flush;
        if (number % 2 == 1 && !window.files().save())
            return 1;
    }
    return 0;
}

class RecoveryTest : public WindowFixture {
    Q_OBJECT

    QString writeFirstScene(const QString& name)
    {
        Scene scene = sceneFrom(
            R"({"objects": [{"type": "net", "shape": {"columns": 150, "rows": 150}}, {"type": "walk"}]})");
        stamp(scene, 1);
        writeSceneFile(scene, m_folder->filePath(name));
        return m_folder->filePath(name);
    }

    /// Returns the last number that the victim called safe.
    static int killAfter(const QString& path, unsigned long microseconds)
    {
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--victim", path});
        victim.waitForReadyRead(60'000);
        QThread::usleep(microseconds);
        victim.kill();
        victim.waitForFinished();
        return victim.readAll().trimmed().split('\n').last().toInt();
    }

private slots:
    void aKillAtAnyMomentLosesNothing()
    {
        Random random(4);
        int recoveries = 0;
        for (int round = 0; round < 100; ++round) {
            const QString path = writeFirstScene("scene.knotwork");
            const int safe = killAfter(path, random.bits() % 60'000);
            QVERIFY(safe >= 2);
            const int saved = stampOf(path);
            QVERIFY(saved >= std::max(1, safe - 2) && saved % 2 == 1);

            const auto offered = RecoverySlot::abandoned(FileCommands::recoveryFolder());
            if (saved < safe) {
                QCOMPARE(offered.size(), 1U);
                QVERIFY(stampOf(offered[0]->scenePath()) >= safe);
                QCOMPARE(offered[0]->origin().path, path);
                ++recoveries;
            }
            for (const auto& slot : offered)
                slot->clear();
        }
        QVERIFY2(recoveries >= 20, qPrintable(QString::number(recoveries)));
    }

    void eachCrashedWindowIsOfferedAndNoLivingOne()
    {
        m_window->files().autosave().setDelay({});
        type("gravity", "3");
        const QDir folder(FileCommands::recoveryFolder());
        QTRY_COMPARE(folder.entryList({"*.knotwork"}).size(), 1);
        for (const int number : {5, 6}) {
            Scene scene = sceneIn(writeFirstScene("scene.knotwork"));
            stamp(scene, number);
            RecoverySlot::create(folder.path())->store(scene, {m_folder->filePath("scene.knotwork")});
        }

        Desktop desktop;
        answer("Recover");
        answer("Recover");
        MainWindow* first = desktop.openWindow();
        desktop.offerRecovery(first, first);
        std::multiset<int> open;
        for (QWidget* widget : QApplication::topLevelWidgets())
            if (auto* window = qobject_cast<MainWindow*>(widget);
                window && window != m_window.get() && window->isWindowModified())
                open.insert(window->workbench().scene().world.iterations);
        QVERIFY(open == std::multiset({5, 6}));
        QVERIFY(RecoverySlot::abandoned(folder.path()).empty());

        m_window.reset(); // a clean end leaves nothing to recover
        QCOMPARE(folder.entryList({"*.knotwork"}).size(), 2);
    }
};

KNOTWORK_TEST(RecoveryTest)

} // namespace knotwork::testing

#include "RecoveryTest.moc"
