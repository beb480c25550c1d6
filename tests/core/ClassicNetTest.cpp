#include "core/physics/classic/ClassicSolver.h"
#include "core/scene/SceneEdits.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Oracles.h"
#include "tests/support/Testing.h"

#include <tbb/global_control.h>

namespace knotwork::testing {

class ClassicNetTest : public QObject {
    Q_OBJECT

    static double distanceFromRest(const NetFrame& net, const QString& name)
    {
        const QByteArrayList lines =
            contentsOf(dataPath("reference/" + name + ".rest.csv")).trimmed().split('\n');
        double worst = 0;
        for (Knot knot = 0; knot < net.pose->positions.size(); ++knot) {
            const QByteArrayList cells = lines.at(knot + 1).trimmed().split(',');
            const double distance = glm::distance(
                net.position(knot), {cells[0].toDouble(), cells[1].toDouble(), cells[2].toDouble()});
            worst = std::isnan(distance) ? INFINITY : std::max(worst, distance);
        }
        return worst;
    }

private slots:
    void reachesTheReferenceShapes()
    {
        for (const auto& [name, lowest] :
             {std::pair{"classic-sheet", -0.70492}, {"classic-tube", -0.47887}}) {
            Simulation simulation(referenceScene(name));
            simulation.step(1500);
            const NetFrame net = simulation.frame().nets.at(0);
            VERIFY_BELOW(distanceFromRest(net, name), 1e-3);
            VERIFY_NEAR(net.bounds.min.y, lowest, 1e-4);
        }
    }

    void agreesWithThePlainLoop()
    {
        for (const Shape& shape : {Shape{ShapeKind::Sheet, 1, 1},
                                   {ShapeKind::Sheet, 70, 1},
                                   {ShapeKind::Sheet, 1, 33},
                                   {ShapeKind::Sheet, 65, 31},
                                   {ShapeKind::Tube, 3, 2},
                                   {ShapeKind::Tube, 37, 66}}) {
            PlainClassicNet plain(shape);
            Random random(1);
            for (glm::vec3& position : plain.positions)
                position += glm::dvec3{random.between(-0.01, 0.01), random.between(-0.03, 0.03),
                                       random.between(-0.01, 0.01)};
            ClassicSolver solver(shape, plain.positions);
            for (Knot knot = 0; knot < plain.positions.size(); knot += 17) {
                plain.held[knot] = 1;
                solver.hold(knot, plain.positions[knot]);
            }
            for (int pass = 0; pass < 10; ++pass) {
                plain.pass(0.002F);
                solver.pass(0.002F, std::nullopt);
            }
            const std::vector<glm::vec3> positions = solver.positions();
            for (std::size_t knot = 0; knot < positions.size(); ++knot)
                VERIFY_BELOW(glm::distance(positions[knot], plain.positions[knot]), 1e-5);
        }
    }

    void recoversFromAnyPull()
    {
        for (const QString name : {"classic-sheet", "classic-tube"}) {
            const Scene scene = referenceScene(name);
            const ObjectId id = scene.objects[0].id;
            for (const Knot knot : {1U, 21U, 150U, 210U, 358U}) {
                Simulation simulation(scene);
                simulation.step(1500);
                const NetFrame rest = simulation.frame().nets[0];
                for (const glm::dvec3& place : {glm::dvec3(20, 0, 0),
                                                {0, 20, 0},
                                                {0, -20, 0},
                                                {-12, 9, 13},
                                                rest.position(knot + 1),
                                                rest.position(knot - 1)}) {
                    simulation.setGrab(Grab{id, knot, place});
                    simulation.step(120);
                    QCOMPARE(simulation.frame().nets[0].grabbed, knot);
                    simulation.setGrab(std::nullopt);
                    simulation.step(6000);
                    VERIFY_BELOW(distanceFromRest(simulation.frame().nets[0], name), 1e-3);
                }
            }
        }
    }

