#include "core/io/SceneReader.h"
#include "core/scene/SceneEdits.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

#include <tbb/global_control.h>

namespace knotwork::testing {

class LiveSolverTest : public QObject {
    Q_OBJECT

    static Scene netWith(const QStringList& settings)
    {
        Scene scene = sceneFrom(R"({"objects": [{"type": "net", "material": {"kind": "cord"}}]})");
        applySettings(scene, settings);
        return scene;
    }

    static NetFrame after(const Scene& scene, int frames)
    {
        Simulation simulation(scene);
        simulation.step(frames);
        return simulation.frame().nets.at(0);
    }

    static double topSpeed(const NetFrame& net)
    {
        double top = 0;
        for (const glm::vec3& velocity : net.pose->velocities)
            top = std::isfinite(glm::length(velocity)) ? std::max<double>(top, glm::length(velocity))
                                                       : INFINITY;
        return top;
    }

private slots:
    void fallsFreely()
    {
        for (const QString kind : {"cord", "fabric"})
            VERIFY_NEAR(after(netWith({"net.material.kind=" + kind, "net.pins=none", "world.air=0"}), 60)
                            .bounds.min.y,
                        -9.81 / 2, 0.005);
    }

    void aPendulumKeepsItsPeriod()
    {
        Simulation simulation(netWith(
            {R"(net.shape={"kind": "graph", "knots": [[0, 0, 0], [0.05, -0.998749, 0]], "threads": [[0, 1]]})",
             "net.pins=[0]"}));
        std::vector<double> crossings;
        for (int frame = 0; crossings.size() < 6; ++frame) {
            const double before = simulation.frame().nets[0].position(1).x;
            simulation.step();
            if (const double now = simulation.frame().nets[0].position(1).x; before > 0 && now <= 0)
                crossings.push_back((frame + before / (before - now)) / 60);
            QVERIFY(frame < 1000);
        }
        VERIFY_NEAR((crossings[5] - crossings[0]) / 5, 2 * glm::pi<double>() / std::sqrt(9.81), 0.002);
    }

    void aRopeStretchesAlikeInAnyNumberOfPiecesOrIterations()
    {
        for (const int pieces : {1, 10, 100}) {
            for (const int iterations : {1, 5, 500}) {
                const NetFrame rope = after(
                    netWith({QString("net.shape={\"rows\": 1, \"columns\": %1, \"spacing\": %2}")
                                 .arg(pieces + 1)
                                 .arg(1.0 / pieces),
                             "net.material.stiffness=1000", "net.material.massPerLength=0", "net.pins=[0]",
                             QString(R"(net.loads=[{"knot": %1, "force": [10, 0, 0]}])").arg(pieces),
                             QString("world.iterations=%1").arg(iterations)}),
                    600);
                VERIFY_NEAR(rope.bounds.size().x, 1.010, 1e-4);
                VERIFY_NEAR(rope.tension(0), 10, 0.1);
            }
        }
    }

    void aCantileverDroopsAsPeirceFound()
    {
        for (const QString preset : {"cotton", "leather"}) {
            Scene scene =
                netWith({"net.material.kind=fabric", "net.material.preset=" + preset, "world.damping=10"});
            Net& net = *scene.objects[0].as<Net>();
            const double overhang =
                2 * std::cbrt(net.material.fabric.bending / (net.material.fabric.massPerArea / 1000 * 9.81));
            // Two pinned rows clamp it, and the clamp's edge lies midway between them.
            net.shape = {ShapeKind::Sheet, 3, 18, overhang / 16.5};
            net.setPins({{0}, {1}, {2}, {3}, {4}, {5}});
            const NetFrame strip = after(scene, 240);
            const glm::dvec3 chord =
                strip.position(17 * 3 + 1) - (strip.position(1) + strip.position(4)) / 2.0;
            VERIFY_NEAR(glm::degrees(std::atan2(-chord.y, chord.z)), 42.5, 1.5);
        }
    }

    void anUndampedNetGainsNoEnergy()
    {
        for (const QString kind : {"cord", "fabric"}) {
            const Scene scene = netWith({"net.material.kind=" + kind, "net.shape.rows=12",
                                         "net.shape.columns=12", "net.pins=[0,11]"});
            Simulation simulation(scene);
            const Structure structure =
                scene.objects[0].as<Net>()->structure(simulation.frame().nets[0].topology);
            for (int check = 0; check < 120; ++check) {
                simulation.step(30);
                const Pose pose = *simulation.frame().nets[0].pose;
                double energy = 0; // it started level and at rest
                for (std::size_t knot = 0; knot < pose.positions.size(); ++knot)
                    energy +=
                        structure.masses[knot] * (9.81 * pose.positions[knot].y +
                                                  glm::dot(pose.velocities[knot], pose.velocities[knot]) / 2);
                VERIFY_BELOW(energy, 0);
            }
        }
    }

