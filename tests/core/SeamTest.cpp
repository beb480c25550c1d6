#include "core/base/Sorted.h"
#include "core/scene/Reshape.h"
#include "core/scene/Seams.h"
#include "core/scene/TieEdits.h"
#include "tests/support/Cloth.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class SeamTest : public QObject {
    Q_OBJECT

    /// A band of 0.5 m hangs by its top, and under it lies a frill that is so many knots long.
    static Scene bandAndFrill(int columns, const QStringList& settings = {})
    {
        Scene scene = sceneOf(
            QString(
                R"({"type": "net", "name": "band", "angles": [-90, 0, 0], "pins": "top", "material": {"kind": "fabric"}, "shape": {"columns": 11, "rows": 5, "spacing": 0.05}},
                       {"type": "net", "name": "frill", "angles": [-80, 0, 0], "position": [0, -0.4, 0], "pins": "none", "material": {"kind": "fabric"},
                        "shape": {"columns": %1, "rows": 5, "spacing": 0.05}})")
                .arg(columns),
            settings);
        sew(scene, scene.objects[0].id, borderOf(scene, 0).edgeNear(5), scene.objects[1].id,
            borderOf(scene, 1).edgeNear(4 * columns + 5));
        return scene;
    }
    static Border borderOf(const Scene& scene, int net)
    {
        return Border(scene.objects[net].as<Net>()->shape);
    }

    static double widestStitch(const Scene& scene, const Frame& frame)
    {
        double widest = 0;
        for (const auto& [knot, to] : stitchesOf(scene.objects[0], scene))
            widest = std::max(widest, glm::distance(frame.nets[0].position(knot),
                                                    frame.net(to.object)->position(*to.knot)));
        return widest;
    }

