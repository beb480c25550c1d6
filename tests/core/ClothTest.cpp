#include "tests/support/Cloth.h"
#include "core/results/Results.h"
#include "core/simulation/Colouring.h"
#include "tests/support/Testing.h"

#include <numeric>
#include <ranges>

namespace knotwork::testing {

/// Fabric as a material, against closed forms and published answers.
class ClothTest : public QObject {
    Q_OBJECT

    static Scene cloth(const QString& keys, const QStringList& settings = {})
    {
        return sceneOf(R"({"type": "net", "material": {"kind": "fabric"}, "selfCollision": false, )" + keys +
                           '}',
                       settings);
    }
    static Net& netOf(Scene& scene) { return *scene.objects[0].as<Net>(); }
    static SettledNet atRest(const Scene& scene)
    {
        SettledNet net = settled(scene).nets.at(0);
        [&] { QVERIFY(net.rest.converged); }();
        return net;
    }
    static void pinWhere(Net& net, const std::function<bool(const glm::dvec3&)>& holds)
    {
        std::vector<Pin> pins;
        for (Knot knot = 0; knot < net.shape.knotCount(); ++knot)
            if (holds(net.shape.origin() + net.shape.builtPosition(knot)))
                pins.push_back({knot});
        net.setPins(pins);
    }

    /// Where only the shape counts, which a second of heavy damping finds.
    static NetFrame calmed(Scene scene, double damping, int frames)
    {
        scene.world.damping = damping;
        Simulation simulation(scene);
        simulation.step(frames);
        return simulation.frame().nets[0];
    }

    /// Along x, with 30 meshes in this length and a few more to clamp.
    static Scene strip(const QString& cut, double length)
    {
        const double mesh = length / 30;
        Scene scene = cloth(
            QString(
                R"("shape": {"kind": "outline", "points": [[0, 0], [%1, 0], [%1, %2], [0, %2]], "spacing": %3, "grain": %4})")
                .arg(34 * mesh)
                .arg(6 * mesh)
                .arg(mesh)
                .arg(cut == "bias" ? 45 : 0));
        if (cut == "sheet")
            netOf(scene).shape = {.columns = 35, .rows = 7, .spacing = mesh};
        if (cut == "triangles")
            netOf(scene).shape = Shape::of(irregularStrip(32, 7, mesh, 1));
        return scene;
    }

private slots:
    void aCantileverFollowsTheHeavyElastica_data()
    {
        QTest::addColumn<QString>("cut");
        QTest::addColumn<double>("size");
        QTest::addColumn<double>("load"); // w L^3 / B
        QTest::addColumn<double>("slope");
        for (const char* cut : {"sheet", "straight", "bias", "triangles"}) {
            for (const auto& [load, slope] :
                 {std::pair{1.0, 0.1246}, {4, 0.4777}, {10, 1.0668}, {20, 1.8639}, {100, 5.8881}})
                QTest::addRow("%s %g", cut, load) << cut << 0.2 << load << slope;
            for (const double size : {0.05, 0.8})
                QTest::addRow("%s of %g m", cut, size) << cut << size << 10.0 << 1.0668;
        }
    }
    void aCantileverFollowsTheHeavyElastica()
    {
        QFETCH(QString, cut);
        QFETCH(double, size);
        QFETCH(double, load);
        QFETCH(double, slope);
        Scene scene = strip(cut, size);
        Net& net = netOf(scene);
        const double tip = Bounds::of(net.shape.builtPositions()).max.x;
        pinWhere(net, [&](const glm::dvec3& place) {
            return tip - (place - net.shape.origin()).x > 0.999 * size;
        });
        // A clamp of pins holds half a row behind its last.
        double lastPin = -INFINITY;
        for (const Pin& pin : net.pins())
            lastPin = std::max(lastPin, net.shape.builtPosition(pin.knot).x);
        const double clamp = lastPin - size / 60 * (cut == "bias" ? std::sqrt(0.5) : 1);
        net.material.fabric.bending = 0.15 * 9.81 * std::pow(tip - clamp, 3) / load;
        const NetFrame rest = calmed(scene, 2 * std::sqrt(9.81 / size * (1 + 12 / load)),
                                     static_cast<int>(200 * std::sqrt(size)));
        glm::dvec3 chord(0);
        for (Knot knot = 0; knot < net.shape.knotCount(); ++knot)
            if (net.shape.builtPosition(knot).x > tip - 0.001 * size)
                chord += rest.pose->place(knot) - glm::dvec3(clamp, 0, 0);
        VERIFY_NEAR(-chord.y / chord.x / slope, 1, 0.1);
    }

