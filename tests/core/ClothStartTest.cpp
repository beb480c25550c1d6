#include "core/simulation/Record.h"
#include "tests/support/Cloth.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

/// Cloth that begins where it cannot stay.
class ClothStartTest : public QObject {
    Q_OBJECT

    static Scene fault(const QString& name)
    {
        return sceneIn(dataPath("faults/scenes/" + name + ".knotwork"));
    }

    static int framesWithCrossings(Simulation& simulation, int frames)
    {
        int count = 0;
        for (int frame = 0; frame < frames; ++frame) {
            simulation.step();
            count += selfCrossings(simulation.frame()) > 0 ? 1 : 0;
        }
        return count;
    }

    static double furthestPin(const Scene& scene, const NetFrame& net)
    {
        double furthest = 0;
        for (const Hold& pin : scene.objects[0].as<Net>()->holds(scene.objects[0].position))
            furthest = std::max(furthest, glm::distance(pin.position, net.pose->place(pin.knot)));
        return furthest;
    }

    /// Over a box whose top is at 0.
    static Scene overBox(double size, double height)
    {
        return sceneOf(
            QString(R"({"type": "net", "pins": "none", "position": [0, %2, 0], "material": {"kind": "fabric"},
                                   "shape": {"columns": 21, "rows": 21, "spacing": %1}},
                                  {"type": "solid", "position": [0, -0.25, 0], "shape": {"kind": "box", "size": [0.5, 0.5, 0.5]}})")
                .arg(size / 20)
                .arg(height));
    }

