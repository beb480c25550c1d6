#include "tests/support/Pictures.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class CommandLineTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString file(const QString& name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
    QString m_sheet = dataPath("reference/classic-sheet.knotwork");

private slots:
    void simulateReports()
    {
        const nlohmann::json report =
            Run({"simulate", m_sheet, "--frames", "1500", "--json", "--full", "--workers", "1"}).report();
        QCOMPARE(report["substeps"].get<int>(), 7500);
        const nlohmann::json& net = report["nets"][0];
        VERIFY_NEAR(net["lowest"].get<double>(), -0.70492, 1e-4);
        QVERIFY(net["knotCount"] == 400 && net["positions"].size() == 400 && net["threads"].size() == 760 &&
                net["anchors"].size() == 4);
        QCOMPARE(net["threads"][0].dump(), "[0,1,0.04,0]");

        const QString walk =
            writeFile(file("walk.knotwork"), R"({"objects": [{"type": "walk", "points": 7}]})");
        QCOMPARE(Run({"simulate", walk, "--frames", "0", "--json", "--full"})
                     .report()["walks"][0]["positions"]
                     .size(),
                 7U);
        QCOMPARE(Run({"simulate", m_sheet, "--frames=0", "--json", "--set", "net.shape.rows=50"})
                     .report()["nets"][0]["knotCount"]
                     .get<int>(),
                 1000);
    }

    void twoRunsOf100FramesEqualOneOf200()
    {
        QCOMPARE(Run({"simulate", m_sheet, "--frames", "100", "-o", file("a.knotwork")}).status, 0);
        QCOMPARE(Run({"simulate", file("a.knotwork"), "--frames", "100", "-o", file("b.knotwork")}).status,
                 0);
        QCOMPARE(Run({"simulate", m_sheet, "--frames", "200", "-o", file("c.knotwork")}).status, 0);
        QCOMPARE(contentsOf(file("b.knotwork")), contentsOf(file("c.knotwork")));
    }

    void settleReportsAndExports()
    {
        const Run run({"settle", dataPath("reference/play-net.knotwork"), "--json", "--full", "-o",
                       file("s.knotwork"), "-o", file("s.csv"), "-o", file("s.pdf")});
        QVERIFY2(run.status == 0 && run.report()["converged"] == true && run.report()["residual"] < 1e-6,
                 qPrintable(run.messages));
        VERIFY_NEAR(run.report()["nets"][0]["maxTension"].get<double>(), 1040.1, 0.1);
        QVERIFY(contentsOf(file("s.pdf")).startsWith("%PDF") && contentsOf(file("s.csv")).count('\n') == 51);

        const Run loose(
            {"settle", file("s.knotwork"), "--set", "net.pins=none", "--json", "-o", file("loose.csv")});
        QVERIFY(loose.status == 3 && loose.report()["converged"] == false &&
                !QFile::exists(file("loose.csv")));
    }

    void infoDescribesAModel()
    {
        const nlohmann::json report = Run({"info", writeTexturedSquare(file("info")), "--json"}).report();
        QCOMPARE(report["triangles"].get<int>(), 2);
        QCOMPARE(report["bounds"].dump(), "[[-0.5,-0.5,0],[0.5,0.5,0]]");
        QCOMPARE(report["materials"].back().dump(),
                 R"({"name":"Paint","shininess":12,"textures":[{"found":true,"height":3,"index":0,)"
                 R"("source":".\\maps\\red.png","type":"diffuse","width":5}]})");
    }

    void renderNeedsNoDisplay()
    {
        QVERIFY(qEnvironmentVariableIsEmpty("DISPLAY"));
        QCOMPARE(
            Run({"render", writeTexturedSquare(file("render")), "-o", file("a.png"), "--size", "301x200"})
                .status,
            0);
        const QImage picture(file("a.png"));
        QCOMPARE(picture.size(), QSize(301, 200));
        QVERIFY(isRed(picture.pixelColor(150, 100)));
    }

    void aPackedSceneOutlivesItsSources()
    {
        writeTexturedSquare(file("sources"));
        const QString scene = writeFile(
            file("sources/scene.knotwork"),
            R"({"view": {"style": "surface", "scale": 1}, "objects": [{"type": "model", "path": "square.obj"}]})");
        QCOMPARE(Run({"render", scene, "-o", file("before.png")}).status, 0);
        QCOMPARE(Run({"simulate", scene, "--frames", "0", "--pack", "-o", file("packed.knotwork")}).status,
                 0);
        QVERIFY(QDir(file("sources")).removeRecursively());
        QCOMPARE(Run({"render", file("packed.knotwork"), "-o", file("after.png")}).messages, "");
        QVERIFY(isRed(QImage(file("after.png")).pixelColor(640, 480)));
        QCOMPARE(QImage(file("after.png")), QImage(file("before.png")));
    }

    void failuresHaveAStatusAndWriteNothing()
    {
        const QString out = writeFile(file("kept.knotwork"), "old");
        const auto expect = [&](int status, const QString& message, const QStringList& arguments) {
            const Run run(arguments);
            VERIFY_MENTIONS(run.messages, message);
            QCOMPARE(run.status, status);
            QVERIFY(run.output.isEmpty() && contentsOf(out) == "old");
        };
        expect(1, "no such file", {"simulate", file("none.knotwork"), "--frames", "1", "-o", out});
        expect(1, "Could not write",
               {"simulate", m_sheet, "--frames", "1", "-o", out, "-o", file("no/folder.knotwork")});
        expect(1, "no display", {m_sheet});
        expect(2, "\"rows\"", {"simulate", m_sheet, "--frames", "1", "-o", out, "--set", "net.shape.rws=3"});
        expect(2, "--frames", {"simulate", m_sheet, "-o", out});
        expect(2, "whole number", {"simulate", m_sheet, "--frames", "-1"});
        expect(2, "\"simulate\"", {"simulat", m_sheet, "--frames", "1"});
        expect(2, "anaglyph", {"render", m_sheet, "-o", file("x.png"), "--stereo", "red"});
        expect(2, "16384", {"render", m_sheet, "-o", file("x.png"), "--size", "99999x1"});
    }

    void helpAndVersionWork()
    {
        VERIFY_MENTIONS(Run({"--help"}).output, "knotwork render FILE");
        VERIFY_MENTIONS(Run({"render", "--help"}).output, "--swap-eyes");
        VERIFY_MENTIONS(Run({"--version"}).output, "Knotwork 0.");
    }

    void messagesFollowTheLocaleAndNumbersDoNot()
    {
        const QStringList spanish{"LC_ALL=es_ES.UTF-8"};
        VERIFY_MENTIONS(Run({"info", file("none.obj")}, spanish).messages, "No existe");
        const Run run({"simulate", m_sheet, "--frames", "0", "--set", "world.gravity=1.5", "--json", "-o",
                       file("es.knotwork")},
                      spanish);
        VERIFY_MENTIONS(run.output, "\"lowest\": 0.5");
        VERIFY_MENTIONS(contentsOf(file("es.knotwork")), "\"gravity\": 1.5");
    }

#ifdef Q_OS_LINUX
    void missingOpenGlIsSaidInWords()
    {
        const Run run({"render", m_sheet, "-o", file("x.png")},
                      {"__EGL_VENDOR_LIBRARY_FILENAMES=" + file("none.json")});
        VERIFY_MENTIONS(run.messages, "needs OpenGL 3.3");
        QCOMPARE(run.status, 1);
    }

    void aCrashOfTheImporterIsAMessage()
    {
        QDir().mkpath(file("bin"));
        QVERIFY(QFile::copy(programPath(), file("bin/knotwork")));
        QFile::setPermissions(writeFile(file("bin/knotwork-import"), "#!/bin/sh\nkill -KILL $$\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        const Run run({"info", dataPath("samples/axes/y-up.fbx")}, {}, file("bin/knotwork"));
        VERIFY_MENTIONS(run.messages, "crashed on this file");
        QCOMPARE(run.status, 1);
    }
#endif
};

KNOTWORK_TEST(CommandLineTest)

} // namespace knotwork::testing

#include "CommandLineTest.moc"
