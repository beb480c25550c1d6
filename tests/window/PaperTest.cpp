#include "core/paper/Inputs.h"
#include "core/paper/Papers.h"
#include "core/results/Exports.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>

namespace knotwork::testing {

/// Among the window's tests, since pages need fonts.
class PaperTest : public QObject {
    Q_OBJECT

    static Scene loft(const QStringList& settings = {})
    {
        Scene scene = sceneIn(sourcePath("resources/examples/loft-net.knotwork"));
        applySettings(scene, settings);
        return scene;
    }
    static Scene saddle(const QStringList& settings)
    {
        return sceneOf(
            R"({"type": "net", "shape": {"columns": 9, "rows": 7, "spacing": 0.5}, "tension": 60, "material": {"kind": "cord"},
                           "groups": [{"name": "edge", "threads": "border", "tension": 1500, "material": {"preset": "polyester", "diameter": 0.01}}],
                           "pins": [0, {"knot": 8, "position": [2, 1, -1.5]}, {"knot": 54, "position": [-2, 0.7, 1.5]}, 62]})",
            settings);
    }
    static QStringList wordsIn(const Booklet& booklet, std::optional<Layer> layer = {})
    {
        QStringList all;
        for (const Page& page : booklet.pages)
            for (const Page::Words& words : page.words)
                if (words.layer == layer.value_or(words.layer))
                    all << words.text;
        return all;
    }
    static QString overlapIn(const Booklet& booklet)
    {
        constexpr double hair = 0.02;
        for (const Page& page : booklet.pages) {
            for (const Page::Words& words : page.words) {
                if (!QRectF({}, booklet.size).adjusted(10, 10, -10, -10).contains(words.box))
                    return words.text;
                for (const Page::Words& other : page.words)
                    if (&other != &words &&
                        words.box.adjusted(hair, hair, -hair, -hair).intersects(other.box))
                        return words.text + " / " + other.text;
            }
        }
        return {};
    }
    /// As a shop would read them, in metres.
    static std::vector<double> marksIn(const QString& list)
    {
        std::vector<double> marks;
        for (const QString& item : list.split('|')) {
            const QStringList words = item.simplified().split(' ');
            const int steps = words.size() > 1 ? words.first().toInt() : 1;
            const double from = marks.empty() ? 0 : marks.back();
            for (int step = 1; step <= steps; ++step)
                marks.push_back(std::lerp(from, words.last().toDouble(), static_cast<double>(step) / steps));
        }
        return marks;
    }

