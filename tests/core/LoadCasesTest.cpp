#include "core/geometry/Random.h"
#include "core/results/Findings.h"
#include "core/results/SagSearch.h"
#include "core/scene/CaseEdits.h"
#include "core/scene/GraphEdit.h"
#include "core/scene/Reshape.h"
#include "core/scene/RovingGround.h"
#include "core/scene/Spans.h"
#include "core/shapes/PlanAreas.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

#include <numeric>

namespace knotwork::testing {

class LoadCasesTest : public QObject {
    Q_OBJECT

    static Scene panel(const QString& cases, const QStringList& settings = {})
    {
        return sceneOf(
            R"({"type": "net", "shape": {"columns": 17, "rows": 13, "spacing": 0.2}, "pins": "border", "slack": -0.005,
                           "material": {"kind": "cord"}})",
            settings + QStringList{"cases=" + cases});
    }
    static glm::dvec3 onPins(const CaseResult& result)
    {
        glm::dvec3 sum(0);
        for (const Load& anchor : result.shown->settlement.nets[0].rest.anchors)
            sum += anchor.force;
        return sum;
    }
    static double areaOf(const Shape& shape)
    {
        const std::vector<double> areas =
            planAreas(shape.builtPositions<glm::dvec3>(), Topology(shape).threads, Progress());
        return std::reduce(areas.begin(), areas.end());
    }