    void presetsDrapeAsCusickFound()
    {
        const std::map<QString, Range> bands{
            {"silk", {0.2, 0.4}}, {"cotton", {0.6, 0.76}}, {"denim", {0.7, 0.9}}};
        for (const auto& [preset, band] : bands) {
            const Scene scene = sceneIn(sourcePath("resources/examples/drape-test.knotwork"));
            Scene chosen = scene;
            applySettings(chosen, {"cloth.material.preset=" + preset});
            const double coefficient = drapeCoefficient(calmed(chosen, 8, 90));
            QVERIFY2(band.contains(coefficient), qPrintable(preset + ' ' + QString::number(coefficient)));
        }
    }

    void warpWeftAndBiasStretchByTheirModuli()
    {
        // The lower half of a hanging strip, which is clear of its clamp, lengthens by weight x length^2 / 2
        // modulus.
        for (const auto& [grain, modulus] :
             {std::pair{0, 800.0}, {90, 400.0}, {45, 1 / (0.25 / 800 + 0.25 / 400 + 0.25 / 20)}}) {
            Scene scene = cloth(
                QString(
                    R"("shape": {"kind": "outline", "points": [[0, 0], [0.16, 0], [0.16, 1], [0, 1]], "spacing": 0.02, "grain": %1}, "angles": [90, 0, 0])")
                    .arg(grain),
                {"net.material.stretch=800", "net.material.weftStretch=400", "net.material.shear=20"});
            pinWhere(netOf(scene), [&](const glm::dvec3& place) { return place.y > 0.499; });
            const NetFrame rest = calmed(scene, 20, 180);
            const auto nearest = [&](double height) {
                return std::ranges::min(
                    std::views::iota(Knot{0}, static_cast<Knot>(rest.pose->positions.size())), {},
                    [&](Knot knot) {
                        return glm::distance(netOf(scene).shape.builtPosition(knot), {0, height, 0});
                    });
            };
            const auto drop = [&](Knot knot) {
                return netOf(scene).shape.builtPosition(knot).y - rest.pose->place(knot).y;
            };
            VERIFY_NEAR((drop(nearest(-0.5)) - drop(nearest(0))) / (0.15 * 9.81 * 0.25 / (2 * modulus)), 1,
                        grain == 45 ? 0.2 : 0.03);
        }
    }

    void theScenesThatOnceFailedGiveTheirResults()
    {
        const auto fault = [](const QString& name) {
            return sceneIn(dataPath("faults/scenes/" + name + ".knotwork"));
        };
        VERIFY_NEAR(Bounds::of(atRest(fault("sliver")).net().pose->positions).min.y + 0.2, -0.17, 0.03);
        VERIFY_NEAR(std::ranges::max(atRest(fault("cloth-on-box")).rest.tensions), 0.4, 0.15);
        VERIFY_NEAR(Bounds::of(atRest(fault("sheet-100m")).net().pose->positions).size().y, 101.8, 0.3);
    }

