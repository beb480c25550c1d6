#include "tests/support/Pictures.h"

#include "core/io/SceneFiles.h"
#include "core/simulation/Simulation.h"

namespace knotwork::testing {

RenderRequest requestFor(Scene scene, Stereo stereo, QSize size, int frames)
{
    Progress progress;
    importModels(scene, progress);
    Simulation simulation(scene);
    simulation.step(frames);
    const auto frame = std::make_shared<const Frame>(simulation.frame());
    scene.view.frame(frame->boundsOf(scene), eyeAreas(stereo, size)[0].aspect());
    return {scene, frame, stereo, size};
}

std::optional<QPointF> centreOf(const QImage& picture, const std::function<bool(QColor)>& test)
{
    QPointF sum;
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (test(picture.pixelColor(x, y))) {
                sum += QPointF(x + 0.5, y + 0.5);
                ++count;
            }
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

int colourDistance(QColor a, QColor b)
{
    return std::max(
        {std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())});
}

} // namespace knotwork::testing