    void theReferenceNetsHangRightByDefault()
    {
        for (const auto& [name, sag, tension, load] :
             {std::tuple{"hammock-100", 0.381, 7.004, 19800 * 0.0105 * 0.01 * 9.81},
              {"play-net", 0.6333, 1040.1, 800 + 1200 * 0.255 * 0.12 * 9.81}}) {
            const Scene scene = referenceScene(name);
            const NetFrame net = after(scene, 600);
            VERIFY_NEAR(-net.bounds.min.y / sag, 1, 0.05);
            VERIFY_BELOW(meanExcessStretch(*scene.objects[0].as<Net>(), net), 0.001);
            VERIFY_NEAR(std::ranges::max(net.pose->tensions) / tension, 1, 0.1);
            VERIFY_NEAR(-forceOnPins(net).y / load, 1, 0.02);
        }
    }

    void fabricHangsAlikeAtAnyResolution()
    {
        std::vector<glm::dvec3> results;
        for (const int side : {25, 50, 100}) {
            const NetFrame sheet =
                after(netWith({"net.material.kind=fabric", "net.material.stretch=50", "net.pins=top",
                               QString(R"(net.shape={"rows": %1, "columns": %1, "spacing": %2})")
                                   .arg(side)
                                   .arg(1.0 / (side - 1))}),
                      420);
            const int row = side / 2 - 1;
            const double below = (row + 0.5) / (side - 1); // the part of the sheet that hangs from it
            results.emplace_back(sheet.bounds.size().y, forceOnPins(sheet).y,
                                 sheet.tension(sheet.topology->firstWarp() + side * row + side / 2) *
                                     (side - 1) / below);
        }
        for (const glm::dvec3& result : results) {
            VERIFY_NEAR(result.x, 1 + 0.15 * 9.81 / (2 * 50),
                        0.01); // its length, stretched by its own weight
            VERIFY_NEAR(result.y / (-0.15 * 9.81), 1, 0.02);
            VERIFY_NEAR(result.z / results.back().z, 1, 0.05);
        }
    }

    void itNeverExplodes()
    {
        for (const QString stiffness : {"1e2", "1e5", "1e9"}) {
            Scene scene = netWith({"net.material.stiffness=" + stiffness, "net.shape.rows=10",
                                   "net.shape.columns=10", "net.slack=0.05", "world.damping=2"});
            Simulation simulation(scene);
            simulation.step(30);
            const glm::dvec3 corner = simulation.frame().nets[0].position(0);
            for (const glm::dvec3& place : {corner + glm::dvec3(-2, 0, 0), corner}) {
                simulation.setGrab(Grab{scene.objects[0].id, 0, place});
                for (int frame = 0; frame < 120; ++frame) {
                    simulation.step();
                    VERIFY_BELOW(simulation.frame().nets[0].bounds.diagonal(), 4);
                }
            }
            simulation.step(600);
            VERIFY_BELOW(topSpeed(simulation.frame().nets[0]), 0.05);
            VERIFY_NEAR(simulation.frame().nets[0].bounds.min.y, after(scene, 600).bounds.min.y, 0.005);

            applySettings(scene, {R"(net.loads=[{"knot": 44, "force": [0, -800, 0]}])",
                                  "net.material.massPerLength=0.0001"});
            const NetFrame loaded = after(scene, 600);
            VERIFY_BELOW(topSpeed(loaded), 0.2);
            VERIFY_NEAR(forceOnPins(loaded).y, -800, 16);
        }
    }

    void surveyedCoordinatesChangeNothing()
    {
        Scene scene = netWith({"net.slack=0.05", "world.damping=2"});
        Shape& shape = scene.objects[0].as<Net>()->shape = irregularShape(400, 1);
        const double near = after(scene, 300).bounds.min.y;
        Graph far = *shape.graph;
        for (glm::dvec3& knot : far.knots)
            knot += glm::dvec3(5e6, 0, -5e6);
        far.finish();
        shape.graph = std::make_shared<const Graph>(far);
        VERIFY_NEAR(after(scene, 300).bounds.min.y, near, 1e-4);
    }

