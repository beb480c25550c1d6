#include "ui/workbench/Workbench.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/scene/SceneEdits.h"

namespace knotwork {

Workbench::Workbench(Preferences& preferences)
    : m_preferences(preferences), m_document([this](Scene& scene) {
          // An older frame would take back the last edit, and the scene has that edit's poses already.
          if (m_runner.isUpToDate())
              frame().pose(scene);
      })
{
    connect(&m_document, &Document::sceneChanged, this, &Workbench::followScene);
    connect(&m_runner, &SimulationRunner::frameReady, this, &Workbench::followSize);
    connect(this, &Workbench::selectionChanged, this, &Workbench::followSize);
    connect(&m_document, &Document::stateChanged, this, &Workbench::followSize); // a gesture may have ended
    connect(&m_runner, &SimulationRunner::failed, this, [this](const QString& message) {
        noticeShown({"simulation", message});
        if (m_runner.isUpToDate()) // it failed on the way, so it starts again from the last good frame
            m_document.changePoses([](Scene&) {});
    });
    openNew(Scene::startUp());
}

void Workbench::followScene(const Repose& repose)
{
    if (!m_document.inGesture())
        m_runner.setGrab(std::nullopt);
    m_runner.setScene(scene(), repose);
    if (const Object* net = scene().find(m_knots.net);
        !m_knots.isEmpty() && (!net || net->as<Net>()->shape != m_shapeOfKnots))
        selectKnots({});
    if (!selected())
        select(scene().objects.empty() ? ObjectId{} : scene().objects.front().id);
}

/// Another unit or up axis, say, would leave a model as a speck, or out of sight.
void Workbench::followSize()
{
    if (!selected() || !m_runner.isUpToDate() || m_document.inGesture())
        return;
    const double size = frame().boundsOf(*selected()).diagonal();
    const FileUnits units = selected()->as<Model>() ? selected()->as<Model>()->units : FileUnits();
    const auto [id, before, unitsBefore] = std::exchange(m_lastSize, {m_selected, size, units});
    if (id == m_selected && (units != unitsBefore || std::max(size, before) > 8 * std::min(size, before)))
        fitView();
}

bool Workbench::tryEdit(const QString& label, const std::function<void(Scene&)>& change)
{
    try {
        m_document.edit(label, change);
        noticeWithdrawn("refused");
        return true;
    } catch (const std::exception& exception) {
        // The path inside a scene file means nothing to someone who is using the window.
        const QString message = describe(exception);
        noticeShown({"refused", message.startsWith("objects") ? message.section(": ", 1) : message});
        return false;
    }
}

bool Workbench::edit(const QString& label, const std::function<void(Scene&)>& change)
{
    m_document.endGesture();
    return tryEdit(label, change);
}

void Workbench::editGesture(const QString& label, const std::function<void(Scene&)>& change)
{
    if (m_document.inGesture())
        tryEdit(label, change);
}

void Workbench::add(const QString& label, const Object& object)
{
    if (edit(label, [&](Scene& scene) { addObject(scene, object); }))
        select(object.id);
}

void Workbench::open(Scene scene, Origin origin, bool unsaved)
{
    m_runner.setRunning(false);
    m_settler.forget();
    for (const char* id : {"refused", "models", "lost", "settle"})
        noticeWithdrawn(id);
    m_document.replace(std::move(scene), std::move(origin), unsaved);
}

void Workbench::openNew(Scene scene)
{
    scene.view.autoDepth = true;
    open(std::move(scene));
}

void Workbench::reset()
{
    m_runner.setRunning(false);
    edit(Text::tr("Reset"), resetPoses);
}

void Workbench::fitView()
{
    m_document.changeView([](View& view) { view.framing = std::max(view.framing, Framing::Fit); });
}

void Workbench::select(ObjectId id)
{
    if (std::exchange(m_selected, id) == id)
        return;
    if (m_knots.net != id)
        selectKnots({});
    selectionChanged();
}

void Workbench::selectKnots(KnotSelection knots)
{
    const Object* net = knots.isEmpty() ? nullptr : scene().find(knots.net);
    m_knots = net ? std::move(knots) : KnotSelection();
    if (net) {
        m_shapeOfKnots = net->as<Net>()->shape;
        select(net->id);
    }
    knotSelectionChanged();
}

void Workbench::setSketch(const QPainterPath& path)
{
    m_sketch = path;
    marksChanged();
}

void Workbench::setCaption(const Caption& caption)
{
    const Caption old = std::exchange(m_caption, caption);
    if (old.text != caption.text || (!caption.text.isEmpty() && old.beside != caption.beside))
        marksChanged();
}

void Workbench::setTool(Tool tool)
{
    if (std::exchange(m_tool, tool) != tool)
        toolChanged();
}

} // namespace knotwork
