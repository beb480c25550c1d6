#include "app/Command.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/PictureFile.h"
#include "ui/render/HeadlessContext.h"
#include "ui/render/Renderer.h"

#include <QRegularExpression>
#include <future>

namespace knotwork {
namespace {

QSize parseSize(const QString& text)
{
    const QRegularExpressionMatch match = QRegularExpression("^(\\d+) *[xX×] *(\\d+)$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::imageSide)
        throw UsageError("--size",
                         Text::tr("Expected a size such as 1280x960, at most %1 a side, but found %2.")
                             .arg(limits::imageSide)
                             .arg(text));
    return size;
}

Stereo parseStereo(const Invocation& invocation)
{
    Stereo stereo{.swapEyes = invocation.has("swap-eyes")};
    if (const Parameter row = parametersOf(stereo).front(); !row.accept(invocation.text("stereo")))
        throw UsageError(
            "--stereo", Text::tr("Expected %1, but found %2.").arg(row.allowed(), invocation.text("stereo")));
    return stereo;
}

OrderedJson runRender(const Invocation& invocation)
{
    invocation.require("output");
    for (const QString& path : invocation.all("output"))
        if (!isPictureFile(path))
            throw UsageError(path, Text::tr("The name of the output must end in %1.").arg(".png, .jpg"));
    RenderRequest request{.stereo = parseStereo(invocation), .size = parseSize(invocation.text("size"))};
    request.pixelRatio = std::max(1.0, request.size.height() / 960.0);

    // Starting the graphics driver takes as long as reading a small model, so the two overlap.
    OrderedJson report;
    auto loading = std::async(std::launch::async, [&] {
        request.scene = invocation.loadScene();
        if (invocation.has("settle"))
            invocation.settle(request.scene, report);
        const double aspect = eyeAreas(request.stereo, request.size)[0].aspect();
        request.frame = std::make_shared<const Frame>(invocation.advance(request.scene, aspect, report));
    });
    const HeadlessContext context;
    loading.get();
    const QImage picture = Renderer().picture(request);

    std::vector<OutputFile> outputs;
    for (const QString& path : invocation.all("output"))
        outputs.push_back(encodePicture(picture, path));
    writeFiles(outputs);
    return report;
}

} // namespace

Command renderCommand()
{
    Stereo stereo;
    return {"render",
            "FILE -o PICTURE [--size WxH] [--stereo OUTPUT] [--frames N] [--settle]",
            Text::tr("Draw a scene or a model into a picture."),
            {{{"o", "output"}, Text::tr("The picture to write: PNG or JPEG."), "PICTURE"},
             {"size", Text::tr("The picture's size in pixels. The default is 1280x960."), "WxH", "1280x960"},
             {"stereo", Text::tr("The stereo output: %1.").arg(parametersOf(stereo).front().allowed()),
              "OUTPUT", "off"},
             {"swap-eyes", Text::tr("Exchange the left and the right eye.")},
             framesOption(),
             {"settle", Text::tr("Find the rest shape first.")}},
            runRender};
}

} // namespace knotwork
