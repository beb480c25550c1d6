#include "core/assets/ImportProcess.h"
#include "core/geometry/Random.h"
#include "core/io/SceneFiles.h"
#include "core/results/Exports.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"

#include <numbers>

namespace knotwork::testing {

class DxfTest : public QObject {
    Q_OBJECT

    /// Codes and values, with a bar between each two.
    QString drawn(const QByteArray& entities, const QByteArray& before = {})
    {
        return writeFile(m_folder.filePath("a.dxf"),
                         QByteArray(before + section("ENTITIES", entities) + "0|EOF|").replace('|', '\n'));
    }
    Net netOf(const QByteArray& entities, const QByteArray& before = {}, const ImportOptions& options = {})
    {
        return netFrom(drawn(entities, before), options);
    }
    static QByteArray section(const QByteArray& name, const QByteArray& body)
    {
        return "0|SECTION|2|" + name + '|' + body + "0|ENDSEC|";
    }
    static QByteArray line(const QByteArray& layer, const glm::dvec2& a, const glm::dvec2& b)
    {
        return "0|LINE|8|" + layer +
               QString::asprintf("|10|%.12g|20|%.12g|11|%.12g|21|%.12g|", a.x, a.y, b.x, b.y).toUtf8();
    }
    static QStringList groupsOf(const Net& net)
    {
        QStringList names;
        for (const ThreadGroup& group : net.groups)
            names << group.name;
        return names;
    }
    static double lengthOf(const Net& net)
    {
        const Graph& graph = *net.shape.graph;
        double length = 0;
        for (const Thread& thread : graph.threads)
            length += glm::distance(graph.knots[thread.a], graph.knots[thread.b]);
        return length;
    }
    static nlohmann::json ezdxf(const QStringList& arguments)
    {
        const Run run(QStringList{sourcePath("tests/peers/drawings.py")} + arguments, {}, "/usr/bin/python3");
        return run.status == 0 ? run.report() : throw Error(run.messages);
    }

    QTemporaryDir m_folder;

private slots:
    void everyKindOfEntityMeasuresAsInEzdxf()
    {
        const nlohmann::json peers = ezdxf({"write", m_folder.path()});
        QCOMPARE(peers.size(), 38U);
        for (const auto& [path, peer] : peers.items()) {
            const Net net = netFrom(path.c_str(), {.units = {.up = FileUnits::Up::Y}});
            const auto corner = [](const nlohmann::json& p) {
                return glm::dvec3(p[0].get<double>(), p[1].get<double>(), p[2].get<double>());
            };
            const Bounds& bounds = net.shape.graph->bounds;
            const double gap = std::max(glm::distance(bounds.min, corner(peer["min"])),
                                        glm::distance(bounds.max, corner(peer["max"])));
            const double ratio = lengthOf(net) / peer["length"].get<double>();
            QVERIFY2(std::abs(ratio - 1) < 4e-4 && gap < 0.001 * std::numbers::sqrt3,
                     qPrintable(QString("%1: %2, %3").arg(path.c_str()).arg(ratio).arg(gap)));
        }
    }

    void whatIsWrittenReadsBackWithItsNames_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("one code page") << QByteArray("Rim 網");
        QTest::newRow("escapes") << QByteArray("Maß 網");
    }
    void whatIsWrittenReadsBackWithItsNames()
    {
        QFETCH(const QByteArray, name);
        Scene scene{.objects = {{.name = "net",
                                 .body = netOf(line("Трос", {0, 0}, {1, 0}) + line(name, {1, 0}, {2, 0}) +
                                               "0|POINT|10|0|20|0|0|POINT|10|2|20|0|")}}};
        Progress progress;
        const QString path = writeFile(m_folder.filePath("out.dxf"),
                                       exportResults(Results(settle(scene, progress)), "out.dxf", {}).bytes);
        const nlohmann::json peer = ezdxf({"read", path});
        QVERIFY2(peer["layers"] == nlohmann::json::array({name.toStdString(), "Трос"}) && peer["errors"] == 0,
                 peer.dump().c_str());
        const Net back = netFrom(path, {});
        QCOMPARE(groupsOf(back), QStringList({name, "Трос"}));
        VERIFY_NEAR(lengthOf(back), peer["length"].get<double>(), 1e-9);
    }

