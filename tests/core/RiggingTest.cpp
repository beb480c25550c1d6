#include "tests/support/Rigging.h"
#include "core/results/Exports.h"
#include "core/results/ResultTables.h"
#include "core/results/Sag.h"
#include "core/results/SagSearch.h"
#include "core/scene/Rigs.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

#include <QTest>

namespace knotwork::testing {

/// Bars, rails, rings, tensions and wind at rest.
class RiggingTest : public QObject {
    Q_OBJECT

    static Bar weightless(double stiffness, double bending = 1e9)
    {
        return {{.stiffness = stiffness, .massPerLength = 0, .strength = 1e9, .diameter = 0.01}, bending};
    }
    static SettledNet restOf(const Scene& scene) { return settled(scene).nets.at(0); }

    /// A mast of 4 m with a load on its top, which is knot 0, and guys at these bearings in degrees.
    static Rig guyedMast(const std::vector<double>& bearings, double slack = 0)
    {
        Rig rig(catalogueRope(RopeFibre::Wire, 0.006));
        const Knot top = rig.knot({0, 4, 0});
        rig.bar(rig.pin({0, 0, 0}), top);
        for (const double bearing : bearings)
            rig.rope(top,
                     rig.pin({3 * std::cos(glm::radians(bearing)), 0, 3 * std::sin(glm::radians(bearing))}));
        rig.net.slack = slack;
        rig.net.loads = {{.knot = top, .mass = 100}};
        return rig;
    }

    /// A level rope in so many threads.
    static Rig line(double span, int threads, const Cord& cord)
    {
        Rig rig(cord);
        const Knot start = rig.pin({0, 0, 0});
        rig.rope(start, rig.pin({span, 0, 0}), threads);
        return rig;
    }

private slots:
    /// Code_Aster's SSNL100. The pulley starts off the middle, and passes knots on its way.
    void aPulleyBetweenTwoSpansEvensTheirSags()
    {
        for (const int threads : {30, 101, 400}) {
            Rig rig({.stiffness = 5e7, .massPerLength = 30 / earthGravity});
            const Knot start = rig.pin({-100, 0, 0});
            const ThreadNumber cable = rig.rope(start, rig.pin({100, 0, 0}), threads, 210);
            const Knot pulley = rig.knot({threads == 101 ? 0 : 3, 0, 0});
            rig.group(rig.rope(rig.pin({0, 10, 0}), pulley, 1, 10)).cord = {.stiffness = 5e7,
                                                                            .massPerLength = 0};
            rig.net.rings = {{pulley, cable}};
            const SettledNet net = restOf(rig.scene());
            QVERIFY(net.rest.converged && net.exact);
            for (const double side : {-1, 1}) {
                double lowest = 0;
                for (Knot knot = 0; knot < net.rest.positions.size(); ++knot)
                    lowest = std::min(lowest, net.position(knot).x * side > 0 ? net.position(knot).y : 0);
                VERIFY_NEAR(lowest / -13.93, 1, 0.005);
            }
        }
    }

    void aPrismFindsItsTwist()
    {
        for (const double start : {10, 30, 50}) {
            // Soft bars that are far too long push the ropes out as far as they go.
            Rig rig({.stiffness = 1e8, .massPerLength = 0});
            for (int i = 0; i < 6; ++i) {
                const double angle = glm::radians(120.0 * i + (i < 3 ? 0 : start));
                rig.knot({0.55 * std::cos(angle), i < 3 ? 0 : 0.9, 0.55 * std::sin(angle)});
            }
            for (Knot i = 0; i < 3; ++i) {
                rig.bar(i, 3 + (i + 1) % 3, weightless(100), 1, 2);
                rig.rope(i, 3 + i, 1, 1);
                rig.rope(i, (i + 1) % 3, 1, 1);
                rig.rope(3 + i, 3 + (i + 1) % 3, 1, 1);
            }
            const Settlement answer = settled(rig.scene({"world.gravity=0"}));
            QVERIFY2(answer.converged(), qPrintable(answer.verdict().first()));
            const std::vector<glm::dvec3>& at = answer.nets[0].rest.positions;
            const std::vector<double>& tensions = answer.nets[0].rest.tensions;
            VERIFY_NEAR(glm::degrees(std::acos(
                            glm::dot(glm::normalize(at[1] - at[0]), glm::normalize(at[4] - at[3])))),
                        30, 0.001);
            VERIFY_NEAR(glm::distance(at[0], at[4]), 1.46789, 1e-5);
            VERIFY_NEAR(tensions[1] / tensions[0], -0.68125, 1e-5);
            VERIFY_NEAR(tensions[2] / tensions[0], -0.39332, 1e-5);
        }
    }

