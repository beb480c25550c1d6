#include "core/base/Text.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Menus.h"

#include <QActionGroup>

// The menus that change how the scene is seen.
namespace knotwork {

void Menus::addViewMenu()
{
    Document& document = m_workbench.document();
    QMenu* menu = addMenu(Text::tr("&View"));
    const auto addChange = [&](const Entry& entry, const std::function<void(View&)>& change) {
        return add(menu, entry, [&document, change] { document.changeView(change); });
    };
    const auto turn = [](double degrees, const glm::dvec3& axis) {
        return glm::angleAxis(glm::radians(degrees), axis);
    };
    const auto lookFrom = [](const glm::dquat& rotation) {
        return [rotation](View& view) {
            view.rotation = rotation;
            view.orthographic = true;
        };
    };

    add(menu, {"fit", Text::tr("Fit"), "fit", {Qt::Key_Home, Qt::Key_0}}, [this] { m_workbench.fitView(); });
    addChange({"front", Text::tr("Front"), "front", {Qt::Key_1}}, lookFrom({1, 0, 0, 0}));
    addChange({"top", Text::tr("Top"), "top", {Qt::Key_2}}, lookFrom(turn(90, {1, 0, 0})));
    addChange({"side", Text::tr("Side"), "side", {Qt::Key_3}}, lookFrom(turn(-90, {0, 1, 0})));
    addChange({"zoomIn", Text::tr("Zoom In"), {}, {Qt::Key_Plus, Qt::Key_Equal}},
              [](View& view) { view.zoom(1.15); });
    addChange({"zoomOut", Text::tr("Zoom Out"), {}, {Qt::Key_Minus}},
              [](View& view) { view.zoom(1 / 1.15); });
    menu->addSeparator();
    const auto addEdit = [&](const Entry& entry, const std::function<void(View&)>& change) {
        return add(menu, entry, [&document, change] { document.editView(change); });
    };
    addEdit({"nextStyle", Text::tr("Next Style"), {}, {Qt::Key_V}},
            [](View& view) { view.style = nextStyle(view.style); });
    QAction* pins =
        addEdit({"showPins", Text::tr("Pins and Loads")}, [](View& view) { view.pins = !view.pins; });
    QAction* turntable = addEdit({"turntable", Text::tr("Turntable"), {}, {Qt::Key_T}}, [](View& view) {
        view.turntable = view.turntable ? std::nullopt : std::optional(View::usualTurntable);
    });
    pins->setCheckable(true);
    turntable->setCheckable(true);
    follow(document, &Document::viewChanged, [&document, pins, turntable] {
        pins->setChecked(document.scene().view.pins);
        turntable->setChecked(document.scene().view.turntable.has_value());
    });
    menu->addSeparator();
    m_panels = menu->addMenu(Text::tr("Panels"));
    add(menu, {"fullScreen", Text::tr("Full Screen"), "fullscreen", {Qt::Key_F11}},
        [this] { m_window.toggleFullScreen(); });
    QMenu* screens = menu->addMenu(Text::tr("Present On"));
    screens->setObjectName("screens");
    follow(*menu, &QMenu::aboutToShow, [this, screens] {
        screens->clear();
        for (QScreen* screen : QGuiApplication::screens())
            screens->addAction(
                QString("%1 %2").arg(screen->name(), screen->model()).trimmed().replace('&', "&&"), screen,
                [this, screen] { m_window.present(*screen); });
    });
}

void Menus::addStereoMenu()
{
    Display& display = m_workbench.display();
    QMenu* menu = addMenu(Text::tr("S&tereo"));
    QAction* toggle =
        add(menu, {"stereo", Text::tr("Stereo On or Off"), "stereo", {Qt::Key_S}}, [this, &display] {
            const bool isFirst = !display.isSetUp();
            display.toggleStereo();
            if (isFirst)
                action("displaySetUp")->trigger();
        });
    toggle->setCheckable(true);
    menu->addSeparator();
    auto* outputs = new QActionGroup(this);
    for (const StereoOutputInfo& info : stereoOutputs()) {
        const auto output = static_cast<StereoOutput>(outputs->actions().size());
        outputs
            ->addAction(add(menu, {"output-" + info.key, info.label},
                            [&display, output] { display.setOutput(output); }))
            ->setCheckable(true);
    }
    menu->addSeparator();
    QAction* swap = add(menu, {"swapEyes", Text::tr("Swap eyes"), {}, {Qt::Key_X}},
                        [&display] { display.set("swapEyes", !display.stereo().swapEyes); });
    QAction* card = add(menu, {"testCard", Text::tr("Test Card")}, [this, &display, swap] {
        if (!display.stereo().hasTwoEyes())
            display.toggleStereo();
        display.showTestCard(true);
        const auto close = [&display] { display.showTestCard(false); };
        const auto swapEyes = [close, swap = QPointer(swap)] {
            if (swap)
                swap->trigger();
            close();
        };
        m_workbench.noticeShown({"testCard",
                                 Text::tr("Close your right eye. Which letter does your left eye see?"),
                                 {{"L", close}, {"R", swapEyes}},
                                 close});
    });
    add(menu, {"displaySetUp", Text::tr("Display Set-up…")},
        [this, &display, card] { showDisplaySetUp(&m_window, display, card); });
    menu->addSeparator();
    swap->setCheckable(true);
    follow(display, &Display::changed, [&display, toggle, outputs, swap] {
        const Stereo& stereo = display.stereo();
        toggle->setChecked(stereo.hasTwoEyes());
        outputs->actions().at(static_cast<int>(stereo.output))->setChecked(true);
        swap->setEnabled(stereo.hasTwoEyes());
        swap->setChecked(stereo.swapEyes);
    });

    const auto nudge = [this](const QString& key, double value, Range range) {
        m_workbench.editView(key, std::clamp(value, range.min, range.max));
    };
    const auto addParallax = [&](const Entry& entry, double step) {
        add(menu, entry, [this, nudge, step] {
            if (m_workbench.display().stereo().output == StereoOutput::Off)
                m_workbench.flashed(Text::tr("Parallax needs stereo. S switches it on."));
            else
                nudge("parallax", m_workbench.scene().view.parallax + step, View::parallaxRange);
        });
    };
    const auto addDepth = [&](const Entry& entry, double step) {
        add(menu, entry,
            [this, nudge, step] { nudge("depth", m_workbench.scene().view.depth + step, View::depthRange); });
    };
    addParallax({"moreParallax", Text::tr("More Parallax"), {}, {Qt::Key_O}}, 1.6 / 30);
    addParallax({"lessParallax", Text::tr("Less Parallax"), {}, {Qt::Key_C}}, -1.6 / 30);
    addDepth({"nearer", Text::tr("Nearer"), {}, {Qt::Key_N}}, -0.1);
    addDepth({"farther", Text::tr("Farther"), {}, {Qt::Key_F}}, 0.1);
}

} // namespace knotwork
