#include "core/io/Migration.h"
#include "core/io/SceneFiles.h"
#include "core/io/SceneReader.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

#include <QScopeGuard>
#ifdef Q_OS_UNIX
#include <csignal>
#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace knotwork::testing {

class SceneFileTest : public QObject {
    Q_OBJECT

private slots:
    void scenesOfEveryReleaseOpenWhole()
    {
        const QFileInfoList files = QDir(dataPath("released")).entryInfoList({"*.knotwork"});
        QVERIFY(files.size() >= 2);
        for (const QFileInfo& file : files) {
            Scene scene = sceneIn(file.filePath());
            Progress progress;
            importModels(scene, progress);
            QCOMPARE(modelWarnings(scene), QStringList());
            nlohmann::json saved = nlohmann::json::parse(contentsOf(file.filePath()).toStdString());
            const std::size_t values = saved.flatten().size();
            migrate(saved);
            saved = saved.flatten();
            QCOMPARE(saved.size(), values);
            nlohmann::json again = nlohmann::json::parse(textOf(scene).toStdString());
            for (std::size_t i = 0; i < scene.objects.size(); ++i) // alone, so that it shares no packed file
                again["objects"][i] = nlohmann::json::parse(
                    textOf({.objects = {scene.objects[i]}}).toStdString())["objects"][0];
            again = again.flatten();
            QCOMPARE(textOf(sceneFrom(textOf(scene))), textOf(scene));
            for (const auto& [key, value] : saved.items())
                QVERIFY2(again.contains(key) && again[key] == value, key.c_str());
        }
    }

    void versionOneKeepsItsDampingAndItsPose()
    {
        QCOMPARE(sceneFrom(R"({"version": 1})").world.damping, 2.0);
        QCOMPARE(sceneFrom(R"({"version": 1, "world": {"damping": 0.3}})").world.damping, 0.3);
        QCOMPARE(sceneFrom(R"({"version": 2})").world.damping, 0.0);
        VERIFY_MENTIONS(errorOf([] { sceneFrom(R"({"version": 1, "world": 3})"); }), "world");
        VERIFY_MENTIONS(textOf(sceneFrom(R"({"version": 1})")), R"("version": 2)");

        // It was saved in mid-swing, by quick stepping, and carries on faithfully without a jolt.
        const Scene scene = sceneIn(dataPath("released/0.3.0-swinging.knotwork"));
        const Pose& saved = *scene.objects[0].as<Net>()->pose;
        Simulation simulation(scene);
        simulation.step();
        const Pose next = *simulation.frame().nets[0].pose;
        QVERIFY(simulation.record().faithful);
        QVERIFY(glm::length(saved.velocities.back()) > 0.5);
        VERIFY_BELOW(
            glm::distance(next.positions.back(), saved.positions.back() + saved.velocities.back() / 60.0F),
            0.01);
        VERIFY_BELOW(simulation.record().nets.begin()->second.tension, 5 * std::ranges::max(saved.tensions));
    }

    void badLoadsAndTiesAreNamed()
    {
        const auto faultOf = [](const QString& keys) {
            return errorOf([&] {
                sceneOf(R"({"type": "net", )" + keys +
                        R"(}, {"type": "solid", "name": "post"}, {"type": "walk"})");
            });
        };
        VERIFY_MENTIONS(faultOf(R"("loads": [{"knot": 0}])"), "loads[0]: A load has either");
        VERIFY_MENTIONS(faultOf(R"("loads": [{"knot": 0, "mass": 1, "force": [0, 0, 0]}])"),
                        "A load has either");
        VERIFY_MENTIONS(faultOf(R"("loads": [{"knot": 0, "mass": -1}])"), "loads[0].mass");
        VERIFY_MENTIONS(faultOf(R"("pins": [{"knot": 0, "on": "psot"}])"), "Did you mean \"post\"");
        VERIFY_MENTIONS(faultOf(R"("pins": [{"knot": 0, "on": "walk"}])"), "can ride only on");
        VERIFY_MENTIONS(faultOf(R"("pins": [{"knot": 0, "on": "net"}])"), "needs the key");
        VERIFY_MENTIONS(faultOf(R"("pins": [{"knot": 0, "on": "net", "to": 400}])"), "no knot 400");
        VERIFY_MENTIONS(faultOf(R"("pins": [{"knot": 0, "on": "net", "to": 0}])"), "to itself");
        VERIFY_MENTIONS(faultOf(R"("watch": [400])"), "no knot 400");
    }

