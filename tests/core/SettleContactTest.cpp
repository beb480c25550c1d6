#include "core/geometry/Random.h"
#include "core/results/DropTest.h"
#include "core/results/Settlement.h"
#include "core/scene/SceneEdits.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

/// Settle where things touch, and the drop test that starts from it.
class SettleContactTest : public QObject {
    Q_OBJECT

    static Scene sample(const QString& name)
    {
        return sceneIn(dataPath("samples/scenes/" + name + ".knotwork"));
    }
    static double onPins(const SettledNet& net)
    {
        double sum = 0;
        for (const Load& anchor : net.rest.anchors)
            sum -= anchor.force.y;
        return sum;
    }
    static DropResult dropped(const Drop& drop, const QStringList& settings = {}, const QString& more = {})
    {
        Progress progress;
        return dropTest(
            sceneOf(
                R"({"type": "net", "pins": "border", "material": {"kind": "cord"}, "shape": {"columns": 31, "rows": 31, "spacing": 0.1}})" +
                    more,
                settings),
            drop, progress);
    }

private slots:
    void pinsCarryWhatLiesOnTheNet()
    {
        const Settlement mat = settled(sample("mat-on-net"));
        QVERIFY(mat.converged());
        VERIFY_NEAR(onPins(mat.nets[0]) / (1.34 * 9.81), 1, 0.005);
        QVERIFY(mat.contacts.size() == 2 && mat.contacts[1].with == "net");
        VERIFY_NEAR(mat.contacts[1].force.y / (-0.9 * 9.81), 1, 0.005);

        const Settlement bag = settled(sample("bag-on-net"));
        QVERIFY(bag.converged());
        VERIFY_NEAR(onPins(bag.nets[0]) / (123.5 * 9.81), 1, 0.005);
        VERIFY_NEAR(bag.nets[0].position(840).y, -0.9, 0.05);
    }

    void aColliderThatIsNotTouchedChangesNothing()
    {
        Scene beside = sample("near-ball");
        Scene alone = beside;
        alone.objects.pop_back();
        const Settlement settlement = settled(beside);
        QVERIFY(settlement.contacts.empty() &&
                settlement.nets[0].rest.tensions == settled(alone).nets[0].rest.tensions);
        for (const QString stepping : {"faithful", "quick"}) {
            std::vector<std::vector<glm::vec3>> runs;
            for (Scene* scene : {&beside, &alone}) {
                applySettings(*scene, {"world.stepping=" + stepping});
                Simulation simulation(*scene);
                simulation.step(10);
                runs.push_back(simulation.frame().nets[0].pose->positions);
            }
            QVERIFY(runs[0] == runs[1]);
        }
    }

    void settleNeverTears()
    {
        const Settlement settlement = settled(
            catchScene(11, {"net.tears=true", "net.material.breakingLoad=50", "ball.velocity=[0,0,0]"}));
        QVERIFY(settlement.converged() && settlement.nets[0].severed.empty());
        QVERIFY(settlement.nets[0].net().tears && std::ranges::max(settlement.nets[0].rest.tensions) > 100);
        QCOMPARE(settlement.contacts.at(0).with, "ball");
        VERIFY_NEAR(settlement.contacts[0].force.y / 981, 1, 0.005);
        VERIFY_MENTIONS(settled(catchScene(11, {"ball.position=[3,1,0]"})).verdict().join(' '),
                        "ball: Nothing holds it");
    }

    void supportsCarryTheWeightOfRandomScenes()
    {
        Random random(17);
        int converged = 0;
        constexpr int count = 24;
        for (int round = 0; round < count; ++round) {
            const double size = std::array{0.25, 1.0, 4.0}.at(round % 3);
            const int side = 7 + static_cast<int>(random.bits() % 8);
            const bool hasBody = round % 2 == 0;
            const double mass = size * size * random.between(0.1, 3);
            Scene scene = sceneOf(
                QString(
                    R"({"type": "net", "pins": "%1", "slack": %2, "material": {"kind": "%3"}, "shape": {"columns": %4, "rows": %4, "spacing": %5}},
                    {"type": "solid", "name": "thing", "position": [%6, %7, 0], "shape": {%8}, "mass": %9})")
                    .arg(hasBody ? "border" : "corners")
                    .arg(random.between(0.03, 0.15))
                    .arg(random.bits() % 2 == 0 ? "cord" : "fabric")
                    .arg(side)
                    .arg(size / (side - 1))
                    .arg(size * random.between(-0.1, 0.1))
                    .arg(size * (hasBody ? 0.25 : -0.25))
                    .arg(random.bits() % 2 == 0
                             ? QString(R"("radius": %1)").arg(0.2 * size)
                             : QString(R"("kind": "box", "size": [%1, %1, %1])").arg(0.35 * size))
                    .arg(hasBody ? QString::number(mass) : "null"));
            if (round % 4 == 1)
                scene.world.floor = -0.2 * size;
            const Settlement settlement = settled(scene);
            if (!settlement.converged())
                continue;
            ++converged;
            double carried = onPins(settlement.nets[0]);
            for (const SettledContact& contact : settlement.contacts)
                carried -= hasBody ? 0 : contact.force.y;
            VERIFY_NEAR(carried / (9.81 * (settlement.nets[0].mass + (hasBody ? mass : 0))), 1, 0.005);
        }
        QCOMPARE(converged, count);
    }