private slots:
    void theReportOpensWithTheVerdictAndStatesItsInputs()
    {
        const Scene scene = loft({"project.name=Attic", "project.date=May 2027", "project.paper=letter",
                                  "checks.sag=0.1", "world.wind=[3, 0, 0]"});
        const Booklet report = reportOn(studied(scene), "file", QImage(160, 100, QImage::Format_RGB32));
        QVERIFY(report.pages.size() <= 4 && qRound(report.size.width()) == 216);
        const QStringList words = wordsIn(report);
        QCOMPARE(words.first(2), QStringList({"Attic", "FAILS 1 of 2 checks."}));
        for (const char* part :
             {"Two people netting, knot 351", "Wind: 3 / 0 / 0 m/s", "Snow: 500 N/m²", "Tension: 200 N",
              "Breaks at: 7,700 N", "May 2027", "Limits of the model", "30 × 22 meshes"})
            VERIFY_MENTIONS(words.join(' '), part);
        VERIFY_NEAR(studied(sceneFrom(report.attachment)).envelope.nets[0][Criterion::Rope].value,
                    studied(scene).envelope.nets[0][Criterion::Rope].value, 1e-6);
        VERIFY_MENTIONS(wordsIn(shopDrawingOf(studied(scene), "file")).first(), "FAILS");
    }

    void noWordsOverlapOrLeaveThePage()
    {
        const QString longName = QString("W").repeated(200);
        for (const Scene& scene :
             {loft(), loft({"view.units=ft", "project.author=" + longName, "net.name=" + longName}),
              saddle({"view.units=mm"}), sceneIn(sourcePath("resources/examples/play-pyramid.knotwork")),
              sceneIn(sourcePath("resources/examples/zipline.knotwork"))})
            QCOMPARE(overlapIn(reportOn(studied(scene), "file", {})), QString());
    }

    void theViewsHaveTheirStatedScale()
    {
        for (const double size : {0.25, 1.0, 4.0}) {
            const Study study = studied(sceneOf(
                QString(
                    R"({"type": "net", "shape": {"columns": 17, "rows": 13, "spacing": %1}, "pins": "border", "material": {"kind": "cord"}})")
                    .arg(0.2 * size)));
            const Booklet drawing = shopDrawingOf(study, "file");
            QVERIFY(wordsIn(drawing).contains(QString("1:%1").arg(drawing.scale)));
            QVERIFY(wordsIn(drawing, Layer::Dimensions).contains(QString::number(3.2 * size, 'f', 3)));
            const auto firstRow =
                std::ranges::find(drawing.pages[0].lines, Layer::Netting, &Page::Line::layer);
            VERIFY_NEAR(firstRow->points.boundingRect().width() * drawing.scale, 3200 * size, 1e-6);

            QTemporaryDir folder;
            const QString path =
                writeFile(folder.filePath("a.shop.dxf"), paperFile(study, "a.shop.dxf", {}).bytes);
            const Net read = netFrom(path, {.layers = QStringList{"NETTING"}});
            QVERIFY(std::ranges::any_of(read.shape.graph->knots, [&](const glm::dvec3& knot) {
                return std::abs(glm::distance(knot, read.shape.graph->knots[0]) - 4 * size) <
                       1e-6; // the plan's diagonal
            }));
        }
    }

    void aNetRebuiltFromTheMarksHasTheSameForces()
    {
        constexpr double perKnot = 0.04;
        Scene scene = saddle(
            {"net.knotAllowance=0.04", "net.endAllowance=0.3", R"(net.loads=[{"knot": 31, "mass": 80}])"});
        const Study study = studied(scene);
        const Results results(study, nullptr);
        const Booklet drawing = shopDrawingOf(study, "file");
        QCOMPARE(wordsIn(drawing, Layer::Labels).filter(QRegularExpression("^T\\d+$")).size(),
                 std::ssize(results.ropes));
        const QStringList lists = wordsIn(drawing, Layer::Notes).filter(" | ");
        QCOMPARE(lists.size(), std::ssize(results.types));

        Net& net = *scene.objects[0].as<Net>();
        spellOut(net);
        Graph graph = *net.shape.graph;
        graph.lengths.resize(graph.threads.size());
        for (const Rope& rope : results.ropes) {
            const std::vector<double> marks = marksIn(lists[static_cast<int>(*rope.type)]);
            QCOMPARE(marks.size(), rope.knots.size());
            for (std::size_t i = 1; i < marks.size(); ++i)
                graph.lengths[rope.threads[rope.isReversed ? marks.size() - 1 - i : i - 1]] =
                    marks[i] - marks[i - 1] - (i == 1 || i + 1 == marks.size() ? perKnot / 2 : perKnot);
        }
        net.shape = Shape::of(graph);
        net.tension = net.groups[0].tension = std::nullopt;
        const Results rebuilt(settled(scene));
        VERIFY_NEAR(rebuilt.sag, results.sag, 0.003);
        for (std::size_t i = 0; i < results.anchors.size(); ++i)
            VERIFY_BELOW(glm::distance(rebuilt.anchors[i].force, results.anchors[i].force),
                         0.02 * glm::length(results.anchors[i].force));
    }

    void usersTextStaysText()
    {
        const QString odd = R"(=<b>%1 %%d \P^J&amp;)";
        Scene scene = saddle({});
        Net& net = *scene.objects[0].as<Net>();
        scene.objects[0].name = scene.project.name = net.groups[0].name = net.listedPins[0].name =
            net.material.cord.name = odd;
        scene.project.author = "two\n0\nEOF";
        scene.cases = {{odd}};
        net.cases[odd].onKnots = {{.knot = 31, .mass = 900, .name = odd}};
        const Study study = studied(scene);
        const QStringList words = wordsIn(reportOn(study, "file", {}));
        QVERIFY(words.count(odd) > 5 && words.join(' ').contains('(' + odd + "; R"));

        const QByteArray dxf = paperFile(study, "a.shop.dxf", {}).bytes;
        QVERIFY(dxf.contains(R"(=<b>%1 %%%%%%d \U+005CP^ J&amp;)") && dxf.count("\nEOF\n") == 1);
        for (const QString name : {"a.csv", "a.anchors.csv"}) {
            const QString table = exportResults(Results(study, nullptr), name, {}).bytes;
            QVERIFY(table.count("\"'" + odd) == table.count(odd) && table.contains(odd));
        }
    }

    void theAttachedDesignNamesNoFile()
    {
        const Scene scene = sceneIn(sourcePath("resources/examples/draped-model.knotwork"));
        QVERIFY(textOf(scene).contains("\"path\"") && !designFile(scene).contains("\"path\""));
    }
};

KNOTWORK_TEST(PaperTest)

} // namespace knotwork::testing

#include "PaperTest.moc"
