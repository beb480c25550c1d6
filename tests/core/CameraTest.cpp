#include "core/simulation/Picking.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void disparityFollowsTheFormula()
    {
        const View view{.parallax = 0.4, .depth = 0.5, .target = {5e6, 2, 3}, .scale = 10};
        const Camera left(view, Eye::Left, {1600, 1200}); // 1000 pixels to a screen unit
        const Camera right(view, Eye::Right, {1600, 1200});
        for (const double behind : {-1.0, 0.0, 1.0, 30.0}) {
            const glm::dvec3 point =
                view.target + glm::dvec3(0.02, -0.03, (view.depth - behind) / view.scale);
            VERIFY_NEAR(right.project(point).x - left.project(point).x, 1000 * 0.4 * behind / (3.2 + behind),
                        1e-4);
            VERIFY_NEAR(right.project(point).y, left.project(point).y, 1e-9);
            VERIFY_BELOW(glm::distance(left.unproject(left.project(point)), point), 1e-7);
        }
    }

    void fitFillsThePictureAtAnySize()
    {
        for (const double size : {0.02, 50.0, 1e5}) {
            const Bounds bounds{{0, 0, 0}, glm::dvec3(3, 1, 2) * size};
            View view{.framing = Framing::FitAndLookDown};
            view.frame(bounds, 4.0 / 3);
            double reach = 0;
            for (const glm::dvec3& corner : bounds.corners()) {
                const glm::dvec3 seen = Camera(view, Eye::Centre, {400, 300}).project(corner);
                reach = std::max({reach, std::abs(seen.x - 200) / 200, std::abs(seen.y - 150) / 150});
            }
            VERIFY_NEAR(reach, 0.92, 1e-6);
        }
    }

    void picksTheKnotNearestTheViewer()
    {
        // Seen from the front, a sheet's middle column lies on one line of sight.
        const Scene scene = sceneFrom(
            R"({"view": {"scale": 1}, "objects": [{"type": "net", "shape": {"columns": 3, "rows": 5}}]})");
        const Frame frame = Simulation(scene).frame();
        QCOMPARE(Picker(scene, frame, {}, {800, 600}, {400, 300}).knot()->knot, 13U);
        QVERIFY(!Picker(scene, frame, {}, {800, 600}, {400, 200}).knot());
    }
};

KNOTWORK_TEST(CameraTest)

} // namespace knotwork::testing

#include "CameraTest.moc"
