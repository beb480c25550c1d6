#include "core/io/SceneWriter.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/LoadFormat.h"
#include "core/io/ObjectFormat.h"
#include "core/io/SceneReader.h"

#include <QLocale>

namespace knotwork {

QByteArray formatScene(Scene scene, const QDir& folder)
{
    OrderedJson json{{"format", "knotwork"}, {"version", sceneFormatVersion}, {"frame", scene.frame}};
    writeTable(parametersOf(scene.world), json["world"]);
    scene.view.zoom(1 / scene.view.narrowing.zoom);
    writeTable(parametersOf(scene.view), json["view"]);
    if (scene.project != Project())
        writeTable(parametersOf(scene.project), json["project"]);
    if (scene.checks != Checks())
        writeTable(parametersOf(scene.checks), json["checks"]);
    if (!scene.cases.empty())
        json["cases"] = writeCases(scene);
    json["objects"] = OrderedJson::array();
    for (std::size_t i = 0; i < scene.objects.size(); ++i)
        json["objects"].push_back(
            writeObject(scene.objects[i], {folder, std::span(scene.objects).first(i), scene.objects}));

    QByteArray text = formatJson(json);
    if (text.size() > limits::sceneBytes) // it could never be opened again
        throw Error(Text::tr("The file has %1, and the limit is %2.")
                        .arg(QLocale().formattedDataSize(text.size()),
                             QLocale().formattedDataSize(limits::sceneBytes)));
    return text;
}

} // namespace knotwork
