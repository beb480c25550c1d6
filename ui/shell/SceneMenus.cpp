#include "core/base/Text.h"
#include "core/scene/DrawEdits.h"
#include "core/scene/Placement.h"
#include "core/scene/Reshape.h"
#include "core/scene/SceneEdits.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/LoadCommands.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Menus.h"
#include "ui/shell/RigCommands.h"
#include "ui/shell/SceneCommands.h"

#include <QActionGroup>

// The menus that change or run the scene.
namespace knotwork {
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
    addNetEntries(menu);
    menu->addSeparator();
    add(menu, {"preferences", Text::tr("&Preferences…"), {}, {{"Ctrl+,"}}}, [this] {
        showPreferences(&m_window, m_workbench.preferences());
    })->setMenuRole(QAction::PreferencesRole);
}

void Menus::addNetEntries(QMenu* menu)
{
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
    QAction* remove =
        add(menu, {"deleteKnots", Text::tr("Delete Selected Knots"), {}, {{"Shift+Del"}}}, [this] {
            const KnotSelection selection = m_workbench.knotSelection();
            if (m_workbench.edit(Text::tr("Delete Selected Knots"), [&](Scene& scene) {
                    removeKnots(*scene.find(selection.net), *selection.knots);
                }))
                m_workbench.selectKnots({});
        });
    follow(m_workbench, &Workbench::knotSelectionChanged,
           [this, remove] { remove->setEnabled(!m_workbench.knotSelection().isEmpty()); });
    QAction* load =
        add(menu, {"addLoad", Text::tr("Add Load…")}, [this] { addLoad(&m_window, m_workbench); });
    const auto enableLoad = [this, load] {
        const Object* net = m_workbench.scene().find(m_workbench.knotSelection().net);
        load->setEnabled(net && net->as<Net>()->isPhysical());
    };
    follow(m_workbench, &Workbench::knotSelectionChanged, enableLoad);
    follow(m_workbench.document(), &Document::stateChanged, enableLoad);
    menu->addSeparator();
    QAction* finer = add(menu, {"refine", Text::tr("Refine"), {}, {{"Ctrl+R"}}}, [this] {
        m_workbench.edit(Text::tr("Refine"), [&](Scene& scene) {
            m_workbench.tell("edit", refine(scene, m_workbench.selected()->id));
        });
    });
    finer->setToolTip(Text::tr("Halves the spacing, and keeps the size, the drape and the pins.") + " (" +
                      finer->shortcut().toString(QKeySequence::NativeText) + ')');
    const auto enableRefine = [this, finer] {
        const Net* net = m_workbench.selected() ? m_workbench.selected()->as<Net>() : nullptr;
        finer->setEnabled(net && net->shape.kind != ShapeKind::Graph);
    };
    follow(m_workbench, &Workbench::selectionChanged, enableRefine);
    follow(m_workbench.document(), &Document::stateChanged, enableRefine);
    add(menu, {"freshSheet", Text::tr("Fresh Sheet"), "net", {Qt::Key_M}},
        [this] { replaceNet(m_workbench, ShapeKind::Sheet, Text::tr("Fresh Sheet")); });
    add(menu, {"freshTube", Text::tr("Fresh Tube"), "tube", {Qt::Key_P}},
        [this] { replaceNet(m_workbench, ShapeKind::Tube, Text::tr("Fresh Tube")); });
}

void Menus::addAssetEntries(QMenu* menu)
{
    add(menu, {"drape", Text::tr("Drape a Cloth Over This"), {}, {Qt::Key_D}},
        [this] { drapeSelected(m_workbench); });
    add(menu, {"makeNet", Text::tr("Make Net…")}, [this] { m_imports.makeNet(); });
    add(menu, {"wearPicture", Text::tr("Wear a Picture…")}, [this] { m_imports.choosePicture(); });
    add(menu, {"removePicture", Text::tr("Remove Picture")}, [this] {
        m_workbench.edit(Text::tr("Remove Picture"),
                         [&](Scene& scene) { scene.find(m_workbench.selected()->id)->as<Net>()->skin = {}; });
    });
    add(menu, {"locate", Text::tr("Locate Model…")}, [this] { m_imports.locateModel(); });
    menu->removeAction(
        add(menu, {"locateMissing", Text::tr("Locate Model…")}, [this] { m_imports.locateModel(); }));
    add(menu, {"locateTexture", Text::tr("Locate Texture…")}, [this] { m_imports.locateTexture(); });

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
    QMenu* menu = m_addMenu = addMenu(Text::tr("&Add"));
    add(menu, {"addSheet", Text::tr("Sheet"), "net"}, [this] { addNet(m_workbench, ShapeKind::Sheet); });
    add(menu, {"addTube", Text::tr("Tube"), "tube"}, [this] { addNet(m_workbench, ShapeKind::Tube); });
    add(menu, {"addCord", Text::tr("Cord Net"), "net"},
        [this] { addNet(m_workbench, ShapeKind::Sheet, MaterialKind::Cord); });
    add(menu, {"addFabric", Text::tr("Fabric"), "net"},
        [this] { addNet(m_workbench, ShapeKind::Sheet, MaterialKind::Fabric); });
    menu->addSeparator();
    add(menu, {"addPyramid", Text::tr("Play Pyramid…")}, [this] { addPyramid(&m_window, m_workbench); });
    add(menu, {"addLaced", Text::tr("Laced Net…")}, [this] { addLacedNet(&m_window, m_workbench); });
    menu->addSeparator();
    add(menu, {"addModel", Text::tr("Model…"), "model", {{"Ctrl+I"}}},
        [this] { m_imports.chooseAndAddModels(); });
    QMenu* solids = menu->addMenu(themedIcon("solid"), Text::tr("Solid"));
    for (const auto& [kind, key, text] : {std::tuple{SolidKind::Sphere, "sphere", Text::tr("Sphere")},
                                          {SolidKind::Box, "box", Text::tr("Box")},
                                          {SolidKind::Capsule, "capsule", Text::tr("Capsule")}})
        add(solids, {QString("add-") + key, text},
            [this, shape = kind, name = text.toLower()] { addSolid(m_workbench, shape, name); });
    add(menu, {"addBall", Text::tr("Falling Ball"), "solid"}, [this] { addBall(m_workbench); });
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
    add(menu, {"calm", Text::tr("Calm"), {}, {{"Shift+Space"}}}, [this] {
        m_workbench.edit(Text::tr("Calm"), calm);
    })->setToolTip(Text::tr("Stops all that swings."));

    menu->addSeparator();
    auto* group = new QActionGroup(this);
    group->setObjectName("tools");
    for (const ToolInfo& info : tools()) {
        const auto tool = static_cast<Tool>(group->actions().size());
        QAction* choice = add(menu, {info.icon, info.label, info.icon, {info.shortcut}},
                              [this, tool] { m_workbench.setTool(tool); });
        choice->setCheckable(true);
        group->addAction(choice);
        if (tool == Tool::DrawRope || tool == Tool::DrawBar) { // they belong with what adds to the scene
            menu->removeAction(choice);
            for (QMenu* adding : {action("add")->menu(), m_addMenu})
                adding->insertAction(action("addPyramid"), choice);
        }
    }
    follow(m_workbench, &Workbench::toolChanged,
           [this, group] { group->actions().at(static_cast<int>(m_workbench.tool()))->setChecked(true); });
}

} // namespace knotwork
