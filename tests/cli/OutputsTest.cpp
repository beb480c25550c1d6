#include "core/io/SceneFiles.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"

#include <QProcess>
#include <QStandardPaths>
#include <filesystem>

#ifdef Q_OS_LINUX
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace knotwork::testing {

/// What the command line writes never destroys anything.
class OutputsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString file(const QString& name) const { return m_folder->filePath(name); }
    [[nodiscard]] QStringList listing() const
    {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    [[nodiscard]] QStringList film(const QString& name, int frames) const
    {
        return {"render", m_scene,   "--size", "160x120", "--frames", QString::number(frames),
                "-o",     file(name)};
    }
    static void verifyRefused(const QStringList& arguments, const QString& victim)
    {
        const QByteArray before = contentsOf(victim);
        const Run run(arguments);
        VERIFY_MENTIONS(run.messages, "This would replace " + QFileInfo(victim).fileName());
        QVERIFY(run.status == 2 && contentsOf(victim) == before);
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_scene = sourcePath("resources/start-up.knotwork");

private slots:
    void init() { m_folder.emplace(); }

    void aPartOfASceneDoesNotReplaceTheWhole()
    {
        const QString scene = writeFile(file("a.knotwork"), contentsOf(m_scene));
        verifyRefused({"simulate", scene, "--frames", "0", "--only", "net", "-o", scene}, scene);
    }

    void aDrawingIsSettledByItsLayersAndItsOmissionsAreReported()
    {
        const QString lines = writeFile(
            file("a.obj"), "v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\ng rim\nl 1 2 3 4 1\ng aid\nl 1 3\n");
        QCOMPARE(Run({"settle", lines, "--json"}).report()["nets"].size(), 1U);
        const Run run({"settle", lines, "--layers", "RIM", "--json"});
        VERIFY_MENTIONS(run.messages, "Layers left out: 1 (aid)");
        VERIFY_MENTIONS(run.report()["warnings"].dump().c_str(), "Layers left out: 1 (aid)");
        VERIFY_MENTIONS(Run({"info", lines, "--unit", "cm", "--up", "z"}).output, "0.01 × 0.01 × 0 m");
        const Run faces({"settle", writeTexturedSquare(m_folder->path())});
        QVERIFY(faces.status == 1 && faces.messages.contains("no net to settle"));

        const QString table = writeFile(file("a.csv"), "id,x,y,z\nS\xfc,0,0,0\nB,1,0,0\n");
        QVERIFY(Run({"info", table}).status == 1 &&
                Run({"info", table, "--encoding", "windows-1252"}).status == 0);
        QCOMPARE(Run({"info", table, "--layers", "a"}).status, 2);
        const QByteArray json =
            R"({"objects": [{"type": "net", "shape": {"kind": "file", "path": "a.obj", "layers": ["aid"]}},
            {"type": "net", "name": "b", "shape": {"kind": "file", "path": "a.csv", "encoding": "windows-1252"}}]})";
        const Scene scene = sceneFrom(json, m_folder->path());
        QVERIFY(scene.objects[0].as<Net>()->shape.threadCount() == 1 &&
                scene.objects[1].as<Net>()->listedPins[0].name == "Sü");
    }

    void anOutputIsNeverAnInput()
    {
        const QString table = writeFile(file("a.csv"), contentsOf(dataPath("samples/lines/anchors.csv")));
        QVERIFY(QFile::link(table, file("soft.csv")));
        std::filesystem::create_hard_link(table.toStdString(), file("hard.csv").toStdString());
        for (const char* name : {"a.csv", "./a.csv", "soft.csv", "hard.csv"})
            verifyRefused({"settle", table, "-o", file(name)}, table);
        const QString drawn =
            writeFile(file("drawn.knotwork"),
                      R"({"objects": [{"type": "net", "shape": {"kind": "file", "path": "a.csv"}}]})");
        verifyRefused({"settle", drawn, "-o", table}, table);

        const QString model = writeTexturedSquare(m_folder->path());
        verifyRefused({"simulate", model, "--frames", "0", "-o", model}, model);
        verifyRefused({"render", model, "-o", file("maps/red.png")}, file("maps/red.png"));
        QVERIFY(QFile::rename(model, file("renamed.obj"))); // its material file is still square.mtl
        verifyRefused({"simulate", file("renamed.obj"), "--frames", "0", "-o", model}, file("square.mtl"));
        const QString picture = writeFile(file("take-03.png"), contentsOf(file("maps/red.png")));
        verifyRefused(film("take-##.png", 2) << "--set" << "net.picture.path=" + picture, picture);
    }

    void aSceneMayReplaceItself()
    {
        const QString scene = writeFile(file("a.knotwork"), contentsOf(m_scene));
        QCOMPARE(Run({"simulate", scene, "--set", "net.shape.rows=5", "--refine", "net", "--set",
                      "net.shape.columns=4", "--frames", "3", "-o", scene})
                     .status,
                 0);
        QVERIFY(sceneIn(scene).frame == 3 && sceneIn(scene).knotCount() == 4 * 9);
    }

    void aShorterSequenceLeavesNoStaleFrames()
    {
        writeFile(file("take-2027.png"), "mine");
        QCOMPARE(Run(film("take-##.png", 5)).status, 0);
        QCOMPARE(Run(film("take-##.png", 2)).status, 0);
        QCOMPARE(listing(), QStringList({"take-01.png", "take-02.png", "take-2027.png"}));
    }

    void packStoresASharedModelOnce()
    {
        writeTexturedSquare(file("parts"));
        const QString scene =
            writeFile(file("parts/a.knotwork"), R"({"objects": [{"type": "model", "path": "square.obj"},
            {"type": "model", "path": "square.obj"}, {"type": "net", "picture": {"path": "square.obj"}}]})");
        QCOMPARE(Run({"simulate", scene, "--frames", "0", "--pack", "-o", file("p.knotwork")}).status, 0);
        QCOMPARE(contentsOf(file("p.knotwork")).count("\"data\""), 3); // the OBJ, its MTL and its texture
        QVERIFY(QDir(file("parts")).removeRecursively());
        // The object that held the files is left out, so another must take them over.
        const Run run(
            {"simulate", file("p.knotwork"), "--frames", "0", "--only", "model 2", "-o", file("q.knotwork")});
        QVERIFY(run.status == 0 && Run({"info", file("q.knotwork")}).messages.isEmpty());
    }

    void cancelInterruptsTheImportOfADrawing()
    {
        for (const char* name : {"square-lines.dxf", "loop.obj"}) {
            Progress progress;
            progress.cancel();
            QVERIFY_THROWS_EXCEPTION(Cancelled, importNet(dataPath("samples/lines/") + name, {}, progress));
        }
    }

