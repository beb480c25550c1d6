#include "core/shapes/Piece.h"
#include "core/geometry/Landmarks.h"
#include "core/geometry/Random.h"
#include "core/scene/Placement.h"
#include "core/scene/Reshape.h"
#include "core/shapes/Outlining.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class PieceTest : public QObject {
    Q_OBJECT

    static double areaOfFaces(const Graph& graph)
    {
        double area = 0;
        for (const Face& face : graph.faces)
            area += face.areaVector([&](Knot knot) { return graph.knots[knot]; }).y;
        return area;
    }
    static const Shape& shapeIn(const Scene& scene) { return scene.objects[0].as<Net>()->shape; }

private slots:
    void aDiscIsRoundAtAnySizeAndGrain()
    {
        for (const double radius : {0.1, 0.43, 1.7}) {
            for (const double grain : {0.0, 17.0, 45.0}) {
                const Shape disc = Shape::of(cutPiece(circle(radius, 0.02), 0.02, grain));
                VERIFY_NEAR(areaOfFaces(*disc.graph) / (glm::pi<double>() * radius * radius), 1, 0.012);
                for (const Knot knot : borderKnots(disc))
                    VERIFY_NEAR(glm::length(disc.graph->knots[knot]), radius, 2e-4);
                QCOMPARE(outlineOf(disc).size(), 1U);
            }
        }
    }

    void anyOutlineIsCoveredOnceWithoutSlivers()
    {
        Random random(5);
        for (int trial = 0; trial < 200; ++trial) {
            Outline outline = circle(0.2, 0.02);
            outline.emplace(outline.begin());
            const int corners = 5 + trial % 7;
            for (int i = 0; i < corners; ++i) {
                const double angle = glm::two_pi<double>() * (i + random.between(0, 0.5)) / corners;
                outline[0].push_back(random.between(0.6, 1) * glm::dvec2(std::cos(angle), std::sin(angle)));
            }
            const double spacing = random.between(0.03, 0.06);
            const Graph graph = cutPiece(outline, spacing, random.between(-90, 90));
            VERIFY_NEAR(areaOfFaces(graph) / areaOf(outline), 1, 0.01);
            QCOMPARE(graph.knots.size() + graph.faces.size(), graph.threads.size()); // Euler's, with one hole
            for (const Face& face : graph.faces)
                QVERIFY(face.areaVector([&](Knot knot) { return graph.knots[knot]; }).y >
                        0.01 * spacing * spacing);
        }
    }

    void drawnLoopsBecomeAPieceWhereTheyLie()
    {
        const QString loops =
            R"({"type": "net", "pins": [2], "material": {"kind": "fabric"}, "shape": {"kind": "graph",
            "knots": [[5,2,0], [7,2,0], [7,2,1], [5,2,1], [5.5,2,0.3], [6,2,0.3], [6,2,0.7]],
            "threads": [[4,5], [5,6], [6,4], [0,1], [1,2], [2,3], [3,0]]}})";
        Scene scene = sceneOf(loops, {"net.shape.kind=outline"});
        VERIFY_NEAR(areaOfFaces(*shapeIn(scene).graph), 1.9, 0.002);
        const NetFrame frame = Simulation(scene).frame().nets[0];
        VERIFY_BELOW(glm::distance(frame.position(frame.pinned->at(0)), {7, 2, 1}), 1e-6);
        QCOMPARE(shapeIn(sceneFrom(textOf(scene))).hash(), shapeIn(scene).hash());
        const std::int64_t knots = shapeIn(scene).knotCount();
        refine(scene, scene.objects[0].id);
        VERIFY_NEAR(static_cast<double>(shapeIn(scene).knotCount()) / static_cast<double>(knots), 4, 0.2);
        VERIFY_NEAR(
            areaOfFaces(
                *shapeIn(
                     sceneOf(loops,
                             {R"(net.shape={"kind": "outline", "points": [[0,0], [1,0], [0,1], [0,0]]})"}))
                     .graph),
            0.5, 0.002);
    }

    void aPieceIsScaledWithItsKnotsAndGivenHoles()
    {
        for (const double factor : {0.37, 3.1}) {
            Scene scene = sceneOf(
                R"({"type": "net", "shape": {"kind": "outline", "points": [[0,0], [1,0], [1,1], [0,1]]}})",
                {"net.shape.holes=[[[0.2,0.2], [0.6,0.2], [0.2,0.6]]]"});
            const Shape before = shapeIn(scene);
            transformObject(scene.objects[0], {.factor = factor});
            QCOMPARE(shapeIn(sceneFrom(textOf(scene))).graph->threads, before.graph->threads);
            VERIFY_NEAR(areaOfFaces(*shapeIn(scene).graph) / (factor * factor), 0.92, 0.005);
        }
    }

    void aSailIsPinnedAtItsThreeTips()
    {
        for (const double spacing : {0.2, 0.15, 0.07}) {
            for (const int grain : {0, 17, 45}) {
                const Scene scene = sceneOf(
                    QString(
                        R"({"type": "net", "pins": "corners", "shape": {"kind": "outline", "points": [[0, 0], [3, 0], [0, 3]], "spacing": %1, "grain": %2}})")
                        .arg(spacing)
                        .arg(grain));
                const Net& net = *scene.objects[0].as<Net>();
                QCOMPARE(net.pins().size(), 3U);
                glm::dvec3 sum(0);
                for (const Pin& pin : net.pins())
                    sum += net.shape.graph->knots[pin.knot];
                VERIFY_BELOW(glm::distance(sum, glm::dvec3(3, 0, 3)), 1e-9);
            }
        }
    }

    void aPatternMayHaveEqualPiecesAndLooseLines()
    {
        Graph graph;
        const auto draw = [&](std::initializer_list<glm::dvec2> points, bool isClosed) {
            const auto first = static_cast<Knot>(graph.knots.size());
            for (const glm::dvec2& point : points) {
                if (graph.knots.size() > first)
                    graph.threads.push_back(
                        {static_cast<Knot>(graph.knots.size() - 1), static_cast<Knot>(graph.knots.size())});
                graph.knots.emplace_back(point.x, 0, point.y);
            }
            if (isClosed)
                graph.threads.push_back({first, static_cast<Knot>(graph.knots.size() - 1)});
        };
        draw({{0, 0}, {1, 0}, {1, 1}, {0, 1}}, true);
        draw({{2, 0}, {3, 0}, {3, 1}, {2, 1}}, true);
        draw({{0.5, 0.1}, {0.5, 0.9}, {0.45, 0.8}}, false);
        draw({{0.9, 0.1}}, false);
        graph.threads.push_back({1, static_cast<Knot>(graph.knots.size() - 1)}); // a notch
        VERIFY_NEAR(areaOf(outlineOf(Shape::of(graph))), 2, 1e-12);
        draw({{2.2, 0.2}, {2.8, 0.2}, {2.8, 0.8}, {2.2, 0.8}, {2.2, 0.21}}, false);
        VERIFY_MENTIONS(errorOf([&] { outlineOf(Shape::of(graph)); }), "ends or branches at (2.2; 0.2)");
    }

    void whatIsNoOutlineIsRefused()
    {
        const auto refusal = [](const QString& shape, const QStringList& settings = {}) {
            return errorOf([&] { sceneOf(R"({"type": "net", "shape": {)" + shape + "}}", settings); });
        };
        VERIFY_MENTIONS(refusal(R"("kind": "rope")", {"net.shape.kind=outline"}), "ends or branches");
        VERIFY_MENTIONS(refusal(R"("kind": "tube")", {"net.shape.kind=outline"}), "flat and level");
        VERIFY_MENTIONS(refusal(R"("kind": "outline", "points": [[0,0], [1,0], [0,0]])"), "three points");
        VERIFY_MENTIONS(refusal(R"("kind": "outline", "points": [[0,0,0]])"), "[x, z]");
        VERIFY_MENTIONS(refusal(R"("kind": "outline", "points": [[0,0], [1,0], [2,0]])"), "No mesh fits");
        VERIFY_MENTIONS(refusal(R"("kind": "disc", "radius": 1000, "spacing": 0.001)"), "knots, and a scene");
    }
};

KNOTWORK_TEST(PieceTest)

} // namespace knotwork::testing

#include "PieceTest.moc"
