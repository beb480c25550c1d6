#include "core/io/NetImport.h"
#include "core/geometry/Random.h"
#include "core/io/SceneReader.h"
#include "core/results/Exports.h"
#include "core/results/ResultTables.h"
#include "core/shapes/Crossings.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class NetImportTest : public QObject {
    Q_OBJECT

    static Net sample(const QString& name) { return netFrom(dataPath("samples/lines/" + name), {}); }
    Net written(const QString& name, const QByteArray& text, const ImportOptions& options = {})
    {
        return netFrom(writeFile(m_folder.filePath(name), text), options);
    }

    QTemporaryDir m_folder;

private slots:
    void theSamplesGiveTheirKnotsAndThreads()
    {
        for (const auto& [name, threads] : {std::pair{"square-lines.dxf", 4},
                                            {"polyline-closed.dxf", 4},
                                            {"loop.obj", 4},
                                            {"polyline-open.dxf", 3},
                                            {"lwpolyline-and-line.dxf", 5},
                                            {"untidy.obj", 3}}) {
            QCOMPARE(sample(name).shape.knotCount(), 4);
            QCOMPARE(sample(name).shape.threadCount(), threads);
        }
        QCOMPARE(Topology(sample("millimetres.dxf").shape).unstressedLength(0, 0), 1.0);
        VERIFY_NEAR(Topology(sample("survey-coordinates.dxf").shape).unstressedLength(0, 0), 0.1005, 1e-5);
        QCOMPARE(sample("square-lines.dxf").groups.at(1).threads, std::vector<ThreadNumber>({1, 3}));
        QCOMPARE(
            sample("untidy.obj").repairLines().join("; "),
            "Knots welded: 1; Doubled threads removed: 1; Threads of zero length removed: 1; Lone points left out: 1");
    }

    void anchorTablesAreReadAsPeopleSaveThem()
    {
        for (const Net& net :
             {sample("anchors.csv"), sample("anchors-spreadsheet.csv"),
              written("tabs.csv",
                      "Z (m)\tName\tx\ty\n2.5\tA\t0\t0\n2.5\tC\t6\t6\n1.25\tD\t0\t6\n1.25\tB\t6\t0\n")}) {
            std::map<QString, glm::dvec3> places;
            for (const Pin& pin : net.pins())
                places[pin.name] = net.shape.graph->knots[pin.knot];
            QVERIFY(places.size() == 4 && places["A"] == glm::dvec3(0, 2.5, 0) &&
                    places["C"] == glm::dvec3(6, 2.5, -6));
            QCOMPARE(net.shape.knotCount(), 26 * 26);
        }
        const Net small = written(
            "small.csv", "id,x [mm],y [mm],z [mm]\nA,0,0,0\nB,2000,0,0\nC,0,2000,0\nTotal,2000,2000,0\n");
        QVERIFY(small.pins().size() == 3 && Bounds::of(small.shape.builtPositions()).size().x == 2);
        VERIFY_MENTIONS(errorOf([&] { written("mixed.csv", "x;y;z\n1.234;0;2,5\n"); }),
                        "could mean two things");
    }

    void aBorderDrawnOverTheMeshKeepsItsLayer()
    {
        const QByteArray points = "v 0 0 0\nv 1 0 0\nv 2 0 0\nv 0 0 1\nv 2 0 1\nv 0 0 2\nv 1 0 2\nv 2 0 2\n";
        const QByteArray mesh = "o mesh\nl 1 3\nl 4 5\nl 6 8\nl 1 6\nl 2 7\nl 3 8\n";
        const QByteArray border = "o rim\nl 1 3 8 6 1\n";
        for (const QByteArray& lines : QByteArrayList{mesh + border, border + mesh}) {
            const Net net = written("net.obj", points + lines);
            QCOMPARE(net.shape.threadCount(), 12);
            const Graph& graph = *net.shape.graph;
            for (const ThreadNumber thread : net.groups.at(1).threads)
                for (const Knot knot : {graph.threads[thread].a, graph.threads[thread].b})
                    QVERIFY(graph.knots[knot] != glm::dvec3(1, 0, 1));
            QCOMPARE(net.groups.at(1).threads.size(), 8U);
        }
    }

    void aBorderKeepsItsShortSidesAgainstASmallerLayer()
    {
        const Net net =
            written("long.obj",
                    "v 0 0 0\nv 9 0 0\nv 9 0 1\nv 0 0 1\nv 4 0 0\nv 4 0 1\no across\nl 1 4\nl 5 6\nl 2 3\n"
                    "o along\nl 1 2\nl 4 3\nv 0 0 0.5\nv 9 0 0.5\nl 7 8\no rim\nl 1 2 3 4 1\n");
        QCOMPARE(net.groups.at(0).threads.size(), 2U);
        QCOMPARE(net.groups.at(2).threads.size(), 8U);
    }

    void endsAreTiedWhereTheyTouchALine()
    {
        const Net slanting = written("near.obj", "v 0 0 0\nv 2 0 0\nv 1 0 0.0008\nv 3 0 0.3\nl 1 2\nl 3 4\n");
        QVERIFY(slanting.shape.knotCount() == 4 && slanting.shape.threadCount() == 3);
        const Net overlapping = written("over.obj", "v 0 0 0\nv 2 0 0\nv 1 0 0\nv 3 0 0\nl 1 2\nl 3 4\n");
        QVERIFY(overlapping.shape.knotCount() == 4 && overlapping.shape.threadCount() == 3);
        QCOMPARE(overlapping.repairLines(), QStringList{"Doubled threads removed: 1"});
    }

    void everyCrossingIsFoundAmongLinesOfAnyLength()
    {
        Random random(3);
        std::vector<Segment> segments{{{{5e5, 0, 5e6}, {5e5 + 1, 0, 5e6}}}};
        const auto point = [&] { return glm::dvec3(random.between(-1, 1), 0, random.between(-1, 1)); };
        for (int i = 0; i < 700; ++i) {
            const glm::dvec3 start = point();
            segments.push_back({start, start + point() * std::pow(10.0, -(i % 3))});
        }
        const auto isLeft = [](const Segment& line, const glm::dvec3& p) {
            return glm::cross(line[1] - line[0], p - line[0]).y > 0;
        };
        const auto places = crossings(segments, segments, 1e-9, {});
        for (std::size_t i = 0; i < segments.size(); ++i) {
            const Segment& own = segments[i];
            QCOMPARE(std::ssize(places[i]), std::ranges::count_if(segments, [&](const Segment& other) {
                         return &other != &own && isLeft(own, other[0]) != isLeft(own, other[1]) &&
                                isLeft(other, own[0]) != isLeft(other, own[1]);
                     }));
        }
    }

    void crossingsAreKnottedUnlessDeclined()
    {
        const QByteArray cross =
            "v -1 0 0\nv 1 0 0\nv 0 0 -1\nv 0 0 1\nv 0.5 0 0\nv 0.5 0 1\nl 1 2\nl 3 4\nl 5 6\n";
        QCOMPARE(written("cross.obj", cross, {.crossings = false}).shape.threadCount(), 3);
        const Scene scene =
            sceneFrom(R"({"objects": [{"type": "net", "shape": {"kind": "file", "path": "cross.obj"}}]})",
                      m_folder.path());
        QCOMPARE(scene.objects[0].as<Net>()->shape.threadCount(), 3); // a scene file must ask
        const Net knotted = written("cross.obj", cross);
        QVERIFY(knotted.shape.knotCount() == 7 && knotted.shape.threadCount() == 6);
    }

    void exportsComeBackInTheUnitsAndAxesThatCameIn()
    {
        Scene scene{
            .objects = {{.name = "net",
                         .body = netFrom(dataPath("samples/lines/anchors.csv"), {{FileUnits::Unit::Foot}})}}};
        scene = sceneFrom(textOf(scene));
        Progress progress;
        const Results results(settle(scene, progress));
        VERIFY_MENTIONS(exportResults(results, "a.anchors.csv", {}).bytes, "\"A\",\"net\",0,z,0,0,0.762,");
        const ResultTable anchors = anchorTable(results, Units::Millimetres);
        QCOMPARE(anchors.columns.back().heading, "z, up (mm)");
        QCOMPARE(anchors.rows[0].cells.last().toDouble(), 762.0);
        QCOMPARE(anchors.rows[0].cells[4].toDouble(), results.anchors[0].force.y / 1000);
        for (const QString name : {"out.dxf", "out.obj"}) {
            const ImportOptions options{
                {name == "out.dxf" ? FileUnits::Unit::FromFile : FileUnits::Unit::Foot, FileUnits::Up::Z}};
            const auto bounds = [&](bool arch) {
                const Net back = written(name, exportResults(results, name, {.arch = arch}).bytes, options);
                return back.shape.threadCount() == scene.objects[0].as<Net>()->shape.threadCount()
                           ? Bounds::of(back.shape.builtPositions()).size().y / 2 + back.shape.origin().y
                           : NAN;
            };
            VERIFY_NEAR(bounds(false), 0.762, 1e-6);
            const SettledNet& net = results.settlement.nets[0];
            const double lowest = std::ranges::min(net.rest.positions, {}, &glm::dvec3::y).y -
                                  net.rest.positions[results.anchors[0].knot].y + 0.762;
            VERIFY_NEAR(bounds(true), 2 * 0.762 - lowest, 1e-6);
        }
    }
};

KNOTWORK_TEST(NetImportTest)

} // namespace knotwork::testing

#include "NetImportTest.moc"
