#include "tests/support/Run.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class CaseCommandTest : public QObject {
    Q_OBJECT

    static Run settleLoft(const QStringList& more)
    {
        return Run(QStringList{"settle", sourcePath("resources/examples/loft-net.knotwork")} + more);
    }

    QTemporaryDir m_folder;

private slots:
    void theReportHasEachCase()
    {
        const nlohmann::json all = settleLoft({"--json", "--set", "world.floor=-2"}).report();
        QVERIFY(all["passes"] == true && all["cases"].size() == 2 && all["cases"][1]["name"] == "Snow");
        const nlohmann::json& snowed = all["cases"][1]["nets"][0];
        VERIFY_NEAR(snowed["clearance"].get<double>(), 2 - snowed["sag"].get<double>(), 1e-6);
        QVERIFY(all["nets"][0]["deflection"] == 0 && snowed["deflection"] > 0.05);

        const nlohmann::json one =
            settleLoft({"--json", "--case", "Snow", "--workers", "1", "--set", "world.floor=-2"}).report();
        QVERIFY(one["cases"].size() == 1 && one["nets"][0] == snowed);
        VERIFY_MENTIONS(QString::fromStdString(one["warnings"].dump()), "was solved, of 2");
        const Run unknown = settleLoft({"--case", "Rain"});
        QCOMPARE(unknown.status, 2);
        VERIFY_MENTIONS(unknown.messages, "Two people, Snow");
    }

    void aFailedCheckIsAResultAndIsTold()
    {
        const QStringList paths{m_folder.filePath("a.pdf"), m_folder.filePath("a.shop.dxf")};
        for (const QString& path : paths) {
            const Run run = settleLoft({"--set", "net.material.breakingLoad=300", "-o", path});
            QCOMPARE(run.status, 0);
            VERIFY_MENTIONS(run.messages, "A rope is overloaded");
            VERIFY_MENTIONS(run.messages, "(Two people; netting");
        }
        QVERIFY(contentsOf(paths[0]).startsWith("%PDF") && contentsOf(paths[1]).contains("\nFAILS"));
    }

    void aCaseWithoutAnAnswerWritesNothing()
    {
        const QString path = m_folder.filePath("b.csv");
        const Run run = settleLoft(
            {"--json", "--set", R"(cases=[{"name": "fine"}, {"name": "beside", "drop": {"at": [50, 0, 0]}}])",
             "-o", path});
        QCOMPARE(run.status, 3);
        QVERIFY(run.report()["cases"][0]["converged"] == true &&
                run.report()["cases"][1]["converged"] == false && !QFile::exists(path));
        VERIFY_MENTIONS(run.messages, "beside: The ball would meet no net");
    }
};

KNOTWORK_TEST(CaseCommandTest)

} // namespace knotwork::testing

#include "CaseCommandTest.moc"
