#include "core/scene/Reshape.h"
#include "core/geometry/Landmarks.h"
#include "core/results/Settlement.h"
#include "core/scene/SceneEdits.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Testing.h"

#include <rapidcheck.h>

namespace knotwork::testing {

class ReshapeTest : public QObject {
    Q_OBJECT

    static Scene sheetWith(const QStringList& settings)
    {
        Scene scene = sceneFrom(R"({"objects": [{"type": "net"}]})");
        applySettings(scene, settings);
        return scene;
    }
    static Net& netOf(Scene& scene) { return *scene.objects[0].as<Net>(); }

    static void run(Scene& scene, int frames)
    {
        Simulation simulation(scene);
        simulation.step(frames);
        simulation.frame().pose(scene);
    }
    static Bounds boundsOf(const Scene& scene) { return Simulation(scene).frame().nets[0].bounds; }

    static std::size_t piecesOf(const Net& net)
    {
        const Topology topology(net.shape);
        std::vector<Thread> left;
        for (const ThreadNumber number : topology.intactThreads(net.cuts))
            left.push_back(topology.threads[number]);
        const Adjacency adjacency(net.shape.knotCount(), left);
        std::vector<bool> seen(net.shape.knotCount());
        std::size_t pieces = 0;
        for (Knot knot = 0; knot < seen.size(); ++knot)
            pieces += !seen[knot] && !adjacency.spread(knot, seen).empty() ? 1 : 0;
        return pieces;
    }

    /// Cuts every thread that crosses this x.
    static void cutAt(Scene& scene, double x)
    {
        const Topology topology(netOf(scene).shape);
        for (ThreadNumber number = 0; number < topology.threads.size(); ++number)
            if ((topology.shape.builtPosition(topology.threads[number].a).x < x) !=
                (topology.shape.builtPosition(topology.threads[number].b).x < x))
                netOf(scene).cuts.push_back(number);
    }

    static double lengthOf(const Net& net, const ThreadGroup& group)
    {
        const Topology topology(net.shape);
        double length = 0;
        for (const ThreadNumber number : group.threads)
            length += topology.unstressedLength(number, 0);
        return length;
    }

private slots:
    void aSettingTakesPinsAndLoadsAlong()
    {
        Scene scene = sceneIn(sourcePath("resources/examples/hammock.knotwork"));
        QCOMPARE(applySettings(scene, {"hammock.shape.columns=65"}), QStringList());
        QCOMPARE(netOf(scene).listedPins.size(), 16U);
        for (const Pin& pin : netOf(scene).listedPins)
            QVERIFY(pin.knot % 65 == 0 || pin.knot % 65 == 64);
        QCOMPARE(netOf(scene).loads[0].knot, 5U * 65 + 2 * 14);

        scene = sheetWith({R"(net.pins=[{"knot": 0, "position": [1, 2, 3]}])", "net.position=[10, 0, 0]"});
        QVERIFY(netOf(scene).listedPins[0].position == glm::dvec3(11, 2, 3));
    }

    void manySmallStepsEndWhereOneLargeStepDoes()
    {
        const QStringList work{"net.material.kind=cord", "net.pins=[0, 5, 9, 10, 14, 19]",
                               "net.cuts=[200, 219, 238]",
                               R"(net.groups=[{"name": "a", "threads": [5, 6, 7, 8]}])"};
        Scene stepped = sheetWith(work);
        for (const int columns : {19, 12, 6, 7, 20, 21, 22, 30, 38, 39}) {
            const QString setting = "net.shape.columns=" + QString::number(columns);
            Scene direct = sheetWith(work);
            QCOMPARE(applySettings(stepped, {setting}), applySettings(direct, {setting}));
            QVERIFY(netOf(stepped) == netOf(direct));
        }
        applySettings(stepped, {"net.pins=[38]", "net.shape.columns=20"});
        QVERIFY(netOf(stepped).listedPins == std::vector<Pin>{{.knot = 19}});
    }