    void linesAreTiedToACurveOfAnySizeWithoutSlivers()
    {
        Random random(5);
        for (const double radius : {0.25, 1.0, 4.0, 60.0}) {
            constexpr int spokes = 12;
            QByteArray entities = "0|CIRCLE|8|ring|10|0|20|0|40|" + QByteArray::number(radius) + '|';
            for (int i = 0; i < spokes; ++i) {
                const double angle =
                    2 * std::numbers::pi * (i + (i % 3 == 0 ? 0 : random.between(-0.3, 0.3))) / spokes;
                entities += line("spoke", {0, 0}, radius * glm::dvec2(std::cos(angle), std::sin(angle)));
            }
            for (const bool crossings : {false, true}) {
                const Net net = netOf(entities, {}, {.crossings = crossings});
                const Graph& graph = *net.shape.graph;
                QCOMPARE(graph.threads.size() - graph.knots.size() + 1, std::size_t{spokes}); // its meshes
                double shortest = INFINITY;
                double longest = 0;
                for (const ThreadNumber number : net.groups.at(0).threads) {
                    const auto [a, b] =
                        std::pair{graph.knots[graph.threads[number].a], graph.knots[graph.threads[number].b]};
                    VERIFY_BELOW(radius - glm::length(a + b) / 2, 0.001);
                    shortest = std::min(shortest, glm::distance(a, b));
                    longest = std::max(longest, glm::distance(a, b));
                }
                VERIFY_BELOW(longest, radius * glm::radians(5.0));
                VERIFY_BELOW(longest / shortest, 3);
            }
        }
    }

    void curvesAreKnottedWhereTheyCross()
    {
        const Graph graph =
            *netOf("0|CIRCLE|10|0|20|0|40|1|0|CIRCLE|10|1|20|1|40|1|" + line("0", {-2, 0}, {0.5, 0}))
                 .shape.graph;
        QCOMPARE(graph.threads.size() - graph.knots.size() + 1, 3U);
    }

    void whatDoesNotShowStaysOutAndIsNamed()
    {
        const QByteArray before = section("TABLES", "0|LAYER|2|Off|70|0|62|-7|0|LAYER|2|Frozen|70|1|62|7|") +
                                  section("BLOCKS", "0|BLOCK|2|b|" + line("0", {0, 0}, {1, 0}) +
                                                        line("own", {0, 1}, {1, 1}) + "0|ENDBLK|");
        const QByteArray entities =
            line("net", {0, 0}, {1, 0}) + line("NET", {1, 0}, {2, 0}) + line("OFF", {0, 1}, {1, 1}) +
            line("net", {0, 2}, {1, 2}) + "60|1|" + line("net", {0, 3}, {1, 3}) + "67|1|0|HATCH|8|net|" +
            "0|INSERT|8|off|2|B|10|5|20|0|0|INSERT|8|frozen|2|b|10|9|20|0|0|INSERT|2|gone|0|TEXT|1|note|";
        const Net net = netOf(entities, before);
        QCOMPARE(groupsOf(net), QStringList({"net", "own"}));
        QCOMPARE(lengthOf(net), 3.0);
        for (const char* words :
             {"Layers left out: 2 (Off, Frozen)", "1 HATCH", "1 (gone)", "Invisible entities left out: 1",
              "paper space left out: 1", "name no point: 1"})
            VERIFY_MENTIONS(net.repairLines().join('\n'), words);
        QCOMPARE(lengthOf(netOf(entities, before, {.layers = QStringList{"frozen"}})), 2.0);
        VERIFY_MENTIONS(errorOf([&] { netOf(entities, before, {.layers = QStringList{"nett"}}); }),
                        "Did you mean \"net\"");
        VERIFY_MENTIONS(errorOf([&] { netOf(line("off", {0, 0}, {1, 0}), before); }),
                        "Layers left out: 1 (Off)");
    }

    void pointsBecomePinsWithTheNamesBesideThem()
    {
        const QByteArray rope = line("rope", {0, 0}, {10, 0});
        QVERIFY(netOf(rope).pinPattern == PinPattern::Corners);
        const Net net = netOf(
            rope +
                "0|POINT|10|0|20|0|0|POINT|10|4|20|0|0|POINT|10|4|20|7|0|TEXT|10|0.2|20|0.2|40|0.1|1|A%%d|"
                "0|TEXT|10|4.1|20|0|40|0.1|1|12.50|0|MTEXT|10|4.3|20|0.3|30|5|40|0.1|1|{\\fArial;Mast}\\P2|",
            {}, {.crossings = false});
        QCOMPARE(net.listedPins.size(), 2U);
        QVERIFY(net.listedPins[0].name == "A°" && net.listedPins[1].name == "Mast 2");
        QVERIFY(net.shape.graph->knots[net.listedPins[1].knot] == glm::dvec3(4, 0, 0));
        QVERIFY(net.repairLines().contains("Lone points left out: 1"));
    }

    void whatLooksLikeAMistakeIsPointedOut()
    {
        const auto notes = [&](const QByteArray& entities) {
            return netOf(entities).repairLines().join('\n');
        };
        const QByteArray rope = line("0", {0, 0}, {4, 0});
        VERIFY_MENTIONS(notes(rope + line("0", {1, 0.004}, {1, 2})), "just short of a line: 1");
        QCOMPARE(notes(rope + line("0", {1, -0.004}, {1, 2})), "");
        VERIFY_MENTIONS(notes(rope + "0|POINT|10|0|20|0|30|3|0|POINT|10|1e20|"), "corners are pinned");
        VERIFY_MENTIONS(notes(line("0", {0, 0}, {6000, 0})), "states no unit");
        VERIFY_MENTIONS(notes(rope + "0|TEXT|1|Ma\xdf|0|TEXT|10|1.#QNAN|"), "name no point: 2");
    }