    void aLargeGraphIsSavedExactly()
    {
        Scene scene{.objects = {{.name = "net", .body = Net{.shape = irregularShape(20'000, 4)}}}};
        const Graph& graph = *scene.objects[0].as<Net>()->shape.graph;
        const Scene read = sceneFrom(textOf(scene));
        const Graph& again = *read.objects[0].as<Net>()->shape.graph;
        QVERIFY(again.knots == graph.knots && again.threads == graph.threads);
    }

    void namesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& json, const char* message) {
            QTest::newRow(message) << json << message;
        };
        const auto net = [](const QByteArray& keys) {
            return R"({"objects": [{"type": "net", )" + keys + "}]}";
        };
        row("{\n\"world\": {\"gravity\": 9", "line 2, column");
        row("", "cut short");
        row(QByteArray(100'000, '['), "not valid JSON");
        row(R"({"version": 3, "novelty": 1})", "format version 3");
        row(R"({"format": "other"})", "format: Expected \"knotwork\"");
        row(R"({"world": {"gravty": 1}})", "world.gravty: Unknown key. Did you mean \"gravity\"?");
        row(R"({"view": {"style": "shiny"}})", "view.style: Expected one of wire-knots, surface");
        row(R"({"view": {"rotation": [0, 0, 0, 0]}})", "view.rotation: Expected a quaternion");
        row(R"({"world": {"gravity": 1e999}})", "number overflow");
        row(R"({"objects": [{"name": "a"}]})", "objects[0]: The key \"type\" is missing");
        row(R"({"objects": [{"type": "model"}]})", "objects[0]: The key \"path\" is missing");
        row(R"({"objects": [{"type": "net", "name": "a"}, {"type": "walk", "name": "a"}]})",
            "objects[1].name: Another");
        row(net(R"("name": "world")"), "reserved");
        row(net(R"("shape": {"rows": "many"})"),
            "objects[0].shape.rows: Expected a whole number from 1 to 100000, but found \"many\"");
        row(net(R"("shape": {"rows": 2.5})"), "but found 2.5");
        row(net(R"("shape": {"Rows": 2})"), "objects[0].shape.Rows: Unknown key. Did you mean \"rows\"?");
        row(net(R"("shape": {"rows": 100000, "columns": 100000})"),
            "objects[0].shape: This makes 10,000,000,000 knots");
        row(net(R"("pins": [0, 400])"), "objects[0].pins[1]: There is no knot 400");
        row(net(R"("pins": [{"knot": 1, "position": [1, 2]}])"),
            "objects[0].pins[0].position: Expected [x, y, z]");
        row(net(R"("pose": {"topology": ")" + QByteArray::number(qulonglong{Shape().hash()}, 16) +
                R"(", "positions": "AAAA"})"),
            "pose is damaged");
    }

    void namesThePlaceAndTheCause()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, message);
        VERIFY_MENTIONS(errorOf([&] { sceneFrom(json); }), message);
    }

    void keysLeftOutTakeTheirDefaults()
    {
        const Scene scene =
            sceneFrom("\xef\xbb\xbf{\"objects\": [{\"type\": \"net\"}, {\"type\": \"Net\"}]}\r\n");
        QVERIFY(scene.world == World());
        QCOMPARE(scene.view.framing, Framing::FitAndLookDown);
        QVERIFY(*scene.objects[0].as<Net>() == Net());
        QCOMPARE(scene.objects[1].name, "net 2");
        QCOMPARE(sceneFrom(R"({"view": {"rotation": [1, 0, 0, 0]}})").view.framing, Framing::Fit);
    }

    void settingsFollowTheFilesRules()
    {
        Scene scene =
            sceneFrom(R"({"objects": [{"type": "net", "name": "a"}, {"type": "net", "name": "a.b"}]})");
        scene.objects[1].as<Net>()->pose = std::make_shared<const Pose>(Pose{Shape().builtPositions()});
        applySettings(scene,
                      {"world.gravity=1.62", "view.style=surface", "a.b.shape.rows=50", "a.pins=[1,2]"});
        QCOMPARE(scene.world.gravity, 1.62);
        QCOMPARE(scene.view.style, Style::Surface);
        QCOMPARE(scene.objects[0].as<Net>()->pins().size(), 2U);
        QCOMPARE(scene.objects[1].as<Net>()->shape.rows, 50);
        QCOMPARE(scene.objects[1].as<Net>()->pose->positions.size(), 1000U);
        VERIFY_MENTIONS(errorOf([&] { applySettings(scene, {"wrld.gravity=1"}); }), "\"world.\"");
    }

    void anOversizedFileIsRefusedUnread()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("huge.knotwork"), "{}");
        QVERIFY(QFile::resize(path, qint64{3} << 30));
        VERIFY_MENTIONS(errorOf([&] { sceneIn(path); }), "the limit is 1.00 GiB");
    }

    void modelsStayFoundFromAnotherFolderAndMissingOnesStayNamed()
    {
        const QTemporaryDir folder;
        writeTexturedSquare(folder.filePath("a/parts"));
        const QString first = writeFile(
            folder.filePath("a/scene.knotwork"),
            R"({"objects": [{"type": "model", "path": "parts\\square.obj"}, {"type": "model", "name": "gone", "path": "gone.glb"}]})");
        const QString second = writeFile(folder.filePath("b/c/copy.knotwork"), "");
        writeSceneFile(sceneIn(first), second);
        VERIFY_MENTIONS(contentsOf(second), R"("path": "../../a/gone.glb")");

        Scene copy = sceneIn(second);
        Progress progress;
        importModels(copy, progress);
        QCOMPARE(copy.objects[0].as<Model>()->data->triangleCount(), 2);
        VERIFY_MENTIONS(modelWarnings(copy).join('\n'), "\"gone\" is not shown");
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("scene.knotwork"), "old");
        rlimit old{};
        getrlimit(RLIMIT_FSIZE, &old);
        const rlimit nearlyFull{100, old.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &nearlyFull);
        const QString message = errorOf([&] { writeSceneFile(Scene::startUp(), path); });
        setrlimit(RLIMIT_FSIZE, &old);
        VERIFY_MENTIONS(message, "Could not write the file");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void aReadOnlyFolderLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("scene.knotwork"), "old");
        const uid_t user = geteuid();
        const auto restore = qScopeGuard([&] {
            QCOMPARE(seteuid(user), 0);
            QFile::setPermissions(folder.path(), QFile::Permissions(0x7777));
        });
        QFile::setPermissions(folder.path(), QFile::Permissions(0x5555));
        QCOMPARE(seteuid(user == 0 ? 65534 : user), 0); // root may write anywhere
        VERIFY_MENTIONS(errorOf([&] { writeSceneFile(Scene::startUp(), path); }), "Could not write the file");
        QCOMPARE(contentsOf(path), "old");
    }
#endif
};

KNOTWORK_TEST(SceneFileTest)

} // namespace knotwork::testing

#include "SceneFileTest.moc"
