#include "core/io/SceneFiles.h"

#include "core/assets/ImportProcess.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/SceneReader.h"
#include "core/io/SceneWriter.h"
#include "core/scene/SceneEdits.h"

#include <QCryptographicHash>
#include <future>

namespace knotwork {
namespace {

constexpr auto fingerprintKind = QCryptographicHash::Md5; // against accidents, not forgery

std::future<QByteArray> startFingerprint(const QByteArray& text)
{
    return std::async(std::launch::async,
                      [&text] { return QCryptographicHash::hash(text, fingerprintKind); });
}

} // namespace

QString withRealFolder(const QString& path)
{
    const QFileInfo info(path);
    const QString folder = info.absoluteDir().canonicalPath();
    return folder.isEmpty() ? info.absoluteFilePath() : QDir(folder).filePath(info.fileName());
}

bool isSceneFile(const QString& path)
{
    return path.endsWith(".knotwork", Qt::CaseInsensitive);
}

QDir sceneFolder(const QString& scenePath)
{
    const QString real = QFileInfo(scenePath).canonicalFilePath();
    return QFileInfo(real.isEmpty() ? withRealFolder(scenePath) : real).absoluteDir();
}

SceneFile readSceneFile(const QString& path, Progress& progress)
{
    const QByteArray text = readFile(path, limits::sceneBytes);
    std::future<QByteArray> fingerprint = startFingerprint(text);
    try {
        return {parseScene(text, sceneFolder(path), progress), fingerprint.get()};
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

QByteArray writeSceneFile(const Scene& scene, const QString& path)
{
    const QByteArray text = formatScene(scene, sceneFolder(path));
    std::future<QByteArray> fingerprint = startFingerprint(text);
    writeFiles({{path, text}});
    return fingerprint.get();
}

QByteArray fingerprintOfFile(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(fingerprintKind);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

void importModels(Scene& scene, Progress& progress)
{
    std::vector<const Asset*> done;
    for (Object& object : scene.objects) {
        Asset* model = object.asset();
        if (!model || model->data)
            continue;
        if (const auto twin = std::ranges::find(done, model->source, &Asset::source); twin != done.end()) {
            model->data = (*twin)->data;
            model->problem = (*twin)->problem;
            continue;
        }
        try {
            model->data = importModel(model->source, progress);
        } catch (const Error& error) {
            model->problem = error.message();
        }
        done.push_back(model);
    }
}

Object importModelObject(const QString& path, Progress& progress)
{
    Model model{{{withRealFolder(path)}}};
    model.data = importModel(model.source, progress);
    return {.name = QFileInfo(path).completeBaseName(), .body = model};
}

Scene sceneAround(Object model)
{
    Scene scene{.view = {.style = Style::Surface, .framing = Framing::FitAndLookDown}};
    addObject(scene, std::move(model));
    return scene;
}

void packModels(Scene& scene)
{
    QHash<QString, QByteArray> contents; // by path, so that a file which is shared is read and held once
    for (Object& object : scene.objects) {
        Asset* model = object.asset();
        if (!model || !model->source.packed.isEmpty())
            continue;
        if (!model->data)
            throw Error(object.name,
                        Text::tr("A missing model cannot be packed. Locate it or delete it first."));
        for (const auto& [name, path] : model->data->sources.asKeyValueRange()) {
            if (!contents.contains(path))
                contents.insert(path, readFile(path, limits::sceneBytes));
            model->source.packed.insert(name, contents.value(path));
        }
    }
}

QStringList filesUsedBy(const Scene& scene)
{
    QStringList paths;
    for (const Object& object : scene.objects) {
        if (const auto* net = object.as<Net>(); net && !net->importedFrom.isEmpty())
            paths << net->importedFrom;
        if (const Asset* asset = object.asset(); asset && asset->source.packed.isEmpty())
            paths << asset->source.path << asset->source.located.values()
                  << (asset->data ? asset->data->sources.values() : QStringList());
    }
    paths.removeDuplicates();
    return paths;
}

QStringList modelWarnings(const Scene& scene)
{
    QStringList lines;
    for (const Object& object : scene.objects) {
        for (const QString& repair : object.as<Net>() ? object.as<Net>()->repairLines() : QStringList())
            lines << object.name + ": " + repair;
        const Asset* model = object.asset();
        if (model && !model->data && object.as<Net>())
            lines << object.name + ": " + model->problem;
        else if (model && !model->data)
            lines << Text::tr("The model \"%1\" is not shown. %2").arg(object.name, model->problem);
        else if (model)
            for (const ImportNote& note : model->data->warnings)
                lines << object.name + ": " + note.text();
    }
    return lines;
}

} // namespace knotwork
