#include "core/stereo/StereoOutput.h"

#include "core/base/Text.h"

#include <algorithm>

namespace knotwork {

std::vector<StereoOutputInfo> stereoOutputs()
{
    // Eric Dubois's least-squares matrices, written row by row.
    const std::array redCyan{
        glm::transpose(glm::mat3(0.437, 0.449, 0.164, -0.062, -0.062, -0.024, -0.048, -0.050, -0.017)),
        glm::transpose(glm::mat3(-0.011, -0.032, -0.007, 0.377, 0.761, 0.009, -0.026, -0.093, 1.234))};
    const std::vector both{Eye::Left, Eye::Right};
    return {
        {"off", Text::tr("Off"), Composition::Single, {Eye::Centre}},
        {"left", Text::tr("Left eye"), Composition::Single, {Eye::Left}},
        {"right", Text::tr("Right eye"), Composition::Single, {Eye::Right}},
        {"barrier", Text::tr("Parallax barrier"), Composition::Barrier, both},
        {"anaglyph", Text::tr("Anaglyph, red/cyan"), Composition::Anaglyph, both, redCyan},
        {"side-by-side", Text::tr("Side by side"), Composition::SideBySide, both},
        {"cross-eyed", Text::tr("Cross-eyed"), Composition::SideBySide, {Eye::Right, Eye::Left}},
    };
}

StereoOutputInfo Stereo::info() const
{
    return stereoOutputs().at(static_cast<std::size_t>(output));
}

Parameters parametersOf(Stereo& stereo)
{
    std::vector<Option> options;
    for (const StereoOutputInfo& info : stereoOutputs())
        options.push_back({info.key, info.label});
    Parameters table{{.key = "output",
                      .field = Choice(&stereo.output, options),
                      .label = Text::tr("Stereo"),
                      .help = Text::tr("How the two eyes' pictures reach your display or glasses.")}};
    if (stereo.hasTwoEyes())
        table.push_back({.key = "swapEyes",
                         .field = &stereo.swapEyes,
                         .label = Text::tr("Swap eyes"),
                         .help = Text::tr("Use this if near things look far and far things near.")});
    return table;
}

std::vector<EyeArea> eyeAreas(const Stereo& stereo, QSize output)
{
    StereoOutputInfo info = stereo.info();
    if (stereo.swapEyes)
        std::ranges::reverse(info.eyes);
    const bool split = info.composition == Composition::SideBySide;
    // With an odd width, the second picture loses its last column.
    QRect area({0, 0},
               QSize(split ? (output.width() + 1) / 2 : output.width(), output.height()).expandedTo({1, 1}));
    std::vector<EyeArea> areas;
    for (const Eye eye : info.eyes) {
        areas.push_back({eye, area});
        area.translate(split ? area.width() : 0, 0);
    }
    return areas;
}

} // namespace knotwork
