#include "tests/support/Nets.h"
#include "tests/support/Rigging.h"
#include "tests/support/Testing.h"

#include <QTest>

namespace knotwork::testing {

/// Bars, rails and rings in motion.
class RiggingMotionTest : public QObject {
    Q_OBJECT

    static constexpr Knot heavier = 0;

    /// Two masses on 6 m of light rope over a pulley.
    static Rig atwood(int threads, double friction, double heavy)
    {
        Rig rig({.stiffness = 2e5, .massPerLength = 0.002, .loss = 0.3});
        rig.knot({0, -3, 0});
        const Knot lighter = rig.knot({0, -3, 0});
        const Knot top = rig.knot({0, 0, 0});
        rig.net.rings = {{rig.pin({0, 0, 0}), rig.rope(heavier, top, threads), friction}};
        rig.rope(top, lighter, threads);
        rig.net.loads = {{.knot = heavier, .mass = heavy}, {.knot = lighter, .mass = 10}};
        return rig;
    }

    static glm::dvec3 placeAfter(const Scene& scene, int frames, Knot knot)
    {
        Simulation simulation(scene);
        simulation.step(frames);
        return simulation.frame().nets[0].position(knot);
    }

private slots:
    void atwoodsMachineFallsAsTheDifferenceSays()
    {
        for (const int threads : {2, 8, 32}) {
            const double fall = -3 - placeAfter(atwood(threads, 0, 15).scene(), 60, heavier).y;
            VERIFY_NEAR(fall / (earthGravity * 5 / 25 / 2), 1, 0.005);
        }
    }

    void frictionHoldsUpToTheCapstanRatio()
    {
        const double ratio = std::exp(0.2 * glm::pi<double>());
        for (const int threads : {2, 8, 32}) {
            Scene held = atwood(threads, 0.2, 0.97 * ratio * 10).scene();
            const Settlement answer = settled(held);
            VERIFY_NEAR(answer.nets[0].position(heavier).y, -3, 0.01);
            answer.pose(held);
            VERIFY_NEAR(placeAfter(held, 120, heavier).y, answer.nets[0].position(heavier).y, 1e-3);

            const Scene sliding = atwood(threads, 0.2, 30).scene();
            const auto heightAfter = [&](int frames) { return placeAfter(sliding, frames, heavier).y; };
            const double acceleration = 4 * (2 * heightAfter(50) - heightAfter(20) - heightAfter(80));
            VERIFY_NEAR(acceleration / (earthGravity * (30 - ratio * 10) / (30 + ratio * 10)), 1, 0.01);
        }
    }

    /// A ring on a light rope that does not stretch runs round an ellipse, and keeps its energy.
    void aRiderRollsDownPastTheKnots()
    {
        for (const int threads : {1, 10, 40, 160}) {
            Rig rig({.stiffness = 4e6, .massPerLength = 0.02});
            const Knot start = rig.pin({-10, 0, 0});
            const ThreadNumber rope = rig.rope(start, rig.pin({10, 0, 0}), threads, 20.4);
            const double depth = std::sqrt(10.2 * 10.2 - 100);
            const auto heightAt = [&](double x) { return -depth * std::sqrt(1 - x * x / (10.2 * 10.2)); };
            const glm::dvec3 from(-8, heightAt(-8), 0);
            const double before = glm::distance(from, {-10, 0, 0});
            for (int i = 1; i < threads; ++i) {
                const double along = 20.4 * i / threads;
                rig.graph.knots[1 + i] =
                    along < before ? glm::mix(glm::dvec3(-10, 0, 0), from, along / before)
                                   : glm::mix(from, glm::dvec3(10, 0, 0), (along - before) / (20.4 - before));
            }
            const Knot rider = rig.knot(from);
            rig.net.rings = {{rider, rope}};
            rig.net.loads = {{.knot = rider, .mass = 80}};
            Simulation simulation(rig.scene());
            double fastest = 0;
            double furthest = 0;
            for (int frame = 0; frame < 8 * framesPerSecond; ++frame) {
                simulation.step();
                const NetFrame net = simulation.frame().nets[0];
                VERIFY_NEAR(net.position(rider).y, heightAt(net.position(rider).x), 0.08);
                fastest = std::max<double>(fastest, net.pose->velocities[rider].x);
                furthest = std::max(furthest, net.position(rider).x);
            }
            VERIFY_NEAR(fastest / std::sqrt(2 * earthGravity * (depth + from.y)), 1, 0.03);
            VERIFY_NEAR(furthest, 8, 0.25);
        }
    }

