#pragma once

#include "core/base/Progress.h"
#include "core/scene/Scene.h"

#include <QDir>

namespace knotwork {

/// By its extension. Any other file is taken for a model.
bool isSceneFile(const QString& path);

/// The folder that a scene's paths are relative to, with links resolved so that ".." means one thing.
QDir sceneFolder(const QString& scenePath);

/// Absolute, with the links in its folder resolved.
QString withRealFolder(const QString& path);

struct SceneFile {
    Scene scene; ///< its models are not imported yet
    QByteArray fingerprint;
};

SceneFile readSceneFile(const QString& path, Progress& progress);

/// Atomic. Returns the new file's fingerprint.
QByteArray writeSceneFile(const Scene& scene, const QString& path);

/// Changes whenever the file's contents do. Empty if there is no such file.
QByteArray fingerprintOfFile(const QString& path);

/// Imports the models that have no data yet. One that fails keeps its place, and says why.
void importModels(Scene& scene, Progress& progress);

/// A model file as an object. Throws if it cannot be read.
Object importModelObject(const QString& path, Progress& progress);

/// A scene that shows one model.
Scene sceneAround(Object model);

/// Takes every model's files into the scene, so that it opens anywhere.
void packModels(Scene& scene);

/// The paths of its models, their materials and textures, its pictures, and the files that its nets came
/// from.
QStringList filesUsedBy(const Scene& scene);

/// What is wrong with the scene's models, a line each.
QStringList modelWarnings(const Scene& scene);

} // namespace knotwork