private slots:
    void edgesRunFromCornerToCornerOrRightRound()
    {
        const Border sheet({.columns = 5, .rows = 4});
        QCOMPARE(sheet.knotsAlong({0, 1, 4}), std::vector<Knot>({0, 1, 2, 3, 4}));
        QCOMPARE(sheet.knotsAlong({0, 5, 4}).size(), 11U);
        QCOMPARE(sheet.knotsAlong(sheet.edgeNear(10)).size(), 4U);
        QCOMPARE(sheet.knotsAlong(*sheet.edgeOf(std::vector<Knot>{0, 1, 5})).size(), 3U);
        QVERIFY(sheet.knotsAlong({0, 6, 4}).empty() && !sheet.edgeOf(std::vector<Knot>{0, 2}));
        QCOMPARE(sheet.knotsAlong({1, 0, 0}), std::vector<Knot>({1, 0}));
        const Border tube({.kind = ShapeKind::Tube, .columns = 20, .rows = 3});
        QCOMPARE(tube.knotsAlong(tube.edgeNear(3)).size(), 21U);
    }

    void aLongerEdgeGathersAndHangsFromTheShorter()
    {
        for (const QString stepping : {"faithful", "quick"}) {
            for (const int columns : {11, 21}) {
                Scene scene = bandAndFrill(columns, {"world.stepping=" + stepping});
                QCOMPARE(stitchesOf(scene.objects[0], scene).size(), 11U);
                const Settlement settlement = settled(scene);
                QVERIFY(settlement.converged());
                settlement.pose(scene);
                const Frame frame = Simulation(scene).frame();
                VERIFY_BELOW(widestStitch(scene, frame), 1e-3);
                VERIFY_BELOW(frame.nets[1].position(4 * columns).x, -0.2); // so it is not twisted
                VERIFY_NEAR(forceOnPins(frame.nets[0]).y / (-0.15 * 9.81 * 0.2 * 0.05 * (10 + columns - 1)),
                            1, 0.01);
            }
        }
    }

    void aSleeveThatIsSewnOnTheFloorFoldsAndPartsQuietly()
    {
        Scene scene = sceneOf(
            R"({"type": "net", "pins": "none", "material": {"kind": "fabric"}, "shape": {"columns": 15, "rows": 9, "spacing": 0.03}})",
            {"world.floor=0"});
        const ObjectId id = scene.objects[0].id;
        sew(scene, id, borderOf(scene, 0).edgeNear(60), id, borderOf(scene, 0).edgeNear(74));
        Simulation simulation(scene);
        for (int frame = 0; frame < 240; ++frame) {
            simulation.step();
            QCOMPARE(selfCrossings(simulation.frame(), 1e-3), 0);
        }
        const Frame sewn = simulation.frame();
        VERIFY_BELOW(widestStitch(scene, sewn), 1e-3);
        QVERIFY(sewn.nets[0].bounds.max.y > 0.01);
        VERIFY_BELOW(std::ranges::max(sewn.nets[0].pose->tensions), 0.5);

        sewn.pose(scene);
        const Scene before = scene;
        unpick(scene, id);
        keepTies(before, scene);
        Simulation parted(scene);
        parted.step(60);
        QCOMPARE(selfCrossings(parted.frame()), 0);
        QCOMPARE(parted.record().lastResorts, 0);
    }

    void aSeamCarriesOnFromTheCornerOfAnother()
    {
        Scene scene = sceneOf(
            R"({"type": "net", "name": "a", "material": {"kind": "fabric"}, "shape": {"columns": 5, "rows": 5, "spacing": 0.1}},
                                 {"type": "net", "name": "b", "position": [0.6, 0, 0], "material": {"kind": "fabric"}, "shape": {"columns": 5, "rows": 5, "spacing": 0.1}})");
        const auto sewNear = [&](Knot own, Knot other) {
            sew(scene, scene.objects[0].id, borderOf(scene, 0).edgeNear(own), scene.objects[1].id,
                borderOf(scene, 1).edgeNear(other));
        };
        sewNear(14, 10);
        sewNear(22, 22);
        const Seam bottom = scene.objects[0].as<Net>()->seams.back();
        QCOMPARE(bottom.edge.first == 24 ? bottom.to.first : bottom.to.last, 20U);
        VERIFY_MENTIONS(errorOf([&] { sewNear(14, 10); }), "already");
    }

    void oneSeamIsUnpickedByItsKnots()
    {
        Scene scene = bandAndFrill(11);
        const ObjectId frill = scene.objects[1].id;
        sew(scene, frill, borderOf(scene, 1).edgeNear(22), frill, borderOf(scene, 1).edgeNear(32));
        VERIFY_MENTIONS(errorOf([&] { unpick(scene, frill, std::array<Knot, 1>{5}); }), "No seam");
        unpick(scene, frill, sortedSet(borderOf(scene, 1).knotsAlong(borderOf(scene, 1).edgeNear(49))));
        QVERIFY(scene.objects[0].as<Net>()->seams.empty());
        QCOMPARE(scene.objects[1].as<Net>()->seams.size(), 1U);
    }

    void seamsFollowEditsAndAreSaved()
    {
        Scene scene = bandAndFrill(21);
        QCOMPARE(textOf(sceneFrom(textOf(scene))), textOf(scene));
        const Scene before = scene;
        for (const Object& object : before.objects)
            refine(scene, object.id);
        keepTies(before, scene);
        QCOMPARE(stitchesOf(scene.objects[0], scene).size(), 21U);
        VERIFY_MENTIONS(errorOf([&] { applySettings(scene, {"frill.shape.kind=rope"}); }),
                        "A seam needs an edge");
        scene = before;
        scene.objects.pop_back();
        QVERIFY(!textOf(scene).contains("seams"));
        keepTies(before, scene);
        QVERIFY(!hasSeams(scene, scene.objects[0].id));
    }
};

KNOTWORK_TEST(SeamTest)

} // namespace knotwork::testing

#include "SeamTest.moc"
