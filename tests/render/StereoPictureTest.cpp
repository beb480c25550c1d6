#include "tests/support/Pictures.h"
#include "tests/support/Testing.h"
#include "ui/render/HeadlessContext.h"

namespace knotwork::testing {

class StereoPictureTest : public QObject {
    Q_OBJECT

    QImage draw(StereoOutput output, QSize size = {321, 240}, bool swap = false)
    {
        return m_renderer.picture(requestFor(m_scene, {output, swap}, size, 200));
    }

    HeadlessContext m_context;
    Renderer m_renderer;
    Scene m_scene;

private slots:
    void init()
    {
        m_scene = Scene::startUp();
        m_scene.view.style = Style::SurfaceKnots;
        m_scene.objects.push_back({.name = "walk", .body = Walk::preset(WalkPreset::Wandering, 0.6)});
    }

    void barrierInterleavesTheEyes()
    {
        const QImage left = draw(StereoOutput::Left);
        const QImage right = draw(StereoOutput::Right);
        QVERIFY(left != right);
        for (const bool swap : {false, true}) {
            const QImage barrier = draw(StereoOutput::Barrier, left.size(), swap);
            for (int y = 0; y < left.height(); ++y) {
                for (int x = 0; x < left.width(); ++x) {
                    const bool even = (x % 2 == 0) != swap;
                    QCOMPARE(barrier.pixel(x, y), ((even ? left : right).pixel(x, y) & 0xffff00ff) |
                                                      ((even ? right : left).pixel(x, y) & 0xff00));
                }
            }
        }
    }

    void splitOutputsHoldTwoUndistortedViews()
    {
        const QImage left = draw(StereoOutput::Left, {200, 240});
        const QImage right = draw(StereoOutput::Right, {200, 240});
        const QImage parallel = draw(StereoOutput::SideBySide, {400, 240});
        const QImage crossed = draw(StereoOutput::CrossEyed, {400, 240});
        QCOMPARE(parallel.copy(0, 0, 200, 240), left);
        QCOMPARE(parallel.copy(200, 0, 200, 240), right);
        QCOMPARE(crossed.copy(0, 0, 200, 240), right);
        QCOMPARE(crossed.copy(200, 0, 200, 240), left);
    }

    void anaglyphMixesInLinearLight()
    {
        // A grey square far behind the screen, so that each eye sees it where the other sees black.
        auto square = std::make_shared<ModelData>();
        square->materials = {{.finish = {.shading = Shading::Unlit, .diffuse = Colour{0x808080}.linear()}}};
        square->meshes = {{.positions = {{-0.1, -1, 0}, {0.1, -1, 0}, {0.1, 1, 0}, {-0.1, 1, 0}},
                           .indices = {0, 1, 2, 0, 2, 3}}};
        square->bounds = Bounds::of(square->meshes[0].positions);
        m_scene = {.view = {.style = Style::Surface, .parallax = 1.2, .depth = 3.2, .background = {0}},
                   .objects = {{.name = "square", .body = Model{{.data = square}}}}};
        const QImage picture = draw(StereoOutput::Anaglyph, {320, 240});
        VERIFY_BELOW(colourDistance(picture.pixelColor(100, 120), QColor(131, 0, 0)), 2);
        VERIFY_BELOW(colourDistance(picture.pixelColor(220, 120), QColor(0, 136, 135)), 2);
    }

    void drawnDisparityFollowsTheFormula()
    {
        m_scene = sceneFrom(R"({"world": {"gravity": 0}, "view": {"scale": 1},
            "objects": [{"type": "net", "position": [0.1, 0.2, 0], "shape": {"columns": 1, "rows": 1}, "pins": "none"}]})");
        for (const double depth : {-1.0, 0.0, 1.0, 3.0}) {
            m_scene.view.depth = depth;
            const QPointF shift = *centreOf(draw(StereoOutput::Right, {800, 600}), isRed) -
                                  *centreOf(draw(StereoOutput::Left, {800, 600}), isRed);
            VERIFY_NEAR(shift.x(), 500 * 0.32 * depth / (3.2 + depth), 0.5);
            VERIFY_NEAR(shift.y(), 0, 0.25);
        }
    }
};

KNOTWORK_TEST(StereoPictureTest)

} // namespace knotwork::testing

#include "StereoPictureTest.moc"
