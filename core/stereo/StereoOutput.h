#pragma once

#include "core/parameters/Parameter.h"
#include "core/stereo/Camera.h"

#include <QRect>

namespace knotwork {

enum class StereoOutput : std::uint8_t {
    Off,
    Left,
    Right,
    Anaglyph,
    AnaglyphGreenMagenta,
    AnaglyphAmberBlue,
    Barrier,
    Rows,
    Columns,
    Checkerboard,
    SideBySide,
    CrossEyed,
    TopBottom,
    SideBySideHalf,
    TopBottomHalf,
    Quilt
};

/// How the eyes' pictures become one. compose.frag has a branch for each.
enum class Composition : std::uint8_t { Tiles, Barrier, Interlaced, Anaglyph };

struct StereoOutputInfo {
    QString key;
    QString label;
    Composition composition;
    std::vector<Eye> eyes; ///< in the order that the composition takes them
    /// For tiles: how many across and down. When interlaced: whether columns count, and whether rows do.
    glm::ivec2 grid{1};
    bool squeezed = false; ///< each tile holds a picture as large as the whole
    /// For an anaglyph: what each eye adds to the output, in linear RGB.
    std::array<glm::mat3, 2> mix{};

    /// Whether it works only if each pixel lands on its own pixel of the screen.
    [[nodiscard]] bool isPixelExact() const
    {
        return composition == Composition::Barrier || composition == Composition::Interlaced;
    }
};

/// The table of outputs, in the order of StereoOutput.
std::vector<StereoOutputInfo> stereoOutputs();

/// The choice of output. It belongs to the machine, not to the scene.
struct Stereo {
    StereoOutput output = StereoOutput::Off;
    bool swapEyes = false;
    int quiltColumns = 8;
    int quiltRows = 6;
    std::optional<double> quiltAspect; ///< of each view, if it is not that of its tile

    [[nodiscard]] StereoOutputInfo info() const;
    [[nodiscard]] bool hasTwoEyes() const { return output > StereoOutput::Right; }
    bool operator==(const Stereo&) const = default;
};

Parameters parametersOf(Stereo& stereo);

/// One eye's picture, and where it lies in the output, in pixels from the top left.
struct EyeArea {
    Eye eye;
    QRect area;
    QSize size = area.size(); ///< as it is drawn, before any squeezing
    bool mono = false;        ///< stereo is off

    [[nodiscard]] Camera camera(const View& view) const
    {
        return {view, eye, {size.width(), size.height()}, mono};
    }
    [[nodiscard]] double aspect() const { return static_cast<double>(size.width()) / size.height(); }
    [[nodiscard]] QPointF toPicture(QPointF inOutput) const
    {
        return {(inOutput.x() - area.left()) * size.width() / area.width(),
                (inOutput.y() - area.top()) * size.height() / area.height()};
    }
    [[nodiscard]] QPointF toOutput(QPointF inPicture) const
    {
        return {area.left() + inPicture.x() * area.width() / size.width(),
                area.top() + inPicture.y() * area.height() / size.height()};
    }
};

/// Areas of equal size, with the swap applied.
std::vector<EyeArea> eyeAreas(const Stereo& stereo, QSize output);

/// Those that hold a point. Where two overlap, people aim at the fused picture between them, so that comes
/// first.
std::vector<EyeArea> eyeAreasAt(const Stereo& stereo, QSize output, QPointF point);

} // namespace knotwork
