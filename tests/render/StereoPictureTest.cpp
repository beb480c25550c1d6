#include "tests/support/Pictures.h"
#include "tests/support/Testing.h"
#include "ui/render/HeadlessContext.h"
#include <glm/gtc/color_space.hpp>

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

    void everyTwoEyeOutputIsMadeOfTheSingleViews_data()
    {
        QTest::addColumn<QString>("key");
        for (const StereoOutputInfo& info : stereoOutputs())
            if (info.eyes.size() == 2 && info.key != "barrier")
                QTest::newRow(qPrintable(info.key)) << info.key;
    }
    void everyTwoEyeOutputIsMadeOfTheSingleViews()
    {
        QFETCH(QString, key);
        Stereo stereo;
        setParameter(parametersOf(stereo), "output", key);
        const QSize size(key == "side-by-side" || key == "cross-eyed" ? 160 : 320,
                         key == "top-bottom" ? 120 : 240);
        const std::array eyes{draw(StereoOutput::Left, size), draw(StereoOutput::Right, size)};
        const auto at = [&](int eye, int x, int y) { return Colour{eyes.at(eye).pixel(x, y) & 0xffffff}; };
        const auto mixed = [&](const glm::mat3& left, const glm::mat3& right) { // written row by row
            return [=](int x, int y) {
                return glm::convertLinearToSRGB(at(0, x, y).linear() * left + at(1, x, y).linear() * right);
            };
        };
        const std::map<QString, std::function<glm::vec3(int, int)>> expected{
            {"rows", [&](int x, int y) { return at(y % 2, x, y).encoded(); }},
            {"columns", [&](int x, int y) { return at(x % 2, x, y).encoded(); }},
            {"checkerboard", [&](int x, int y) { return at((x + y) % 2, x, y).encoded(); }},
            {"side-by-side", [&](int x, int y) { return at(x / 160, x % 160, y).encoded(); }},
            {"cross-eyed", [&](int x, int y) { return at(1 - x / 160, x % 160, y).encoded(); }},
            {"top-bottom", [&](int x, int y) { return at(y / 120, x, y % 120).encoded(); }},
            {"side-by-side-half",
             [&](int x, int y) {
                 return (at(x / 160, 2 * x % 320, y).encoded() + at(x / 160, 2 * x % 320 + 1, y).encoded()) /
                        2.0F;
             }},
            {"top-bottom-half",
             [&](int x, int y) {
                 return (at(y / 120, x, 2 * y % 240).encoded() + at(y / 120, x, 2 * y % 240 + 1).encoded()) /
                        2.0F;
             }},
            {"anaglyph", mixed({0.437, 0.449, 0.164, -0.062, -0.062, -0.024, -0.048, -0.050, -0.017},
                               {-0.011, -0.032, -0.007, 0.377, 0.761, 0.009, -0.026, -0.093, 1.234})},
            {"anaglyph-green-magenta",
             mixed({-0.062, -0.158, -0.039, 0.284, 0.668, 0.143, -0.015, -0.027, 0.021},
                   {0.529, 0.705, 0.024, -0.016, -0.015, -0.065, 0.009, 0.075, 0.937})},
            {"anaglyph-amber-blue",
             mixed({1.062, -0.205, 0.299, -0.026, 0.908, 0.068, -0.038, -0.173, 0.022},
                   {-0.016, -0.123, -0.017, 0.006, 0.062, -0.017, 0.094, 0.185, 0.911})}};
        const QImage picture = draw(stereo.output, {320, 240});
        const bool isMixed = key.contains("half") || key.startsWith("anaglyph");
        for (int i = 0; i < 320 * 240; ++i)
            VERIFY_BELOW(255 * glm::distance(Colour{picture.pixel(i % 320, i / 320) & 0xffffff}.encoded(),
                                             expected.at(key)(i % 320, i / 320)),
                         isMixed ? 3 : 0.01);
    }

    void aQuiltRunsFromTheLeftmostCameraAtBottomLeft()
    {
        const QImage quilt =
            m_renderer.picture(requestFor(m_scene, {StereoOutput::Quilt, false, 3, 2}, {300, 200}, 200));
        for (int view = 0; view < 6; ++view) {
            const double side = (view - 2.5) / 2.5;
            m_scene.view.parallax = 6.25 * 0.32 * std::abs(side);
            QCOMPARE(quilt.copy(view % 3 * 100, view < 3 ? 100 : 0, 100, 100),
                     draw(side < 0 ? StereoOutput::Left : StereoOutput::Right, {100, 100}));
        }
    }

    void aSphereIsRoundOnceUnpacked()
    {
        m_scene = sceneFrom(
            R"({"view": {"scale": 1, "depth": 0, "background": "black"}, "objects": [{"type": "solid"}]})");
        for (const auto& [output, part, unpacked] :
             {std::tuple{StereoOutput::SideBySide, QSize(300, 400), QSize(300, 400)},
              {StereoOutput::CrossEyed, {300, 400}, {300, 400}},
              {StereoOutput::TopBottom, {600, 200}, {600, 200}},
              {StereoOutput::SideBySideHalf, {300, 400}, {600, 400}},
              {StereoOutput::TopBottomHalf, {600, 200}, {600, 400}}}) {
            for (const QPoint corner : {QPoint(), QPoint(600 - part.width(), 400 - part.height())}) {
                const QImage eye = draw(output, {600, 400}).copy({corner, part}).scaled(unpacked);
                QRect outline;
                for (int i = 0; i < eye.width() * eye.height(); ++i)
                    if (eye.pixelColor(i % eye.width(), i / eye.width()).value() > 20)
                        outline |= QRect(i % eye.width(), i / eye.width(), 1, 1);
                VERIFY_NEAR(outline.width(), outline.height(), 2);
                VERIFY_NEAR(outline.height(), 0.418 * unpacked.height(), 3);
            }
        }
    }

    void aPictureInTilesHasNoSeamsAndCanBeTransparent()
    {
        RenderRequest request = requestFor(Scene::startUp(), {}, {4098, 4096}, 200);
        request.transparent = true;
        const QImage tiled = m_renderer.picture(request);
        request.size.setWidth(4096); // which is drawn in one piece
        const QImage whole = m_renderer.picture(request);
        int different = 0;
        int partlyCovered = 0;
        for (int y = 0; y < 4096; ++y) {
            for (int x = 1900; x < 2200; ++x) {
                different += std::abs(qAlpha(tiled.pixel(x + 1, y)) - qAlpha(whole.pixel(x, y))) > 70 ? 1 : 0;
                partlyCovered += qAlpha(tiled.pixel(x, y)) % 255 != 0 ? 1 : 0;
            }
        }
        QVERIFY2(different < 20 && partlyCovered > 1000 && qAlpha(tiled.pixel(0, 0)) == 0,
                 qPrintable(QString::number(different)));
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