private slots:
    void pinsArriveWithoutACrossing()
    {
        for (const QString name : {"twisted-pins", "gathered-curtain"}) {
            const Scene scene = fault(name);
            Simulation simulation(scene);
            QCOMPARE(framesWithCrossings(simulation, 180), 0);
            VERIFY_BELOW(furthestPin(scene, simulation.frame().nets[0]), 1e-6);
        }
    }

    void aFullTwistLeavesNoCrossing()
    {
        constexpr int side = 21;
        Scene scene = sceneOf(
            R"({"type": "net", "material": {"kind": "fabric"}, "shape": {"columns": 21, "rows": 41, "spacing": 0.025}})");
        Simulation simulation(scene);
        for (const double degrees : {135, 270, 360}) {
            const glm::dvec3 across(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)), 0);
            std::vector<Pin> pins(std::size_t{2} * side);
            for (Knot column = 0; column < side; ++column) {
                pins[column] = {column};
                pins[side + column] = {40 * side + column,
                                       glm::dvec3(0, 0, 0.3) + 0.025 * (column - 10.0) * across};
            }
            scene.objects[0].as<Net>()->setPins(pins);
            simulation.setScene(scene, {});
            QCOMPARE(framesWithCrossings(simulation, 100), 0);
            VERIFY_BELOW(furthestPin(scene, simulation.frame().nets[0]), 1e-6);
        }
    }

    void clothBuiltRightOnABoxLiesOnIt()
    {
        for (const double size : {0.3, 1.0}) {
            for (const double height : {0.0, -1e-4, 1e-4}) {
                Simulation simulation(overBox(size, height));
                simulation.step(60);
                const NetFrame net = simulation.frame().nets[0];
                QVERIFY(!simulation.piercedBy(net));
                VERIFY_NEAR(net.position(220).y, 0.004 * size * std::sqrt(2), 3e-4);
                QCOMPARE(net.bounds.min.y < -0.2, size > 0.5);
            }
        }
        QVERIFY(settled(overBox(1, -1e-4)).converged());
    }

    void clothBuiltRightUnderABoxFalls()
    {
        Simulation simulation(overBox(0.3, -0.5));
        simulation.step(30);
        VERIFY_BELOW(simulation.frame().nets[0].bounds.max.y, -0.8);
    }

    void clothBuiltThroughAColliderIsRefused()
    {
        VERIFY_MENTIONS(errorOf([&] { Simulation(fault("starts-inside")).step(); }),
                        "passes through \"ball\"");
        VERIFY_MENTIONS(errorOf([&] { Simulation(overBox(1, -0.01)).step(); }), "passes through");
    }

    void clothWithNoRoomIsRefused()
    {
        const auto refusal = [](const Scene& scene) { return errorOf([&] { Simulation(scene).step(); }); };
        Scene scene = overBox(0.3, -0.5);
        scene.world.floor = -0.5;
        VERIFY_MENTIONS(refusal(scene), "no room between \"solid\" and the floor");

        scene = overBox(0.3, 0);
        scene.objects.push_back(
            sceneOf(
                R"({"type": "solid", "name": "cube", "mass": 1, "position": [0, 0.05, 0], "shape": {"kind": "box", "size": [0.1, 0.1, 0.1]}})")
                .objects[0]);
        VERIFY_MENTIONS(refusal(scene), "no room between \"solid\" and \"cube\"");

        scene = overBox(1, 0.1);
        scene.objects.push_back(overBox(0.8, 0.1).objects[0]);
        VERIFY_MENTIONS(refusal(scene), "in the same place");

        scene = overBox(1, -0.01);
        applySettings(scene, {"net.pins=corners"});
        VERIFY_MENTIONS(refusal(scene), "passes through");
        scene.world.floor = 0.5;
        VERIFY_MENTIONS(refusal(scene), "under the floor");
    }

    void pinsMayLieOnAColliderInAnyOrder()
    {
        QVERIFY(
            settled(
                sceneOf(
                    R"({"type": "net", "pins": [120, 115, 110], "angles": [-90, 0, 0], "position": [0, -0.25, 0], "material": {"kind": "fabric"},
                                    "shape": {"columns": 11, "rows": 11, "spacing": 0.05}},
                                   {"type": "solid", "position": [0, 0.05, 0], "shape": {"kind": "box", "size": [1, 0.1, 0.1]}})"))
                .converged());
    }

    void aFrameOfPinsTurnsOverWithoutCollapsing()
    {
        for (const glm::dvec3 mirror : {glm::dvec3(1, 1, -1), glm::dvec3(-1, 1, 1)}) {
            Scene scene = sceneOf(
                R"({"type": "net", "pins": "border", "material": {"kind": "fabric"}, "shape": {"columns": 13, "rows": 7, "spacing": 0.08}})");
            Net& net = *scene.objects[0].as<Net>();
            std::vector<Pin> pins = net.pins();
            for (Pin& pin : pins)
                pin.position = mirror * net.shape.builtPosition(pin.knot);
            net.setPins(pins);
            Simulation simulation(scene);
            for (int look = 0; look < 20; ++look) {
                simulation.step(10);
                const NetFrame now = simulation.frame().nets[0];
                VERIFY_NEAR(glm::distance(now.position(0), now.position(78)), 0.48, 0.005);
                VERIFY_NEAR(glm::distance(now.position(0), now.position(12)), 0.96, 0.005);
            }
            VERIFY_BELOW(furthestPin(scene, simulation.frame().nets[0]), 1e-6);
        }
    }

    void thickCordDoesNotCreep()
    {
        for (const double diameter : {0.01, 0.06, 0.15}) { // the meshes have 0.05
            Scene scene = sceneOf(
                R"({"type": "net", "pins": "none", "position": [0, 0.05, 0], "selfCollision": true, "material": {"kind": "cord"},
                                      "shape": {"columns": 9, "rows": 9, "spacing": 0.05}})",
                {"world.floor=0", QString("net.material.diameter=%1").arg(diameter)});
            Simulation simulation(scene);
            simulation.step(60);
            const NetFrame before = simulation.frame().nets[0];
            simulation.step(120);
            const NetFrame after = simulation.frame().nets[0];
            for (Knot knot = 0; knot < 81; ++knot)
                VERIFY_BELOW(glm::distance(before.position(knot), after.position(knot)), 1e-5);
            VERIFY_NEAR(after.bounds.size().x, 0.4, 1e-3);
        }
    }
};

KNOTWORK_TEST(ClothStartTest)

} // namespace knotwork::testing

#include "ClothStartTest.moc"