    void aNetCutToItsTensionDropsAsComputed()
    {
        const SettledNet net = restOf(sceneOf(
            R"({"type": "net", "shape": {"columns": 4, "rows": 4, "spacing": 0.4}, "pins": "border", "tension": 200,
                "material": {"kind": "cord", "stiffness": 97970, "massPerLength": 0},
                "loads": [{"knot": 5, "force": [0, -15, 0]}, {"knot": 6, "force": [0, -15, 0]}, {"knot": 9, "force": [0, -15, 0]}]})"));
        for (const auto& [knot, drop] : {std::pair{5, 12.169}, {6, 11.181}, {9, 11.181}, {10, 5.591}})
            VERIFY_NEAR(-1000 * net.position(knot).y, drop, 0.001);
    }

    void aBarIsFlaggedPastEulersLoad()
    {
        for (const double length : {0.75, 3.0, 12.0}) {
            const double euler = glm::pi<double>() * glm::pi<double>() * 2000 / (length * length);
            for (const auto& [share, threads] : {std::pair{0.99, 1}, {1.01, 1}, {0.99, 2}, {1.5, 8}}) {
                Rig rig;
                const Knot foot = rig.pin({0, 0, 0});
                const Knot top = rig.pin({0, length, 0}, {{0, 1, 0}});
                rig.bar(foot, top, weightless(1e8, 2000), threads);
                rig.net.loads = {{top, {0, -share * euler, 0}}};
                const Results results(settled(rig.scene()));
                QVERIFY(results.settlement.converged() && results.ropes.empty());
                VERIFY_NEAR(results.bars.at(0).tension / euler, -share, 1e-6);
                VERIFY_NEAR(results.usage, share, 1e-5);
                QCOMPARE(results.settlement.verdict().first().contains("buckles"), share > 1);
            }
        }
    }

    void aBarThroughKnotsBendsAsABeam()
    {
        for (const auto& [threads, tolerance] : {std::pair{4, 0.13}, {16, 0.01}, {64, 0.001}}) {
            Rig rig;
            const Knot start = rig.pin({0, 0, 0});
            Bar tube = Bar::of();
            tube.figures.massPerLength = 0;
            rig.bar(start, rig.pin({3, 0, 0}, {{1, 0, 0}}), tube, threads);
            const auto middle = static_cast<Knot>(1 + threads / 2);
            rig.net.loads = {{middle, {0, -300, 0}}};
            const Results results(settled(rig.scene()));
            VERIFY_NEAR(results.settlement.nets[0].position(middle).y / (-300.0 * 27 / 48 / tube.bending), 1,
                        tolerance);
            const double stress = 300.0 * 3 / 4 * 0.0483 / 2 / (tube.bending / 210e9);
            QCOMPARE(results.bars.size(), 1U);
            VERIFY_NEAR(results.bars[0].usage / (stress / 235e6), 1, 0.002);
        }
    }

    void aMastThatWouldToppleIsNamed()
    {
        for (const std::vector<double>& bearings :
             {std::vector<double>{}, {0}, {0, 180}, {0, 90}, {0, 60, 120}}) {
            for (const QStringList& settings : {QStringList(), {"world.floor=0"}}) {
                const Settlement answer = settled(guyedMast(bearings).scene(settings));
                QVERIFY(!answer.converged());
                VERIFY_MENTIONS(answer.verdict().first(), "topples");
                QCOMPARE(answer.nets[0].rest.trouble.knots.front(), 0U);
            }
        }
    }

