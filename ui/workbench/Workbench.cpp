#include "ui/workbench/Workbench.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/results/DropTest.h"
#include "core/scene/SceneEdits.h"

namespace knotwork {

namespace {

/// Whether these sorted numbers stand for the same knots in both, as when others were added.
bool haveSameKnots(const Shape& before, const Shape& after, std::span<const Knot> knots)
{
    const auto stays = [&](Knot knot) {
        return after.graph->knots[knot] == before.origin() + before.builtPosition(knot) ||
               (before.graph && after.graph->knots[knot] == before.graph->knots[knot]);
    };
    return before == after || (after.kind == ShapeKind::Graph && knots.back() < after.knotCount() &&
                               std::ranges::all_of(knots, stays));
}

} // namespace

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
    connect(&m_runner, &SimulationRunner::failed, this,
            [this](const QString& message) { noticeShown({"simulation", message}); });
    connect(&m_runner, &SimulationRunner::runningChanged, this, [this] {
        if (m_runner.isRunning())
            noticeWithdrawn("simulation");
    });
    openNew(Scene::startUp());
}

void Workbench::followScene(const Repose& repose)
{
    if (!m_document.inGesture())
        m_runner.setGrab(std::nullopt);
    m_runner.setScene(scene(), repose);
    if (const Object* net = scene().find(m_knots.net);
        !m_knots.isEmpty() && (!net || !haveSameKnots(m_shapeOfKnots, net->as<Net>()->shape, *m_knots.knots)))
        selectKnots({});
    if (!selected())
        select(scene().objects.empty() ? ObjectId{} : scene().objects.front().id);
}

/// Another unit or up axis, say, would leave a model as a speck, or out of sight.
void Workbench::followSize()
{
    if (!selected() || !m_runner.isUpToDate() || m_document.inGesture())
        return;
    constexpr double greatChange = 8;
    const Size old = m_lastSize;
    m_lastSize = {m_selected, frame().revision, frame().boundsOf(*selected()).diagonal(),
                  selected()->as<Model>() ? selected()->as<Model>()->units : FileUnits()};
    const Size& now = m_lastSize;
    const bool wasEdited = old.object == now.object && old.revision != now.revision; // rather than run
    if (wasEdited && (now.units != old.units || std::max(now.diagonal, old.diagonal) >
                                                    greatChange * std::min(now.diagonal, old.diagonal)))
        fitView();
}

bool Workbench::tryEdit(const QString& label, const std::function<void(Scene&)>& change)
{
    try {
        for (const char* id : {"edit", "placed"}) // they are about the edit before
            noticeWithdrawn(id);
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
    m_drop = nullptr;
    for (const char* id : {"refused", "models", "lost", "settle", "edit", "placed", "simulation", "measure"})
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

void Workbench::frameNewNet()
{
    m_document.changeView([](View& view) {
        view.rotation = View::threeQuarter();
        view.orthographic = false;
        view.framing = Framing::Fit;
    });
}

void Workbench::editView(const QString& key, const Value& value)
{
    const bool isStereo = m_display.stereo().output != StereoOutput::Off;
    m_document.editView([&](View& view) { editParameter(view, key, value, isStereo); });
}

void Workbench::tell(const QString& id, const QStringList& lines)
{
    if (lines.isEmpty())
        noticeWithdrawn(id);
    else
        noticeShown({id, lines.join('\n')});
}

bool Workbench::isDropCurrent() const
{
    if (!m_drop)
        return false;
    Scene tested = m_drop->scene;
    tested.view = scene().view;
    carryPoses(scene(), tested, {});
    return tested == scene();
}

std::shared_ptr<const Record> Workbench::shownRecord() const
{
    return !frame().record && isDropCurrent() ? std::shared_ptr<const Record>(m_drop, &m_drop->record)
                                              : frame().record;
}

void Workbench::showDrop(std::shared_ptr<const DropResult> result)
{
    m_drop = std::move(result);
    dropShown();
}

void Workbench::lightMaterial(const std::optional<MaterialOf>& material)
{
    if (m_lit == material)
        return;
    m_lit = material;
    marksChanged();
}

void Workbench::select(ObjectId id)
{
    if (std::exchange(m_selected, id) == id)
        return;
    lightMaterial(std::nullopt);
    if (m_knots.net != id)
        selectKnots({});
    selectionChanged();
}

const Object* Workbench::loadedNet() const
{
    const auto takesLoads = [](const Object& object) {
        return object.as<Net>() && object.as<Net>()->isPhysical();
    };
    if (selected() && takesLoads(*selected()))
        return selected();
    const auto first = std::ranges::find_if(scene().objects, takesLoads);
    return first == scene().objects.end() ? nullptr : &*first;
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
