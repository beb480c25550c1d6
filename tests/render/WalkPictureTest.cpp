#include "core/simulation/Simulation.h"
#include "tests/support/Pictures.h"
#include "tests/support/Testing.h"
#include "ui/render/HeadlessContext.h"

namespace knotwork::testing {

class WalkPictureTest : public QObject {
    Q_OBJECT

    /// A walk whose path is half a circle that faces the viewer, so that no part covers another.
    QImage drawArc(double appear, bool sparks)
    {
        m_path.clear();
        for (int i = 0; i < 200; ++i)
            m_path.emplace_back(0.6 * std::cos(i / 64.0), 0.6 * std::sin(i / 64.0), 0);
        const Walk walk{.steps = {.radius = 0.6},
                        .firstColour = {0x800000},
                        .secondColour = {0x000080},
                        .width = 6,
                        .sparks = sparks,
                        .playhead = {appear}};
        RenderRequest request =
            requestFor({.view = m_view, .objects = {{.name = "walk", .body = walk}}}, {}, {800, 600});
        Frame frame = *request.frame;
        frame.walks[0].path = std::make_shared<const std::vector<glm::vec3>>(m_path);
        request.frame = std::make_shared<const Frame>(frame);
        return m_renderer.picture(request);
    }

    [[nodiscard]] QColor colourAt(const QImage& picture, double u) const
    {
        const glm::dvec3 seen = Camera(m_view, Eye::Centre, {800, 600}).project(pointAlong(m_path, u));
        return picture.pixelColor(static_cast<int>(seen.x), static_cast<int>(seen.y));
    }

    HeadlessContext m_context;
    Renderer m_renderer;
    std::vector<glm::vec3> m_path;
    View m_view{.background = {0}};

private slots:
    void pixelsFollowTheGradient()
    {
        const QImage picture = drawArc(1, false);
        for (const double u : {0.2, 0.35, 0.5, 0.65, 0.8}) {
            const glm::vec3 light = Colour{colourAt(picture, u).rgb() & 0xffffff}.linear();
            VERIFY_NEAR(light.b / (light.r + light.b), u, 0.03);
            QCOMPARE(light.g, 0.0F);
        }
    }

    void itIsDarkPastAppearAndBrightestAtTheTip()
    {
        const QImage picture = drawArc(0.6, false);
        const auto brightness = [&](double u) {
            return colourAt(picture, u).red() + colourAt(picture, u).blue();
        };
        for (int percent = 0; percent < 58; ++percent)
            QVERIFY(brightness(percent / 100.0) > 100 &&
                    brightness(0.598) > 1.5 * brightness(percent / 100.0));
        for (int percent = 62; percent <= 100; ++percent)
            QCOMPARE(brightness(percent / 100.0), 0);
    }

    void theTipBloomsAndSparksRepeat()
    {
        const QImage picture = drawArc(0.6, true);
        QVERIFY(colourAt(picture, 0.6).lightness() > 220);
        QVERIFY(colourAt(picture, 0.615).value() > 10);
        QCOMPARE(drawArc(0.6, true), picture);
    }

    void playingKeepsThePath()
    {
        Simulation simulation(sceneFrom(R"({"objects": [{"type": "walk"}]})"));
        const auto path = simulation.frame().walks[0].path; // the renderer uploads once for each of these
        simulation.step(50);
        QVERIFY(simulation.frame().walks[0].path == path);
    }
};

KNOTWORK_TEST(WalkPictureTest)

} // namespace knotwork::testing

#include "WalkPictureTest.moc"
