// It links the physics alone, which so cannot come to depend on the rest.

#include "core/geometry/Random.h"
#include "core/physics/live/Island.h"
#include "core/physics/statics/StiffnessMatrix.h"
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

    /// Any links, also twice, to a held knot or to the knot itself; in pieces, with hubs, and dense.
    void theFactorSolvesAnyPattern()
    {
        Random random(3);
        const auto vector = [&] {
            return glm::dvec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
        };
        for (const auto& [count, reach] :
             {std::pair{1U, 1U}, {7U, 7U}, {300U, 2U}, {300U, 300U}, {3000U, 20U}}) {
            std::vector<bool> isFree(count);
            std::vector<Thread> links;
            for (Knot knot = 0; knot < count; ++knot) {
                isFree[knot] = random.bits() % 10 != 0;
                for (int i = 0; i < 2; ++i)
                    links.push_back({knot, static_cast<Knot>(random.bits() % 50 == 0
                                                                 ? 0
                                                                 : (knot + random.bits() % reach) % count)});
            }
            StiffnessMatrix matrix(isFree, links);
            std::ranges::fill(matrix.ofKnots, glm::dmat3(1));
            std::vector<glm::dvec3> moves(count);
            for (Knot knot = 0; knot < count; ++knot)
                moves[knot] = isFree[knot] ? vector() : glm::dvec3(0);
            std::vector<glm::dvec3> forces = moves;
            for (std::size_t i = 0; i < links.size(); ++i) {
                const auto [a, b] = links[i];
                const std::array pull{vector(), vector()};
                const double stretch = glm::dot(pull[0], moves[a]) + glm::dot(pull[1], moves[b]);
                forces[a] += stretch * pull[0];
                forces[b] += stretch * pull[1];
                matrix.ofKnots[a] += glm::outerProduct(pull[0], pull[0]);
                matrix.ofKnots[b] += glm::outerProduct(pull[1], pull[1]);
                matrix.ofLinks[i] = glm::outerProduct(pull[0], pull[1]);
            }
            QVERIFY(matrix.factorise());
            const std::vector<glm::dvec3> solved = matrix.solve(forces);
            for (Knot knot = 0; knot < count; ++knot)
                QVERIFY(glm::distance(solved[knot], moves[knot]) < 1e-10);
            std::ranges::fill(matrix.ofKnots, glm::dmat3(-1));
            QVERIFY(!matrix.factorise() || std::ranges::count(isFree, true) == 0);
        }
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
