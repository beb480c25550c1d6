#include "core/scene/RigEdits.h"
#include "core/results/Results.h"
#include "core/scene/DrawEdits.h"
#include "core/scene/SceneEdits.h"
#include "tests/support/Nets.h"
#include "tests/support/Rigging.h"
#include "tests/support/Testing.h"

#include <QTest>

namespace knotwork::testing {

/// Rigging in the scene and its file.
class RigEditsTest : public QObject {
    Q_OBJECT

    static Net netWith(const QStringList& settings)
    {
        return *sceneOf(R"({"type": "net", "material": {"kind": "cord"}})", settings).objects[0].as<Net>();
    }

private slots:
    void materialAndDiameterGiveTheFigures()
    {
        const Cord hmpe =
            netWith({"net.material.preset=hmpe-rope", "net.material.diameter=0.01"}).material.cord;
        QVERIFY(hmpe.strength == 58'000 && hmpe.stiffness == 56 * 58'000 && hmpe.massPerLength == 0.0496);
        QCOMPARE(nameOf(hmpe), "HMPE rope, 10 mm");
        QCOMPARE(netWith({"net.material.preset=nylon", "net.material.diameter=0.01"}).material.cord.strength,
                 3200);

        const Bar rod =
            netWith(
                {R"(net.groups=[{"name": "a", "threads": [0], "material": {"kind": "bar", "preset": "aluminium", "diameter": 0.02, "wall": null}}])"})
                .groups[0]
                .bar;
        VERIFY_NEAR(rod.figures.stiffness / (70e9 * glm::pi<double>() * 1e-4), 1, 1e-5);
        VERIFY_NEAR(rod.bending / (70e9 * glm::pi<double>() * 16e-8 / 64), 1, 1e-5);
    }

    void aDataSheetCanBeTypedInAnyOrder()
    {
        QStringList settings{"net.material.breakingLoad=20000", "net.material.stretch=0.04",
                             "net.material.stretchAt=0.3"};
        do
            VERIFY_NEAR(netWith(settings).material.cord.stiffness, 150'000, 1e-6);
        while (std::ranges::next_permutation(settings).found);
        QCOMPARE(netWith(settings << "net.material.stiffness=5" << "net.material.breakingLoad=9")
                     .material.cord.stiffness,
                 5);
    }

    void aGroupsSlackOverrulesTheNetsTension()
    {
        const Net net = netWith({"net.tension=50", R"(net.groups=[{"name": "a", "threads": [0], "slack": 0.1},
                                                               {"name": "b", "threads": [1], "material": {"preset": "chain"}}])"});
        QVERIFY(!net.tensionOf(1) && net.tensionOf(2) == 50);
    }

    void riggingSurvivesTheFile()
    {
        for (int seed = 0; seed < 21; ++seed) {
            Scene scene = randomRig(seed);
            settled(scene).pose(scene);
            const Scene again = sceneFrom(textOf(scene));
            QCOMPARE(textOf(again), textOf(scene));
            QVERIFY(again.objects[0].as<Net>()->rings == scene.objects[0].as<Net>()->rings);
            QVERIFY(again.objects[0].as<Net>()->listedPins == scene.objects[0].as<Net>()->listedPins);
        }
    }

    void badRiggingIsRefusedWithItsPlace()
    {
        for (const auto& [setting, words] :
             {std::pair{R"(net.rings=[{"knot": 0, "thread": 0}])", "rings[0]: Knot 0 is an end"},
              {R"(net.rings=[{"knot": 9, "thread": 9999}])", "There is no thread 9999"},
              {R"(net.rings=[{"knot": 9, "thread": 0, "friction": -1}])", "friction"},
              {R"(net.pins=[{"knot": 0, "slides": [[0, 0, 0]]}])", "pins[0].slides"},
              {R"(net.pins=[{"knot": 0, "slides": [[1, 0, 0], [-2, 0, 0]]}])", "two that differ"},
              {R"(net.shape={"kind": "laced", "gap": 5})", "no room"},
              {"net.tension=0", "tension"}})
            VERIFY_MENTIONS(errorOf([text = setting] { netWith({text}); }), words);
    }

    void aDrawnMastStands()
    {
        Scene scene;
        const LineEnd top = drawLine(scene, {}, {.isAnchored = true}, {{0, 5, 0}}, LineKind::Bar, false);
        for (const glm::dvec3 anchor : {glm::dvec3(4, 0, 0), {-2, 0, 3}, {-2, 0, -3}})
            drawLine(scene, {}, top, {.position = anchor, .isAnchored = true}, LineKind::Rope, false);
        // A stay from half way up leaves the mast in one piece.
        drawLine(scene, {}, {.position = {0, 2.5, 0}, .net = top.net, .thread = 0},
                 {.position = {2, 0, 2}, .isAnchored = true}, LineKind::Rope, false);
        scene.validate();
        const Results results(settled(scene));
        QVERIFY(results.settlement.converged() && results.anchors.size() == 5 && results.ropes.size() == 4);
        QVERIFY(results.bars.size() == 1 && results.bars[0].knots.size() == 3);
        VERIFY_NEAR(results.bars[0].length, 5, 1e-12);
    }

    void editsLeaveTheRestOfATurnedAndPosedNetInPlace()
    {
        Scene scene = sceneOf(
            R"({"type": "net", "shape": {"columns": 5, "rows": 5, "spacing": 0.2}, "angles": [0, 30, 0], "position": [1, 2, 3],
                                  "slack": 0.1, "material": {"kind": "cord"}, "loads": [{"knot": 12, "mass": 5}], "groups": [{"name": "rim", "threads": "border"}]})");
        settled(scene).pose(scene);
        Object& net = scene.objects[0];
        const glm::dvec3 loaded = knotPosition(net, 12);
        drawLine(scene, {}, {.net = net.id, .knot = 2}, {.position = {9, 0, 9}, .isAnchored = true},
                 LineKind::Rope, false);
        removeKnots(net, std::array<Knot, 1>{6});
        scene.validate();
        QCOMPARE(net.as<Net>()->loads.at(0).knot, 11U);
        VERIFY_BELOW(glm::distance(knotPosition(net, 11), loaded), 1e-9);
        QVERIFY(net.as<Net>()->groups.at(0).threads.size() == 16 &&
                net.as<Net>()->shape.graph->faces.size() == 12);
        QVERIFY(settled(sceneFrom(textOf(scene))).converged());
    }

    void aBorderRopeIsThreadedAndTiedAgain()
    {
        Scene scene = sceneOf(
            R"({"type": "net", "shape": {"columns": 6, "rows": 6, "spacing": 0.2}, "slack": 0.02, "material": {"kind": "cord"},
                                  "loads": [{"knot": 14, "mass": 20}], "groups": [{"name": "rim", "threads": "border", "material": {"preset": "steel-wire"}}]})");
        const Results tied(settled(scene));
        const std::array<Knot, 4> edge{1, 2, 3, 4};
        makeRings(scene.objects[0], edge);
        scene.validate();
        const SettledNet threaded = settled(scene).nets[0];
        QVERIFY(threaded.rest.converged && threaded.rest.seats.size() == 4);
        VERIFY_NEAR(threaded.rest.tensions[0] / threaded.rest.tensions[4], 1, 1e-3);
        tieRings(scene.objects[0], edge);
        QCOMPARE(scene.objects[0].as<Net>()->shape.knotCount(), 36);
        VERIFY_NEAR(Results(settled(scene)).tension / tied.tension, 1, 1e-5);
    }
};

KNOTWORK_TEST(RigEditsTest)

} // namespace knotwork::testing

#include "RigEditsTest.moc"
