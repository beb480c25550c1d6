#include "core/simulation/Simulation.h"
#include "tests/support/Pictures.h"
#include "tests/support/Testing.h"
#include "ui/render/HeadlessContext.h"

namespace knotwork::testing {

class WalkPictureTest : public QObject {
    Q_OBJECT

    /// With next to no turn, a walk is an arc of a great circle. The view looks at that circle's face.
    QImage drawArc(double appear, bool sparks)
    {
        const Walk walk{.steps = {.points = 400, .radius = 0.6, .turn = 1e-9, .stride = 0.005},
                        .firstColour = {0x800000},
                        .secondColour = {0x000080},
                        .width = 6,
                        .sparks = sparks,
                        .playhead = {appear}};
        m_path = walk.steps.path();
        const glm::dvec3 axis = glm::normalize(glm::cross(m_path[0], m_path[100]));
        m_view = {.rotation = glm::dquat(axis, {0, 0, 1}), .background = {0}};
        return m_renderer.picture(
            requestFor({.view = m_view, .objects = {{.name = "walk", .body = walk}}}, {}, {800, 600}));
    }

    [[nodiscard]] QColor colourAt(const QImage& picture, double u) const
    {
        const glm::dvec3 seen = Camera(m_view, Eye::Centre, {800, 600}).project(pointAlong(m_path, u));
        return picture.pixelColor(static_cast<int>(seen.x), static_cast<int>(seen.y));
    }

    HeadlessContext m_context;
    Renderer m_renderer;
    std::vector<glm::vec3> m_path;
    View m_view;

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