    void aMastWithSlackGuysLeansOnThem()
    {
        for (const double slack : {-0.002, 0.0, 0.001, 0.02}) {
            const Scene scene = guyedMast({0, 120, 240}, slack).scene();
            const SettledNet net = restOf(scene);
            QVERIFY2(net.rest.converged && net.exact, QByteArray::number(slack));
            VERIFY_BELOW(imbalanceOf(net, scene.world), 1e-4);
            const double lean = glm::length(glm::dvec2(net.position(0).x, net.position(0).z));
            QVERIFY2(slack > 0 ? lean > 8 * slack : lean < 1e-3, QByteArray::number(lean));
        }
    }

    void aMechanismIsNamedAndAHangingBarIsNot()
    {
        Rig rig;
        const Knot hinge = rig.pin({0, 0, 0});
        rig.bar(hinge, rig.knot({1, 0, 0}), weightless(1e6));
        VERIFY_MENTIONS(settled(rig.scene()).verdict().first(), "mechanism");
        rig.net.loads = {{.knot = 1, .mass = 3}};
        VERIFY_BELOW(glm::distance(restOf(rig.scene()).position(1), {0, -1, 0}), 1e-4);
    }

    void aSlidingPinCarriesNothingAlongItsRail()
    {
        // The rope meets the rail at right angles, so it hangs as half of one that is twice as long.
        Rig rig({.stiffness = 1e9, .massPerLength = 1});
        const Knot start = rig.pin({0, 0, 0});
        rig.rope(start, rig.pin({1, 0, 0}, {{0, 1, 0}}), 200, std::sinh(1.0));
        const SettledNet net = restOf(rig.scene());
        VERIFY_NEAR(net.position(1).y, 1 - std::cosh(1.0), 1e-4);
        VERIFY_BELOW(glm::distance(net.rest.anchors[1].force, {-earthGravity, 0, 0}), 1e-3);
        rig.net.listedPins[0].slides = {{1, 1, 0}};
        rig.net.listedPins[1].slides = {{1, 1, 0}};
        VERIFY_MENTIONS(settled(rig.scene()).verdict().first(), "slides away");
    }

    void aTackleOfFourFallsQuartersTheLoad()
    {
        Rig rig({.stiffness = 1e6, .massPerLength = 0});
        const Knot upper = rig.pin({0, 0, 0});
        const Knot block = rig.knot({0, -2, 0});
        const Knot becket = rig.pin({1e-3, 0, 0});
        const ThreadNumber fall = rig.rope(becket, rig.pin({-1e-3, 0, 0}), 1, 8);
        rig.net.rings = {{block, fall}, {upper, fall}, {block, fall}};
        rig.net.loads = {{block, {0, -1000, 0}}};
        const SettledNet net = restOf(rig.scene());
        VERIFY_NEAR(net.rest.tensions[fall], 250, 1e-3);
        VERIFY_NEAR(net.rest.anchors[0].force.y, -500, 1e-3);
    }

    void aRiderRestsWhereTheRopeIsEquallySteep()
    {
        for (const int threads : {1, 10, 40, 160}) {
            Rig rig({.stiffness = 1e9, .massPerLength = 0});
            const Knot start = rig.pin({0, 0, 0});
            const ThreadNumber rope = rig.rope(start, rig.pin({8, -2, 0}), threads, 10);
            const Knot rider = rig.knot({0.4, -0.1, 0});
            rig.net.rings = {{rider, rope}};
            rig.net.loads = {{rider, {0, -600, 0}}};
            const SettledNet net = restOf(rig.scene());
            VERIFY_BELOW(glm::distance(net.position(rider), {16.0 / 3, -4, 0}),
                         1e-4); // both sides slope 3 in 4
            VERIFY_NEAR(net.rest.tensions[0], 500, 0.01);
        }
    }

