#include "core/scene/SceneEdits.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

#include <tbb/global_control.h>

namespace knotwork::testing {

/// Cord, fabric and carried masses against closed forms and computed answers.
class MotionTest : public QObject {
    Q_OBJECT

    static constexpr double g = 9.81;
    static constexpr std::array sizes{0.25, 1.0, 4.0};

    /// A straight rope from a pin at the origin to a point, with a mass there.
    static Scene rope(const glm::dvec3& end, double length, int pieces, double mass,
                      const QStringList& settings = {})
    {
        Graph graph{.knots = {glm::dvec3(0)}};
        for (Knot knot = 1; knot <= static_cast<Knot>(pieces); ++knot) {
            graph.knots.push_back(end * static_cast<double>(knot) / static_cast<double>(pieces));
            graph.threads.push_back({knot - 1, knot});
            graph.lengths.push_back(length / pieces);
        }
        Net net{.shape = Shape::of(graph), .material = {.kind = MaterialKind::Cord}};
        net.setPins({{0}});
        if (mass > 0)
            net.loads = {{.knot = static_cast<Knot>(pieces), .mass = mass}};
        Scene scene{.objects = {{.name = "net", .body = net}}};
        applySettings(scene, settings);
        return scene;
    }

    static Scene sheet(const QString& preset, int side, double spacing, const QStringList& settings = {})
    {
        return sceneOf(
            QString(R"({"type": "net", "pins": "none", "material": {"kind": "fabric", "preset": "%1"},
                               "shape": {"columns": %2, "rows": %2, "spacing": %3}})")
                .arg(preset)
                .arg(side)
                .arg(spacing),
            settings);
    }

    static Record recordOf(const Scene& scene, double seconds)
    {
        Simulation simulation(scene);
        simulation.step(static_cast<int>(seconds * 60));
        return simulation.record();
    }
    static NetPeaks peaksOf(const Scene& scene, double seconds)
    {
        return recordOf(scene, seconds).nets.at(scene.objects[0].id);
    }

    /// From the times at which the quantity passes downwards through 0.
    static double periodOf(const Scene& scene, const std::function<double(const NetFrame&)>& quantity)
    {
        Simulation simulation(scene);
        std::vector<double> crossings;
        for (int frame = 0; crossings.size() < 4 && frame < 6000; ++frame) {
            const double before = quantity(simulation.frame().nets[0]);
            simulation.step();
            if (const double now = quantity(simulation.frame().nets[0]); before > 0 && now <= 0)
                crossings.push_back((frame + before / (before - now)) / 60);
        }
        return crossings.size() < 4 ? 0 : (crossings[3] - crossings[0]) / 3;
    }

    static double ropePeak(double mass, double stiffness, double fallFactor)
    {
        return mass * g + std::sqrt(mass * g * mass * g + 2 * mass * g * stiffness * fallFactor);
    }

private slots:
    void aCarriedMassSwingsAsAPendulum()
    {
        const double angle = glm::radians(10.0);
        for (const double length : sizes) {
            for (const int pieces : {1, 10}) {
                const Scene scene =
                    rope(length * glm::dvec3(std::sin(angle), -std::cos(angle), 0), length, pieces, 1);
                VERIFY_NEAR(periodOf(scene, [&](const NetFrame& net) { return net.position(pieces).x; }) /
                                std::sqrt(length),
                            2.010, 0.01);
            }
        }
        const Scene moon = rope({std::sin(angle), -std::cos(angle), 0}, 1, 1, 1, {"world.gravity=1.62"});
        VERIFY_NEAR(periodOf(moon, [](const NetFrame& net) { return net.position(1).x; }),
                    2.010 * std::sqrt(g / 1.62), 0.02);
    }

