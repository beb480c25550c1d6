#include "core/simulation/Picking.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class PickingTest : public QObject {
    Q_OBJECT

    void show(Scene scene, const QStringList& settings = {})
    {
        m_scene = std::move(scene);
        applySettings(m_scene, settings);
        m_frame = Simulation(m_scene).frame();
    }
    [[nodiscard]] QPointF pixelOf(const glm::dvec3& point) const
    {
        const glm::dvec3 seen = eyeAreas({}, m_size)[0].camera(m_scene.view).project(point);
        return {seen.x, seen.y};
    }
    [[nodiscard]] Picker at(const glm::dvec3& point, QPointF off = {}) const
    {
        return {m_scene, m_frame, {}, m_size, pixelOf(point) + off};
    }

    Scene m_scene;
    Frame m_frame;
    QSize m_size{800, 600};

private slots:
    void aLayerHidesWhatIsUnderIt()
    {
        for (const QString flat : {"false", "true"}) {
            for (const bool opaque : {true, false}) {
                show(referenceScene("folded-sheet"),
                     {"view.orthographic=" + flat,
                      opaque ? "view.style=surface-knots" : "view.style=wire-knots"});
                const NetFrame& net = m_frame.nets[0];
                QCOMPARE(at(net.position(31)).knot().has_value(), !opaque);
                QCOMPARE(at(net.position(12)).knot().value().knot, 12U);
                const QRectF box(pixelOf({-0.22, 0.05, -0.22}), pixelOf({0.22, 0.05, 0.22}));
                QCOMPARE(at({}).knotsWhere(net, box, [](QPointF) { return true; }).size(), opaque ? 9U : 13U);
                QCOMPARE(at({})
                             .threadsAcross(net, pixelOf({0.05, 0.05, -0.25}), pixelOf({0.05, 0.05, 0.25}))
                             .size(),
                         opaque ? 3U : 5U);
            }
        }
    }

    void aSolidHidesKnotsAndIsPickedByItsSurface()
    {
        show(sceneFrom(R"({"view": {"scale": 1, "rotation": [0.7071, 0.7071, 0, 0]},
            "objects": [{"type": "net"}, {"type": "solid", "position": [0, 0.3, 0], "shape": {"radius": 0.2}}]})"));
        QVERIFY(!at({0, 0, 0}).knot() && at({0, 0, 0}).object() == m_scene.objects[1].id);
        // Inside the ball's bounds, but beside the ball.
        QVERIFY(at({0.19, 0.3, 0.19}).knot() && at({0.19, 0.3, 0.19}).object() == m_scene.objects[0].id);
        QVERIFY(!at({0.7, 0, 0}).object());
    }

    void pointsLieOnSurfacesAndSnapToCorners()
    {
        for (const QString flat : {"false", "true"}) {
            show(sceneFrom(
                     R"({"view": {"scale": 1, "target": [5e6, 0, 0], "rotation": [0.95, 0.18, 0.25, 0.05]},
                "objects": [{"type": "solid", "position": [5e6, 0, 0], "shape": {"kind": "box"}}]})"),
                 {"view.orthographic=" + flat});
            const glm::dvec3 corner(5e6 + 0.25, 0.25, 0.25);
            QVERIFY(at(corner, {4, -3}).point().value().position == corner);
            const glm::dvec3 onTop(5e6 + 0.1, 0.25, 0.05);
            VERIFY_BELOW(glm::distance(at(onTop).point().value().position, onTop), 1e-5);
        }
    }

    void anOrthographicViewHasNoPerspectiveAndNoBehind()
    {
        show(sceneFrom(
            R"({"view": {"scale": 1, "orthographic": true}, "objects": [{"type": "net", "position": [0, 0.2, 9]}]})"));
        QCOMPARE(pixelOf({0.3, 0.2, -5}), pixelOf({0.3, 0.2, 9}));
        QVERIFY(at(m_frame.nets[0].position(0)).knot());
        QVERIFY(!eyeAreas({StereoOutput::Anaglyph}, m_size)[0].camera(m_scene.view).isOrthographic());
    }
};

KNOTWORK_TEST(PickingTest)

} // namespace knotwork::testing

#include "PickingTest.moc"
