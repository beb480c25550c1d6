#include "core/io/SceneReader.h"
#include "core/results/Exports.h"
#include "core/results/ResultTables.h"
#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class SettleTest : public QObject {
    Q_OBJECT

    static Scene cordWith(const QStringList& settings)
    {
        Scene scene = sceneFrom(
            R"({"objects": [{"type": "net", "material": {"kind": "cord"}, "shape": {"rows": 9, "columns": 9, "spacing": 0.2}}]})");
        applySettings(scene, settings);
        return scene;
    }

    static double lowest(const SettledNet& net)
    {
        double y = INFINITY;
        for (Knot knot = 0; knot < net.rest.positions.size(); ++knot)
            y = std::min(y, net.position(knot).y);
        return y;
    }

    /// Works the definition of converged out anew, from the answer and the scene alone.
    static void verifyBalance(const Scene& scene)
    {
        const SettledNet answer = settled(scene).nets.at(0);
        QVERIFY2(answer.rest.converged && answer.exact, qPrintable(QString::number(answer.rest.residual)));
        const Net& net = *scene.objects[0].as<Net>();
        const Structure structure = net.structure(answer.topology);
        std::vector<glm::dvec3> forces(structure.masses.size());
        for (Knot knot = 0; knot < forces.size(); ++knot)
            forces[knot] = {0, -9.81 * structure.masses[knot], 0};
        for (const KnotLoad& load : net.loads)
            forces[load.knot] += load.force;
        for (std::size_t i = 0; i < structure.springs.size(); ++i) {
            const Spring& spring = structure.springs[i];
            const double tension = answer.rest.tensions[i];
            const glm::dvec3 span = answer.position(spring.ends.b) - answer.position(spring.ends.a);
            const double excess = glm::length(span) / spring.unstressed - 1 - tension / spring.stiffness;
            QVERIFY(tension >= 0 && (tension > 0 ? std::abs(excess) < 1.001e-8 : excess < 1e-12));
            forces[spring.ends.a] += tension * glm::normalize(span);
            forces[spring.ends.b] -= tension * glm::normalize(span);
        }
        for (const Load& anchor : answer.rest.anchors)
            forces[anchor.knot] -= anchor.force;
        for (const glm::dvec3& force : forces)
            VERIFY_BELOW(glm::length(force), 1.001e-6 * std::ranges::max(answer.rest.tensions));
    }