    void severalKeysOfAShapeMakeOneChange()
    {
        Scene scene = sheetWith(
            {"net.shape.rows=2000", "net.pins=[39999]", R"(net.shape={"columns": 5000, "rows": 20})"});
        QCOMPARE(netOf(scene).shape.knotCount(), 100'000);
        QCOMPARE(netOf(scene).listedPins[0].knot, 99'999U);
    }

    void aGroupThatAnotherCoversIsNamed()
    {
        Scene scene = sheetWith(
            {"net.material.kind=cord",
             R"(net.groups=[{"name": "g", "threads": [190, 191, 192, 193]}, {"name": "h", "threads": [209, 210, 211, 212]}])"});
        QCOMPARE(applySettings(scene, {"net.shape.rows=39"}), QStringList());
        VERIFY_MENTIONS(applySettings(scene, {"net.shape.rows=5"}).join(' '), "lost threads to");
    }

    void refineSaysWhenAGivenSinkChangesTheDrape()
    {
        Scene scene = sheetWith({"net.material.weight=0.001"});
        VERIFY_MENTIONS(refine(scene, scene.objects[0].id).join(' '), "Auto sink is off");
        QCOMPARE(netOf(scene).material.weight, 0.001);
    }

    void anotherSpacingKeepsEveryListAndScalesThePose()
    {
        for (const QString kind : {"sheet", "tube", "diamond", "hexagonal", "web", "rope"}) {
            Scene scene =
                sheetWith({"net.shape.kind=" + kind, "net.shape.spacing=1", "net.material.kind=cord",
                           "net.cuts=[3]", R"(net.groups=[{"name": "a", "threads": [5, 6]}])"});
            run(scene, 5);
            const Net before = netOf(scene);
            QCOMPARE(applySettings(scene, {"net.shape.spacing=1.01"}), QStringList());
            QVERIFY(netOf(scene).cuts == before.cuts && netOf(scene).groups == before.groups);
            for (Knot knot = 0; knot < before.shape.knotCount(); ++knot)
                VERIFY_BELOW(
                    glm::distance(netOf(scene).pose->positions[knot], 1.01F * before.pose->positions[knot]),
                    1e-4);
        }
    }

    void whatWasCutThroughStaysCutThrough()
    {
        QVERIFY(rc::check([] {
            const auto side = [] { return QString::number(*rc::gen::resize(100, rc::gen::inRange(8, 60))); };
            const auto kind = [] { return *rc::gen::element(QString("sheet"), QString("diamond")); };
            Scene scene = sheetWith(
                {"net.shape.kind=" + kind(), "net.shape.columns=" + side(), "net.shape.rows=" + side()});
            cutAt(scene, 0.001);
            applySettings(scene, {"net.shape.columns=" + side(), "net.shape.rows=" + side()});
            RC_ASSERT(piecesOf(netOf(scene)) >= 2U);
            RC_ASSERT(netOf(scene).shape.kind != ShapeKind::Sheet ||
                      std::ssize(netOf(scene).cuts) == netOf(scene).shape.rows);
        }));
    }

    void piecesThatHaveFallenApartAreNotBridged()
    {
        Scene scene = sheetWith({"net.material.kind=fabric", "net.selfCollision=false"});
        cutAt(scene, 0);
        run(scene, 60);
        QCOMPARE(refine(scene, scene.objects[0].id), QStringList());
        QCOMPARE(piecesOf(netOf(scene)), 2U);
        const NetFrame frame = Simulation(scene).frame().nets[0];
        for (const ThreadNumber thread : frame.topology->intactThreads(*frame.severed))
            VERIFY_BELOW(frame.length(thread), 2 * 0.02);
    }

    void aLineStaysOneRopeAndAnAreaIsFilled()
    {
        Scene scene =
            sheetWith({"net.material.kind=cord", R"(net.groups=[{"name": "rim", "threads": "border"}])"});
        Object& object = scene.objects[0];
        addGroup(object, "line", threadsAmong(object, std::array<Knot, 4>{101, 102, 103, 104}));
        addGroup(object, "patch", threadsAmong(object, std::array<Knot, 6>{210, 211, 212, 230, 231, 232}));
        refine(scene, object.id);
        const Net& net = netOf(scene);
        QCOMPARE(net.groups[0].threads, borderThreads(Topology(net.shape)));
        VERIFY_NEAR(lengthOf(net, net.groups[1]), 3 * 0.04, 1e-12);
        QCOMPARE(net.groups[2].threads.size(), 3U * 4 + 5U * 2); // all those of 5 x 3 knots
    }

    void whatCannotBeCarriedIsNamed()
    {
        Scene scene = sheetWith({"net.material.kind=cord", R"(net.pins=[0, {"knot": 1, "name": "B"}, 399])",
                                 "net.cuts=[100]", R"(net.groups=[{"name": "tab", "threads": [2]}])"});
        run(scene, 1);
        const QString notes =
            applySettings(scene, {"net.shape.columns=3", "net.shape.rows=3", "net.shape.kind=tube"})
                .join('\n');
        for (const char* part :
             {"net: Pins removed", "1 (B)", "Cuts lost", "\"tab\"", "The pose does not fit"})
            VERIFY_MENTIONS(notes, part);
        QVERIFY(netOf(scene).listedPins.size() == 2 && netOf(scene).groups.empty() && !netOf(scene).pose);
    }

    void refiningKeepsTheSizeThePinsAndThePose()
    {
        for (const QString kind : {"sheet", "tube", "diamond", "web", "rope"}) {
            Scene scene = sheetWith({"net.shape.kind=" + kind, "net.material.kind=cord",
                                     "net.pins=[0, 7, 19]", "net.slack=0.05"});
            run(scene, 30);
            const Scene draft = scene;
            QCOMPARE(refine(scene, scene.objects[0].id), QStringList());
            const Net& old = *draft.objects[0].as<Net>();
            QCOMPARE(netOf(scene).shape.spacing, 0.02);
            // A diamond mesh's new knots lie between its old ones.
            const double tolerance = kind == "diamond" ? 0.03 : 1e-5;
            for (std::size_t i = 0; i < 3; ++i)
                VERIFY_BELOW(glm::distance(knotPosition(scene.objects[0], netOf(scene).listedPins.at(i).knot),
                                           knotPosition(draft.objects[0], old.listedPins[i].knot)),
                             tolerance);
            VERIFY_BELOW(glm::distance(boundsOf(scene).size(), boundsOf(draft).size()), 0.03);
        }
    }

    void aRefinedDrapeLiesOnAsItDid()
    {
        for (const double size : {0.25, 1.0, 4.0}) {
            Scene scene = sceneFrom(QString(R"({"objects": [
                {"type": "net", "position": [0, %1, 0], "pins": "none", "material": {"kind": "fabric"},
                 "shape": {"columns": 25, "rows": 25, "spacing": %2}},
                {"type": "solid", "shape": {"kind": "box", "size": [%3, %3, %3]}}]})")
                                        .arg(0.26 * size)
                                        .arg(0.03 * size)
                                        .arg(0.5 * size)
                                        .toUtf8());
            run(scene, 150);
            const Bounds draft = boundsOf(scene);
            refine(scene, scene.objects[0].id);
            VERIFY_BELOW(glm::distance(boundsOf(scene).min, draft.min), 1e-5 * size);
            Simulation simulation(scene);
            QVERIFY(!simulation.piercedBy(simulation.frame().nets[0]));
            simulation.step(30);
            QVERIFY(!simulation.piercedBy(simulation.frame().nets[0]));
            // A finer cloth bends more closely round the edges, so its hem comes down by up to two old
            // meshes.
            VERIFY_NEAR(simulation.frame().nets[0].bounds.min.y, draft.min.y - 0.03 * size, 0.04 * size);
        }
    }