private slots:
    void reactionsSumToTheLoadsInEveryCase()
    {
        for (const double size : {0.25, 1.0, 4.0}) {
            const Study study = studied(panel(
                R"([{"name": "people", "loads": [{"knot": 110, "mass": 90}, {"knot": 112, "force": [30, -50, 10]}]},
                                                  {"name": "snow", "loads": [{"snow": 200}, {"snow": 100}]},
                                                  {"name": "rover", "loads": [{"mass": 70, "roving": true, "spread": 0.5}]}])",
                {QString("net.shape.spacing=%1").arg(0.2 * size), R"(net.loads=[{"knot": 40, "mass": 5}])"}));
            QVERIFY(study.converged());
            const glm::dvec3 own(0, -(study.atRest().nets[0].mass + 5) * earthGravity, 0);
            const std::array<glm::dvec3, 4> added{{{0, 0, 0},
                                                   {30, -50 - 90 * earthGravity, 10},
                                                   {0, -300 * 3.2 * 2.4 * size * size, 0},
                                                   {0, -70 * earthGravity, 0}}};
            for (std::size_t i = 0; i < added.size(); ++i)
                VERIFY_BELOW(glm::distance(onPins(study.cases[i]), own + added.at(i)),
                             1e-4 * glm::length(own + added.at(i)));
        }
    }

    void aCasesWindIsTheWorldsWind()
    {
        const Study study = studied(panel(R"([{"name": "gale", "wind": [5, 25, 0]}])"));
        const Study windy = studied(panel("[]", {"world.wind=[5, 25, 0]"}));
        QVERIFY(onPins(windy.own()).y > 10);
        VERIFY_BELOW(glm::distance(onPins(study.cases[1]), onPins(windy.own())), 0.01);
    }

    void snowLiesOnThePlanOnce()
    {
        const auto shapeOf = [](const QString& keys) {
            return sceneOf(R"({"type": "net", )" + keys + '}').objects[0].as<Net>()->shape;
        };
        VERIFY_NEAR(
            areaOf(shapeOf(R"("shape": {"columns": 5, "rows": 4, "spacing": 1}, "angles": [60, 0, 0])")), 6,
            1e-9);
        VERIFY_NEAR(areaOf(shapeOf(R"("shape": {"kind": "web", "columns": 6, "rows": 3, "spacing": 1})")),
                    13.5 * std::sqrt(3), 1e-9);
        VERIFY_NEAR(areaOf(irregularShape(400, 3)), 0.95 * 0.95, 0.03); // half a mesh short of each edge
        // An L with a diagonal over it, and a smaller loop under that.
        VERIFY_NEAR(
            areaOf(shapeOf(
                R"("shape": {"kind": "graph", "knots": [[0,0,0], [2,0,0], [2,0,1], [1,0,1], [1,0,2], [0,0,2], [0.5,-1,-0], [0.5,-1,1], [0,-1,1]],
                                      "threads": [[0,1], [1,2], [2,3], [3,4], [4,5], [5,0], [0,3], [0,6], [6,7], [7,8], [8,0]]})")),
            3, 1e-9);
        const Study rope =
            studied(sceneOf(R"({"type": "net", "shape": {"kind": "rope"}, "material": {"kind": "cord"}})",
                            {R"(cases=[{"name": "snow", "loads": [{"snow": 1}]}])"}));
        VERIFY_MENTIONS(rope.failures().join(' '), "snow: net: Seen from above it encloses no area");
    }

    void aRiderOnAStraightLineIsWorstInTheMiddle()
    {
        Scene scene = sceneOf(
            R"({"type": "net", "shape": {"kind": "graph", "knots": [[0,0,0], [20,0,0]], "threads": [[0,1]]}, "pins": [0, 1],
                                  "tension": 2000, "material": {"kind": "cord", "stiffness": 1e5, "massPerLength": 1e-6}})",
            {R"(cases=[{"name": "rider", "loads": [{"mass": 80, "roving": true}]}])"});
        VERIFY_MENTIONS(
            studied(
                sceneOf(
                    R"({"type": "net", "shape": {"kind": "rope", "columns": 3, "spacing": 9}, "material": {"kind": "cord"}})",
                    {R"(cases=[{"name": "a", "loads": [{"mass": 1, "roving": true}]}])"}))
                .gaps.join(' '),
            "long threads");
        QCOMPARE(divideSpans(scene).size(), 1);
        QVERIFY(divideSpans(scene).isEmpty());
        const NetEnvelope worst = studied(scene).envelope.nets[0];
        VERIFY_NEAR(worst[Criterion::Sag].value, 1.3522, 1e-3); // by the balance of energy
        VERIFY_NEAR(worst[Criterion::Deflection].value, 1.3522, 1e-3);
        VERIFY_NEAR(std::ranges::max(worst.tensions), 2928, 5);
    }

    void theSearchFindsWhatTryingEveryKnotDoes()
    {
        for (const std::uint64_t seed : {1, 2, 3}) {
            Random random(seed);
            Scene scene = panel(R"([{"name": "a", "loads": [{"mass": 20, "roving": true}]}])",
                                {"net.shape.columns=21", "net.shape.rows=15"});
            Net& net = *scene.objects[0].as<Net>();
            std::vector<Pin> pins = net.pins();
            std::erase_if(pins, [&](const Pin&) { return random.between(0, 1) < 0.7; });
            net.setPins(pins);
            const Study searched = studied(scene);
            const RovingGround ground(net, {});
            QVERIFY(searched.converged() && searched.cases[1].placesTried < std::ssize(ground.knots()));

            scene.cases.clear();
            net.cases.clear();
            for (const Knot knot : ground.knots()) {
                scene.cases.push_back({QString::number(knot)});
                addMass(net.cases[scene.cases.back().name], {}, 20, {&knot, 1});
            }
            const NetEnvelope all = studied(scene).envelope.nets[0];
            for (const Criterion criterion : {Criterion::Rope, Criterion::Anchor, Criterion::Sag,
                                              Criterion::Deflection, Criterion::Depth})
                VERIFY_NEAR(searched.envelope.nets[0][criterion].value / all[criterion].value, 1, 1e-3);
        }
    }

    void ropesKeepTheirLengthsInEveryCase()
    {
        const Study study = studied(sceneOf(
            R"({"type": "net", "shape": {"kind": "laced", "width": 1.2, "length": 1, "spacing": 0.1}})",
            {R"(cases=[{"name": "a", "loads": [{"snow": 900}, {"knot": 125, "mass": 30}]}])"}));
        QVERIFY(study.converged());
        QVERIFY(std::ranges::equal(study.atRest().nets[0].threads,
                                   study.cases[1].shown->settlement.nets[0].threads, {}, &Spring::unstressed,
                                   &Spring::unstressed));
        VERIFY_NEAR(onPins(study.cases[1]).y - onPins(study.own()).y, -900 * 1.0 * 0.8 - 30 * earthGravity,
                    0.1);
    }

    void theEnvelopeHasEachForcesWorstCase()
    {
        const Study study = studied(panel(
            R"([{"name": "left", "loads": [{"knot": 104, "mass": 60}]}, {"name": "right", "loads": [{"knot": 116, "mass": 90}]}])"));
        const Results overall(study, nullptr);
        const auto anchorAt = [&](Knot knot) {
            return *std::ranges::find(overall.anchors, knot, &AnchorResult::knot);
        };
        QCOMPARE(anchorAt(2).loadCase, "left");
        QCOMPARE(anchorAt(118).loadCase, "right");
        QCOMPARE(overall.tension, Results(study, &study.cases[2]).tension);
        QCOMPARE(overall.settlement.nets[0].rest.positions, study.atRest().nets[0].rest.positions);
    }

    void aDropCaseHasTheDropTestsPeaks()
    {
        const Scene scene = panel(R"([{"name": "fall", "drop": {"mass": 30, "height": 1, "diameter": 0.6}}])",
                                  {"world.floor=-2"});
        Progress progress;
        const DropResult drop = dropTest(scene, *scene.cases[0].drop, progress);
        const Study study = studied(scene);
        QVERIFY(study.cases[1].drop == DropResult::Outcome::Caught);
        const NetEnvelope& worst = study.envelope.nets[0];
        VERIFY_NEAR(worst[Criterion::Rope].value * drop.strength / drop.tension, 1, 0.01);
        VERIFY_NEAR(worst[Criterion::Anchor].value / drop.anchor, 1, 0.01);
        VERIFY_NEAR(*worst.clearance(), *drop.clearance, 0.002);
    }

    void theTensionForASagCountsEveryCase()
    {
        Scene scene = panel(
            R"([{"name": "a", "loads": [{"knot": 110, "mass": 20}]}, {"name": "b", "loads": [{"knot": 110, "mass": 60}]}])");
        Progress progress;
        VERIFY_MENTIONS(tensionForSag(scene, scene.objects[0].id, 0.25, progress), "in its worst case");
        VERIFY_NEAR(studied(scene).cases[2].envelope.nets[0][Criterion::Sag].value, 0.25, 0.001);
    }

    void casesAreSavedAndFollowEdits()
    {
        Scene scene = panel(
            R"([{"name": "a", "wind": [1, 0, 0], "loads": [{"knot": 110, "mass": 9, "name": "Kim"}, {"snow": 5}, {"mass": 3, "roving": true, "spread": 1, "group": "edge"}]},
                                {"name": "b", "drop": {"mass": 7, "at": [1, 0, 1]}}])",
            {R"(net.groups=[{"name": "edge", "threads": "border"}])", "checks.sag=0.1",
             "project.revision=1.10"});
        QCOMPARE(scene.project.revision, "1.10");
        const Scene read = sceneFrom(textOf(scene));
        QVERIFY(read.cases == scene.cases && read.checks == scene.checks && read.project == scene.project &&
                read.objects[0].as<Net>()->cases == scene.objects[0].as<Net>()->cases);

        Net& net = *scene.objects[0].as<Net>();
        const auto placeOfKim = [&] {
            return net.shape.origin() + net.shape.builtPosition(net.cases.begin()->second.onKnots.at(0).knot);
        };
        const glm::dvec3 place = placeOfKim();
        refine(scene, scene.objects[0].id);
        GraphEdit edit(scene.objects[0]);
        edit.remove(std::array<Knot, 1>{100});
        edit.finish();
        VERIFY_BELOW(glm::distance(placeOfKim(), place), 1e-9);

        const Scene before = scene;
        net.groups[0].name = "rim";
        renameCase(scene, "a", "c");
        keepCases(before, scene);
        QCOMPARE(net.cases.at("c").over, "rim");
        QCOMPARE(duplicateCase(scene, "c"), "c 2");
        removeCase(scene, "c");
        QVERIFY(net.cases.size() == 1 && net.cases.contains("c 2"));
    }

    void badCasesAreRefusedWithTheirCause()
    {
        for (const auto& [cases, cause] :
             {std::pair{R"([{"name": "a"}, {"name": "a"}])", "already called"},
              {R"([{"name": "a", "loads": [{"net": "nte", "snow": 1}]}])", "Did you mean \"net\""},
              {R"([{"name": "a", "loads": [{"knot": 999, "mass": 1}]}])", "no knot 999"},
              {R"([{"name": "a", "loads": [{"snow": -1}]}])", "cases[0].loads[0].snow"},
              {R"([{"name": "a", "loads": [{"mass": 1}]}])", "knot"},
              {R"([{"name": "a", "loads": [{"mass": 1, "roving": true, "group": "x"}]}])", "no group"},
              {R"([{"name": "a", "drop": {}, "loads": [{"mass": 1, "roving": true}]}])", "both"}})
            VERIFY_MENTIONS(errorOf([text = cases] { panel(text); }), cause);
    }
};

KNOTWORK_TEST(LoadCasesTest)

} // namespace knotwork::testing

#include "LoadCasesTest.moc"