    void aHeavyRopeTakesTheTauterOfItsTwoLengths()
    {
        // A catenary of parameter 10 m has this tension at its ends, and so has one of 1.85 m.
        const double tension = earthGravity * 10 * std::cosh(0.5);
        for (const int threads : {50, 200, 800}) {
            Rig rig = line(10, threads, {.stiffness = 1e9, .massPerLength = 1});
            rig.net.tension = tension;
            const Results results(settled(rig.scene()));
            VERIFY_NEAR(results.tension / tension, 1, 2e-5);
            VERIFY_NEAR(results.ropes.at(0).length, 20 * std::sinh(0.5), 0.25 / threads);
            rig.net.tension = 70; // the least that will do is 74 N
            VERIFY_MENTIONS(settled(rig.scene()).verdict().first(), "No length gives the rope");
        }
    }

    void everyRopeOfASaddleGetsItsTension()
    {
        for (const QString spacing : {"1", "0.25"}) {
            const Results results(settled(sceneOf(
                R"({"type": "net", "shape": {"kind": "span", "anchors": [[0, 0, 0], [4, 1.5, 0], [4, 0, 4], [0, 1.5, 4]], "spacing": )" +
                spacing +
                R"(}, "tension": 100, "groups": [{"name": "border", "tension": 4000, "material": {"preset": "steel-wire"}}]})")));
            QVERIFY2(results.settlement.converged(), qPrintable(results.settlement.verdict().first()));
            for (const Rope& rope : results.ropes)
                VERIFY_NEAR(rope.tension / (rope.group.isEmpty() ? 100 : 4000), 1, 1e-3);
        }
    }

    void theTensionForASagIsTheLeastThatMeetsIt()
    {
        // The reference's weightless line, which sags 1.3522 m under 80 kg at 2 kN.
        Rig rig = line(20, 2, {.stiffness = 1e5, .massPerLength = 0, .strength = 2e4});
        rig.net.loads = {{.knot = 2, .mass = 80}};
        Scene scene = rig.scene();
        Progress progress;
        tensionForSag(scene, scene.objects[0].id, 1.3522, progress);
        VERIFY_NEAR(*scene.objects[0].as<Net>()->tension, 2000, 10);
        VERIFY_BELOW(sagOf(restOf(scene)).value, 1.3522);
        VERIFY_MENTIONS(errorOf([&] { tensionForSag(scene, scene.objects[0].id, 0.1, progress); }),
                        "No tension that it can bear");

        // It counts from the pins, wherever they have been moved.
        applySettings(
            scene, {R"(net.pins=[{"knot": 0, "position": [0, 3, 0]}, {"knot": 1, "position": [20, 3, 0]}])"});
        VERIFY_NEAR(sagOf(restOf(scene)).value, 1.3522, 0.002);
    }

    void aRiderIsTakenHalfWayForTheSag()
    {
        Rig rig({.stiffness = 1e5, .massPerLength = 0, .strength = 2e4});
        const Knot start = rig.pin({0, 0, 0});
        const ThreadNumber rope = rig.rope(start, rig.pin({20, -1, 0}), 15);
        const Knot rider = rig.knot({2, -0.1, 0});
        rig.net.rings = {{rider, rope}};
        rig.net.loads = {{.knot = rider, .mass = 80}};
        Scene scene = rig.scene();
        Progress progress;
        VERIFY_MENTIONS(tensionForSag(scene, scene.objects[0].id, 1.3522, progress), "half way");
        VERIFY_NEAR(*scene.objects[0].as<Net>()->tension, 2000, 30);
    }

    void unevenGuysKeepTheirMastUpright()
    {
        for (const std::vector<double>& bearings :
             {std::vector<double>{0, 120, 240}, {0, 110, 235}, {0, 100, 200}}) {
            Rig rig = guyedMast(bearings);
            rig.net.loads.clear();
            const Settlement answer = settled(rig.scene({"net.tension=500"}));
            QVERIFY(answer.converged());
            VERIFY_BELOW(glm::distance(answer.nets[0].position(0), {0, 4, 0}), 0.01);
            VERIFY_NEAR(std::ranges::max(answer.nets[0].rest.tensions), 500, 0.01);
            QCOMPARE(answer.tensionNotes().isEmpty(), bearings[1] == 120);
        }
    }