    void aDropTestAgreesWithARunByHand()
    {
        const DropResult result = dropped({.mass = 50, .height = 1}, {"world.floor=-2"});
        QVERIFY2(result.passes(), qPrintable(result.lines().join('\n')));
        Simulation simulation(sceneFrom(textOf(result.scene)));
        simulation.step(60);
        const Record record = simulation.record();
        QCOMPARE(result.deepest, record.nets.begin()->second.deepest);
        VERIFY_NEAR(result.tension, record.nets.begin()->second.tension, 0.01);
        QCOMPARE(result.deceleration(), record.bodies.begin()->second.acceleration);
        QCOMPARE(*result.clearance, result.deepest + 2);
        VERIFY_NEAR(result.scene.objects[1].position.y - 0.25 - result.netHeight, 1, 1e-9);
    }

    void aDropTestSaysHowItFails()
    {
        VERIFY_MENTIONS(dropped({.height = 12}).lines()[0], "A thread breaks");
        VERIFY_MENTIONS(dropped({.height = 30}, {"net.tears=true"}).lines()[0], "falls through");
        VERIFY_MENTIONS(dropped({.anchorRating = 100}).lines()[0], "An anchor fails");
        VERIFY_MENTIONS(dropped({}, {"world.floor=-0.4"}).lines()[0], "strikes what lies below");
        const QString table =
            R"(, {"type": "solid", "position": [0, -0.9, 0], "shape": {"kind": "box", "size": [1, 1, 1]}})";
        for (const QString collides : {"true", "false"})
            VERIFY_MENTIONS(dropped({}, {"solid.collider=" + collides}, table).lines()[0],
                            "strikes what lies below");
        const DropResult light = dropped({.mass = 5, .height = 0.5}, {}, table);
        VERIFY_NEAR(*light.clearance, light.deepest + 0.4, 0.01);
        VERIFY_MENTIONS(errorOf([] { dropped({.spot = {{9, 0, 0}}}); }), "no net there");
        VERIFY_MENTIONS(errorOf([] { dropped({.diameter = 0.05, .spot = {{0.05, 0, 0.05}}}); }),
                        "larger than the meshes");
        VERIFY_MENTIONS(errorOf([] { dropped({}, {"net.pins=none"}); }), "Nothing holds");
    }

    void aDropTestPassesOnlyIfTheNetAloneHoldsTheBall()
    {
        const auto box = [](const QString& keys) {
            return R"(, {"type": "solid", "name": "box", "shape": {"kind": "box", "size": [1, 0.4, 1]}, )" +
                   keys + '}';
        };
        const Drop drop{.mass = 50};
        for (const QString height : {"-0.37", "-0.4", "-0.43"}) // struck at any moment of a frame
            QCOMPARE(dropped(drop, {}, box(R"("position": [0, )" + height + ", 0]")).clearance, 0.0);
        QCOMPARE(dropped(drop, {}, box(R"("position": [0.65, -0.45, 0])")).outcome,
                 DropResult::Outcome::StruckSomething);
        QCOMPARE(
            dropped(drop, {"world.floor=-0.7"}, box(R"("position": [0, -0.5, 0], "mass": 200)")).clearance,
            0.0);
        const DropResult onPin = dropped({.mass = 50, .spot = {{1.5, 0, 0}}});
        QVERIFY(onPin.outcome == DropResult::Outcome::StruckSomething &&
                onPin.report()["peakAnchor"].is_null());
        QCOMPARE(dropped(drop, {"net.angles=[30,0,0]"}).outcome, DropResult::Outcome::FellThrough);
        VERIFY_MENTIONS(errorOf([&] { dropped(drop, {}, box(R"("position": [0, 1, 0])")); }),
                        "\"box\" is in the way");
    }

    void calmDoesNotSoftenADropTest()
    {
        Scene scene = sceneOf(
            R"({"type": "net", "pins": "border", "material": {"kind": "fabric"}, "selfCollision": false,
            "shape": {"columns": 11, "rows": 11, "spacing": 0.2}})");
        Progress progress;
        const double plain = dropTest(scene, {.mass = 50}, progress).tension;
        settled(scene).pose(scene);
        calm(scene);
        VERIFY_NEAR(dropTest(scene, {.mass = 50}, progress).tension / plain, 1, 0.02);
    }
};

KNOTWORK_TEST(SettleContactTest)

} // namespace knotwork::testing

#include "SettleContactTest.moc"