    void aRefinedClassicNetHangsMuchAsBefore()
    {
        Scene scene = sheetWith({});
        run(scene, 1500);
        const double sag = boundsOf(scene).size().y;
        refine(scene, scene.objects[0].id);
        run(scene, 6000);
        VERIFY_NEAR(boundsOf(scene).size().y / sag, 1, 0.2);
    }

    void aValueSetOutrightIsNeverRescaled()
    {
        Scene scene = sheetWith({"net.shape.columns=40"});
        QCOMPARE(netOf(scene).material.weight, 0.001);
        scene = sceneFrom(textOf(sheetWith({"net.material.weight=0.002", "net.shape.columns=40",
                                            "net.shape.width=2", "net.shape.height=1"})));
        QVERIFY(netOf(scene).shape.columns == 51 && netOf(scene).shape.rows == 26);
        applySettings(scene, {"net.shape.spacing=0.1"});
        QVERIFY(netOf(scene).shape.columns == 21 && netOf(scene).shape.rows == 11);
        applySettings(scene, {"net.shape.rows=30", "net.shape.spacing=0.05"});
        QVERIFY(netOf(scene).shape.columns == 41 && netOf(scene).shape.rows == 30);
        QCOMPARE(netOf(scene).material.weight, 0.002);
        VERIFY_MENTIONS(applySettings(scene, {"net.shape.width=1.02"}).join(' '), "1 × 1.45 m");
    }

    void aFileTakesWidthAndHeight()
    {
        Scene scene = sceneFrom(
            R"({"objects": [{"type": "net", "shape": {"width": 3, "height": 2, "spacing": 0.5}}]})");
        QVERIFY(netOf(scene).shape.columns == 7 && netOf(scene).shape.rows == 5);
        VERIFY_MENTIONS(
            errorOf(
                [] { sceneFrom(R"({"objects": [{"type": "net", "shape": {"width": 3, "columns": 9}}]})"); }),
            "\"width\" and \"columns\" disagree");
        VERIFY_MENTIONS(errorOf([&] { applySettings(scene, {"net.shape.width=1e7"}); }),
                        "the limit is 100,000");
    }

    void savingKeepsTheFiguresOfKindsNotInUse()
    {
        Scene scene = sceneFrom(R"({"objects": [{"type": "net"}, {"type": "solid"}]})");
        QVERIFY(!textOf(scene).contains("unused"));
        applySettings(scene,
                      {"net.material.weight=0.005", "net.material.kind=cord", "net.material.stiffness=123",
                       "net.material.kind=fabric", "net.material.preset=silk", "net.material.kind=cord",
                       "solid.shape.radius=2", "solid.shape.kind=box"});
        const Scene again = sceneFrom(textOf(scene));
        QVERIFY(again.objects[0].body == scene.objects[0].body &&
                again.objects[1].body == scene.objects[1].body);
    }
};

KNOTWORK_TEST(ReshapeTest)

} // namespace knotwork::testing

#include "ReshapeTest.moc"
