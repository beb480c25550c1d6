#include "core/scene/TieEdits.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

/// Free bodies, and pins that are tied to things.
class BodyTest : public QObject {
    Q_OBJECT

    static constexpr double g = 9.81;
    static constexpr std::array sizes{0.25, 1.0, 4.0};

    static QString solid(const QString& name, const QString& shape, const glm::dvec3& at,
                         const QString& more = R"("mass": 2)")
    {
        return QString(R"({"type": "solid", "name": "%1", "shape": {%2}, "position": [%3, %4, %5], %6})")
            .arg(name, shape)
            .arg(at.x)
            .arg(at.y)
            .arg(at.z)
            .arg(more);
    }
    static QString sphere(double radius) { return QString(R"("kind": "sphere", "radius": %1)").arg(radius); }
    static QString box(double x, double y, double z)
    {
        return QString(R"("kind": "box", "size": [%1, %2, %3])").arg(x).arg(y).arg(z);
    }
    static constexpr auto capsule = R"("kind": "capsule", "radius": 0.08, "length": 0.4)";
    static constexpr auto fixed = R"("mass": null)";

    /// The same triangles, as a model.
    static void makeModel(Object& object)
    {
        const Solid old = *object.as<Solid>();
        object.body = Model{
            {.data = std::make_shared<const ModelData>(old.model())}, old.angles, 1, {}, true, old.matter};
    }

    static BodyFrame after(const Scene& scene, int frames)
    {
        Simulation simulation(scene);
        simulation.step(frames);
        return simulation.frame().bodies.at(scene.objects[0].id);
    }

    static constexpr auto hangingRope =
        R"({"type": "net", "shape": {"kind": "graph", "knots": [[0, 0, 0], [0, -0.5, 0], [0, -1, 0]], "threads": [[0, 1], [1, 2]]},
        "material": {"kind": "cord"}, "pins": [0, {"knot": 2, "on": "bob"}]})";

