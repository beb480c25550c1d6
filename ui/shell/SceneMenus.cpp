#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/scene/Placement.h"
#include "core/scene/SceneEdits.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Menus.h"

#include <QActionGroup>

// The menus that change or run the scene.
namespace knotwork {
namespace {

/// Takes the place of the selected net, or else of the first.
void replaceNet(Workbench& workbench, ShapeKind kind, const QString& label)
{
    const Object* selected = workbench.selected();
    const ObjectId old = selected && selected->as<Net>() ? selected->id : ObjectId{};
    Object fresh = freshNet(kind);
    workbench.runner().setRunning(false);
    workbench.edit(label, [&](Scene& scene) {
        const auto net = std::ranges::find_if(scene.objects, [&](const Object& object) {
            return old == ObjectId{} ? object.as<Net>() != nullptr : object.id == old;
        });
        if (net == scene.objects.end()) {
            addObject(scene, fresh);
        } else {
            fresh.name = net->name;
            *net = fresh;
        }
    });
    workbench.select(fresh.id);
}

/// To the right of everything else, where it can be seen.
void addBeside(Workbench& workbench, const QString& label, Object object, const Bounds& own)
{
    const Bounds others = workbench.frame().boundsOf(workbench.scene());
    if (!others.isEmpty() && !own.isEmpty())
        moveObject(object,
                   object.position + glm::dvec3(others.max.x - own.min.x + 0.15 * own.size().x, 0, 0));
    workbench.add(label, object);
    workbench.fitView();
}

void addNet(Workbench& workbench, ShapeKind kind, MaterialKind material = MaterialKind::Classic)
{
    Object net = freshNet(kind);
    Net& body = *net.as<Net>();
    body.material.kind = material;
    if (material == MaterialKind::Cord)
        body.slack = 0.1;
    if (material == MaterialKind::Fabric) {
        body.shape = {.columns = 49, .rows = 49, .spacing = 0.016};
        body.setPins({{0}, {48}});
    }
    addBeside(workbench, Text::tr("Add Net"), net, Bounds::of(net.as<Net>()->shape.builtPositions()));
}

/// Under the middle of the scene, where a net will fall on it.
void addSolid(Workbench& workbench, SolidKind kind, const QString& name)
{
    const Bounds others = workbench.frame().boundsOf(workbench.scene());
    const double width = std::max(others.size().x, others.size().z);
    const double radius =
        width > 0 ? std::clamp(QString::number(width / 4, 'g', 1).toDouble(), 1e-5, 1e5) : 0.25;
    Solid solid{{kind, kind == SolidKind::Capsule ? radius / 4 : radius, 4 * radius, glm::dvec3(2 * radius)}};
    solid.angles.z = kind == SolidKind::Capsule ? 90 : 0;
    const glm::dvec3 under(others.centre().x, others.min.y - 1.5 * radius, others.centre().z);
    workbench.add(
        Text::tr("Add Solid"),
        {.name = name, .position = others.isEmpty() ? glm::dvec3(0) : limits::within(under), .body = solid});
    workbench.fitView();
}

void drapeSelected(Workbench& workbench)
{
    const ObjectId id = workbench.selected()->id;
    const Bounds bounds = workbench.frame().boundsOf(*workbench.selected());
    const Object cloth = clothOver(bounds);
    const bool isHuge = bounds.diagonal() > 15;
    const bool added = workbench.edit(Text::tr("Drape a Cloth Over This"), [&](Scene& scene) {
        setParameter(parametersOf(*scene.find(id)), "collider", true);
        scene.world.floor =
            std::min(scene.world.floor.value_or(INFINITY), workbench.frame().boundsOf(scene).min.y);
        if (isHuge && !scene.has<Net>()) // or it would sink like a parachute
            scene.world.damping = std::min(scene.world.damping, 0.5);
        addObject(scene, cloth);
    });
    if (!added)
        return;
    workbench.select(cloth.id);
    if (isHuge)
        workbench.noticeShown(
            {"models",
             Text::tr(
                 "This is %1 m across, so the cloth takes long to fall. If it is not, undo and set its unit.")
                 .arg(QLocale().toString(std::max(bounds.size().x, bounds.size().z), 'f', 0))});
    workbench.document().changeView([](View& view) { view.style = Style::Surface; });
    workbench.fitView();
    workbench.runner().setRunning(true);
}

void duplicateSelected(Workbench& workbench)
{
    Object copy = *workbench.document().shownScene().find(workbench.selected()->id);
    const Bounds bounds = workbench.frame().boundsOf(copy);
    copy.id = newObjectId();
    addBeside(workbench, Text::tr("Duplicate"), copy, bounds);
}

} // namespace

void Menus::addEditMenu()
{
    Document& document = m_workbench.document();
    QMenu* menu = addMenu(Text::tr("&Edit"));
    QAction* undo = add(menu, {"undo", Text::tr("&Undo"), "undo", {QKeySequence::Undo}},
                        [&document] { document.undo(); });
    QAction* redo = add(menu, {"redo", Text::tr("&Redo"), "redo", {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}},
                        [&document] { document.redo(); });
    follow(document, &Document::stateChanged, [&document, undo, redo] {
        const History::Step* back = document.history().undoable();
        const History::Step* forward = document.history().redoable();
        undo->setEnabled(back != nullptr);
        redo->setEnabled(forward != nullptr);
        undo->setText(back ? Text::tr("Undo %1").arg(back->label) : Text::tr("&Undo"));
        redo->setText(forward ? Text::tr("Redo %1").arg(forward->label) : Text::tr("&Redo"));
    });

    menu->addSeparator();
    add(menu, {"rename", Text::tr("Rename"), "rename", {Qt::Key_F2}}, [this] { m_window.renameSelected(); });
    add(menu, {"hide", Text::tr("Show or Hide"), {}, {Qt::Key_H}}, [this] {
        const Object object = *m_workbench.selected();
        m_workbench.edit(object.visible ? Text::tr("Hide") : Text::tr("Show"),
                         [&](Scene& scene) { scene.find(object.id)->visible = !object.visible; });
    });
    add(menu, {"duplicate", Text::tr("Duplicate"), "duplicate", {{"Ctrl+D"}}},
        [this] { duplicateSelected(m_workbench); });
    add(menu, {"delete", Text::tr("Delete"), "delete", {Qt::Key_Delete}}, [this] {
        m_workbench.edit(Text::tr("Delete"), [id = m_workbench.selected()->id](Scene& scene) {
            std::erase_if(scene.objects, [&](const Object& object) { return object.id == id; });
        });
    });

    follow(m_workbench, &Workbench::selectionChanged, [this] {
        const Object* selected = m_workbench.selected();
        for (QAction* each : named({"rename", "hide", "duplicate", "delete", "exportSelected"}))
            each->setEnabled(selected != nullptr);
    });
    menu->addSeparator();
    addAssetEntries(menu);

    menu->addSeparator();
    const auto addPinning = [&](const Entry& entry, const QString& shortText, bool pinned) {
        QAction* action = add(menu, entry, [this, label = entry.text, pinned] {
            const KnotSelection selection = m_workbench.knotSelection();
            m_workbench.edit(label, [&](Scene& scene) {
                setPinned(*scene.find(selection.net), *selection.knots, pinned);
            });
        });
        action->setIconText(shortText);
        follow(m_workbench, &Workbench::knotSelectionChanged,
               [this, action] { action->setEnabled(!m_workbench.knotSelection().isEmpty()); });
    };
    addPinning({"pinKnots", Text::tr("Pin Selected Knots"), "pin", {{"Shift+I"}}}, Text::tr("Pin"), true);
    addPinning({"releaseKnots", Text::tr("Release Selected Knots"), {}, {{"Shift+R"}}}, Text::tr("Release"),
               false);
    menu->addSeparator();
    add(menu, {"freshSheet", Text::tr("Fresh Sheet"), "net", {Qt::Key_M}},
        [this] { replaceNet(m_workbench, ShapeKind::Sheet, Text::tr("Fresh Sheet")); });
    add(menu, {"freshTube", Text::tr("Fresh Tube"), "tube", {Qt::Key_P}},
        [this] { replaceNet(m_workbench, ShapeKind::Tube, Text::tr("Fresh Tube")); });
    menu->addSeparator();
    add(menu, {"preferences", Text::tr("&Preferences…"), {}, {{"Ctrl+,"}}}, [this] {
        showPreferences(&m_window, m_workbench.preferences());
    })->setMenuRole(QAction::PreferencesRole);
}

void Menus::addAssetEntries(QMenu* menu)
{
    add(menu, {"drape", Text::tr("Drape a Cloth Over This"), {}, {Qt::Key_D}},
        [this] { drapeSelected(m_workbench); });
    add(menu, {"makeNet", Text::tr("Make Net…")}, [this] { m_files.makeNet(); });
    add(menu, {"wearPicture", Text::tr("Wear a Picture…")}, [this] { m_files.choosePicture(); });
    add(menu, {"removePicture", Text::tr("Remove Picture")}, [this] {
        m_workbench.edit(Text::tr("Remove Picture"),
                         [&](Scene& scene) { scene.find(m_workbench.selected()->id)->as<Net>()->skin = {}; });
    });
    add(menu, {"locate", Text::tr("Locate Model…")}, [this] { m_files.locateModel(); });
    menu->removeAction(
        add(menu, {"locateMissing", Text::tr("Locate Model…")}, [this] { m_files.locateModel(); }));
    add(menu, {"locateTexture", Text::tr("Locate Texture…")}, [this] { m_files.locateTexture(); });

    const auto enable = [this] {
        const Object* selected = m_workbench.selected();
        const Asset* asset = selected ? selected->asset() : nullptr;
        const bool isNet = selected && selected->as<Net>();
        action("makeNet")->setEnabled(!isNet && asset && asset->data);
        action("drape")->setEnabled(action("makeNet")->isEnabled() || (selected && selected->as<Solid>()));
        action("wearPicture")->setEnabled(isNet);
        action("removePicture")->setEnabled(isNet && asset);
        action("locate")->setEnabled(!isNet && asset);
        action("locateMissing")->setEnabled(asset && !asset->data);
        action("locateTexture")
            ->setEnabled(asset && asset->data && !asset->data->missingTextures().isEmpty());
    };
    follow(m_workbench, &Workbench::selectionChanged, enable);
    follow(m_workbench.document(), &Document::stateChanged, enable);
}

void Menus::addAddMenu()
{
    QMenu* menu = addMenu(Text::tr("&Add"));
    add(menu, {"addSheet", Text::tr("Sheet"), "net"}, [this] { addNet(m_workbench, ShapeKind::Sheet); });
    add(menu, {"addTube", Text::tr("Tube"), "tube"}, [this] { addNet(m_workbench, ShapeKind::Tube); });
    add(menu, {"addCord", Text::tr("Cord Net"), "net"},
        [this] { addNet(m_workbench, ShapeKind::Sheet, MaterialKind::Cord); });
    add(menu, {"addFabric", Text::tr("Fabric"), "net"},
        [this] { addNet(m_workbench, ShapeKind::Sheet, MaterialKind::Fabric); });
    add(menu, {"addModel", Text::tr("Model…"), "model", {{"Ctrl+I"}}},
        [this] { m_files.chooseAndAddModels(); });
    QMenu* solids = menu->addMenu(themedIcon("solid"), Text::tr("Solid"));
    for (const auto& [kind, key, text] : {std::tuple{SolidKind::Sphere, "sphere", Text::tr("Sphere")},
                                          {SolidKind::Box, "box", Text::tr("Box")},
                                          {SolidKind::Capsule, "capsule", Text::tr("Capsule")}})
        add(solids, {QString("add-") + key, text},
            [this, shape = kind, name = key] { addSolid(m_workbench, shape, name); });
    QMenu* walks = menu->addMenu(themedIcon("walk"), Text::tr("Sphere Walk"));
    const auto addWalk = [&](const QString& name, const QString& text, WalkPreset preset) {
        add(walks, {name, text}, [this, preset] {
            m_workbench.runner().setRunning(false); // so that it shows whole
            m_workbench.add(Text::tr("Add Walk"), walkForView(preset, m_workbench.scene().view));
        });
    };
    addWalk("addWandering", Text::tr("Wandering"), WalkPreset::Wandering);
    addWalk("addBrownian", Text::tr("Brownian"), WalkPreset::Brownian);

    auto* button = new QAction(themedIcon("add"), Text::tr("&Add"), this);
    button->setObjectName("add");
    button->setMenu(new QMenu(this));
    button->menu()->addActions(menu->actions());
}

void Menus::addSimulationMenu()
{
    SimulationRunner& runner = m_workbench.runner();
    QMenu* menu = addMenu(Text::tr("&Simulation"));
    QAction* run = add(menu, {"run", Text::tr("Run or Pause"), "run", {Qt::Key_Space}},
                       [&runner] { runner.setRunning(!runner.isRunning()); });
    follow(runner, &SimulationRunner::runningChanged, [&runner, run] {
        run->setIconText(runner.isRunning() ? Text::tr("Pause") : Text::tr("Run"));
        run->setIcon(themedIcon(runner.isRunning() ? "pause" : "run"));
    });
    add(menu, {"step", Text::tr("Step"), "step", {Qt::Key_Period}}, [&runner] { runner.step(); });
    add(menu, {"reset", Text::tr("Reset"), "reset", {Qt::Key_R}}, [this] { m_workbench.reset(); });

    menu->addSeparator();
    auto* group = new QActionGroup(this);
    group->setObjectName("tools");
    for (const ToolInfo& info : tools()) {
        const auto tool = static_cast<Tool>(group->actions().size());
        QAction* choice = add(menu, {info.icon, info.label, info.icon, {info.shortcut}},
                              [this, tool] { m_workbench.setTool(tool); });
        choice->setCheckable(true);
        group->addAction(choice);
    }
    follow(m_workbench, &Workbench::toolChanged,
           [this, group] { group->actions().at(static_cast<int>(m_workbench.tool()))->setChecked(true); });
}

} // namespace knotwork
