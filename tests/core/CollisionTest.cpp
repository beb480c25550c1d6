#include "core/geometry/ClosestPoints.h"
#include "core/geometry/Random.h"
#include "core/io/SceneReader.h"
#include "core/physics/contact/TriangleTree.h"
#include "core/results/Settlement.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Cloth.h"
#include "tests/support/Testing.h"

#include <tbb/global_control.h>

namespace knotwork::testing {

class CollisionTest : public QObject {
    Q_OBJECT

    /// A loose cotton sheet of 1 m with so many knots a side, and a solid called "thing".
    static Scene sheetOver(int side, double height, const QByteArray& solid, const QStringList& settings = {})
    {
        Scene scene = sceneFrom(
            QString(
                R"({"objects": [{"type": "net", "position": [0.003, %1, 0.002], "pins": "none", "material": {"kind": "fabric"},
            "shape": {"columns": %2, "rows": %2, "spacing": %3}}, {"type": "solid", "name": "thing", %4}]})")
                .arg(height)
                .arg(side)
                .arg(1.0 / (side - 1))
                .arg(solid)
                .toUtf8());
        applySettings(scene, settings);
        return scene;
    }

    static Object meshObject(const std::vector<glm::vec3>& positions,
                             const std::vector<std::uint32_t>& indices)
    {
        const ModelData data{.meshes = {{.positions = positions, .indices = indices}},
                             .materials = {{}},
                             .bounds = Bounds::of(positions)};
        return {.name = "thing",
                .body = Model{{.data = std::make_shared<const ModelData>(data)}, {}, 1, {}, true}};
    }

    /// How many of the threads pass through the triangles.
    static int crossings(const Frame& frame, const std::vector<glm::vec3>& positions,
                         const std::vector<std::uint32_t>& indices)
    {
        const TriangleTree tree(std::array{TriangleTree::Part{positions, indices}});
        int count = 0;
        for (const NetFrame& net : frame.nets) {
            for (const Thread& thread : net.topology->threads) {
                const glm::vec3 a = net.position(thread.a);
                const glm::vec3 b = net.position(thread.b);
                count += tree.firstHit(a, b) ? 1 : 0;
            }
        }
        return count;
    }

    /// Runs, and counts the frames in which a knot's way, a thread or a face has met the second object.
    static int breaches(const Scene& scene, int frames, Frame& last,
                        const std::function<void(Simulation&, int)>& before = {})
    {
        Simulation simulation(scene);
        last = simulation.frame();
        Mesh mesh = last.meshesOf(scene.objects[1].id)->meshes[0];
        for (glm::vec3& position : mesh.positions)
            position = scene.objects[1].transform() * glm::dvec4(position, 1);
        int count = 0;
        for (int frame = 0; frame < frames; ++frame) {
            if (before)
                before(simulation, frame);
            simulation.step();
            last = simulation.frame();
            const NetFrame& net = last.nets[0];
            std::vector<glm::vec3> knots(net.pose->positions.size());
            for (Knot knot = 0; knot < knots.size(); ++knot)
                knots[knot] = net.position(knot);
            const std::vector<glm::uvec3> triangles = net.topology->triangles();
            const TriangleTree cloth(
                std::array{TriangleTree::Part{knots, {&triangles[0].x, 3 * triangles.size()}}});
            bool pierced = false;
            for (std::size_t i = 0;
                 i < mesh.indices.size() && scene.objects[0].as<Net>()->material.kind != MaterialKind::Cord;
                 ++i)
                pierced = pierced || cloth.firstHit(mesh.positions[mesh.indices[i]],
                                                    mesh.positions[mesh.indices[i / 3 * 3 + (i + 1) % 3]]);
            count += pierced || crossings(last, mesh.positions, mesh.indices) > 0 ? 1 : 0;
        }
        return count;
    }

    static double topSpeed(Simulation& simulation)
    {
        const Frame before = simulation.frame();
        simulation.step();
        const Frame after = simulation.frame();
        double most = 0;
        for (std::size_t net = 0; net < before.nets.size(); ++net)
            for (Knot knot = 0; knot < before.nets[net].pose->positions.size(); ++knot)
                most = std::max(most, 60 * glm::distance(before.nets[net].position(knot),
                                                         after.nets[net].position(knot)));
        return most;
    }

    static constexpr auto ball = R"("shape": {"kind": "sphere", "radius": 0.25})";

