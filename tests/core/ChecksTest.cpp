#include "core/io/SceneFiles.h"
#include "core/results/ResultTables.h"
#include "core/results/Sag.h"
#include "core/scene/Spans.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class ChecksTest : public QObject {
    Q_OBJECT

    /// 3.2 x 2.4 m, with 90 kg in the middle in its one case.
    static Scene loft(const QStringList& settings = {}, const QString& site = {})
    {
        return sceneOf(
            R"({"type": "net", "shape": {"columns": 17, "rows": 13, "spacing": 0.2}, "pins": "border", "slack": -0.005,
                           "material": {"kind": "cord"}})" +
                site,
            QStringList{R"(cases=[{"name": "Kim", "loads": [{"knot": 110, "mass": 90}]}])"} + settings);
    }
    static QString box(const QString& name, const QString& position, const QString& size)
    {
        return QString(
                   R"(, {"type": "solid", "name": "%1", "collider": false, "position": [%2], "shape": {"kind": "box", "size": [%3]}})")
            .arg(name, position, size);
    }
    static Findings findingsFor(const Scene& scene)
    {
        const Study study = studied(scene);
        return {study, Results(study, nullptr), scene.checks, Units::Metres};
    }
    static double depthOfLoft() { return studied(loft()).envelope.nets[0][Criterion::Depth].value; }