    void aWeaveAndItsGraphHangAlike()
    {
        for (const QString kind : {"cord", "fabric", "classic"}) {
            Scene scene = netWith(
                {"net.material.kind=" + kind, "net.shape.columns=37", "net.shape.rows=9", "net.pins=border",
                 kind == "fabric" ? "net.material.stretch=10"
                                  : "net.slack=0.05"}); // slack fabric can wrinkle either way
            const NetFrame woven = after(scene, 420);
            editParameter(scene, scene.objects[0].id, "shape.kind", QString("graph"));
            // The classic rule depends on the families, so there the weave keeps its own and has a cut that
            // changes nothing.
            if (kind == "classic")
                applySettings(scene, {"net.shape.kind=sheet", "net.cuts=[0]"});
            VERIFY_NEAR(after(scene, 420).position(4 * 37 + 18).y, woven.position(4 * 37 + 18).y, 0.002);
        }
    }

    void givesTheSameBitsForAnyNumberOfWorkers()
    {
        Scene irregular = netWith({"world.wind=[3,0,0]", "world.floor=-0.01"});
        irregular.objects[0].as<Net>()->shape = irregularShape(30'000, 2);
        for (const Scene& scene : {irregular, netWith({"net.material.kind=fabric", "net.shape.columns=90",
                                                       "net.shape.rows=120"})}) {
            const auto run = [&](std::size_t workers) {
                const tbb::global_control cap(tbb::global_control::max_allowed_parallelism, workers);
                return after(scene, 8).pose->positions;
            };
            QVERIFY(run(1) == run(4));
        }
    }

    void carriesOnExactlyAfterSaving()
    {
        const auto advance = [](Scene start, int frames) {
            Simulation simulation(start);
            simulation.step(frames);
            simulation.frame().pose(start);
            return textOf(start);
        };
        for (const QString kind : {"cord", "fabric"}) {
            const Scene scene = netWith({"net.material.kind=" + kind, "world.wind=[2,0,1]",
                                         "world.floor=-0.4", "net.cuts=[30]", "net.tears=true",
                                         R"(net.loads=[{"knot": 210, "force": [0, -900, 0]}])"});
            QCOMPARE(advance(sceneFrom(advance(scene, 20)), 20), advance(scene, 40));
        }
    }

    void windPushesThreadsAndFacesByTheDragEquation()
    {
        const NetFrame rope =
            after(netWith({"net.shape.rows=1", "net.shape.columns=26", "net.material.diameter=0.01",
                           "world.wind=[0,0,10]", "world.gravity=0"}),
                  600);
        VERIFY_NEAR(forceOnPins(rope).z, 0.5 * 1.2 * 1.2 * 0.01 * 100, 0.01);
        const NetFrame sail = after(
            netWith({"net.material.kind=fabric", "net.pins=border", "world.wind=[0,3,0]", "world.gravity=0"}),
            300);
        VERIFY_NEAR(forceOnPins(sail).y / (0.5 * 1.2 * 1.2 * 0.76 * 0.76 * 9), 1, 0.03);
    }

    void theFloorHasCoulombFriction()
    {
        const double weight = 0.01 * 0.04 * 9.81;
        for (const double pull : {0.45, 0.7}) {
            const NetFrame rope = after(
                netWith({"net.shape.rows=1", "net.shape.columns=2", "net.pins=none", "world.floor=0",
                         QString(R"(net.loads=[{"knot": 1, "force": [%1, 0, 0]}])").arg(pull * weight)}),
                60);
            VERIFY_NEAR(rope.position(0).x + 0.02, std::max(0.0, pull - 0.5) * 9.81 / 2, 0.01);
            VERIFY_NEAR(rope.position(0).y, 0, 1e-6);
        }
    }

    void threadsTearOrAreCut()
    {
        const QStringList rope{"net.shape.rows=1", "net.shape.columns=3", "net.pins=[0]",
                               R"(net.loads=[{"knot": 2, "force": [10, 0, 0]}])",
                               "net.material.breakingLoad=8"};
        VERIFY_BELOW(after(netWith(rope), 60).bounds.size().x, 0.1);
        for (const QString setting : {"net.tears=true", "net.cuts=[1]"}) {
            const NetFrame broken = after(netWith(rope + QStringList{setting}), 60);
            QVERIFY(!broken.severed->empty() && broken.bounds.size().x > 1);
        }
    }

    void theHandLiftsANetButCannotOverstretchIt()
    {
        const Scene scene = netWith({"net.slack=0.1"});
        Simulation simulation(scene);
        simulation.setGrab(Grab{scene.objects[0].id, 210, {0, 0.1, 0}});
        simulation.step(240);
        VERIFY_BELOW(glm::distance(simulation.frame().nets[0].position(210), {0, 0.1, 0}), 0.005);
        simulation.setGrab(Grab{scene.objects[0].id, 210, {0, 20, 0}});
        simulation.step(240);
        VERIFY_BELOW(simulation.frame().nets[0].bounds.max.y, 0.7);
    }
};

KNOTWORK_TEST(LiveSolverTest)

} // namespace knotwork::testing

#include "LiveSolverTest.moc"