private slots:
    void theReferenceScenesGiveTheirValues()
    {
        const auto rest = [](const QString& name) { return settled(referenceScene(name)).nets.at(0); };
        const SettledNet straight = rest("straight-cable");
        VERIFY_NEAR(lowest(straight), -6.352, 0.001);
        VERIFY_NEAR(straight.rest.anchors.at(0).force.x, 13'206, 1.5);
        const SettledNet uneven = rest("uneven-cable");
        VERIFY_NEAR(uneven.rest.anchors.at(0).force.x / 31'373, 1, 1e-4);
        VERIFY_NEAR(uneven.rest.anchors.at(0).force.y / -26'650, 1, 1e-4);
        VERIFY_NEAR(uneven.rest.anchors.at(1).force.y / -87'886, 1, 1e-4);
        const SettledNet twelve = rest("twelve-cables");
        VERIFY_BELOW(glm::distance(twelve.position(2), {15.24 + 0.04047, -9.144 - 0.44942, 15.24 + 0.04047}),
                     2e-5);
        VERIFY_NEAR(twelve.rest.tensions[0], 56'525, 1);
        VERIFY_NEAR(twelve.rest.tensions[4], 59'345, 1);
        const SettledNet play = rest("play-net");
        VERIFY_NEAR(lowest(play), -0.63330, 1e-5);
        VERIFY_NEAR(std::ranges::max(play.rest.tensions), 1040.1, 0.1);
        const SettledNet corners = rest("two-corners");
        VERIFY_NEAR(std::ranges::max(corners.rest.tensions), 84.89, 0.01);
        VERIFY_BELOW(glm::distance(corners.rest.anchors.at(0).force, {84.69, -6.121, 0}), 0.01);
        const SettledNet hammock = rest("hammock-100");
        VERIFY_NEAR(lowest(hammock), -0.38100, 1e-5);
        VERIFY_BELOW(glm::distance(hammock.rest.anchors.at(0).force, {7.905, -5.099, 7.905}), 0.002);
    }

    void randomNetsOfAnyStiffnessAreInBalance()
    {
        Random random(6);
        for (int round = 0; round < 40; ++round) {
            Scene scene = cordWith({});
            Net& net = *scene.objects[0].as<Net>();
            net.shape = irregularShape(static_cast<int>(random.between(9, 150)), round);
            net.slack = random.between(-0.02, 0.3);
            net.material.cord.stiffness = std::pow(10, 2 + round % 8);
            net.loads = {{static_cast<Knot>(random.bits() % net.shape.knotCount()),
                          {random.between(-5, 5), random.between(-50, 5), 0}}};
            if (round % 3 == 0) {
                net.groups = {{.name = "other",
                               .ownRope = true,
                               .cord = {.stiffness = std::pow(10, 9 - round % 8)},
                               .slack = 0.05}};
                for (ThreadNumber thread = 0; thread < net.shape.threadCount(); thread += 3)
                    net.groups[0].threads.push_back(thread);
            }
            verifyBalance(scene);
            QVERIFY2(!QTest::currentTestFailed(), QByteArray::number(round));
        }
    }

    void everyGeneratorSettles()
    {
        for (const QString kind : {"diamond", "hexagonal", "web", "rope", "tube"})
            verifyBalance(cordWith({"net.shape.kind=" + kind, "net.slack=0.05"}));
        verifyBalance(cordWith(
            {R"(net.shape={"kind": "span", "anchors": [[0, 0, 0], [3, 1, 0], [4, 0, 2], [2, 1, 4], [-1, 0, 2]]})"}));
    }

    void windTheFloorAndPrestressAreHonoured()
    {
        const SettledNet blown =
            settled(cordWith({"net.shape.rows=1", "net.shape.columns=6", "net.material.diameter=0.01",
                              "world.wind=[0,0,10]", "world.gravity=0"}))
                .nets[0];
        QVERIFY(blown.rest.converged);
        VERIFY_NEAR(blown.rest.anchors[0].force.z, 0.5 * 1.2 * 1.2 * 0.01 * 100 / 2, 0.002);
        const SettledNet lying = settled(cordWith({"net.slack=0.3", "world.floor=-0.3"})).nets[0];
        QVERIFY(lying.rest.converged);
        VERIFY_NEAR(lowest(lying), -0.3, 1e-8);
        const SettledNet taut =
            settled(cordWith({"net.shape.rows=1", "net.slack=-0.2", "world.gravity=0"})).nets[0];
        VERIFY_NEAR(taut.rest.tensions[3], 16'000 * 0.25, 1e-3);
        QVERIFY(settled(cordWith({"world.gravity=0"})).converged());
    }

    void cordThatLiesSlackOnTheFloorSettles()
    {
        const SettledNet net =
            settled(cordWith({"net.shape.rows=20", "net.shape.columns=20", "net.shape.spacing=0.04",
                              "net.pins=top", "world.floor=-0.3"}))
                .nets[0];
        QVERIFY(net.rest.converged);
        VERIFY_NEAR(lowest(net), -0.3, 1e-6);
    }

    void classicNetsAndFabricComeToRest()
    {
        const SettledNet classic = settled(referenceScene("classic-sheet")).nets[0];
        QVERIFY(classic.rest.converged && !classic.exact);
        VERIFY_NEAR(lowest(classic), -0.70492, 1e-3);
        const SettledNet cloth =
            settled(cordWith({"net.material.kind=fabric", "net.pins=none", "world.floor=-0.2"})).nets[0];
        QVERIFY(cloth.rest.converged);
        VERIFY_NEAR(lowest(cloth), -0.2, 1e-6);
    }

    void aPartThatNothingHoldsIsNamed()
    {
        const Settlement answer = settled(cordWith({"net.shape.rows=1", "net.pins=[0]", "net.cuts=[5]"}));
        QVERIFY(!answer.converged() && answer.nets[0].rest.trouble.knots == std::vector<Knot>({6, 7, 8}));
        VERIFY_MENTIONS(answer.verdict().first(), "Nothing holds the part with knot 6");
    }

    void runningLeavesASettledNetWhereItIs()
    {
        for (const QString name : {"play-net", "hammock-100"}) {
            Scene scene = referenceScene(name);
            const Settlement answer = settled(scene);
            answer.pose(scene);
            Simulation simulation(scene);
            for (int check = 0; check < 12; ++check) {
                simulation.step(5);
                VERIFY_NEAR(simulation.frame().nets[0].bounds.min.y, lowest(answer.nets[0]), 1e-3);
            }
        }
    }

    void eachKindOfRopeIsAddedUpByItself()
    {
        const Results results(settled(cordWith(
            {"net.slack=0.1", "net.endAllowance=0.25", R"(net.loads=[{"knot": 40, "force": [0, -300, 0]}])",
             R"(net.groups=[{"name": "rim", "threads": "border", "slack": 0, "material": {"preset": "chain"}},
                            {"name": "same", "threads": [32, 33, 34, 35, 36, 37, 38, 39], "slack": 0.1}])"})));
        const ResultTable table = stockTable(results, Units::Metres);
        QCOMPARE(table.rows.size(), 2U);
        QCOMPARE(table.rows[0].cells[0].toString(), "Nylon, 4 mm");
        VERIFY_NEAR(table.rows[0].cells[1].toDouble(), 14 * (1.6 * 1.1 + 0.5), 1e-9);
        QCOMPARE(table.rows[1].cells[0].toString(), "Chain, 6 mm");
        VERIFY_NEAR(table.rows[1].cells[1].toDouble(), 4 * (1.6 + 0.5), 1e-9);
        QCOMPARE(table.rows[1].cells[2].toDouble(), results.tension);
        QCOMPARE(table.rows[1].knots.size(), 32U);
        QCOMPARE(table.text({{"", 1234.5678}}, 1), "1,234.568");
        VERIFY_MENTIONS(summaryOf(results, Units::Metres), "Load: 300 N");
    }

    void aNetRebuiltFromItsCutListIsTheSame()
    {
        const QStringList allowances{"net.knotAllowance=0.05", "net.endAllowance=0.3"};
        const Scene scene =
            cordWith(allowances +
                     QStringList{"net.slack=0.07",
                                 R"(net.groups=[{"name": "=edge", "threads": "border", "slack": 0.01}])"});
        const Results results(settled(scene));
        const QStringList rows =
            QString::fromUtf8(exportResults(results, "a.csv", {}).bytes).trimmed().split("\r\n");
        QCOMPARE(rows.size(), 1 + 18);
        QCOMPARE(rows[1].section(',', 0, 4), "R1,\"net\",\"'=edge\",1.616,2.566");

        Graph graph{.knots = scene.objects[0].as<Net>()->shape.builtPositions<glm::dvec3>()};
        for (const QString& row : rows.mid(1)) {
            const QStringList knots = row.section(',', -2, -2).split(' ');
            const QStringList marks = row.section(',', -1).split(' ');
            for (qsizetype i = 1; i < knots.size(); ++i) {
                graph.threads.push_back({knots[i - 1].toUInt(), knots[i].toUInt()});
                graph.lengths.push_back(marks[i].toDouble() - marks[i - 1].toDouble() -
                                        (i == 1 || i + 1 == knots.size() ? 0.025 : 0.05));
            }
        }
        graph.finish();
        Scene rebuilt = cordWith({});
        rebuilt.objects[0].as<Net>()->shape = {.kind = ShapeKind::Graph,
                                               .graph = std::make_shared<const Graph>(graph)};
        const Results again(settled(rebuilt));
        VERIFY_NEAR(again.sag, results.sag, 1e-6);
        VERIFY_NEAR(again.tension / results.tension, 1, 1e-5);
        VERIFY_BELOW(glm::distance(again.anchors[0].force, results.anchors[0].force), 1e-5 * results.tension);
    }
};

KNOTWORK_TEST(SettleTest)

} // namespace knotwork::testing

#include "SettleTest.moc"