    void aTensionedMastStandsLooseOnTheFloor()
    {
        Rig rig = guyedMast({0, 120, 240});
        rig.net.loads.clear();
        rig.net.listedPins.erase(rig.net.listedPins.begin());
        const Results results(settled(rig.scene({"net.tension=500", "world.floor=0"})));
        QVERIFY(results.settlement.converged() && !results.settlement.tensionNotes().isEmpty());
        VERIFY_NEAR(results.tension, 500, 100);
    }

    void aRopeTiedToAnotherNetIsCutToReachIt()
    {
        const Scene scene = sceneOf(
            R"({"type": "net", "name": "a", "shape": {"kind": "rope", "columns": 11, "spacing": 1}, "tension": 500,
                                        "material": {"kind": "cord"}, "pins": [0, {"knot": 10, "on": "b", "to": 0}]},
                                       {"type": "net", "name": "b", "position": [6, 0, 0], "shape": {"kind": "rope", "columns": 2, "spacing": 1},
                                        "material": {"kind": "cord"}})");
        VERIFY_NEAR(Results(settled(scene)).tension, 500, 2);
    }

    void settlingAgainLeavesWhatFrictionHolds()
    {
        Scene scene = sceneIn(sourcePath("resources/examples/zipline.knotwork"));
        const Knot rider = scene.objects[0].as<Net>()->rings[0].knot;
        for (const double friction : {0.015, 0.5}) {
            scene.objects[0].as<Net>()->pose = nullptr;
            scene.objects[0].as<Net>()->rings[0].friction = friction;
            const glm::dvec3 first = restOf(scene).position(rider);
            for (int round = 0; round < 20; ++round)
                settled(scene).pose(scene);
            VERIFY_BELOW(glm::distance(restOf(scene).position(rider), first), 0.02);
        }
    }

    void netsInAStrongWindAreSolvedDirectly()
    {
        for (const QString speed : {"10", "25"}) {
            Scene scene = sceneIn(dataPath("samples/scenes/diamond-wind.knotwork"));
            applySettings(scene, {"world.wind=[" + speed + ",0,0]"});
            const SettledNet net = restOf(scene);
            QVERIFY(net.rest.converged && net.exact);
            VERIFY_BELOW(imbalanceOf(net, scene.world), 1e-4);
        }
    }

    void randomRigsAreInBalanceOrRefused()
    {
        constexpr int count = 350;
        int refused = 0;
        for (int seed = 0; seed < count; ++seed) {
            const Scene scene = randomRig(seed);
            const SettledNet net = restOf(scene);
            if (!net.rest.converged) {
                QVERIFY(net.rest.trouble.kind != Trouble::Kind::None && !net.rest.trouble.knots.empty());
                ++refused;
            } else if (net.exact) {
                QVERIFY2(imbalanceOf(net, scene.world) < 1e-4, QByteArray::number(seed));
            } else { // it was run to rest, which is not counted as solved
                ++refused;
            }
        }
        VERIFY_BELOW(refused, 0.01 * count);
    }

    void barsAreListedApartFromRope()
    {
        Scene scene = guyedMast({0, 120, 240}, -0.001).scene();
        scene.objects[0].as<Net>()->groups[0].bar.figures.name = "=pole";
        const Results results(settled(scene));
        QCOMPARE(exportResults(results, "a.csv", {}).bytes.count("\r\n"), 1 + 3);
        VERIFY_MENTIONS(exportResults(results, "a.bars.csv", {}).bytes, "B1,\"net\",\"'0\",\"'=pole\",4,-");
        QCOMPARE(exportResults(results, "a.obj", {}).bytes.count("\nl "), 4);
        QCOMPARE(stockTable(results, Units::Metres).rows.at(0).cells[0].toString(),
                 "Wire rope, 7 × 19, 6 mm");
    }
};

KNOTWORK_TEST(RiggingTest)

} // namespace knotwork::testing

#include "RiggingTest.moc"
