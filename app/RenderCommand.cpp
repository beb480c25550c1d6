#include "app/Command.h"
#include "app/TerminalProgress.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/FilmWriter.h"
#include "core/io/PictureFile.h"
#include "ui/render/HeadlessContext.h"
#include "ui/render/Shot.h"
#include "ui/viewport/ResultMarks.h"

#include <QRegularExpression>

#include <future>

namespace knotwork {
namespace {

std::pair<int, int> parsePair(const Invocation& invocation, const QString& option, const QString& example,
                              int most)
{
    const QString text = invocation.text(option);
    const QRegularExpressionMatch match = QRegularExpression("^(\\d+) *[xX×] *(\\d+)$").match(text);
    const std::pair pair(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(pair.first, pair.second) < 1 || std::max(pair.first, pair.second) > most)
        throw UsageError("--" + option,
                         Text::tr("Expected a size such as %3, at most %1 a side, but found %2.")
                             .arg(QString::number(most), text, example));
    return pair;
}

Shot parseShot(const Invocation& invocation, const QString& path)
{
    Shot shot{.stereo = {invocation.has("quilt") ? StereoOutput::Quilt : StereoOutput::Off,
                         invocation.has("swap-eyes")},
              .transparent = invocation.has("transparent"),
              .subject = invocation.has("turntable") ? Shot::Subject::Turntable : Shot::Subject::Simulation,
              .framesShown = invocation.wholeNumber("fps", {1, framesPerSecond}, 0)};
    if (const Parameter row = parametersOf(shot.stereo).front();
        invocation.has("stereo") && !row.accept(invocation.text("stereo")))
        throw UsageError(
            "--stereo", Text::tr("Expected %1, but found %2.").arg(row.allowed(), invocation.text("stereo")));
    if (shot.framesShown > 0 && framesPerSecond % shot.framesShown != 0)
        throw UsageError(
            "--fps", Text::tr("Expected %1, but found %2.")
                         .arg(Text::tr("one of %1").arg("60, 30, 20, 15, 12, 10"), invocation.text("fps")));
    if (isFilmFile(path)) {
        if (!invocation.has("turntable"))
            invocation.require("frames");
        shot.frames = invocation.wholeNumber("frames", {1, 1e6}, shot.frames);
    } else if (!isPictureFile(path)) {
        throw UsageError(
            path, Text::tr("The name of the output must end in %1.").arg(".png, .jpg, .jps, .mp4, .gif"));
    }
    shot = shot.suitedTo(path);
    if (invocation.has("quilt"))
        std::tie(shot.stereo.quiltColumns, shot.stereo.quiltRows) = parsePair(invocation, "quilt", "8x6", 32);
    if (invocation.has("size"))
        std::tie(shot.width, shot.height) = parsePair(invocation, "size", "1280x960", limits::imageSide);
    else if (shot.stereo.output == StereoOutput::Quilt)
        shot.width = shot.height = 3360;
    return shot;
}

OrderedJson runRender(Invocation& invocation)
{
    invocation.require("output");
    const QStringList paths = invocation.all("output");
    std::vector<Shot> shots(paths.size());
    std::ranges::transform(paths, shots.begin(),
                           [&](const QString& path) { return parseShot(invocation, path); });
    const bool isFilm = std::ranges::any_of(paths, isFilmFile);
    if (isFilm && paths.size() > 1)
        throw UsageError("-o", Text::tr("A film must be the only output."));

    // Starting the graphics driver takes as long as reading a small model, so the two overlap.
    OrderedJson report{{"frames", shots[0].frames}};
    Scene scene;
    Frame frame;
    auto loading = std::async(std::launch::async, [&] {
        scene = invocation.loadScene();
        if (invocation.has("case")) {
            showLoads(invocation.settle(scene, report).cases.back().shown->settlement, scene);
        } else if (invocation.has("settle")) {
            scene.cases.clear();
            invocation.settle(scene, report);
        }
        if (!isFilm)
            frame = invocation.advance(scene, report);
    });
    const HeadlessContext context;
    loading.get();

    for (Shot& shot : shots)
        shot.narrows = scene.view.autoDepth; // a view that is all set by hand is drawn as it is

    Renderer renderer;
    TerminalProgress progress(Text::tr("Drawing…"));
    if (isFilm) {
        invocation.requireSpared(filesGivingWayTo(paths[0], shots[0].pictureCount()));
        recordFilm(
            scene, shots[0], paths[0],
            [&](const RenderRequest& request) { return renderer.picture(request, progress); }, progress);
        return report;
    }
    std::vector<OutputFile> outputs;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        Scene framed = scene;
        shots[i].frame(framed.view, frame.boundsOf(scene));
        invocation.spin(framed.view);
        outputs.push_back(encodePicture(renderer.picture(shots[i].framedRequest(framed, frame)), paths[i]));
    }
    invocation.write(outputs);
    return report;
}

} // namespace

Command renderCommand()
{
    Stereo stereo;
    return {
        "render",
        "FILE -o PICTURE [--size WxH] [--stereo OUTPUT] [--frames N] [--settle]",
        Text::tr("Draw a scene or a model into a picture or a film."),
        {{{"o", "output"},
          Text::tr("A picture (PNG, JPEG, JPS) or a film (MP4, GIF, NAME-####.png)."),
          "PICTURE"},
         {"size", Text::tr("The picture's size in pixels. The default is 1280x960."), "WxH"},
         {"stereo", Text::tr("The stereo output: %1.").arg(parametersOf(stereo).front().allowed()), "OUTPUT"},
         caseOption(),
         {"swap-eyes", Text::tr("Exchange the left and the right eye.")},
         {"quilt", Text::tr("The columns and rows of a quilt. The default is 8x6."), "CxR"},
         {"transparent", Text::tr("Leaves out the background of a PNG.")},
         framesOption(),
         {"turntable", Text::tr("Film one turn round the scene, in place of the simulation.")},
         {"fps", Text::tr("The film's pictures in a second. The default is 60, or 20 for GIF."), "N"},
         {"settle", Text::tr("Find the rest shape first.")}},
        runRender};
}

} // namespace knotwork