private slots:
    void eachCheckTurnsAtItsLimit()
    {
        const NetEnvelope worst = studied(loft({"world.floor=-1"})).envelope.nets[0];
        const std::map<QString, double> limits{{"ropeFactor", 1 / worst[Criterion::Rope].value},
                                               {"anchorRating", worst[Criterion::Anchor].value},
                                               {"sag", depthOfLoft()},
                                               {"deflection", worst[Criterion::Deflection].value},
                                               {"clearance", 1 - depthOfLoft()}};
        for (const auto& [key, limit] : limits) {
            const bool isLeast = key == "ropeFactor" || key == "clearance";
            for (const double share : {0.999, 1.001}) {
                const Findings findings = findingsFor(loft(
                    {"world.floor=-1", QString("checks.%1=%2").arg(key).arg(share * limit, 0, 'g', 12)}));
                QCOMPARE(findings.passes(), isLeast == (share < 1));
                QVERIFY(findings.passes() ||
                        (findings.all[0].loadCase == "Kim" && findings.faults().size() == 1));
            }
        }
    }

    void overloadFailsWithNoCheckSet()
    {
        QVERIFY(!findingsFor(loft()).isComplete);
        const Findings findings = findingsFor(loft({"net.material.breakingLoad=100"}));
        VERIFY_MENTIONS(findings.verdict, "FAILS");
        VERIFY_MENTIONS(findings.faults().join(' '), "overloaded");
        VERIFY_MENTIONS(findings.all[0].place, "netting, knot");
    }

    void sagCountsFromTheChord()
    {
        VERIFY_NEAR(Results(settled(sceneIn(dataPath("faults/scenes/sloping-line.knotwork")))).sag, 0.94,
                    0.005);
        const Scene drawnHanging = sceneOf(
            R"({"type": "net", "shape": {"kind": "graph", "knots": [[0,0,0], [5,0,0], [10,2,0]], "threads": [[0,1], [1,2]]},
                                               "pins": [0, 2], "material": {"kind": "cord"}})");
        VERIFY_NEAR(Results(settled(drawnHanging)).sag, 1, 0.005); // it stretches a little
    }

    void clearanceIsToWhateverIsNearest()
    {
        const double depth = depthOfLoft();
        for (const double size : {0.25, 1.0, 4.0}) {
            // A weightless line passes over the edge of a box between its knots.
            const Scene line = sceneOf(
                QString(
                    R"({"type": "net", "shape": {"kind": "rope", "columns": 2, "spacing": %1}, "material": {"kind": "cord"}},
                                                  {"type": "solid", "position": [%2, %3, 0], "angles": [0, 0, 45], "shape": {"kind": "box", "size": [%4, %4, %4]}})")
                    .arg(10 * size)
                    .arg(1.234 * size)
                    .arg(-size)
                    .arg(size));
            VERIFY_NEAR(*studied(line).envelope.nets[0].clearance() / size, 1 - std::sqrt(0.5), 0.005);
        }
        VERIFY_NEAR(*studied(loft({}, box("table", "0, -1, 0", "1, 0.2, 1"))).envelope.nets[0].clearance(),
                    0.9 - depth, 1e-4);
        QVERIFY(!studied(loft()).envelope.nets[0].clearance());
    }

    void passingThroughIsNoClearance()
    {
        // It cuts through the first, and ends wholly under the second.
        for (const QString& site :
             {box("table", "0, -0.5, 0", "1, 0.7, 1"), box("lamp", "0.1, -0.06, 0", "0.04, 0.04, 0.04")}) {
            const Findings findings = findingsFor(loft({"checks.clearance=0"}, site));
            VERIFY_MENTIONS(findings.faults().join(' '), "passes through");
            QCOMPARE(findings.all[0].value, 0.0);
        }
    }

    void touchingFailsUnlessItIsAllowed()
    {
        VERIFY_MENTIONS(findingsFor(loft({"world.floor=-0.15"})).faults().join(' '), "touches the floor");
        QVERIFY(findingsFor(loft({"world.floor=-0.15", "checks.clearance=0"})).passes());
    }

    void whatItIsAnchoredOnDoesNotHideTheGround()
    {
        QTemporaryDir folder;
        // A wall along the net's edge and the ground, in one model.
        writeFile(
            folder.filePath("room.obj"),
            "v -1.6 1 -2\nv -1.6 1 2\nv -1.6 -2 2\nv -1.6 -2 -2\nv 3 -2 2\nv 3 -2 -2\nf 1 2 3 4\nf 4 3 5 6\n");
        Scene room = loft({}, QString(R"(, {"type": "model", "unit": "m", "up": "y", "path": "%1"})")
                                  .arg(folder.filePath("room.obj")));
        Progress progress;
        importModels(room, progress);
        VERIFY_NEAR(*studied(room).envelope.nets[0].clearance(), 2 - depthOfLoft(), 1e-4);

        const Study zipline = studied(sceneOf(
            R"({"type": "net", "pins": [0, 2, 5, 6], "material": {"kind": "cord"}, "slack": -0.01, "loads": [{"knot": 4, "mass": 9}],
            "shape": {"kind": "graph", "knots": [[0,0,0], [0,3,0], [10,0,0], [10,3,0], [5,3,0], [-9,0,0], [19,0,0], [0,0,3], [0,0,-3], [10,0,3], [10,0,-3]],
                      "threads": [[0,1], [2,3], [1,4], [4,3], [5,1], [6,3], [7,1], [8,1], [9,3], [10,3]]},
            "groups": [{"name": "masts", "threads": [0, 1], "slack": 0, "material": {"kind": "bar"}}]})",
            {"world.floor=0", "net.pins=[0,2,5,6,7,8,9,10]"}));
        VERIFY_NEAR(*zipline.envelope.nets[0].clearance(), zipline.atRest().nets[0].position(4).y, 1e-9);
    }

    void aSeatThatSinksToTheFloorIsNoAnchor()
    {
        const Findings findings = findingsFor(sceneOf(
            R"({"type": "net", "pins": [0, 1], "material": {"kind": "cord"}, "groups": [{"name": "seat", "threads": [2], "material": {"kind": "bar"}}],
                "shape": {"kind": "graph", "knots": [[0,3,0], [1,3,0], [0,0.1,0], [1,0.1,0]], "threads": [[0,2], [1,3], [2,3]]},
                "loads": [{"knot": 2, "mass": 50}, {"knot": 3, "mass": 50}]})",
            {"world.floor=0", "checks.clearance=0.25"}));
        QVERIFY(!findings.passes() && findings.all[0].key == "clearance" && findings.all[0].value < 0.02);
    }

    void aThreadBetweenTwoWallsMeetsAThird()
    {
        QTemporaryDir folder;
        for (const double top : {1.0, -0.05}) {
            QString walls;
            for (const auto& [x, height] : {std::pair{-5.0, 1.0}, {5.0, 1.0}, {1.0, top}})
                walls += QString("v %1 %2 -1\nv %1 %2 1\nv %1 -3 1\nv %1 -3 -1\nf -4 -3 -2 -1\n")
                             .arg(x)
                             .arg(height);
            Scene scene = sceneOf(
                QString(
                    R"({"type": "net", "shape": {"kind": "rope", "columns": 2, "spacing": 10}, "material": {"kind": "cord"}},
                                             {"type": "model", "unit": "m", "up": "y", "path": "%1"})")
                    .arg(writeFile(folder.filePath("walls.obj"), walls.toUtf8())));
            Progress progress;
            importModels(scene, progress);
            VERIFY_NEAR(*studied(scene).envelope.nets[0].clearance(), std::max(-top, 0.0), 0.001);
        }
    }

    void whatRunsLowOverTheGroundCounts()
    {
        for (const double size : {0.25, 1.0, 4.0}) {
            const Study low = studied(loft({"cases=[]", QString("net.shape.spacing=%1").arg(0.2 * size),
                                            QString("world.floor=%1").arg(-0.03 * size)}));
            VERIFY_NEAR(low.envelope.nets[0].clearance().value_or(-1),
                        0.03 * size - low.envelope.nets[0][Criterion::Depth].value, 1e-9);
        }
        const Scene rising = sceneOf(
            R"({"type": "net", "shape": {"kind": "graph", "knots": [[0,0,0], [40,8,0]], "threads": [[0,1]]}, "pins": [0, 1],
                "material": {"kind": "cord"}, "tension": 500})",
            {"world.floor=0", "checks.clearance=2"});
        VERIFY_MENTIONS(findingsFor(rising).faults().join(' '), "Clearance to the floor");
        VERIFY_MENTIONS(findingsFor(loft({}, box("block", "0, 0, 0", "9, 9, 9"))).faults().join(' '),
                        "passes through");
    }

    void aRovingMassFindsAPost()
    {
        const QStringList wide{"net.shape.columns=31", "net.shape.rows=31", "net.slack=-0.04"};
        const auto clearance = [&](const QString& load, const QString& site) {
            const QString cases = R"(cases=[{"name": "a", "loads": [{"mass": 100, )" + load + "}]}]";
            return *studied(loft(wide + QStringList{cases}, site)).envelope.nets[0].clearance();
        };
        const QString standing = R"("knot": 627)"; // at -1.6, 1
        const double depth = 1 - clearance(standing, box("ground", "0, -1.5, 0", "9, 1, 9"));
        const QString post = box("post", QString("-1.6, %1, 1").arg(-depth - 0.508), "0.05, 1, 0.05");
        const double deepest = 1 - clearance(R"("knot": 480)", box("ground", "0, -1.5, 0", "9, 1, 9"));
        const QString ground = box("ground", QString("0, %1, 0").arg(-deepest - 0.515), "9, 1, 9");
        VERIFY_NEAR(clearance(R"("roving": true, "spread": 0)", post + ground), 0.008, 2e-4);
    }

    void aSlackRopeOfOneThreadIsGivenKnots()
    {
        Scene scene = sceneOf(
            R"({"type": "net", "shape": {"kind": "graph", "knots": [[0,0,0], [40,0,0]], "threads": [[0,1]]}, "pins": [0, 1],
                "material": {"kind": "cord", "stiffness": 5e6}, "slack": 0.02})",
            {"checks.sag=0.3", "checks.ropeFactor=3"});
        QVERIFY(!findingsFor(scene).isComplete);
        divideSpans(scene);
        VERIFY_NEAR(*findingsFor(scene).all[0].value, 3.485, 0.02); // the catenary's
    }

    void whatWasNotCheckedIsNoPass()
    {
        QVERIFY(findingsFor(loft({"checks.ropeFactor=1"})).isComplete);
        for (const QString setting : {"checks.clearance=1", R"(cases=[{"name": "empty"}])"}) {
            const Findings findings = findingsFor(loft({"checks.ropeFactor=1", setting}));
            QVERIFY(findings.passes() && !findings.isComplete && findings.gaps.size() == 1);
        }
        VERIFY_MENTIONS(findingsFor(sceneOf(R"({"type": "net"})", {"checks.sag=1"})).verdict,
                        "not everything");
    }

    void rowsOfPinsAreSides()
    {
        const Results results(settled(loft({"world.gravity=0"})));
        QCOMPARE(results.sides.size(), 4U);
        const double tension = 16'000 * 0.005 / 0.995;
        for (const SideResult& side : results.sides) {
            QVERIFY(side.isRegular && (side.anchors.size() == 15 || side.anchors.size() == 11));
            VERIFY_NEAR(side.mean, tension / 0.2, 1e-3);
            VERIFY_NEAR(side.peak, tension / 0.2, 1e-3);
        }
        QCOMPARE(anchorTable(results, Units::Metres, AnchorChoice::OutsideRegularSides).rows.size(), 4U);
        const Results ring(settled(loft({"cases=[]", "net.shape.kind=tube", "net.pins=top"})));
        QVERIFY(ring.sides.size() == 1 && ring.sides[0].anchors.size() == 17 && !ring.sides[0].isRegular);
    }

    void aRegularPanelIsOrderedWhole()
    {
        for (const QStringList& settings :
             {QStringList(), {R"(net.groups=[{"name": "edge", "threads": "border", "slack": 0}])"}}) {
            const Results results(settled(loft(settings)));
            VERIFY_MENTIONS(summaryOf(results, Units::Metres),
                            "16 × 12 meshes (square) of 199 mm from knot to knot, 3.184 × 2.388 m");
            QCOMPARE(ropeTable(results, Units::Metres).rows.size(), settings.isEmpty() ? 0U : 4U);
            QCOMPARE(results.types.size(), settings.isEmpty() ? 0U : 2U);
        }
        QCOMPARE(Results(settled(loft({"net.shape.kind=diamond"}))).stocks[0].panel->meshes,
                 glm::ivec2(17, 13));
        for (const QString setting : {"net.knotAllowance=0.02", "net.cuts=[40]"})
            QVERIFY(!Results(settled(loft({setting}))).stocks[0].panel);
    }

    void feetAndPoundsAreOffered()
    {
        QCOMPARE(formatLength(3.048, Units::Feet), "10.000 ft");
        QCOMPARE(formatForce(4448.2216, Units::Feet), "1,000 lbf");
        QCOMPARE(lineLoadsIn(Units::Feet).format(14.5939), "1 lbf/ft");
        QCOMPARE(formatForce(3932.71, Units::Millimetres), "3.93 kN");
    }
};

KNOTWORK_TEST(ChecksTest)

} // namespace knotwork::testing

#include "ChecksTest.moc"