private slots:
    void closestPointsBeatEverySample()
    {
        Random random(1);
        const auto point = [&] {
            return glm::vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
        };
        for (int round = 0; round < 300; ++round) {
            const glm::vec3 p = point();
            const glm::vec3 a = point();
            const glm::mat3 corners(a, point(), round % 10 == 0 ? a : point());
            const float toTriangle =
                glm::distance(p, corners * closestOnTriangle(p, corners[0], corners[1], corners[2]));
            const auto apart = [&](glm::vec2 t) {
                return glm::distance(glm::mix(p, a, t.x), glm::mix(corners[1], corners[2], t.y));
            };
            for (int sample = 0; sample < 100; ++sample) {
                const glm::vec3 weights = glm::abs(point());
                VERIFY_BELOW(toTriangle,
                             glm::distance(p, corners * weights / (weights.x + weights.y + weights.z)) +
                                 1e-5);
                VERIFY_BELOW(apart(closestBetweenSegments(p, a, corners[1], corners[2])),
                             apart(weights) + 1e-5);
            }
        }
    }

    void allThreeMaterialsLieOnABall_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"fabric", "cord", "classic"})
            QTest::newRow(kind) << kind;
    }
    void allThreeMaterialsLieOnABall()
    {
        QFETCH(QString, kind);
        Frame last;
        QCOMPARE(breaches(sheetOver(21, 0.3, ball,
                                    {"net.material.kind=" + kind,
                                     kind == "classic" ? "net.material.weight=0.0004" : "net.slack=0"}),
                          150, last),
                 0);
        VERIFY_NEAR(last.nets[0].bounds.max.y, 0.254, 0.005); // and no gap shows
        VERIFY_BELOW(last.nets[0].bounds.min.y, 0);
    }

    void aSheetThatFallsFiveMetresStopsOnAThinPlate()
    {
        Scene scene = sheetOver(30, 5, ball, {"world.air=0", "net.angles=[20,0,10]"});
        scene.objects[1] = meshObject({{-9, 0, -9}, {9, 0, -9}, {9, 0, 9}, {-9, 0, 9}}, {0, 1, 2, 0, 2, 3});
        Frame last;
        QCOMPARE(breaches(scene, 90, last), 0);
        QVERIFY(last.nets[0].bounds.min.y > 0 && last.nets[0].bounds.min.y < 0.02);
    }

    void aCoarseSheetHangsOnATipAndOnARod_data()
    {
        QTest::addColumn<int>("side");
        for (const int side : {4, 6, 11, 17, 24, 40})
            QTest::addRow("%d", side) << side;
    }
    void aCoarseSheetHangsOnATipAndOnARod()
    {
        QFETCH(int, side);
        Scene scene =
            sheetOver(side, 0.3,
                      R"("shape": {"kind": "capsule", "radius": 0.001, "length": 3}, "angles": [90, 10, 0])");
        Frame last;
        QCOMPARE(breaches(scene, 120, last), 0);
        VERIFY_NEAR(last.nets[0].bounds.max.y, 0, 0.11);
        scene.objects[1] = meshObject({{0.013, 0, 0.021}, {-0.2, -1, -0.1}, {0.2, -1, -0.1}, {0, -1, 0.2}},
                                      {0, 1, 2, 0, 2, 3, 0, 3, 1});
        QCOMPARE(breaches(scene, 120, last), 0);
        QVERIFY(last.nets[0].bounds.max.y > -0.5);
    }

    void aSheetPulledHardAcrossAnEdgeStaysOutside()
    {
        const Scene scene = sheetOver(
            25, 0.01, R"("shape": {"kind": "box", "size": [3, 0.002, 1]}, "position": [0, 0, -0.3])",
            {"net.pins=[0,24]", R"(net.loads=[{"knot": 612, "force": [0, -40, -40]}])"});
        Frame last;
        QCOMPARE(breaches(scene, 120, last,
                          [&](Simulation& simulation, int frame) {
                              simulation.setGrab(
                                  Grab{scene.objects[0].id, 600, {frame % 20 < 10 ? -2 : 2, -1, -1}});
                          }),
                 0);
        VERIFY_BELOW(last.nets[0].position(612).y, -0.1);
    }

    void frictionHoldsAtTwentyDegreesAndSlidesAtThirtyFive()
    {
        for (const double degrees : {20, 35}) {
            const QString angles = QString("[%1,0,0]").arg(degrees);
            Simulation simulation(
                sheetOver(15, 0.013, R"("shape": {"kind": "box", "size": [20, 0.01, 20]})",
                          {"world.air=0", "net.angles=" + angles, "thing.angles=" + angles}));
            simulation.step(60);
            const double angle = glm::radians(degrees);
            VERIFY_NEAR(topSpeed(simulation), std::max(0.0, 9.81 * (std::sin(angle) - 0.5 * std::cos(angle))),
                        degrees < 30 ? 1e-3 : 0.05);
        }
    }

    void aMovingColliderCarriesTheCloth()
    {
        Scene scene = sheetOver(21, 0.26, ball, {"world.damping=2"});
        Simulation simulation(scene);
        simulation.step(60);
        for (int frame = 0; frame < 60; ++frame) {
            scene.objects[1].position.y += frame == 10 ? 0.3 : 0.01;
            simulation.setScene(scene, {});
            simulation.step();
        }
        simulation.step(120);
        VERIFY_NEAR(simulation.frame().nets[0].bounds.max.y, scene.objects[1].position.y + 0.254, 0.005);
    }

    void aStripDroppedOnItsEndDoesNotCrossItself()
    {
        Simulation simulation(sceneFrom(
            R"({"world": {"floor": 0}, "objects": [{"type": "net", "position": [0, 0.8, 0], "angles": [88, 0, 2], "pins": "none",
            "material": {"kind": "fabric"}, "shape": {"columns": 12, "rows": 100, "spacing": 0.012}}]})"));
        for (int frame = 0; frame < 240; ++frame) {
            simulation.step();
            QCOMPARE(selfCrossings(simulation.frame()), 0);
        }
        const Frame frame = simulation.frame();
        QVERIFY(frame.nets[0].bounds.size().z < 0.8 && frame.nets[0].bounds.max.y < 0.15); // it has folded
    }

    void stackedSheetsKeepTheirOrder()
    {
        Scene scene = sheetOver(31, 0.27, ball);
        scene.objects.push_back(
            sheetOver(26, 0.35, ball, {"net.name=upper", "upper.angles=[0,30,0]"}).objects[0]);
        Simulation simulation(scene);
        simulation.step(240);
        const Frame frame = simulation.frame();
        QCOMPARE(selfCrossings(frame), 0);
        const double gap =
            frame.net(scene.objects[2].id)->bounds.max.y - frame.net(scene.objects[0].id)->bounds.max.y;
        QVERIFY2(gap > 0 && gap < 0.012, qPrintable(QString::number(gap)));
    }

    void aSheetOnASphereComesToRest()
    {
        for (const int side : {30, 100}) {
            Simulation simulation(sheetOver(side, 0.3, ball, {"world.damping=4"}));
            simulation.step(420); // the last folds slip into place one by one
            for (int frame = 0; frame < 30; ++frame) {
                const double speed = topSpeed(simulation);
                VERIFY_BELOW(speed, 1e-3);
            }
            QCOMPARE(selfCrossings(simulation.frame()), 0);
        }
    }

    void theResultIsTheSameForAnyNumberOfWorkersAndAfterSaving()
    {
        Scene scene = sheetOver(70, 0.27, ball, {"world.floor=-0.1"});
        Simulation whole(scene);
        whole.step(50);
        const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
        Simulation first(scene);
        first.step(35);
        first.frame().pose(scene);
        Simulation second(sceneFrom(textOf(scene)));
        second.step(15);
        QVERIFY(second.frame().nets[0].pose->positions == whole.frame().nets[0].pose->positions);
    }

    void clothOnTheMoonDoesNotStopHalfWay()
    {
        Simulation simulation(sheetOver(25, 0.26, ball, {"world.gravity=1.62"}));
        simulation.step(300);
        VERIFY_BELOW(simulation.frame().nets[0].bounds.min.y, -0.2);
    }

    void anOverloadedClassicMeshDoesNotFlyApart()
    {
        Simulation simulation(sheetOver(8, 1, ball,
                                        {R"(net.shape={"kind": "diamond", "spacing": 0.002})",
                                         "net.material.kind=classic", "net.pins=border"}));
        simulation.step(300);
        VERIFY_BELOW(simulation.frame().nets[0].bounds.diagonal(), 1);
    }

    void aSurveyedSiteDrapesLikeTheOrigin()
    {
        Scene scene = sheetOver(25, 0.3, ball);
        for (const Object& object : sheetOver(25, 0.3, ball).objects) {
            scene.objects.push_back(object);
            scene.objects.back().position.x += 5e6;
        }
        Simulation simulation(scene);
        simulation.step(120);
        const Frame frame = simulation.frame();
        VERIFY_NEAR(frame.nets[1].bounds.max.y, frame.nets[0].bounds.max.y, 0.01);
        VERIFY_NEAR(frame.nets[1].bounds.min.y, frame.nets[0].bounds.min.y, 0.03);
    }

    void settleHonoursColliders()
    {
        Progress progress;
        const QStringList hammock{"net.material.kind=cord", "net.pins=corners", "net.slack=0.15"};
        const Settlement lying = settle(sheetOver(15, 0.3, ball, hammock), progress);
        QVERIFY2(lying.converged(), qPrintable(lying.verdict()[0]));
        for (Knot knot = 0; knot < 225; ++knot)
            QVERIFY(glm::length(lying.nets[0].position(knot)) > 0.25);
        QVERIFY(lying.nets[0].position(112).y > 0.25);
        QVERIFY(settle(sheetOver(15, 3, ball, hammock), progress).nets[0].exact); // far above it
        QVERIFY(settle(sheetOver(21, 0.3, ball), progress).converged());
        const Settlement through = settle(sheetOver(15, 0, ball, {"net.pins=[112]"}), progress);
        QVERIFY(!through.converged());
        VERIFY_MENTIONS(through.verdict()[0], "passes through \"thing\"");
        VERIFY_MENTIONS(settle(sheetOver(15, -1, ball), progress).verdict()[0], "Nothing holds");
    }
};

KNOTWORK_TEST(CollisionTest)

} // namespace knotwork::testing

#include "CollisionTest.moc"
