#include "core/stereo/View.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/stereo/Camera.h"

#include <algorithm>

namespace knotwork {
namespace {

/// The scale at which the bounds fill a picture of this aspect ratio, about the view's target.
double scaleToFill(const View& view, const Bounds& bounds, double aspect)
{
    // A corner c shows while |c.y| scale <= slope (distance - c.z scale), and likewise in x.
    constexpr double fill = 0.92;
    const double slope = fill * Camera::screenHeight / 2 / Camera::screenDistance;
    double reach = 0;
    for (const glm::dvec3& corner : bounds.corners()) {
        const glm::dvec3 c = glm::normalize(view.rotation) * (corner - view.target);
        reach =
            std::max({reach, std::abs(c.x) / (slope * aspect) + c.z, std::abs(c.y) / slope + c.z, 2 * c.z});
    }
    return (Camera::screenDistance + view.depth) / reach;
}

} // namespace

glm::dquat View::threeQuarter()
{
    View view;
    view.turn(glm::radians(30.0), glm::radians(30.0));
    return view.rotation;
}

void View::turn(double around, double over)
{
    rotation = glm::normalize(glm::angleAxis(over, glm::dvec3(1, 0, 0)) * rotation *
                              glm::angleAxis(around, glm::dvec3(0, 1, 0)));
    orthographic = false;
}

void View::fit(const Bounds& bounds, double aspect)
{
    target = limits::within(bounds.centre());
    scale = 1;
    narrowing = {};
    if (bounds.diagonal() > 0)
        zoom(scaleToFill(*this, bounds, aspect));
}

void View::narrow(const Bounds& bounds, double wideAspect, double eyeAspect)
{
    zoom(1 / narrowing.zoom);
    narrowing = {.eyeAspect = eyeAspect < wideAspect ? eyeAspect : 0};
    if (eyeAspect >= wideAspect || bounds.diagonal() == 0)
        return;
    constexpr double shared = 0.94; // of each eye's width; the rest is room for the disparity
    const double overflow = std::max(1.0, scale / scaleToFill(*this, bounds, wideAspect));
    narrowing.zoom = std::min(1.0, overflow * scaleToFill(*this, bounds, shared * eyeAspect) / scale);
    zoom(narrowing.zoom);
}

void View::frame(const Bounds& bounds, double aspect)
{
    if (framing == Framing::FitAndLookDown)
        rotation = glm::angleAxis(glm::radians(25.0), glm::dvec3(1, 0, 0));
    if (framing != Framing::Given)
        fit(bounds, aspect);
    framing = Framing::Given;
}

void View::zoom(double factor)
{
    scale = std::clamp(scale * factor, scaleRange.min, scaleRange.max);
}

double View::converge(double distance)
{
    const double before = Camera::screenDistance + depth;
    depth = std::clamp(before * Camera::screenDistance / distance - Camera::screenDistance, depthRange.min,
                       depthRange.max);
    const double factor = (Camera::screenDistance + depth) / before;
    zoom(factor);
    return factor;
}

double View::floorRadius() const
{
    return (Camera::screenDistance + depth) / 2.8 / scale;
}

void editParameter(View& view, const QString& key, const Value& value, bool isStereo)
{
    setParameter(parametersOf(view), key, value);
    if (isStereo && (key == "parallax" || key == "depth"))
        view.autoDepth = false;
    else if (key == "target" || key == "scale")
        view.framing = Framing::Given;
    else if (key == "rotation")
        view.framing = std::min(view.framing, Framing::Fit);
}

void View::spin(double seconds)
{
    if (turntable)
        rotation = glm::normalize(rotation *
                                  glm::angleAxis(glm::radians(*turntable * seconds), glm::dvec3(0, 1, 0)));
}

Parameters resultParameters(View& view)
{
    return {{.key = "units",
             .field = Choice(&view.units, {{"m", "m, N"}, {"mm", "mm, kN"}, {"ft", "ft, lbf"}}),
             .label = Text::tr("Units"),
             .help = Text::tr("The units in which results are shown.")},
            {.key = "labels",
             .field = &view.labels,
             .label = Text::tr("Labels"),
             .help = Text::tr("Shows the cut list's labels on ropes and anchors.")}};
}

Parameters parametersOf(View& view, const ViewContents& contents)
{
    Parameters table{
        {.key = "style",
         .field = Choice(&view.style, {{"wire-knots", Text::tr("Wire and knots")},
                                       {"surface", Text::tr("Surface")},
                                       {"surface-knots", Text::tr("Surface and knots")},
                                       {"knots", Text::tr("Knots")},
                                       {"wire", Text::tr("Wire")}}),
         .label = Text::tr("Style"),
         .help = Text::tr("How nets and models are drawn."),
         .appears = greyedUnless(contents.styled)},
        {.key = "colouring",
         .field = Choice(&view.colouring, {{"plain", Text::tr("Plain")},
                                           {"tension", Text::tr("Tension")},
                                           {"strain", Text::tr("Strain")},
                                           {"stress", Text::tr("Stress")}}),
         .label = Text::tr("Colour by"),
         .help = Text::tr(
             "Colours threads by what they carry. Stress is the pull on a metre of width. A classic net has only strain."),
         .appears = inPanelIf(contents.nets || view.colouring != Colouring::Plain)},
        {.key = "autoDepth",
         .field = &view.autoDepth,
         .label = Text::tr("Auto depth"),
         .help = Text::tr("Sets the parallax and the depth so that stereo stays comfortable while you zoom."),
         .appears = inPanelIf(contents.stereo)},
        {.key = "parallax",
         .field = &view.parallax,
         .label = Text::tr("Parallax"),
         .help = Text::tr(
             "The distance between the eyes, where the screen is 1.2 high. More gives stronger stereo."),
         .range = View::parallaxRange,
         .slider = SliderRange{0, 1.6},
         .appears = greyedUnless(contents.stereo)},
        {.key = "depth",
         .field = &view.depth,
         .label = Text::tr("Depth"),
         .help = Text::tr("How far the scene lies behind the screen, where the screen is 1.2 high."),
         .range = View::depthRange,
         .slider = SliderRange{-2, 5}},
        {.key = "target",
         .field = &view.target,
         .label = Text::tr("Target"),
         .help = Text::tr("The point in the middle of the view."),
         .range = {-limits::coordinate, limits::coordinate},
         .unit = "m",
         .appears = Appears::InFileOnly},
        {.key = "rotation",
         .field = &view.rotation,
         .label = Text::tr("Rotation"),
         .help = Text::tr("How the scene is turned about the target."),
         .appears = Appears::InFileOnly},
        {.key = "scale",
         .field = &view.scale,
         .label = Text::tr("Scale"),
         .help = Text::tr("The zoom: screen units per metre."),
         .range = View::scaleRange,
         .appears = Appears::InFileOnly},
        {.key = "orthographic",
         .field = &view.orthographic,
         .label = Text::tr("Orthographic"),
         .help = Text::tr("Draws without perspective, while stereo is off."),
         .appears = Appears::InFileOnly},
        {.key = "pins",
         .field = &view.pins,
         .label = Text::tr("Pins and Loads"),
         .help = Text::tr("Marks pinned and loaded knots in the styles that show no other knots."),
         .appears = Appears::InFileOnly},
        {.key = "background",
         .field = &view.background,
         .label = Text::tr("Background"),
         .help = Text::tr("The colour behind the scene.")},
        {.key = "turntable",
         .field = OptionalNumber{&view.turntable, View::usualTurntable},
         .label = Text::tr("Turntable"),
         .help = Text::tr("Turns the view steadily about the vertical axis."),
         .range = {-360, 360},
         .unit = "°/s",
         .slider = SliderRange{-60, 60}},
    };
    for (Parameter row : resultParameters(view)) {
        row.appears = Appears::InFileOnly;
        table.push_back(row);
    }
    return table;
}

} // namespace knotwork
