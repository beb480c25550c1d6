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

enum class Colouring : std::uint8_t { Plain, Tension, Strain, Stress };

enum class Units : std::uint8_t { Metres, Millimetres, Feet };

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
    bool orthographic = false; ///< only while stereo is off
    bool pins = true;
    Colour background{0x171a21};
    std::optional<double> turntable; // degrees per second
    Units units = Units::Metres;
    bool labels = false;
    Framing framing = Framing::Given;

    /// The part of `scale` that comes from an output such as side by side. It is not saved.
    struct Narrowing {
        double zoom = 1;
        double eyeAspect = 0;

        bool operator==(const Narrowing&) const = default;
    } narrowing;

    /// From above and to one side, so that a level net and a hanging one both show their form.
    static glm::dquat threeQuarter();

    /// Turns the scene about its vertical axis, and tips it towards the viewer. Angles are in radians.
    void turn(double around, double over);
    /// Centres the view on the bounds and zooms until they fill a picture of this aspect ratio.
    void fit(const Bounds& bounds, double aspect);
    /// Does what `framing` asks for.
    void frame(const Bounds& bounds, double aspect);
    /// Zooms out until each eye's narrow picture shows as much of the bounds as a wide one would, or back in
    /// again if it is not narrower.
    void narrow(const Bounds& bounds, double wideAspect, double eyeAspect);
    [[nodiscard]] bool isNarrowedFor(double wideAspect, double eyeAspect) const
    {
        return narrowing.eyeAspect == (eyeAspect < wideAspect ? eyeAspect : 0);
    }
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

/// What a view looks at, and how. The panel leaves out or greys the rows that would do nothing.
struct ViewContents {
    bool nets = true;
    bool styled = true; ///< something follows the style
    bool stereo = true;
};

Parameters parametersOf(View& view, const ViewContents& contents = {});
/// The one way in which the window and the command line set a parameter of the view. Setting the parallax or
/// the depth for a stereo picture ends automatic depth.
void editParameter(View& view, const QString& key, const Value& value, bool isStereo = true);
/// Those of its rows that belong beside the results.
Parameters resultParameters(View& view);

} // namespace knotwork