    void aPinSlidesDownItsRailWithoutLoss()
    {
        for (const QString stepping : {"auto", "quick"}) {
            Rig rig;
            const Knot bead = rig.pin({0, 0, 0}, {{4, -3, 0}});
            rig.net.loads = {{.knot = bead, .mass = 2}};
            Simulation simulation(rig.scene({"world.stepping=" + stepping}));
            simulation.step(60);
            const NetFrame net = simulation.frame().nets[0];
            VERIFY_NEAR(net.position(bead).y / net.position(bead).x, -0.75, 1e-4);
            VERIFY_NEAR(glm::length(net.pose->anchors.at(0).force), 2 * earthGravity * 0.8, 0.01);
            if (stepping == "auto")
                VERIFY_NEAR(glm::length(net.position(bead)), 0.6 * earthGravity / 2, 0.001);
        }
    }

    void aMassOnABarBouncesAtItsFrequency()
    {
        for (const double length : {0.25, 1.0, 4.0}) {
            Rig rig;
            const Knot foot = rig.pin({0, 0, 0});
            const Knot top = rig.pin({0, length, 0}, {{0, 1, 0}});
            const double omega = 2 * glm::pi<double>();
            rig.bar(
                foot, top,
                {{.stiffness = 10 * omega * omega * length, .massPerLength = 0, .strength = 1e4, .loss = 0},
                 1e3 * length * length});
            rig.net.loads = {{.knot = top, .mass = 10}};
            Simulation simulation(rig.scene({"world.gravity=1", "world.stepping=quick"}));
            simulation.step(30);
            VERIFY_NEAR((length - simulation.frame().nets[0].position(top).y) * omega * omega, 2, 0.01);
            const Record record = simulation.record();
            QVERIFY(record.faithful && record.plans.contains(StepPlan::Kind::Rigged));
            VERIFY_NEAR(record.nets.begin()->second.usage * glm::pi<double>() * glm::pi<double>() * 1e3, 20,
                        0.1);
        }
    }

    void runningLeavesSettledRigsWhereTheyAre()
    {
        for (int seed = 0; seed < 42; ++seed) {
            Scene scene = randomRig(seed);
            const Settlement answer = settled(scene);
            answer.pose(scene);
            Simulation simulation(scene);
            simulation.step(30);
            const NetFrame net = simulation.frame().nets[0];
            for (Knot knot = 0; knot < net.pose->positions.size(); ++knot)
                QVERIFY2(glm::distance(net.position(knot), answer.nets[0].position(knot)) <
                             1e-3 * net.bounds.diagonal(),
                         QByteArray::number(seed));
        }
    }

    void aRunSavedHalfWayCarriesOnTheSame()
    {
        Scene scene = sceneIn(sourcePath("resources/examples/zipline.knotwork"));
        Simulation whole(scene);
        whole.step(100);
        whole.frame().pose(scene);
        Simulation resumed(sceneFrom(textOf(scene)));
        whole.step(60);
        resumed.step(60);
        QVERIFY(whole.frame().nets[0].pose->seats != scene.objects[0].as<Net>()->pose->seats);
        QVERIFY(whole.frame().nets[0].pose->positions == resumed.frame().nets[0].pose->positions);
    }

    void aRiderFallsWhenItsRopeIsCutThere()
    {
        Scene scene = sceneIn(sourcePath("resources/examples/zipline.knotwork"));
        const Ring ring = scene.objects[0].as<Net>()->rings.at(0);
        const double start = placeAfter(scene, 0, ring.knot).y;
        scene.objects[0].as<Net>()->cuts = {ring.thread};
        VERIFY_NEAR(start - placeAfter(scene, 30, ring.knot).y, earthGravity / 8, 0.01);
    }
};

KNOTWORK_TEST(RiggingMotionTest)

} // namespace knotwork::testing

#include "RiggingMotionTest.moc"