#ifdef Q_OS_LINUX
    void aFullDiskIsNamedAndKeepsTheOldFile()
    {
        const auto onSmallDisk = [&](const QString& script, const QStringList& arguments) {
            return Run(QStringList{"-rm", "sh", "-c",
                                   R"(mount -t tmpfs -o size=64k none "$0" && cd "$0" && )" + script,
                                   m_folder->path()} +
                           arguments,
                       {}, "unshare");
        };
        if (onSmallDisk("true", {}).status != 0)
            QSKIP("This system does not let a test mount a small disk.");
        for (const auto& [name, old] : {std::pair{"a.mp4", "a.mp4"},
                                        {"a.gif", "a.gif"},
                                        {"a-##.png", "a-01.png"},
                                        {"a.png", "a.png"}}) {
            const Run run = onSmallDisk(
                QString(R"(echo old >%1; "$@"; echo $?; ls -A; cat %1)").arg(old),
                {programPath(), "render", m_scene, "--frames", "30", "--size", "1280x960", "-o", name});
            VERIFY_MENTIONS(run.messages, "the disk is full");
            QCOMPARE(run.output, QString("1\n%1\nold\n").arg(old));
        }
    }

    void aFilmThatIsCutShortInSilenceIsNoticed()
    {
        // This ffmpeg writes half of the film, and ends as if all were well.
        const QString script =
            "#!/bin/sh\n" + QStandardPaths::findExecutable("ffmpeg") +
            " \"$@\" || exit\n"
            "for last; do :; done\n"
            "film=${last#file:}\n"
            "[ \"$film\" = \"$last\" ] || truncate -s $(($(stat -c %s \"$film\") / 2)) \"$film\"\n";
        QFile::setPermissions(writeFile(file("bin/ffmpeg"), script.toUtf8()),
                              QFile::ReadOwner | QFile::ExeOwner);
        for (const char* name : {"a.mp4", "a.gif"}) {
            writeFile(file(name), "old");
            QCOMPARE(Run(film(name, 30), {"PATH=" + file("bin") + ':' + qgetenv("PATH")}).status, 1);
            QCOMPARE(contentsOf(file(name)), "old");
        }
    }

    void anInterruptLeavesNothingBehind()
    {
        for (const auto& [name, signal] :
             {std::pair{"a.mp4", SIGINT}, {"a-####.png", SIGTERM}, {"a.gif", SIGHUP}}) {
            QProcess process;
            process.setChildProcessModifier([number = signal] { std::signal(number, SIG_DFL); });
            process.start(programPath(), film(name, 100'000));
            QTRY_VERIFY_WITH_TIMEOUT(!listing().isEmpty(), 30'000);
            kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished() && process.exitStatus() == QProcess::CrashExit);
            QCOMPARE(listing(), QStringList());
        }
    }

    void aTerminalShowsProgress()
    {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        QVERIFY(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
        QProcess process;
        const auto stop = qScopeGuard([&] {
            process.kill();
            process.waitForFinished();
            close(terminal);
        });
        process.setStandardErrorFile(ptsname(terminal));
        process.start(programPath(), {"simulate", m_scene, "--frames", "2000000000"});
        QByteArray shown;
        const auto readOn = [&] {
            std::array<char, 256> bytes{};
            shown.append(bytes.data(), std::max<ssize_t>(0, read(terminal, bytes.data(), bytes.size())));
            return shown.contains("Simulating… 0 %");
        };
        QTRY_VERIFY_WITH_TIMEOUT(readOn(), 30'000);
    }
#endif
};

KNOTWORK_TEST(OutputsTest)

} // namespace knotwork::testing

#include "OutputsTest.moc"
