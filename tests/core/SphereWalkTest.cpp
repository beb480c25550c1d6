#include "core/simulation/Simulation.h"
#include "tests/support/Testing.h"

#include <rapidcheck.h>

namespace knotwork::testing {

class SphereWalkTest : public QObject {
    Q_OBJECT

    static bool isOnSphere(const SphereWalk& walk)
    {
        const std::vector<glm::vec3> path = walk.path();
        return std::ssize(path) == walk.points && std::ranges::all_of(path, [&](const glm::vec3& point) {
                   return std::abs(glm::length(glm::dvec3(point)) / walk.radius - 1) < 1e-6;
               });
    }

private slots:
    void everyPointIsOnTheSphere()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            const auto size = rc::gen::element(0.0, 1e-6, 0.15, 1.0, 3.0, 1e6);
            RC_ASSERT(isOnSphere({*rc::gen::inRange(2, 500), *rc::gen::nonZero<std::uint8_t>() / 10.0, *size,
                                  *size, *size, seed}));
        }));
        QVERIFY(isOnSphere({.points = 2}));
        QVERIFY(isOnSphere({.turn = 0, .stride = 0, .jitter = 0}));
    }

    void aPointOnTheCentreStaysPut()
    {
        Walker walker{{3, 0, 0}};
        walker.step({.stride = 6}, {-0.5, 0, 0}, {0, 0, 0});
        QVERIFY(walker.point == glm::dvec3(3, 0, 0));
    }

    void aSeedRepeats()
    {
        const std::vector<glm::vec3> path = SphereWalk().path();
        QVERIFY(path == SphereWalk().path());
        QVERIFY(path != SphereWalk{.seed = 2}.path());
        // Saved scenes rely on these: SplitMix64's first output for seed 0, and where seed 1 ends.
        QCOMPARE(Random(0).bits(), 0xe220a8397b1dcdafU);
        QCOMPARE(path.back().x, 2.55580354F);
    }

    void brownianStepsHaveTheExpectedMeanSquare()
    {
        // The unit ball has mean square 3/5, and two of its three dimensions lie along the sphere.
        SphereWalk walk = Walk::preset(WalkPreset::Brownian, 3).steps;
        walk.points = 200'000;
        const std::vector<glm::vec3> path = walk.path();
        double sum = 0;
        for (std::size_t i = 1; i < path.size(); ++i)
            sum += glm::dot(path[i] - path[i - 1], path[i] - path[i - 1]);
        VERIFY_NEAR(sum / (walk.points - 1) / (0.15 * 0.15), 0.4, 0.004);
    }

    void theFirstPointIsUniform()
    {
        int inCap = 0; // a cap half a radius high holds a quarter of the sphere
        for (std::uint32_t seed = 0; seed < 8000; ++seed)
            inCap += SphereWalk{.points = 2, .seed = seed}.path()[0].y > 1.5 ? 1 : 0;
        VERIFY_NEAR(inCap / 8000.0, 0.25, 0.015);
    }

    void showsWholeThenPlaysFromTheStart()
    {
        for (const bool loop : {false, true}) {
            Simulation simulation(
                Scene{.objects = {{.name = "walk", .body = Walk{.duration = 2, .loop = loop}}}});
            const auto appear = [&] { return simulation.frame().walks[0].playhead.appear; };
            QCOMPARE(appear(), 1.0);
            simulation.step(30);
            QCOMPARE(appear(), 0.25);
            simulation.step(90);
            QCOMPARE(appear(), 1.0);
            simulation.step(60);
            QCOMPARE(appear(), loop ? 0.5 : 1.0);
        }
    }

    void sparksLeaveTheTipBounceAndFade()
    {
        const SparkShower one{1, 1, -0.2, [](double time) {
                                  return time == 0 ? std::optional(SparkShower::Tip{{1, 0, 0}, 0})
                                                   : std::nullopt;
                              }};
        Spark before = one.at(1e-4).at(0);
        VERIFY_BELOW(glm::distance(before.position, {1, 0, 0}), 1e-3);
        bool fell = false;
        bool bounced = false;
        for (int step = 1; !one.at(step / 100.0).empty(); ++step) {
            const Spark now = one.at(step / 100.0).at(0);
            QVERIFY(now.life < before.life && now.position.y >= -0.2F);
            bounced = bounced || (fell && now.position.y > before.position.y);
            fell = fell || now.position.y < -0.15;
            before = now;
        }
        QVERIFY(bounced);
        VERIFY_BELOW(before.life, 0.02);
    }

    void tooFewOrTooManyPointsAreRefused()
    {
        for (const QByteArray points : {"1", "20000001"})
            VERIFY_MENTIONS(
                errorOf([&] { sceneFrom(R"({"objects": [{"type": "walk", "points": )" + points + "}]}"); }),
                "objects[0].points: Expected a whole number from 2 to 20000000");
    }
};

KNOTWORK_TEST(SphereWalkTest)

} // namespace knotwork::testing

#include "SphereWalkTest.moc"
