#include "core/stereo/StereoOutput.h"

#include "core/base/Text.h"

#include <algorithm>

namespace knotwork {

std::vector<StereoOutputInfo> stereoOutputs()
{
    // Eric Dubois's least-squares matrices, written row by row.
    const auto dubois = [](const glm::mat3& left, const glm::mat3& right) {
        return std::array{glm::transpose(left), glm::transpose(right)};
    };
    const auto redCyan = dubois({0.437, 0.449, 0.164, -0.062, -0.062, -0.024, -0.048, -0.050, -0.017},
                                {-0.011, -0.032, -0.007, 0.377, 0.761, 0.009, -0.026, -0.093, 1.234});
    const auto greenMagenta = dubois({-0.062, -0.158, -0.039, 0.284, 0.668, 0.143, -0.015, -0.027, 0.021},
                                     {0.529, 0.705, 0.024, -0.016, -0.015, -0.065, 0.009, 0.075, 0.937});
    const auto amberBlue = dubois({1.062, -0.205, 0.299, -0.026, 0.908, 0.068, -0.038, -0.173, 0.022},
                                  {-0.016, -0.123, -0.017, 0.006, 0.062, -0.017, 0.094, 0.185, 0.911});
    const std::vector both{Eye::Left, Eye::Right};
    using enum Composition;
    return {
        {"off", Text::tr("Off"), Tiles, {Eye::Centre}},
        {"left", Text::tr("Left eye"), Tiles, {Eye::Left}},
        {"right", Text::tr("Right eye"), Tiles, {Eye::Right}},
        {"anaglyph", Text::tr("Anaglyph, red/cyan"), Anaglyph, both, {1, 1}, false, redCyan},
        {"anaglyph-green-magenta",
         Text::tr("Anaglyph, green/magenta"),
         Anaglyph,
         both,
         {1, 1},
         false,
         greenMagenta},
        {"anaglyph-amber-blue", Text::tr("Anaglyph, amber/blue"), Anaglyph, both, {1, 1}, false, amberBlue},
        {"barrier", Text::tr("Parallax barrier"), Barrier, both, {1, 0}},
        {"rows", Text::tr("Interlaced rows"), Interlaced, both, {0, 1}},
        {"columns", Text::tr("Interlaced columns"), Interlaced, both, {1, 0}},
        {"checkerboard", Text::tr("Checkerboard"), Interlaced, both, {1, 1}},
        {"side-by-side", Text::tr("Side by side"), Tiles, both, {2, 1}},
        {"cross-eyed", Text::tr("Cross-eyed"), Tiles, {Eye::Right, Eye::Left}, {2, 1}},
        {"top-bottom", Text::tr("Top and bottom"), Tiles, both, {1, 2}},
        {"side-by-side-half", Text::tr("Side by side, squeezed"), Tiles, both, {2, 1}, true},
        {"top-bottom-half", Text::tr("Top and bottom, squeezed"), Tiles, both, {1, 2}, true},
        {"quilt", Text::tr("Looking Glass quilt"), Tiles, {}},
    };
}

StereoOutputInfo Stereo::info() const
{
    StereoOutputInfo info = stereoOutputs().at(static_cast<std::size_t>(output));
    if (output == StereoOutput::Quilt) {
        // The display spreads its views over about 35 degrees, which is this many times the distance between
        // two eyes.
        constexpr double spread = 6.25;
        info.grid = {quiltColumns, quiltRows};
        const int count = quiltColumns * quiltRows;
        for (int view = 0; view < count; ++view)
            info.eyes.push_back({spread * (2 * view + 1 - count) / std::max(count - 1, 1)});
    }
    return info;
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
    if (stereo.output == StereoOutput::Quilt)
        append(table, {{.key = "quiltColumns",
                        .field = &stereo.quiltColumns,
                        .label = Text::tr("Columns"),
                        .help = Text::tr("The quilt's tiles across."),
                        .range = {1, 32}},
                       {.key = "quiltRows",
                        .field = &stereo.quiltRows,
                        .label = Text::tr("Rows"),
                        .help = Text::tr("The quilt's tiles from bottom to top."),
                        .range = {1, 32}}});
    return table;
}

std::vector<EyeArea> eyeAreas(const Stereo& stereo, QSize output)
{
    StereoOutputInfo info = stereo.info();
    if (stereo.swapEyes)
        std::ranges::reverse(info.eyes);
    const bool isQuilt = stereo.output == StereoOutput::Quilt;
    const glm::ivec2 grid = info.composition == Composition::Tiles ? info.grid : glm::ivec2(1);
    // With an odd size, the second picture loses its last line. A quilt leaves a strip empty, as its readers
    // expect.
    const glm::ivec2 tile = glm::max(
        (glm::ivec2(output.width(), output.height()) + (isQuilt ? glm::ivec2(0) : grid - 1)) / grid, 1);
    glm::ivec2 drawn = info.squeezed ? tile * grid : tile;
    if (isQuilt && stereo.quiltAspect)
        drawn.x = std::max(1, qRound(*stereo.quiltAspect * tile.y));
    std::vector<EyeArea> areas;
    for (const Eye eye : info.eyes) {
        const int number = static_cast<int>(areas.size()) % (grid.x * grid.y);
        const int top = number / grid.x * tile.y;
        areas.push_back(
            {eye,
             {number % grid.x * tile.x, isQuilt ? output.height() - top - tile.y : top, tile.x, tile.y},
             {drawn.x, drawn.y},
             stereo.output == StereoOutput::Off});
    }
    return areas;
}

std::vector<EyeArea> eyeAreasAt(const Stereo& stereo, QSize output, QPointF point)
{
    std::vector<EyeArea> areas = eyeAreas(stereo, output);
    std::erase_if(areas, [&](const EyeArea& area) { return !QRectF(area.area).contains(point); });
    if (areas.size() == 2 && areas[0].area == areas[1].area)
        areas.insert(areas.begin(), {Eye::Centre, areas[0].area});
    return areas;
}

} // namespace knotwork