    void everyUnitAndCodePageIsHonoured()
    {
        const auto header = [](const QByteArray& variables) { return section("HEADER", variables); };
        for (const auto& [unit, metres] : {std::pair{"2", 0.3048},
                                           {"16", 100.0},
                                           {"21", 1200.0 / 3937},
                                           {"23", 3600.0 / 3937},
                                           {"0", 1.0}})
            QCOMPARE(lengthOf(netOf(line("0", {0, 0}, {1, 0}),
                                    header(QByteArray("9|$INSUNITS|70|") + unit + '|'))),
                     metres);
        const auto nameIn = [&](const QByteArray& version, const QByteArray& page, const QByteArray& bytes) {
            return groupsOf(netOf(line(bytes, {0, 0}, {1, 0}),
                                  header("9|$ACADVER|1|" + version + "|9|$DWGCODEPAGE|3|" + page + '|')))[0];
        };
        QCOMPARE(nameIn("AC1015", "ANSI_1251", "\xd2\xf0\xee\xf1"), "Трос");
        QCOMPARE(nameIn("AC1018", "ansi_932", "\x96\xd4"), "網");
        QCOMPARE(nameIn("AC1009", "dos850", "Ma\xe1"), "Maß");
        QCOMPARE(nameIn("AC1015", "ANSI_1252", "g\\U+0142\xf3wna"), "główna");
        QCOMPARE(nameIn("AC1015", "ANSI_1252", "\\M+196D4"), "網");
        QCOMPARE(nameIn("AC1027", "ANSI_1252", "główna"), "główna");
        VERIFY_MENTIONS(errorOf([&] { netOf(line("Ma\xdf", {0, 0}, {1, 0})); }), "not Unicode");
        QCOMPARE(groupsOf(netOf(line("Ma\xdf", {0, 0}, {1, 0}), {}, {.encoding = "windows-1252"}))[0], "Maß");
    }

    void aSplinesFrameAndAFacesHiddenEdgeAreNoRope()
    {
        QCOMPARE(
            lengthOf(netOf(
                "0|POLYLINE|70|4|30|3|0|VERTEX|10|0|20|9|70|16|0|VERTEX|10|0|20|0|70|8|0|VERTEX|10|2|20|0|70|8|0|SEQEND|")),
            2.0);
        QCOMPARE(lengthOf(netOf("0|3DFACE|10|0|20|0|11|3|21|0|12|0|22|4|13|0|23|4|70|2|")), 7.0);
    }

    void oddFilesAreReadOrRefusedForTheirRealCause()
    {
        const QByteArray whole = contentsOf(drawn(line("0", {0, 0}, {2, 0})));
        const auto read = [&](const QByteArray& bytes) {
            return netFrom(writeFile(m_folder.filePath("b.DXF"), bytes), {});
        };
        for (const QByteArray& bytes :
             QByteArrayList{"999\n\n" + whole + "junk\x1a", "\xef\xbb\xbf" + whole,
                            QByteArray(whole).replace("\n", "\r\n"),
                            QByteArray(whole).replace("0\nLINE\n", "0\nLINE\n999\nhello\n")})
            QCOMPARE(lengthOf(read(bytes)), 2.0);
        VERIFY_MENTIONS(errorOf([&] { read(whole.chopped(9)); }), "cut short");
        VERIFY_MENTIONS(errorOf([&] { read("AC1032"); }), "DWG");
        VERIFY_MENTIONS(errorOf([&] { netOf("0|LINE|10|1,5|"); }), "\"1,5\"");
        VERIFY_MENTIONS(
            errorOf([&] { netOf("0|INSERT|2|a|", section("BLOCKS", "0|BLOCK|2|a|0|INSERT|2|a|0|ENDBLK|")); }),
            "contains itself");
        VERIFY_MENTIONS(errorOf([&] {
                            netOf("0|INSERT|2|a|70|30000|71|30000|",
                                  section("BLOCKS", "0|BLOCK|2|a|0|ENDBLK|"));
                        }),
                        "more than");
    }

    void aDrawingOpensAsASiteModelAndPacks()
    {
        Progress progress;
        const QByteArray face =
            "0|3DFACE|10|500000001|20|0|30|0|11|500000003|21|0|31|0|12|500000003|22|0|32|5|13|500000003|23|0|33|5|";
        Scene scene =
            sceneAround(importModelObject(drawn(face, section("HEADER", "9|$INSUNITS|70|4|")), progress));
        packModels(scene);
        QFile::remove(m_folder.filePath("a.dxf"));
        scene = sceneFrom(textOf(scene));
        importModels(scene, progress);
        const Model& site = *scene.objects[0].as<Model>();
        QCOMPARE(site.data->triangleCount(), 1);
        VERIFY_BELOW(glm::distance(site.uprightBounds().max, {500000.003, 0.005, 0}), 1e-8);
    }
};

KNOTWORK_TEST(DxfTest)

} // namespace knotwork::testing

#include "DxfTest.moc"