private slots:
    void aBallFliesAParabolaAndTheAirSlowsIt()
    {
        const QString ball = solid("ball", sphere(0.11), {}, R"("mass": 0.43, "velocity": [3, 4, 0])");
        VERIFY_BELOW(glm::distance(after(sceneOf(ball, inVacuum()), 60).centre, {3, 4 - g / 2, 0}), 1e-3);
        const double terminal = std::sqrt(0.43 * g / (0.6 * 0.47 * glm::pi<double>() * 0.11 * 0.11));
        VERIFY_NEAR(-after(sceneOf(ball), 900).pose.velocity.y / terminal, 1, 0.005);
    }

    void aBlowPassesAlongARowOfBalls()
    {
        const auto ball = [](const QString& name, double x, int speed) {
            return solid(name, sphere(0.1), {x, 0, 0},
                         QString(R"("mass": 1, "bounce": 1, "velocity": [%1, 0, 0])").arg(speed));
        };
        const Scene scene =
            sceneOf(QStringList{ball("a", -0.5, 2), ball("b", 0, 0), ball("c", 0.2, 0)}.join(','),
                    inVacuum({"world.gravity=0"}));
        Simulation simulation(scene);
        simulation.step(30);
        for (const Object& object : scene.objects)
            VERIFY_NEAR(simulation.frame().bodies.at(object.id).pose.velocity.x, object.name == "c" ? 2 : 0,
                        1e-3);
    }

    void boxesGoNowhereSideways()
    {
        for (const double s : sizes) {
            const QString light = solid("light", box(s, s, s), {0, s / 2, 0}, R"("mass": 1)");
            const QString heavy = solid("heavy", box(0.8 * s, s, 0.8 * s), {0, 1.5 * s, 0}, R"("mass": 100)");
            const glm::dvec3 stacked = after(sceneOf(heavy + ',' + light, {"world.floor=0"}), 300).centre;
            VERIFY_BELOW(std::hypot(stacked.x, stacked.z), 0.001 * s);
            const BodyFrame dropped =
                after(sceneOf(solid("cube", box(s, s, s), {0, s / 2 + 1, 0}), {"world.floor=0"}), 40);
            VERIFY_BELOW(std::hypot(dropped.pose.velocity.x, dropped.pose.velocity.z), 1e-3);
        }
    }

    void aShortJerkShowsInThePeakAcceleration()
    {
        const Scene scene =
            sceneOf(solid("bob", sphere(0.05), {0, -1.05, 0}, R"("mass": 10, "velocity": [0, -1, 0])") + ',' +
                        hangingRope,
                    inVacuum({"net.material.preset=steel-wire", "net.slack=0", "net.material.loss=0",
                              "world.gravity=0"}));
        Simulation simulation(scene);
        simulation.step(3);
        VERIFY_NEAR(simulation.record().bodies.begin()->second.acceleration / std::sqrt(650'000.0 / 10), 1,
                    0.02);
    }

    void aTieIsClosedWithoutAKick()
    {
        Simulation simulation(
            sceneOf(R"({"type": "net", "name": "top", "pins": "border", "material": {"kind": "cord"},
            "shape": {"columns": 11, "rows": 11, "spacing": 0.1}}, {"type": "net", "material": {"kind": "cord"},
            "shape": {"kind": "graph", "knots": [[0, -1, 0], [0, -2, 0]], "threads": [[0, 1]]},
            "pins": [{"knot": 0, "on": "top", "to": 60}], "loads": [{"knot": 1, "mass": 5}]})"));
        simulation.step(30);
        VERIFY_NEAR(simulation.record().energy->work, 0, 0.1);
        VERIFY_NEAR(simulation.frame().nets[1].position(1).y, -1.1, 0.1);
    }

    void aBodyThatStartsInsideANetIsToldOf()
    {
        for (const bool isInside : {false, true}) {
            Simulation simulation(
                catchScene(21, isInside ? QStringList{"ball.position=[0,0.1,0]"} : QStringList()));
            simulation.step(20);
            QCOMPARE(simulation.record().hadBodyInNet, isInside);
        }
    }

    void aBallBouncesOnTheFloorAndOnColliders()
    {
        for (const double size : sizes) {
            for (const QString ground : {"floor", "solid", "model"}) {
                for (const double bounce : {0.5, 1.0}) {
                    Scene scene = sceneOf(solid("ball", sphere(0.1 * size), {0.013, 1.1 * size, 0}) + ',' +
                                              solid("slab", box(9, 1, 9), {0, -0.5, 0}, fixed),
                                          inVacuum({QString("ball.bounce=%1").arg(bounce)}));
                    if (ground == "floor") {
                        scene.objects.pop_back();
                        scene.world.floor = 0;
                    } else if (ground == "model") {
                        makeModel(scene.objects[1]);
                    }
                    Simulation simulation(scene);
                    const double start = simulation.record().energy->total() - 2 * g * 0.1 * size;
                    simulation.step(static_cast<int>(40 * std::sqrt(size)));
                    VERIFY_NEAR(1 - simulation.record().energy->lost / start, bounce * bounce, 0.005);
                    VERIFY_NEAR(simulation.record().bodies.begin()->second.lowest, 0, 0.001 * size);
                }
            }
        }
    }

    void aBallRollsDownASlope()
    {
        const double angle = glm::radians(20.0);
        for (const double size : sizes) {
            for (const bool onModel : {false, true}) {
                const glm::dvec3 up(-std::sin(angle), std::cos(angle), 0);
                Scene scene = sceneOf(solid("ball", sphere(0.1 * size), (0.5 + 0.1 * size) * up) + ',' +
                                          solid("slab", box(20, 1, 20), {}, R"("angles": [0, 0, 20])"),
                                      {"world.air=0"});
                if (onModel)
                    makeModel(scene.objects[1]);
                const BodyPose pose = after(scene, 60).pose;
                VERIFY_NEAR(glm::length(pose.velocity) / (5.0 / 7 * g * std::sin(angle)), 1, 0.005);
                VERIFY_NEAR(pose.spin.z * 0.1 * size / glm::length(pose.velocity), 1, 0.005);
            }
        }
    }

    void aBoxSlidesToAStopAsCoulombSays()
    {
        for (const double size : sizes) {
            const Scene scene = sceneOf(solid("box", box(size, 0.3 * size, size), {0, 0.15 * size, 0},
                                              R"("mass": 5, "velocity": [3, 0, 0])"),
                                        {"world.air=0", "world.floor=0"});
            VERIFY_NEAR(after(scene, 60).centre.x / (9 / (2 * 0.5 * g)), 1, 0.01);
        }
    }

    void aBoxComesToLieOnAnything_data()
    {
        QTest::addColumn<bool>("isModel");
        QTest::addColumn<QString>("ground");
        for (const char* ground : {"floor", "solid", "model", "body"}) {
            QTest::addRow("box on %s", ground) << false << ground;
            QTest::addRow("model on %s", ground) << true << ground;
        }
    }
    void aBoxComesToLieOnAnything()
    {
        QFETCH(bool, isModel);
        QFETCH(QString, ground);
        Scene scene = sceneOf(
            solid("thing", box(0.4, 0.2, 0.3), {0, 0.4, 0}, R"("mass": 2, "angles": [12, 30, 8])") + ',' +
                solid("slab", box(3, 0.5, 3), {0, -0.25, 0}, ground == "body" ? R"("mass": 20)" : fixed),
            {"world.floor=-0.5"});
        if (isModel)
            makeModel(scene.objects[0]);
        if (ground == "model")
            makeModel(scene.objects[1]);
        if (ground == "floor") {
            scene.objects.pop_back();
            scene.world.floor = 0;
        }
        Simulation simulation(scene);
        simulation.step(240);
        VERIFY_NEAR(simulation.frame().bodies.at(scene.objects[0].id).centre.y, 0.1, 0.002);
        VERIFY_BELOW(-simulation.record().bodies.at(scene.objects[0].id).lowest, 0.002);
        QVERIFY(simulation.record().isAsleep);
    }

    void aPlankLiesAcrossTwoRodsAndABallInAGroove()
    {
        const QString rod = R"("angles": [90, 0, 0])";
        const Scene plank =
            sceneOf(solid("plank", box(1, 0.05, 0.6), {0, 0.2, 0}) + ',' +
                    solid("a", capsule, {-0.3, 0, 0}, rod) + ',' + solid("b", capsule, {0.2, 0, 0}, rod));
        VERIFY_NEAR(after(plank, 180).centre.y, 0.105, 0.002);
        const Scene groove =
            sceneOf(solid("ball", sphere(0.1), {0.02, 1.2, 0}) + ',' +
                    solid("a", box(1, 1, 1), {-0.7071, 0, 0}, R"("angles": [0, 0, 45])") + ',' +
                    solid("b", box(1, 1, 1), {0.7071, 0, 0}, R"("angles": [0, 0, 45])"));
        VERIFY_NEAR(after(groove, 240).centre.y, 0.1 * std::sqrt(2), 0.002);
    }

    void aTumblingBoxKeepsItsEnergy()
    {
        Scene scene = sceneOf(solid("box", box(0.1, 0.3, 0.6), {}), inVacuum({"world.gravity=0"}));
        scene.objects[0].matter()->pose = BodyPose{.spin = {0.01, 10, 0.01}};
        Simulation simulation(scene);
        VERIFY_NEAR(simulation.record().energy->kinetic, 2 * (0.01 + 0.36) / 12 * 100 / 2, 1e-3);
        double leastUp = 1;
        for (int frame = 0; frame < 300; ++frame) {
            simulation.step();
            leastUp = std::min(leastUp,
                               (simulation.frame().bodies.begin()->second.pose.turn * glm::dvec3(0, 1, 0)).y);
        }
        VERIFY_BELOW(leastUp, -0.99); // about its middle axis it flips
        VERIFY_NEAR(simulation.record().energy->lost, 0, 1e-4);
    }

    void equalBallsSwapTheirSpeeds()
    {
        const Scene scene =
            sceneOf(solid("a", sphere(0.1), {}, R"("mass": 2, "bounce": 1, "velocity": [5, 0, 0])") + ',' +
                        solid("b", sphere(0.1), {1, 0, 0}, R"("mass": 2, "bounce": 1)"),
                    inVacuum({"world.gravity=0"}));
        VERIFY_BELOW(glm::length(after(scene, 30).pose.velocity), 1e-3);
    }

    void momentumIsKeptInEveryKindOfContact_data()
    {
        QTest::addColumn<QString>("striker");
        QTest::addColumn<QString>("struck");
        QTest::addColumn<bool>("isModel");
        const auto net = [](const QString& name, const QString& kind, double height, const QString& more) {
            return QString(
                       R"({"type": "net", "name": "%1", "position": [0.01, %3, 0.02], "pins": "none", "selfCollision": true,
                "material": {"kind": "%2"}, "shape": {"columns": 11, "rows": 11, "spacing": 0.07}%4})")
                .arg(name, kind)
                .arg(height)
                .arg(more);
        };
        const QString thrown = R"("mass": 0.2, "velocity": [0.3, -3, 0], "angles": [20, 10, 30])";
        const QString weighted =
            R"(, "angles": [0, 20, 0], "loads": [{"knot": 60, "mass": 0.1, "velocity": [0.3, -4, 0]}])";
        const std::vector<std::tuple<const char*, QString, bool>> strikers{
            {"ball", solid("a", sphere(0.12), {0, 0.4, 0}, thrown), false},
            {"capsule", solid("a", capsule, {0, 0.45, 0}, thrown), false},
            {"box", solid("a", box(0.2, 0.2, 0.3), {0, 0.4, 0}, thrown), false},
            {"model", solid("a", box(0.2, 0.2, 0.3), {0, 0.4, 0}, thrown), true},
            {"cord", net("a", "cord", 0.12, weighted), false}};
        for (const auto& [name, striker, isModel] : strikers)
            for (const auto& [other, struck] :
                 {std::pair{"cord", net("b", "cord", 0, "")},
                  {"fabric", net("b", "fabric", 0, "")},
                  {"box", solid("b", box(0.6, 0.1, 0.6), {}, R"("mass": 0.3)")}})
                QTest::addRow("%s on %s", name, other) << striker << struck << isModel;
    }
    void momentumIsKeptInEveryKindOfContact()
    {
        QFETCH(QString, striker);
        QFETCH(QString, struck);
        QFETCH(bool, isModel);
        Scene scene = sceneOf(striker + ',' + struck, {"world.gravity=0", "world.air=0"});
        if (isModel)
            makeModel(scene.objects[0]);
        Simulation simulation(scene);
        const glm::dvec3 before = momentumOf(scene, simulation.frame());
        simulation.step(20);
        Frame frame = simulation.frame();
        VERIFY_BELOW(glm::distance(momentumOf(scene, frame), before), 1e-3 * glm::length(before));
        VERIFY_BELOW(-simulation.record().energy->lost, 0);
        std::erase_if(frame.nets, [&](const NetFrame& net) { return net.id == scene.objects[0].id; });
        frame.bodies.erase(scene.objects[0].id);
        VERIFY_BELOW(momentumOf(scene, frame).y, 0.1 * before.y); // it has been struck
    }

    void cordTouchesAtItsOwnRadius()
    {
        for (const double diameter : {0.004, 0.04}) {
            for (const QString& shape : {sphere(0.25), box(0.3, 0.5, 0.3)}) {
                const Scene scene = sceneOf(solid("thing", shape, {0, 0.3, 0}, R"("mass": 0.5)") +
                                                QString(R"(, {"type": "net", "pins": "border", "slack": -0.02,
                    "shape": {"columns": 11, "rows": 11, "spacing": 0.1}, "material": {"kind": "cord", "diameter": %1}})")
                                                    .arg(diameter),
                                            {"world.damping=6"});
                Simulation simulation(scene);
                simulation.step(240);
                const Frame frame = simulation.frame();
                const double underside = frame.bodies.begin()->second.centre.y - 0.25;
                VERIFY_NEAR(underside - frame.nets[0].position(60).y, diameter / 2, 0.0004 + 0.03 * diameter);
                VERIFY_NEAR(forceOnPins(frame.nets[0]).y / (-g * (0.5 + 220 * 0.098 * 0.01)), 1, 0.005);
            }
        }
    }

    void theHandThrowsABall()
    {
        const Scene scene = sceneOf(solid("ball", sphere(0.1), {}), {"world.air=0"});
        Simulation simulation(scene);
        for (int frame = 1; frame <= 30; ++frame) {
            simulation.setGrab(Grab{scene.objects[0].id, 0, {0.05 * frame, 0, 0}});
            simulation.step();
        }
        simulation.setGrab(std::nullopt);
        simulation.step(30);
        const BodyFrame ball = simulation.frame().bodies.begin()->second;
        VERIFY_NEAR(ball.pose.velocity.x, 3, 1.1);
        VERIFY_NEAR(ball.centre.y, -g / 8, 0.01);
    }

    void aBodyHangsFromTheRopeThatIsTiedToIt()
    {
        for (const double height : {-1.0, -1.1}) { // by its centre, and by its top
            Simulation simulation(
                sceneOf(solid("bob", sphere(0.1), {0, height, 0}, R"("mass": 5, "velocity": [0.3, 0, 0])") +
                        ',' + hangingRope));
            double mean = 0;
            double furthest = 0;
            for (int frame = 0; frame < 240; ++frame) {
                simulation.step();
                const Frame now = simulation.frame();
                const BodyFrame& bob = now.bodies.begin()->second;
                VERIFY_BELOW(glm::distance(now.nets[0].position(2),
                                           bob.centre + bob.pose.turn * glm::dvec3(0, -1 - height, 0)),
                             1e-5);
                mean += now.nets[0].pose->anchors[1].force.y / 240;
                furthest = std::max(furthest, bob.centre.x);
            }
            VERIFY_NEAR(mean / (5 * g), 1, 0.01);
            VERIFY_NEAR(furthest / (0.3 * std::sqrt(-height / g)), 1, 0.02);
        }
    }

    void oneNetHangsFromAnother()
    {
        const Scene scene = sceneOf(
            R"({"type": "net", "name": "bob", "material": {"kind": "cord"}, "slack": 0.02, "shape": {"columns": 5, "rows": 5, "spacing": 0.2}},
            {"type": "net", "material": {"kind": "cord"}, "shape": {"kind": "graph", "knots": [[0, -0.1, 0], [0, -1, 0]], "threads": [[0, 1]]},
             "pins": [{"knot": 0, "on": "bob", "to": 12}], "loads": [{"knot": 1, "mass": 10}]})",
            {"world.damping=4"});
        Simulation simulation(sceneFrom(textOf(scene)));
        simulation.step(400);
        const Frame frame = simulation.frame();
        VERIFY_BELOW(glm::distance(frame.nets[0].position(12), frame.nets[1].position(0)), 1e-6);
        VERIFY_NEAR(forceOnPins(frame.nets[1]).y / (-g * 10.009), 1, 0.002);
        VERIFY_NEAR(forceOnPins(frame.nets[0]).y / (-g * (10.009 + 40 * 0.204 * 0.01)), 1, 0.002);
    }

    void tiesOutliveEdits()
    {
        Scene scene = sceneOf(solid("bob", box(0.2, 0.2, 0.2), {0, -1.1, 0}, fixed) + ',' + hangingRope);
        const auto pin = [&] { return scene.objects.back().as<Net>()->listedPins[1]; };
        applySettings(scene, {"bob.position=[1,-1.1,0]", "bob.angles=[0,0,90]", "bob.name=post",
                              "net.position=[0,3,0]"});
        VERIFY_BELOW(glm::distance(*pin().position, {0.9, -1.1, 0}), 1e-9);
        VERIFY_MENTIONS(textOf(scene), R"("on": "post")");
        const Scene before = scene;
        scene.objects.erase(scene.objects.begin());
        keepTies(before, scene);
        QVERIFY(!pin().on && pin().position);

        scene = sceneOf(
            R"({"type": "net", "name": "bob", "shape": {"columns": 5, "rows": 5}}, {"type": "net", "pins": [0, {"knot": 2, "on": "bob", "to": 12}]})");
        applySettings(scene, {R"(bob.shape={"columns": 9, "rows": 9, "spacing": 0.02})"});
        QCOMPARE(pin().on->knot, 40U);
    }

    void bodiesCarryOnExactlyAfterSaving()
    {
        const auto advance = [](Scene scene, int frames) {
            Simulation simulation(scene);
            simulation.step(frames);
            simulation.frame().pose(scene);
            return textOf(scene);
        };
        const Scene scene = sceneOf(
            solid("bob", box(0.2, 0.3, 0.1), {0.05, -1.15, 0}, R"("mass": 5, "velocity": [1, 0, 0.3])") +
                ',' + hangingRope + ',' +
                solid("rod", capsule, {0.4, -1, 0}, R"("mass": 1, "angles": [10, 20, 30])"),
            {"world.floor=-1.4"});
        QCOMPARE(advance(sceneFrom(advance(scene, 25)), 25), advance(scene, 50));
    }
};

KNOTWORK_TEST(BodyTest)

} // namespace knotwork::testing

#include "BodyTest.moc"
