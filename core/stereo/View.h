#pragma once

#include "core/geometry/Bounds.h"
#include "core/parameters/Parameter.h"

namespace knotwork {

enum class Style : std::uint8_t { WireKnots, Surface, SurfaceKnots, Knots, Wire };

constexpr bool showsWire(Style style)
{
    return style == Style::WireKnots || style == Style::Wire;
}
constexpr bool showsSurface(Style style)
{
    return style == Style::Surface || style == Style::SurfaceKnots;
}
constexpr bool showsKnots(Style style)
{
    return style != Style::Surface && style != Style::Wire;
}
constexpr Style nextStyle(Style style)
{
    return static_cast<Style>((static_cast<int>(style) + 1) % 5);
}

enum class Colouring : std::uint8_t { Plain, Tension, Strain };

enum class Units : std::uint8_t { Metres, Millimetres };

/// What is left to decide once the scene's extent is known.
enum class Framing : std::uint8_t { Given, Fit, FitAndLookDown };

/// How a scene is looked at. Parallax and depth are in the units of the virtual screen (see Camera).
struct View {
    static constexpr Range parallaxRange{0, 3.2};
    static constexpr Range depthRange{-2.5, 20};
    static constexpr Range scaleRange{1e-12, 1e12};
    static constexpr double usualTurntable = 12;

    Style style = Style::WireKnots;
    Colouring colouring = Colouring::Plain;
    double parallax = 0.32;
    double depth = 1;
    bool autoDepth = false;
    glm::dvec3 target{0};
    glm::dquat rotation{1, 0, 0, 0};
    double scale = 1;
    Colour background{0x171a21};
    std::optional<double> turntable; // degrees per second
    Units units = Units::Metres;
    bool labels = false;
    Framing framing = Framing::Given;

    /// Centres the view on the bounds and zooms until they fill a picture of this aspect ratio.
    void fit(const Bounds& bounds, double aspect);
    /// Does what `framing` asks for.
    void frame(const Bounds& bounds, double aspect);
    void zoom(double factor);
    /// Brings what lies this far from the viewer onto the screen, or as near as the depth's range allows,
    /// and leaves one eye's picture as it is. Returns the factor by which all distances grew.
    double converge(double distance);
    /// In metres: how much of the endless floor is drawn, round the target.
    [[nodiscard]] double floorRadius() const;
    /// Turns the scene about its vertical axis, as far as the turntable goes in this time.
    void spin(double seconds);

    bool operator==(const View&) const = default;
};

/// The panel shows the rows for nets and for stereo only where there are any.
Parameters parametersOf(View& view, bool hasNets = true, bool isStereo = true);
/// As the window does it: touching the parallax or the depth ends automatic depth.
void editParameter(View& view, const QString& key, const Value& value);
/// Those of its rows that belong beside the results.
Parameters resultParameters(View& view);

} // namespace knotwork
