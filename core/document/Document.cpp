#include "core/document/Document.h"
#include "core/scene/CaseEdits.h"
#include "core/scene/TieEdits.h"

namespace knotwork {

Scene Document::shownScene() const
{
    Scene shown = m_scene;
    m_poses(shown);
    return shown;
}

void Document::edit(const QString& label, const std::function<void(Scene&)>& change)
{
    const Scene shown = shownScene();
    Scene after = m_gesture ? m_gesture->before : shown;
    after.view = shown.view;
    carryPoses(shown, after, {});
    const Scene before = after;
    change(after);
    keepTies(before, after);
    keepCases(before, after);
    after.validate();
    if (after == shown)
        return;

    const Repose repose = Repose::between(shown, after);
    m_scene = after;
    if (m_gesture) {
        m_gesture->label = label;
        m_gesture->after = std::move(after);
        m_gesture->repose.include(repose);
    } else {
        m_history.push({label, shown, std::move(after), repose});
    }
    sceneChanged(repose);
    stateChanged();
}

void Document::beginGesture(const Repose& repose)
{
    endGesture();
    m_gesture = History::Step{.before = shownScene(), .repose = repose};
}

void Document::keepGesture(const QString& label)
{
    if (!m_gesture)
        return;
    m_gesture->label = label;
    m_gesture->after = shownScene();
}

void Document::endGesture()
{
    std::optional<History::Step> step = std::exchange(m_gesture, std::nullopt);
    if (!step || step->label.isEmpty())
        return;
    Scene start = step->before;
    start.view = step->after.view;
    carryPoses(step->after, start, step->repose);
    if (start != step->after) // a slider may have come back to where it began
        m_history.push(std::move(*step));
    stateChanged();
}

void Document::cancelGesture()
{
    if (const std::optional<History::Step> step = std::exchange(m_gesture, std::nullopt))
        restore(step->before, step->repose);
}

void Document::restore(Scene scene, const Repose& repose)
{
    scene.view = m_scene.view;
    carryPoses(shownScene(), scene, repose);
    m_scene = std::move(scene);
    sceneChanged(repose);
    stateChanged();
}

void Document::undo()
{
    if (m_gesture || !m_history.undoable())
        return;
    const History::Step& step = m_history.undo();
    restore(step.before, step.repose);
}

void Document::redo()
{
    if (m_gesture || !m_history.redoable())
        return;
    const History::Step& step = m_history.redo();
    restore(step.after, step.repose);
}

void Document::changePoses(const std::function<void(Scene&)>& change)
{
    const Scene shown = m_scene = shownScene();
    change(m_scene);
    sceneChanged(Repose::between(shown, m_scene));
}

void Document::changeView(const std::function<void(View&)>& change)
{
    View view = m_scene.view;
    change(view);
    if (std::exchange(m_scene.view, view) != view)
        viewChanged();
}

void Document::editView(const std::function<void(View&)>& change)
{
    const View before = m_scene.view;
    changeView(change);
    if (m_scene.view == before)
        return;
    m_saved.reset();
    viewEdited(before);
    stateChanged();
}

void Document::replace(Scene scene, Origin origin, bool unsaved)
{
    m_scene = std::move(scene);
    m_origin = std::move(origin);
    m_gesture.reset();
    m_history.clear();
    m_saved = unsaved ? std::nullopt : std::optional(m_history.state());
    sceneChanged(Repose::everything(m_scene));
    viewChanged();
    stateChanged();
}

void Document::markSaved(Origin origin)
{
    m_origin = std::move(origin);
    m_saved = m_history.state();
    stateChanged();
}

} // namespace knotwork
