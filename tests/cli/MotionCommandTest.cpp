#include "tests/support/Nets.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class MotionCommandTest : public QObject {
    Q_OBJECT

    QString sceneFile(const Scene& scene)
    {
        return writeFile(m_folder.filePath("in.knotwork"), textOf(scene));
    }

    QTemporaryDir m_folder;

private slots:
    void simulateReportsPeaksBodiesAndEnergy()
    {
        const QString path = sceneFile(catchScene(21, {"ball.mass=10"}));
        const nlohmann::json report = Run({"simulate", path, "--frames", "12", "--json", "--full"}).report();
        QVERIFY(report["faithful"] == true && report["warnings"].empty());
        const nlohmann::json& net = report["nets"][0];
        QVERIFY(net["peakTension"] > net["maxTension"] && net["deepest"] < net["lowest"]);
        QVERIFY(net["anchors"][10]["peak"] > 100);
        const nlohmann::json& ball = report["bodies"][0];
        QVERIFY(ball["name"] == "ball" && ball["velocity"][1] > 0 && ball["position"][1] > 0 &&
                ball["peakAcceleration"] > 100);
        VERIFY_NEAR(ball["lowest"].get<double>(), net["deepest"].get<double>(), 0.02);
        double sum = -report["energy"]["work"].get<double>();
        for (const char* part : {"kinetic", "elastic", "potential", "lost"})
            sum += report["energy"][part].get<double>();
        VERIFY_NEAR(sum, 5 * 11.72 * 11.72 + 98.1 * 0.2521, 1e-6);

        const Run quick(
            {"simulate", path, "--frames", "2", "--json", "--full", "--set", "world.stepping=quick"});
        QVERIFY(quick.report()["faithful"] == false && !quick.output.contains("\"peak"));
        VERIFY_MENTIONS(quick.messages, "true only at rest");
    }

    void aHistoryHasARowForTheStartAndForEachFrame()
    {
        const QString history = m_folder.filePath("run.history.csv");
        const Run run({"simulate", sceneFile(catchScene(11, {"net.watch=[0,1,60]", "ball.name==ball"})),
                       "--frames", "5", "-o", history});
        QCOMPARE(run.status, 0);
        const QStringList rows = QString(contentsOf(history)).trimmed().split("\r\n");
        QCOMPARE(rows.size(), 7);
        const QStringList headings = rows[0].split(',');
        for (const QString column :
             {"time_s", "kinetic_J", "lost_J", "'=ball.height_m", "ball.acceleration_m_s2", "net.knot60.y_m",
              "net.pin0.force_N", "net.thread0.tension_N"})
            VERIFY_MENTIONS(rows[0], column);
        QCOMPARE(rows[1].split(',').at(headings.indexOf("\"'=ball.height_m\"")), "0.2521");
        QVERIFY(rows[6].startsWith("5,0.083333333,") && rows[6].split(',').size() == headings.size());
    }

    void settleReportsContacts()
    {
        const nlohmann::json report =
            Run({"settle", sceneFile(catchScene(11, {"ball.mass=10"})), "--json"}).report();
        const nlohmann::json& contact = report["contacts"][0];
        QVERIFY(contact["net"] == "net" && contact["with"] == "ball");
        VERIFY_NEAR(contact["force"][1].get<double>(), 98.1, 0.5);
        VERIFY_BELOW(report["bodies"][0]["position"][1].get<double>(), 0.24);
    }

    void dropGivesAVerdict()
    {
        Scene scene = catchScene(21, {"world.floor=-1"});
        scene.objects.pop_back();
        const QString path = sceneFile(scene);
        const Run run({"drop", path, "--mass", "20", "--height", "1", "--at", "0.2,-0.1", "-o",
                       m_folder.filePath("drop.knotwork")});
        VERIFY_MENTIONS(run.output, "The net catches the ball.");
        VERIFY_MENTIONS(run.output, "does not replace a physical test");
        QCOMPARE(sceneIn(m_folder.filePath("drop.knotwork")).objects.at(1).position.z, -0.1);
        const Run failed({"drop", path, "--height", "20", "--json"});
        QVERIFY(failed.status == 0 && failed.report()["passes"] == false);
        VERIFY_MENTIONS(failed.messages, "A thread breaks");
        QCOMPARE(Run({"drop", path, "--mass", "heavy"}).status, 2);
    }
};

KNOTWORK_TEST(MotionCommandTest)

} // namespace knotwork::testing

#include "MotionCommandTest.moc"