    void aFallingMassLoadsItsRopeAsTheClosedFormSays()
    {
        for (const double size : sizes) {
            for (const int pieces : {1, 20}) {
                const NetPeaks nylon =
                    peaksOf(rope({0, -size, 0}, 2 * size, pieces, 80, {"net.material.loss=0"}),
                            0.9 * std::sqrt(size));
                VERIFY_NEAR(nylon.tension / 4414, 1, pieces == 1 ? 0.002 : 0.02);
                VERIFY_NEAR(nylon.anchors.at(0) / 4414, 1, pieces == 1 ? 0.002 : 0.02);
                const Scene climber = rope({0, 0.77 * 2 * size, 0}, 2 * size, pieces, 80,
                                           inVacuum({"net.material.loss=0", "net.material.massPerLength=0",
                                                     "net.material.stiffness=24000"}));
                VERIFY_NEAR(peaksOf(climber, 1.3 * std::sqrt(size)).tension / 8988, 1, 0.01);
            }
        }
    }

    void aLineCatchesAMassAsItsEnergySays()
    {
        for (const int knots : {3, 21}) {
            const Scene scene = sceneOf(
                QString(
                    R"({"type": "net", "shape": {"kind": "rope", "columns": %1, "spacing": %2}, "pins": [0, %3], "slack": %4,
                "material": {"kind": "cord", "stiffness": 1e5, "massPerLength": 0, "loss": 0},
                "loads": [{"knot": %5, "mass": 80, "velocity": [0, %6, 0]}]})")
                    .arg(knots)
                    .arg(20.0 / (knots - 1))
                    .arg(knots - 1)
                    .arg(1 / 1.02 - 1, 0, 'g', 12)
                    .arg(knots / 2)
                    .arg(-std::sqrt(4 * g)),
                inVacuum());
            const NetPeaks peaks = peaksOf(scene, 1);
            VERIFY_NEAR(peaks.deepest / -3.0611, 1, 0.01);
            VERIFY_NEAR(peaks.tension / 6672, 1, 0.01);
        }
    }

    void steelBreaksAtItsPeakHoweverShortThatIs()
    {
        constexpr double stiffness = 1.5e6;
        const double fall = (std::pow(23'000 - 80 * g, 2) - std::pow(80 * g, 2)) / (2 * 80 * g * stiffness);
        VERIFY_NEAR(ropePeak(80, stiffness, fall), 23'000, 1e-6);
        for (const double size : sizes) {
            for (const double rating : {21'000, 25'000}) {
                Simulation simulation(
                    rope({0, -size * (1 - fall), 0}, size, 1, 80,
                         {"net.material.preset=steel-wire", "net.material.stiffness=1.5e6", "net.tears=true",
                          QString("net.material.breakingLoad=%1").arg(rating)}));
                simulation.step(60);
                QCOMPARE(simulation.frame().nets[0].pose->torn.size(), rating < 23'000 ? 1U : 0U);
            }
        }
    }

    void aChainKeepsSpeedingUp()
    {
        Simulation simulation(rope({1, 0, 0}, 1, 20, 0, {"net.material.preset=chain", "net.pins=none"}));
        // Broadside on, its speed is v tanh(g t / v).
        const double terminal = std::sqrt(0.8 * g / (0.6 * 1.2 * 0.02));
        for (int second = 1; second <= 3; ++second) {
            simulation.step(60);
            VERIFY_NEAR(-simulation.frame().nets[0].pose->velocities[10].y /
                            (terminal * std::tanh(g * second / terminal)),
                        1, 0.01);
        }
    }

    void silkFloatsAndLeatherDoesNot()
    {
        for (const auto& [preset, massPerArea] : {std::pair{"silk", 0.05}, {"leather", 0.9}}) {
            for (const double size : sizes) {
                Simulation simulation(sheet(preset, 12, size / 11));
                simulation.step(90);
                VERIFY_NEAR(-simulation.frame().nets[0].pose->velocities[70].y /
                                std::sqrt(massPerArea * g / 0.72),
                            1, 0.01);
                QVERIFY(simulation.record().faithful);
            }
        }
    }

    void fineFabricFallsFlat()
    {
        std::vector<Scene> scenes{sceneIn(dataPath("samples/scenes/fine-sheet.knotwork"))};
        for (const QString preset : {"silk", "cotton", "denim", "leather"})
            for (const double spacing : {0.001, 0.003, 0.01})
                scenes.push_back(
                    sheet(preset, 34, spacing, {"net.shape.rows=70", "net.selfCollision=false"}));
        for (const double spacing : {0.001, 0.004})
            scenes.push_back(sheet("cotton", 12, spacing, {"world.stepping=faithful"}));
        for (const Scene& scene : scenes) {
            Simulation simulation(scene);
            const Bounds built = simulation.frame().nets[0].bounds;
            simulation.step(20);
            const Bounds fallen = simulation.frame().nets[0].bounds;
            VERIFY_BELOW(fallen.size().y, 0.005 * built.size().x);
            VERIFY_NEAR(fallen.size().x / built.size().x, 1, 1e-3);
            VERIFY_BELOW(fallen.max.y, -0.1);
        }
    }

    void aNetCatchesABallAsComputed()
    {
        for (const auto& [side, depth, tension, pin, acceleration] :
             {std::tuple{51, -1.155, 3750.0, 1600.0, 251.0}, {101, -1.701, 2640.0, 915.0, 182.0}}) {
            const Scene scene = catchScene(side, inVacuum({"net.material.loss=0"}));
            Simulation simulation(scene);
            const double start = simulation.record().energy->total();
            const double exchanged = simulation.record().energy->kinetic;
            double mostElastic = 0;
            double overAFrame = 0; // the acceleration, as the reference gives it
            const auto velocity = [&] { return simulation.frame().bodies.begin()->second.pose.velocity; };
            for (int frame = 0; frame < 24; ++frame) {
                const glm::dvec3 before = velocity();
                simulation.step();
                overAFrame = std::max(overAFrame, glm::distance(velocity(), before) / frameTime);
                const EnergyAccount energy = *simulation.record().energy;
                VERIFY_NEAR(energy.total(), start, 0.02 * exchanged);
                mostElastic = std::max(mostElastic, energy.elastic);
            }
            const Record record = simulation.record();
            QVERIFY(record.faithful && record.lastResorts == 0 && record.addedInertia == 0 &&
                    mostElastic > exchanged);
            VERIFY_NEAR(record.bodies.begin()->second.lowest / depth, 1, 0.02);
            VERIFY_NEAR(record.nets.begin()->second.tension / tension, 1, 0.05);
            VERIFY_NEAR(record.nets.begin()->second.largestAnchor().second / pin, 1, 0.08);
            VERIFY_NEAR(overAFrame / acceleration, 1, 0.02);
            VERIFY_NEAR(record.bodies.begin()->second.acceleration / overAFrame, 1.075, 0.075);
        }
    }

    /// With lengths x s, masses x s^3 and forces x s^3, speeds go with the root of s.
    void aCatchIsAlikeAtAnySize()
    {
        std::vector<glm::dvec2> results;
        for (const double s : sizes) {
            const auto set = [](const char* key, double value) {
                return QString("%1=%2").arg(key).arg(value, 0, 'g', 12);
            };
            const Record record = recordOf(
                catchScene(21, inVacuum({"net.material.loss=0", set("net.shape.spacing", 0.1 * s),
                                         set("net.material.stiffness", 16'000 * s * s * s),
                                         set("net.material.massPerLength", 0.01 * s * s),
                                         set("ball.mass", 20 * s * s * s), set("ball.shape.radius", 0.25 * s),
                                         QString("ball.position=[0,%1,0]").arg(0.26 * s),
                                         QString("ball.velocity=[0,%1,0]").arg(-8 * std::sqrt(s))})),
                0.2 * std::sqrt(s));
            results.emplace_back(record.bodies.begin()->second.lowest / s,
                                 record.nets.begin()->second.tension / (s * s * s));
        }
        for (const glm::dvec2& result : results) {
            VERIFY_NEAR(result.x / results[1].x, 1, 0.005);
            VERIFY_NEAR(result.y / results[1].y, 1, 0.03);
        }
    }

    void theMaterialLosesItsShareInEachCycle()
    {
        for (const double loss : {0.0, 0.05, 0.3, 0.5}) {
            for (const double hertz : {0.5, 2.0, 8.0}) {
                // Without gravity, a mass between two taut ropes moves along them.
                const double mass = 2 * 16'000 / 0.9 / std::pow(glm::two_pi<double>() * hertz, 2);
                Simulation simulation(sceneOf(
                    QString(
                        R"({"type": "net", "shape": {"kind": "rope", "columns": 3, "spacing": 1}, "pins": [0, 2], "slack": -0.1,
                    "material": {"kind": "cord", "loss": %1}, "loads": [{"knot": 1, "mass": %2, "velocity": [0.1, 0, 0]}]})")
                        .arg(loss)
                        .arg(mass),
                    inVacuum({"world.gravity=0"})));
                const double start = simulation.record().energy->kinetic;
                simulation.step(static_cast<int>(4 * 60 / hertz));
                const double kept = std::pow(1 - simulation.record().energy->lost / start, 1.0 / 4);
                VERIFY_NEAR(1 - kept, loss, 0.012 + 0.2 * loss);
            }
        }
    }

    void aWaveRunsAtTheSpeedThatTheTensionGives()
    {
        for (const double size : sizes) {
            Scene scene =
                rope({10 * size, 0, 0}, 10 * size / 1.001, 100, 0,
                     inVacuum({"world.gravity=0", "net.pins=[0,100]", "net.material.massPerLength=1"}));
            Net& net = *scene.objects[0].as<Net>();
            Pose pose = Pose::at(net.shape.builtPositions<glm::dvec3>());
            for (int knot = 0; knot <= 100; ++knot)
                pose.velocities.emplace_back(0, 0.002 * std::sin(glm::pi<double>() * knot / 100), 0);
            net.pose = std::make_shared<const Pose>(pose);
            VERIFY_NEAR(periodOf(scene, [](const NetFrame& now) { return now.position(50).y; }) *
                            std::sqrt(16 * 1.001) / (20 * size),
                        1, 0.01);
        }
    }

    void workIsAccountedFor()
    {
        // A force pulls a mass along, and then a pin lifts one.
        Scene scene =
            rope({1, 0, 0}, 1, 1, 2, inVacuum({"world.gravity=0", "net.pins=none", "net.material.loss=0"}));
        scene.objects[0].as<Net>()->loads.push_back({.knot = 1, .force = {10, 0, 0}});
        EnergyAccount energy = *recordOf(scene, 1).energy;
        VERIFY_NEAR(energy.work, 25 / 1.005, 0.25);
        VERIFY_NEAR(energy.lost, 0, 0.25);

        scene = rope({0, -1, 0}, 1, 4, 2, {"world.damping=0"});
        Simulation simulation(scene);
        double mean = 0;
        for (int frame = 1; frame <= 180; ++frame) {
            simulation.setGrab(Grab{scene.objects[0].id, 0, {0, 0.005 * frame, 0}});
            simulation.step();
            mean += frame > 120 ? forceOnPins(simulation.frame().nets[0]).y / 60 : 0;
        }
        VERIFY_NEAR(mean, -2.01 * g, 0.05);
        energy = *simulation.record().energy;
        VERIFY_NEAR(energy.work / (2.01 * g * 0.9), 1, 0.02);
        QVERIFY(energy.lost > 0 && energy.lost < 0.2);
    }

    void steppingFollowsFromTheScene()
    {
        using Kind = StepPlan::Kind;
        const auto kindOf = [](Scene scene, const QStringList& settings) {
            applySettings(scene, settings);
            return *Simulation(scene).record().plans.begin();
        };
        const Scene fine = referenceScene("hammock-100");
        QCOMPARE(kindOf(fine, {}), Kind::Quick);
        QCOMPARE(kindOf(fine, {"world.stepping=faithful"}), Kind::Faithful);
        QCOMPARE(kindOf(fine, {"net.tears=true"}), Kind::Faithful);
        QCOMPARE(kindOf(fine, {R"(net.loads=[{"knot": 50, "mass": 0.1}])"}), Kind::Faithful);
        QCOMPARE(kindOf(fine, {"net.tears=true", "world.stepping=quick"}), Kind::QuickAsAsked);
        QCOMPARE(kindOf(fine, {"net.tears=true", "world.adaptive=false"}), Kind::QuickAsAsked);
        QCOMPARE(kindOf(fine, {"net.tears=true", "net.material.stiffness=1e10"}), Kind::TooStiff);
        QCOMPARE(kindOf(referenceScene("play-net"), {}), Kind::Faithful);
        QVERIFY(!recordOf(fine, 0.02).faithful && recordOf(fine, 0.02).nets.empty());
    }

    void oneShortThreadDoesNotSetTheStep()
    {
        Scene scene = catchScene(21);
        scene.objects.pop_back();
        Simulation plain(scene);
        plain.step();
        Net& net = *scene.objects[0].as<Net>();
        spellOut(net);
        Graph graph = *net.shape.graph;
        graph.knots.push_back(graph.knots[220] - glm::dvec3(0, 1e-4, 0));
        graph.threads.push_back({220, 441});
        net.shape = Shape::of(graph);
        Simulation odd(scene);
        odd.step();
        const Record record = odd.record();
        QVERIFY(record.faithful && record.addedInertia > 0 && record.addedInertia < 0.01 * 0.84);
        VERIFY_BELOW(odd.substeps(), 20 * plain.substeps());
    }

    void anEditGivesNoKick()
    {
        Scene scene =
            rope({0, -1, 0}, 1, 10, 1,
                 {"net.material.preset=rubber-band", "net.material.stiffness=30", "world.damping=3"});
        Simulation simulation(scene);
        simulation.step(200);
        applySettings(scene, {"net.material.preset=steel-wire"});
        simulation.setScene(scene, {});
        for (int frame = 0; frame < 30; ++frame) {
            simulation.step();
            VERIFY_BELOW(simulation.frame().nets[0].position(10).y, -0.9);
        }
    }

    void calmStopsASwing()
    {
        Scene scene = rope({0.7, -0.7, 0}, 1, 5, 1);
        Simulation simulation(scene);
        simulation.step(50);
        simulation.frame().pose(scene);
        calm(scene);
        Simulation calmed(sceneFrom(textOf(scene)));
        QCOMPARE(calmed.record().energy->kinetic, 0.0);
        calmed.step(150);
        for (int frame = 0; frame < 180; ++frame) {
            calmed.step();
            VERIFY_BELOW(std::abs(calmed.frame().nets[0].position(5).x), 0.01);
        }
        QVERIFY(!calmed.record().isCalming);
    }

    void clothComesToRestByItsOwnLosses()
    {
        Scene scene = sheet("cotton", 17, 0.05, {"net.position=[0,0.27,0]"});
        addObject(scene, {.name = "ball", .body = Solid()});
        Simulation simulation(scene);
        for (int second = 0; second < 90 && !simulation.record().isAsleep; ++second)
            simulation.step(60);
        QVERIFY(simulation.record().isAsleep);
        VERIFY_NEAR(simulation.contacts().at(0).force.y / (-0.15 * 0.64 * g), 1, 0.005);
    }

    void whatSleepsWakesAtAnyChange()
    {
        Scene scene = rope({0, -1, 0}, 1, 3, 1);
        Simulation simulation(scene);
        simulation.step(400);
        QVERIFY(simulation.record().isAsleep);
        simulation.frame().pose(scene);
        for (const QString setting : {"view.scale=2", "world.wind=[3,0,0]", "world.gravity=1",
                                      "net.material.stiffness=100", "net.pins=none", "net.loads=[]"}) {
            Scene changed = sceneFrom(textOf(scene));
            applySettings(changed, {setting});
            Simulation again(changed);
            again.step();
            QCOMPARE(again.substeps() == 0, setting.startsWith("view"));
        }
    }

    void aCatchGivesTheSameBitsForAnyWorkersAndAcrossASave()
    {
        const auto advance = [](Scene scene, int frames) {
            Simulation simulation(scene);
            simulation.step(frames);
            simulation.frame().pose(scene);
            return textOf(scene);
        };
        const Scene scene =
            catchScene(81, {"ball.position=[0.33,0.26,0.1]", "world.wind=[2,0,0]", "world.floor=-1"});
        const QByteArray whole = advance(scene, 14);
        const tbb::global_control one(tbb::global_control::max_allowed_parallelism, 1);
        QVERIFY(advance(sceneFrom(advance(scene, 5)), 9) == whole);
    }
};

KNOTWORK_TEST(MotionTest)

} // namespace knotwork::testing

#include "MotionTest.moc"
