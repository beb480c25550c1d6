#pragma once

#include "ui/shell/FileChooser.h"
#include "ui/shell/ImportQuestions.h"

namespace knotwork {

/// The commands that bring models, drawings and pictures into the scene.
class ImportCommands {
public:
    ImportCommands(QWidget& window, Workbench& workbench) : m_window(window), m_workbench(workbench) {}

    void chooseAndAddModels();
    void chooseAndAddNet();
    /// Each joins the scene, until one fails.
    void add(const QStringList& paths, DrawingUse use = DrawingUse::Net);
    /// A scene of this model or drawing alone. Nothing if that fails or the user gives up.
    std::optional<Scene> sceneOf(const QString& path);

    /// Points the selected model at another file.
    void locateModel();
    /// The first that the selected object misses. The others are then looked for beside it.
    void locateTexture();
    void choosePicture();
    void makeNet();

    void showModelWarnings();

private:
    /// `joined` is the scene whose units it may share.
    std::optional<Object> readModel(const QString& path, const Scene& joined);
    std::optional<Object> readDrawingFile(const QString& path, DrawingUse use);
    bool addObjectRead(const std::optional<Object>& object);
    bool addModel(Object model);
    bool addNet(const Object& net);
    /// Says how a model that has been added was moved, and offers to put it where its file has it.
    void offerOwnPlace(const Object& placed);
    /// Gives the selected model another file, or the selected net another picture.
    bool useAsset(const QString& label, ModelSource source);
    /// Changes to a style in which textures can be seen.
    void showSurfaces();

    QWidget& m_window;
    Workbench& m_workbench;
    FileChooser m_chooser{m_window, m_workbench};
};

} // namespace knotwork
