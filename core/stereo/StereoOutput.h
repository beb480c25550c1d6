#pragma once

#include "core/stereo/Camera.h"

#include <QRect>

namespace knotwork {

enum class StereoOutput : std::uint8_t { Off, Left, Right, Barrier, Anaglyph, SideBySide, CrossEyed };

/// How the eyes' pictures become one. compose.frag has a branch for each.
enum class Composition : std::uint8_t { Single, Barrier, Anaglyph, SideBySide };

struct StereoOutputInfo {
    QString key;
    QString label;
    Composition composition;
    std::vector<Eye> eyes; ///< in the order that the composition takes them
    /// For an anaglyph: what each eye adds to the output, in linear RGB.
    std::array<glm::mat3, 2> mix{};
};

/// The table of outputs, in the order of StereoOutput.
std::vector<StereoOutputInfo> stereoOutputs();

/// The choice of output. It belongs to the machine, not to the scene.
struct Stereo {
    StereoOutput output = StereoOutput::Off;
    bool swapEyes = false;

    [[nodiscard]] StereoOutputInfo info() const;
    [[nodiscard]] bool hasTwoEyes() const { return info().eyes.size() == 2; }

    bool operator==(const Stereo&) const = default;
};

Parameters parametersOf(Stereo& stereo);

/// Where one eye's picture lies in the output, in pixels from the top left.
struct EyeArea {
    Eye eye;
    QRect area;

    [[nodiscard]] Camera camera(const View& view) const { return {view, eye, {area.width(), area.height()}}; }
    [[nodiscard]] double aspect() const { return static_cast<double>(area.width()) / area.height(); }
};

/// One or two areas of equal size, with the swap applied.
std::vector<EyeArea> eyeAreas(const Stereo& stereo, QSize output);

} // namespace knotwork