    void landsOnTheFloor()
    {
        Simulation simulation(sceneFrom(
            R"({"world": {"floor": -0.5}, "objects": [{"type": "net", "position": [0, 0.25, 0], "pins": "none"}]})"));
        simulation.step(10);
        VERIFY_NEAR(simulation.frame().nets[0].bounds.max.y, 0.25 - 10 * 5 * 0.002, 1e-6);
        simulation.step(200);
        QCOMPARE(simulation.frame().nets[0].bounds.min.y, -0.5);
        QCOMPARE(simulation.frame().nets[0].bounds.max.y, -0.5);
    }

    void givesTheSameBitsForAnyNumberOfWorkers()
    {
        const auto run = [](std::size_t workers) {
            const tbb::global_control cap(tbb::global_control::max_allowed_parallelism, workers);
            Simulation simulation(
                sceneFrom(R"({"objects": [{"type": "net", "shape": {"columns": 200, "rows": 190}}]})"));
            simulation.step(20);
            return simulation.frame().nets[0].pose->positions;
        };
        QVERIFY(run(1) == run(4));
    }

    void carriesOnExactlyAfterSaving()
    {
        Scene scene = sceneFrom(R"({"objects": [{"type": "net", "position": [0.1, 0.7, 3],
            "pins": [0, {"knot": 390, "position": [0.3, 0.9, 3.3]}]}, {"type": "walk", "duration": 1.3, "loop": true}]})");
        const auto advance = [](Scene start, int frames) {
            Simulation simulation(start);
            simulation.step(frames);
            simulation.frame().pose(start);
            return textOf(start);
        };
        QCOMPARE(advance(sceneFrom(advance(scene, 100)), 100), advance(scene, 200));
    }

    void normalsFaceOutOfTheSurface()
    {
        const Topology tube({ShapeKind::Tube, 12, 3});
        const std::vector<glm::vec3> positions = tube.shape.builtPositions();
        const std::vector<glm::vec3> normals = tube.normals(positions);
        for (std::size_t knot = 0; knot < positions.size(); ++knot)
            VERIFY_BELOW(glm::distance(normals[knot], glm::normalize(positions[knot] * glm::vec3(1, 0, 1))),
                         1e-5);
    }

    void pinsFollowAChangeOfResolution()
    {
        Scene scene = Scene::startUp();
        Object& object = scene.objects[0];
        togglePin(object, 0);
        editParameter(scene, object.id, "shape.columns", 39.0);
        QVERIFY(object.as<Net>()->pins() == std::vector<Pin>({{38}, {19 * 39}, {20 * 39 - 1}}));
    }

    void pinsAndLoadsKeepTheirPlacesInAnyShape()
    {
        Scene scene = Scene::startUp();
        Object& object = scene.objects[0];
        editParameter(scene, object.id, "shape.kind", QString("web"));
        Net& net = *object.as<Net>();
        for (Knot knot = 0; knot < net.shape.knotCount(); ++knot)
            net.loads.push_back({knot, {0, -1, 0}});
        net.setPins({{0}, {400}});
        const Net before = net;
        editParameter(scene, object.id, "shape.spacing", 0.5);
        QVERIFY(net.loads == before.loads && net.listedPins == before.listedPins);

        const Bounds old = net.shape.graph->bounds;
        const std::vector<glm::dvec3> places = net.shape.builtPositions<glm::dvec3>();
        editParameter(scene, object.id, "shape.kind", QString("hexagonal"));
        const glm::dvec3 growth = net.shape.graph->bounds.size() / glm::max(old.size(), 1e-9);
        for (std::size_t i = 0; i < places.size(); ++i) {
            const auto distance = [&](const glm::dvec3& at) { return glm::distance(at, growth * places[i]); };
            VERIFY_NEAR(distance(net.shape.builtPosition(net.loads[i].knot)),
                        distance(std::ranges::min(net.shape.builtPositions<glm::dvec3>(), {}, distance)),
                        1e-5);
        }
    }
};

KNOTWORK_TEST(ClassicNetTest)

} // namespace knotwork::testing

#include "ClassicNetTest.moc"
