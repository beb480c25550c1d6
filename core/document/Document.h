#pragma once

#include "core/document/History.h"

#include <QObject>

namespace knotwork {

/// The file that a scene came from, as it was then.
struct Origin {
    QString path; ///< empty if it has never been saved
    QByteArray fingerprint;
};

/// The current scene, its history and its file.
class Document : public QObject {
    Q_OBJECT

public:
    /// Brings a scene's poses up to those on the screen.
    using PoseSource = std::function<void(Scene&)>;

    explicit Document(PoseSource poses = [](Scene&) {}) : m_poses(std::move(poses)) {}

    /// Its poses are those of the last change.
    [[nodiscard]] const Scene& scene() const { return m_scene; }
    /// What you see, and so what is saved.
    [[nodiscard]] Scene shownScene() const;

    /// The one way in. If `change` throws or leaves an invalid scene, nothing changes and the Error goes on.
    void edit(const QString& label, const std::function<void(Scene&)>& change);

    /// Until it ends, each edit starts again from the scene of this moment, and the last makes one undo step.
    /// Cancelling puts back the poses of `repose` too.
    void beginGesture(const Repose& repose = {});
    /// Makes what the simulation has done since it began a step of its own, as when a body was thrown.
    void keepGesture(const QString& label);
    void endGesture();
    void cancelGesture();
    [[nodiscard]] bool inGesture() const { return m_gesture.has_value(); }

    void undo();
    void redo();
    [[nodiscard]] const History& history() const { return m_history; }

    /// Moves knots as running does: without an undo step, or a reason to save.
    void changePoses(const std::function<void(Scene&)>& change);

    /// Turns, pans or zooms. The view is saved, but this is neither an undo step nor a reason to save.
    void changeView(const std::function<void(View&)>& change);
    /// Sets how the scene is displayed. That is no undo step either, but it is work to save.
    void editView(const std::function<void(View&)>& change);

    /// Starts afresh with another scene. `unsaved` says that it differs from its origin.
    void replace(Scene scene, Origin origin, bool unsaved = false);
    void markSaved(Origin origin);
    [[nodiscard]] const Origin& origin() const { return m_origin; }
    [[nodiscard]] bool isModified() const { return m_saved != m_history.state(); }

signals:
    void sceneChanged(const knotwork::Repose& repose);
    void viewChanged();
    void viewEdited(const knotwork::View& before);
    /// The history, the file, or whether there is unsaved work.
    void stateChanged();

private:
    void restore(Scene scene, const Repose& repose);

    PoseSource m_poses;
    Scene m_scene;
    History m_history;
    std::optional<History::Step> m_gesture; ///< its label is empty until something changes
    Origin m_origin;
    std::optional<History::State> m_saved = m_history.state();
};

} // namespace knotwork
