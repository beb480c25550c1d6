#include "ui/render/Shot.h"

#include "core/base/Interruption.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/FilmWriter.h"
#include "core/simulation/Depths.h"
#include "core/simulation/Simulation.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace knotwork {
namespace {

/// All that a film will show, so that one framing serves throughout.
Bounds boundsOfFilm(const Scene& scene, const Shot& shot, Progress& progress)
{
    Simulation simulation(scene);
    Bounds bounds = simulation.frame().boundsOf(scene);
    for (int frame = 0; shot.subject == Shot::Subject::Simulation && frame < shot.frames; ++frame) {
        simulation.step(1, progress);
        bounds.include(simulation.frame().boundsOf(scene));
    }
    if (shot.subject == Shot::Subject::Turntable || scene.view.turntable) {
        const double radius = 0.45 * std::hypot(bounds.size().x, bounds.size().z);
        const glm::dvec3 reach(radius, 0, radius);
        bounds.include({bounds.centre() - reach, bounds.centre() + reach});
    }
    return bounds;
}

} // namespace

Shot Shot::suitedTo(const QString& path) const
{
    Shot shot = *this;
    const QString suffix = QFileInfo(path).suffix().toLower();
    shot.transparent = transparent && suffix == "png";
    if (framesShown == 0)
        shot.framesShown = suffix == "gif" ? 20 : framesPerSecond; // a GIF counts in hundredths of a second
    else if (suffix == "gif") // and players stretch a delay of one hundredth to ten
        shot.framesShown = std::min(framesShown, framesPerSecond / 2);
    const QRegularExpressionMatch quilt = QRegularExpression(R"(_qs([1-9]\d?)x([1-9]\d?)a(\d(\.\d+)?))")
                                              .match(QFileInfo(path).completeBaseName());
    if (suffix == "jps")
        shot.stereo = {StereoOutput::CrossEyed};
    else if (quilt.hasMatch())
        shot.stereo = {StereoOutput::Quilt, stereo.swapEyes, quilt.captured(1).toInt(),
                       quilt.captured(2).toInt(), quilt.captured(3).toDouble()};
    return shot;
}

QString Shot::nameEnding() const
{
    return stereo.output == StereoOutput::Quilt ? QString("_qs%1x%2a%3")
                                                      .arg(stereo.quiltColumns)
                                                      .arg(stereo.quiltRows)
                                                      .arg(aspect(), 0, 'g', 3)
                                                : QString();
}

void Shot::frame(View& view, const Bounds& bounds) const
{
    if (view.framing == Framing::Given && narrows)
        view.narrow(bounds, static_cast<double>(width) / height, aspect());
    view.frame(bounds, aspect());
}

RenderRequest Shot::request(Scene scene, Frame shown) const
{
    frame(scene.view, shown.boundsOf(scene));
    return framedRequest(std::move(scene), std::move(shown));
}

RenderRequest Shot::framedRequest(Scene scene, Frame frame) const
{
    if (scene.view.autoDepth && stereo.output != StereoOutput::Off)
        Viewing().adjust(scene.view, depthsOf(scene, frame, aspect()));
    const double lines = eyeAreas(stereo, {width, height})[0].size.height();
    return {.scene = std::move(scene),
            .frame = std::make_shared<const Frame>(std::move(frame)),
            .stereo = stereo,
            .size = {width, height},
            .pixelRatio = std::max(1.0, lines / 960),
            .transparent = transparent};
}

Parameters parametersOf(Shot& shot, bool isFilm)
{
    Parameters table = parametersOf(shot.stereo);
    append(table, {{.key = "width",
                    .field = &shot.width,
                    .label = Text::tr("Width"),
                    .help = Text::tr("Of the whole picture."),
                    .range = {1, limits::imageSide},
                    .unit = "px"},
                   {.key = "height",
                    .field = &shot.height,
                    .label = Text::tr("Height"),
                    .help = Text::tr("Of the whole picture."),
                    .range = {1, limits::imageSide},
                    .unit = "px"},
                   {.key = "transparent",
                    .field = &shot.transparent,
                    .label = Text::tr("Transparent"),
                    .help = Text::tr("Leaves out the background of a PNG.")}});
    if (isFilm)
        append(table,
               {{.key = "subject",
                 .field = Choice(&shot.subject, {{"simulation", Text::tr("Simulation")},
                                                 {"turntable", Text::tr("Turntable")}}),
                 .label = Text::tr("Record"),
                 .help = Text::tr(
                     "The simulation from where it is now, or one turn round the scene as it stands.")},
                {.key = "frames",
                 .field = &shot.frames,
                 .label = Text::tr("Frames"),
                 .help = Text::tr("The length of the film. 60 frames make a second."),
                 .range = {1, 1e6}}});
    return table;
}

void recordFilm(Scene scene, const Shot& shot, const QString& path,
                const std::function<QImage(const RenderRequest&)>& draw, Progress& progress)
{
    const Interruption interruption(progress); // so that the film's hidden folder goes
    FilmWriter film(path, {shot.width, shot.height}, shot.framesShown, shot.stereo);
    Simulation simulation(scene);
    shot.frame(scene.view, scene.view.framing == Framing::Given ? simulation.frame().boundsOf(scene)
                                                                : boundsOfFilm(scene, shot, progress));
    if (shot.subject == Shot::Subject::Turntable)
        scene.view.turntable = 360.0 * framesPerSecond / shot.frames;
    for (int frame = 0; frame < shot.frames;) {
        const int stride = std::min(framesPerSecond / shot.framesShown, shot.frames - frame);
        frame += stride;
        simulation.step(shot.subject == Shot::Subject::Simulation ? stride : 0, progress);
        scene.view.spin(static_cast<double>(stride) / framesPerSecond);
        const RenderRequest request = shot.framedRequest(scene, simulation.frame());
        scene.view = request.scene.view;
        film.add(draw(request));
        progress.report(static_cast<double>(frame) / shot.frames);
        progress.throwIfCancelled();
    }
    film.finish();
}

} // namespace knotwork
