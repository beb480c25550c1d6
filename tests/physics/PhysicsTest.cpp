// It links the physics alone, which so cannot come to depend on the rest.

#include "core/physics/live/Island.h"
#include "core/physics/structure/Fabric.h"

#include <QTest>
#include <numeric>

namespace knotwork::testing {

class PhysicsTest : public QObject {
    Q_OBJECT

private slots:
    void aClosedMeshIsFilledAndAnOpenOneIsAShell()
    {
        const std::vector<glm::vec3> corners{{5, 0, 0}, {6, 0, 0}, {5, 1, 0}, {5, 0, 1}};
        std::vector<glm::uvec3> triangles{{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}};
        const MassSpread filled = MassSpread::of(corners, triangles);
        QVERIFY(glm::distance(filled.centre, {5.25, 0.25, 0.25}) < 1e-9);
        QVERIFY(std::abs(filled.inertia[0][0] - 3.0 / 40) < 1e-6 &&
                std::abs(filled.inertia[0][1] - 1.0 / 80) < 1e-6);
        triangles.resize(1);
        const MassSpread plate = MassSpread::of(corners, triangles);
        QVERIFY(std::abs(plate.inertia[2][2] - 1.0 / 9) < 1e-6 && plate.surface == 0.5);
    }

    void pinsCarryASheetAndItsFall()
    {
        const auto topology = std::make_shared<const Topology>(Shape{ShapeKind::Sheet, 9, 9, 0.1});
        const auto structure = std::make_shared<const Structure>(fabricStructure(topology, {}, 0));
        const std::vector<glm::dvec3> built = topology->shape.builtPositions<glm::dvec3>();
        const std::vector<Hold> pins{{0, built[0]}, {8, built[8]}};
        FaithfulNet net(*structure);
        net.load(structure, {}, false, Pose::at(built));
        net.hold(pins, std::nullopt);
        const World world{.air = 0};
        const Island::Cast cast{
            .nets = {{&net, &net, &net, glm::dvec3(0)}},
            .plan = StepPlan::of(std::array{StepPlan::Net{structure.get(), pins, false, false}}, 0, world)};

        // What gravity gave it, it has either kept or handed to the pins.
        glm::dvec3 impulse(0);
        Island island;
        for (int frame = 0; frame < framesPerSecond; ++frame) {
            island.step(cast, world, {});
            for (const Anchor& anchor : net.pose().anchors)
                impulse += frameTime * glm::dvec3(anchor.force);
        }
        const std::vector<glm::vec3> velocities = net.velocities();
        for (Knot knot = 0; knot < velocities.size(); ++knot)
            impulse += structure->masses[knot] * glm::dvec3(velocities[knot]);
        const double weight = earthGravity * std::reduce(structure->masses.begin(), structure->masses.end());
        QVERIFY(glm::distance(impulse, {0, -weight, 0}) < 1e-4 * weight);
    }
};

} // namespace knotwork::testing

QTEST_APPLESS_MAIN(knotwork::testing::PhysicsTest)

#include "PhysicsTest.moc"
