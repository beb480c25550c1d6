#include "core/io/SceneWriter.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/io/AssetFormat.h"
#include "core/io/NetFormat.h"
#include "core/io/SceneReader.h"

#include <QLocale>

namespace knotwork {
namespace {

OrderedJson writeObject(Object& object, const QDir& folder)
{
    OrderedJson json{{"type", toJson(object.type().key)}};
    writeTable(parametersOf(object), json);
    std::visit(Overloaded{[&](const Net& net) { writeNetLists(net, json, folder); },
                          [&](const Model& model) { writeAsset(model, json, folder); }, [](const Solid&) {},
                          [&](const Walk& walk) {
                              if (walk.playhead.played)
                                  json["pose"]["played"] = toJson(*walk.playhead.played);
                          }},
               object.body);
    return json;
}

} // namespace

QByteArray formatScene(Scene scene, const QDir& folder)
{
    OrderedJson json{{"format", "knotwork"}, {"version", sceneFormatVersion}, {"frame", scene.frame}};
    writeTable(parametersOf(scene.world), json["world"]);
    writeTable(parametersOf(scene.view), json["view"]);
    json["objects"] = OrderedJson::array();
    for (Object& object : scene.objects)
        json["objects"].push_back(writeObject(object, folder));

    QByteArray text = formatJson(json);
    if (text.size() > limits::sceneBytes) // it could never be opened again
        throw Error(Text::tr("The file has %1, and the limit is %2.")
                        .arg(QLocale().formattedDataSize(text.size()),
                             QLocale().formattedDataSize(limits::sceneBytes)));
    return text;
}

} // namespace knotwork