    void pinsTravelToTheirPlacesInStep()
    {
        Simulation simulation(cloth(R"("shape": {"columns": 11, "rows": 5, "spacing": 0.1},
                                       "pins": [0, {"knot": 5, "position": [-0.3, 0, -0.2]}, {"knot": 10, "position": [-0.1, 0, -0.2]}])"));
        simulation.step(20);
        const NetFrame early = simulation.frame().nets[0];
        QVERIFY(early.position(10).x > 0.2 && early.position(10).x < 0.4);
        VERIFY_NEAR((0.5 - early.position(10).x) / -early.position(5).x, 2, 1e-3);
        simulation.step(60);
        VERIFY_NEAR(simulation.frame().nets[0].position(10).x, -0.1, 1e-6);
    }

    void pinsCarryPressureTimesArea()
    {
        for (const double size : {0.25, 1.0, 4.0}) {
            for (const QString shape : {R"("columns": 34, "rows": 34)", R"("kind": "disc", "radius": %2)"}) {
                const QString keys =
                    R"("pins": "border", "pressure": 50, "shape": {"spacing": %1, )" + shape + '}';
                const Scene scene =
                    cloth(keys.arg(size / 33).replace("%2", QString::number(size / 2)), {"world.gravity=0"});
                const SettledNet net = atRest(scene);
                glm::dvec3 sum(0);
                for (const Load& anchor : net.rest.anchors)
                    sum += anchor.force;
                VERIFY_NEAR(sum.y / (50 * size * size * (shape.contains("disc") ? glm::pi<double>() / 4 : 1)),
                            1, 0.01);
            }
        }
    }

    void aFineSheetSettlesInWindAsACoarseOneDoes()
    {
        const auto inWind = [](int side, const QString& stepping) {
            return atRest(
                cloth(QString(R"("pins": "border", "shape": {"columns": %1, "rows": %1, "spacing": %2})")
                          .arg(side)
                          .arg(1.0 / (side - 1)),
                      {"world.wind=[0,10,0]", "world.stepping=" + stepping}));
        };
        const auto lift = [](const SettledNet& net) {
            double sum = 0;
            for (const Load& anchor : net.rest.anchors)
                sum += anchor.force.y;
            return sum;
        };
        const auto bulge = [](const SettledNet& net) {
            return net.rest.positions[net.rest.positions.size() / 2].y;
        };
        const SettledNet coarse = inWind(21, "faithful");
        const SettledNet fine = inWind(81, "auto");
        VERIFY_NEAR(bulge(fine) / bulge(coarse), 1, 0.01);
        VERIFY_NEAR(lift(fine) / lift(coarse), 1, 0.01);
        VERIFY_NEAR(fine.largestStress().value_or(0) / coarse.largestStress().value_or(0), 1, 0.03);
    }

    void anAwningThatFluttersStillGetsItsForces()
    {
        const auto awning = [](int side) {
            return atRest(cloth(
                QString(
                    R"("pins": "corners", "angles": [20, 0, 0], "shape": {"columns": %1, "rows": %1, "spacing": %2},
                                           "groups": [{"name": "rope", "threads": "border", "material": {"preset": "polyester-rope", "diameter": 0.01}}])")
                    .arg(side)
                    .arg(3.0 / (side - 1)),
                {"world.wind=[0,0,10]", "net.material.preset=canvas"}));
        };
        const auto total = [](const SettledNet& net) {
            glm::dvec3 sum(0);
            for (const Load& anchor : net.rest.anchors)
                sum += anchor.force;
            return glm::length(sum);
        };
        const SettledNet fine = awning(21);
        QVERIFY(fine.mayFlutter);
        VERIFY_NEAR(total(fine) / total(awning(11)), 1, 0.03);
    }

    void aLooseCornerHangsStraightDown()
    {
        for (const QString pins : {"[0]", "[0, 14, 210]"}) {
            const SettledNet net =
                atRest(cloth(R"("shape": {"columns": 15, "rows": 15, "spacing": 0.07}, "pins": )" + pins));
            const glm::dvec3 tip = net.position(224) - net.position(192); // the last 20 cm
            VERIFY_BELOW(glm::degrees(std::atan2(std::hypot(tip.x, tip.z), -tip.y)), 5);
        }
    }

    void aTubeUnderPressureHasItsHoopTension()
    {
        for (const QString stepping : {"faithful", "quick"}) {
            const SettledNet tube = atRest(cloth(
                R"("shape": {"kind": "tube", "columns": 40, "rows": 41, "spacing": 0.02}, "pins": "border", "pressure": 200)",
                {"world.gravity=0", "world.stepping=" + stepping}));
            const double radius = glm::length(tube.rest.positions[20 * 40]);
            VERIFY_NEAR(tube.rest.tensions[20 * 40] / 0.02 / (200 * radius), 1, 0.03);
        }
    }

    void stressIsTheSameOnAnyMesh()
    {
        // Half way down a strip that hangs by its own weight.
        for (const QString cut : {"sheet", "bias", "triangles"}) {
            for (const double size : {0.25, 1.0, 4.0}) {
                Scene scene = strip(cut, size);
                Net& net = netOf(scene);
                net.shape.angles = {0, 0, -90};
                const Bounds bounds = Bounds::of(net.shape.builtPositions());
                pinWhere(net, [&](const glm::dvec3& place) {
                    return (place - net.shape.origin()).y > bounds.max.y - 1e-3 * size;
                });
                const NetFrame rest = calmed(scene, 20, 120);
                const std::vector<float> stresses = threadValues(net, rest, Colouring::Stress);
                std::vector<float> middle;
                for (ThreadNumber thread = 0; thread < stresses.size(); ++thread)
                    if (const auto [a, b] = rest.topology->threads[thread];
                        std::abs((net.shape.builtPosition(a) + net.shape.builtPosition(b)).y) < 0.2 * size)
                        middle.push_back(stresses[thread]);
                VERIFY_NEAR(std::reduce(middle.begin(), middle.end()) / static_cast<double>(middle.size()) /
                                (0.15 * 9.81 * bounds.max.y),
                            1, cut == "triangles" ? 0.12 : 0.03);
            }
        }
    }

    void aTrimmedEdgeAddsNoStressAndStressDecidesTheUsage()
    {
        std::vector<double> stresses;
        for (const QString keys :
             {R"("spacing": 0.1)", R"("spacing": 0.06)", R"("spacing": 0.045, "grain": 17)"}) {
            const SettledNet disc = atRest(cloth(
                R"("pins": "border", "pressure": 200, "shape": {"kind": "disc", "radius": 1, )" + keys + '}',
                {"world.gravity=0", "net.material.preset=canvas"}));
            stresses.push_back(disc.largestStress().value_or(0));
            QVERIFY(std::ranges::max(disc.usages()) >= stresses.back() / disc.net().material.fabric.strength);
        }
        VERIFY_NEAR(std::ranges::max(stresses) / std::ranges::min(stresses), 1, 0.05);
    }

    void clothHoldsOnASlopeUpToItsAngleOfFriction()
    {
        for (const double degrees : {25.5, 27.5}) {
            const glm::dvec3 normal = turnOf({0, 0, degrees}) * glm::dvec3(0, 0.052, 0);
            Simulation simulation(sceneOf(
                QString(
                    R"({"type": "net", "pins": "none", "angles": [0, 0, %1], "position": [%2, %3, 0], "material": {"kind": "fabric"}, "shape": {"spacing": 0.02}},
                           {"type": "solid", "angles": [0, 0, %1], "shape": {"kind": "box", "size": [4, 0.1, 1]}})")
                    .arg(degrees)
                    .arg(normal.x)
                    .arg(normal.y)));
            simulation.step(60);
            const glm::dvec3 before = simulation.frame().nets[0].position(210);
            simulation.step(60);
            const double slid = glm::distance(simulation.frame().nets[0].position(210), before);
            // In its second second it goes 1.5 g (sin - friction x cos), less what the air takes.
            VERIFY_NEAR(slid, degrees < 26.57 ? 0 : 0.269, degrees < 26.57 ? 1e-3 : 0.03);
        }
    }

    void aCurvedNetSpringsBackToItsForm()
    {
        Graph gutter = Topology({.columns = 13, .rows = 5, .spacing = 0.01}).toGraph();
        for (glm::dvec3& knot : gutter.knots)
            knot = {0.04 * std::sin(knot.x / 0.04), -0.04 * std::cos(knot.x / 0.04), knot.z};
        Scene scene = cloth(R"("pins": "none")", {"world.gravity=0", "net.material.preset=leather"});
        Net& net = netOf(scene);
        net.shape = Shape::of(gutter);
        net.pose = std::make_shared<const Pose>(
            Pose::at(Shape{.columns = 13, .rows = 5, .spacing = 0.01}.builtPositions<glm::dvec3>()));
        const NetFrame rest = calmed(scene, 20, 90);
        VERIFY_NEAR(glm::distance(rest.position(0), rest.position(12)), 0.08 * std::sin(1.5), 1e-3);
    }

    void aSewnRopeCarriesItsShare()
    {
        for (const QString columns : {"5", "41"}) {
            // A strip with a rope down each side hangs with 100 N on each rope's end.
            Scene scene = cloth(
                R"("pins": "top", "angles": [-90, 0, 0], "shape": {"rows": 11, "spacing": 0.05, "columns": )" +
                    columns + '}',
                {"world.gravity=0"});
            Net& net = netOf(scene);
            net.groups.push_back({.name = "edge", .ownRope = true});
            const Topology topology(net.shape);
            for (ThreadNumber thread = topology.firstWarp(); thread < topology.threads.size();
                 thread += net.shape.columns)
                net.groups[0].threads.push_back(thread);
            net.loads = {{.knot = 0, .force = {0, -100, 0}}};
            const Results results(settled(scene));
            QCOMPARE(results.ropes.size(), 1U);
            QVERIFY(results.settlement.converged() && results.ropes[0].tension > 95 &&
                    results.ropes[0].tension < 100);
            VERIFY_NEAR(-0.25 - results.settlement.nets[0].position(0).y, 100 * 0.5 / 16'000, 2e-4);
        }
    }

    void clothUnderASlackRopeIsCheckedAndTears()
    {
        Scene scene = cloth(
            R"("shape": {"columns": 3, "rows": 1, "spacing": 0.05}, "pins": [0], "loads": [{"knot": 2, "force": [440, 0, 0]}],
                               "groups": [{"name": "rope", "threads": [0, 1], "slack": 5}])");
        QVERIFY(Results(settled(scene)).usage > 1); // the cloth tears at 400 N
        netOf(scene).tears = true;
        QVERIFY(!calmed(scene, 10, 30).severed->empty());
    }

    void aSewnBarHoldsClothOpen()
    {
        const auto width = [](const QString& group) {
            const SettledNet net = atRest(
                cloth(R"("shape": {"columns": 11, "rows": 11, "spacing": 0.05}, "pins": [115], "groups": [)" +
                      group + ']'));
            return glm::distance(net.position(110), net.position(120));
        };
        VERIFY_BELOW(width({}), 0.3);
        VERIFY_NEAR(
            width(
                R"({"name": "batten", "threads": [100, 101, 102, 103, 104, 105, 106, 107, 108, 109], "material": {"kind": "bar", "preset": "timber", "diameter": 0.008, "wall": null}})"),
            0.5, 0.002);
    }
};

KNOTWORK_TEST(ClothTest)

} // namespace knotwork::testing

#include "ClothTest.moc"
