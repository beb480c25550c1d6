#include "ui/shell/MainWindow.h"

#include "core/base/Text.h"
#include "ui/panels/Panels.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/Hints.h"
#include "ui/shell/Menus.h"
#include "ui/shell/StatusBar.h"
#include "ui/workbench/LongWork.h"

#include <QActionGroup>
#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScreen>
#include <QTabBar>
#include <QToolBar>
#include <QWindow>

namespace knotwork {
namespace {

constexpr int resultLines = 19;  ///< the height of that dock
constexpr int layoutVersion = 1; ///< a layout from before Results lay at the bottom is not restored

/// Letter keys go to such a field, and not to the commands.
bool isTyping()
{
    const QWidget* focused = QApplication::focusWidget();
    return focused && focused->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
}

QStringList localFiles(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow(Preferences& preferences) : m_workbench(preferences), m_viewport(m_workbench, this)
{
    setCentralWidget(&m_viewport);
    setAcceptDrops(true);
    setWindowIcon(themedIcon("knotwork"));
    buildControls();
    m_firstLayout = saveState();
    if (!restoreGeometry(preferences.settings().value("window/geometry").toByteArray()))
        resize(QSize(1366, 768).boundedTo(screen()->availableSize() - QSize(0, 28)));
    restoreState(preferences.settings().value("window/layout").toByteArray(), layoutVersion);
    findChild<QDockWidget*>("results")->hide(); // it has nothing to show yet
    m_viewport.setFocus();

    connect(&m_workbench.document(), &Document::stateChanged, this, &MainWindow::showTitle);
    m_retranslate.setSingleShot(true);
    connect(&m_retranslate, &QTimer::timeout, this, [this] {
        const QByteArray layout = saveState();
        removeControls();
        setLocale(QLocale());
        buildControls();
        restoreState(layout);
    });
}

MainWindow::~MainWindow()
{
    removeControls(); // they refer to the workbench
}

void MainWindow::buildControls()
{
    auto* menus = new Menus(*this);
    auto* status = new StatusBar(m_workbench, m_viewport);
    setMenuBar(menus);
    setStatusBar(status);
    QToolBar* toolBar = addToolBar(Text::tr("Toolbar"));
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    toolBar->setIconSize({22, 22});
    toolBar->addActions(
        menus->named({"new", "open", "save", "", "undo", "redo", ""}) +
        menus->findChild<QActionGroup*>("tools")->actions().first(static_cast<int>(Tool::DrawRope)) +
        menus->named({"", "run", "step", "reset", "settle", "", "fit", "front", "top", "side", "", "stereo",
                      "fullScreen", "exportPicture"}));
    m_controls = {menus, status, toolBar};

    const QList<QDockWidget*> docks{
        addPanel("scene", Text::tr("Scene"),
                 createScenePanel(m_workbench, menus->named({"add", "rename", "duplicate", "delete"})),
                 Qt::LeftDockWidgetArea),
        addPanel("properties", Text::tr("Properties"),
                 createPropertiesPanel(
                     m_workbench,
                     menus->named({"locateMissing", "locateTexture", "drape", "makeNet", "wearPicture",
                                   "removePicture"}),
                     menus->action("refine"),
                     createKnotPanel(m_workbench, menus->named({"pinKnots", "releaseKnots", "addLoad"}))),
                 Qt::LeftDockWidgetArea),
        addPanel("display", Text::tr("Display"), createDisplayPanel(m_workbench), Qt::RightDockWidgetArea),
        addPanel("simulation", Text::tr("Simulation"),
                 createSimulationPanel(m_workbench, menus->named({"run", "step", "reset"}),
                                       menus->action("showResults")),
                 Qt::RightDockWidgetArea)};
    const int line = fontMetrics().height();
    resizeDocks(docks, QList<int>(4, 41 * fontMetrics().horizontalAdvance('0')), Qt::Horizontal);
    resizeDocks(docks, {8 * line, 37 * line, 16 * line, 29 * line}, Qt::Vertical);
    // The Display panel has more rows in stereo. It takes the room for them only then.
    const auto fitDisplay = [this, docks, line, wasStereo = false]() mutable {
        if (const bool isStereo = m_workbench.display().stereo().hasTwoEyes();
            std::exchange(wasStereo, isStereo) != isStereo)
            resizeDocks(docks.mid(2), {(isStereo ? 23 : 16) * line, (isStereo ? 22 : 29) * line},
                        Qt::Vertical);
    };
    connect(&m_workbench.display(), &Display::changed, menus, fitDisplay, Qt::QueuedConnection);
    QDockWidget* results =
        addPanel("results", Text::tr("Results"),
                 createResultsPanel(
                     m_workbench, menus->named({"settle", "keepSettled", "export"}),
                     createCasesPanel(m_workbench, menus->action("addCaseLoad")),
                     createMotionPanel(m_workbench, menus->named({"calm", "dropTest", "exportHistory"}))),
                 Qt::BottomDockWidgetArea);
    resizeDocks({results}, {resultLines * line}, Qt::Vertical);
    results->hide();
    for (const QDockWidget* dock : docks + QList{results})
        menus->panelsMenu()->addAction(dock->toggleViewAction());
    menus->panelsMenu()->addAction(toolBar->toggleViewAction());
    menus->panelsMenu()->addSeparator();
    menus->panelsMenu()->addAction(Text::tr("Restore Layout"), this, [this] { restoreState(m_firstLayout); });

    m_viewport.setAccessibleName(Text::tr("View of the scene"));
    showHints(m_workbench, menus, [this] { findChild<QAction*>("examples")->trigger(); });
    announceChanges(m_workbench, menus, [this] { return !m_layoutBeforeFullScreen.isEmpty(); });
    showTitle();
}

void MainWindow::removeControls()
{
    while (!m_controls.isEmpty())
        delete m_controls.takeLast();
}

QDockWidget* MainWindow::addPanel(const QString& name, const QString& title, QWidget* contents,
                                  Qt::DockWidgetArea area)
{
    QWidget* scroller = scrolling(contents);
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(scroller);
    // Only the title is bold.
    QFont font = dock->font();
    font.setBold(true);
    dock->setFont(font);
    font.setBold(false);
    scroller->setFont(font);
    addDockWidget(area, dock);
    m_controls << dock;
    return dock;
}

void MainWindow::showTitle()
{
    const Document& document = m_workbench.document();
    setWindowTitle(displayName(document.origin()).replace("[*]", "[*][*]") + "[*] — Knotwork");
    setWindowModified(document.isModified());
}

void MainWindow::renameSelected()
{
    findChild<QDockWidget*>("scene")->show();
    auto* list = findChild<QListWidget*>("objects");
    list->editItem(list->currentItem());
}

void MainWindow::showResults(std::optional<ResultPage> page)
{
    if (page)
        findChild<QTabBar*>("resultPages")->setCurrentIndex(static_cast<int>(*page));
    auto* dock = findChild<QDockWidget*>("results");
    if (!isFullScreen())
        dock->show();
    dock->raise();
}

void MainWindow::toggleFullScreen()
{
    const bool entering = m_layoutBeforeFullScreen.isEmpty();
    if (entering) {
        m_layoutBeforeFullScreen = saveState();
        for (QWidget* control : m_controls)
            control->hide();
        m_viewport.setFocus();
        m_workbench.flashed(wayOutOfFullScreen());
    } else {
        m_workbench.flashed({});
        menuBar()->show();
        statusBar()->show();
    }
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, entering));
    if (!entering)
        restoreState(std::exchange(m_layoutBeforeFullScreen, {}));
    if (!entering && !m_geometryBeforePresenting.isEmpty())
        restoreGeometry(std::exchange(m_geometryBeforePresenting, {}));
}

void MainWindow::present(QScreen& screen)
{
    if (!m_layoutBeforeFullScreen.isEmpty())
        toggleFullScreen();
    m_geometryBeforePresenting = saveGeometry();
    showNormal();
    windowHandle()->setScreen(&screen);
    setGeometry(screen.geometry());
    toggleFullScreen();
}

bool MainWindow::closeWhatIsOpen()
{
    if (m_viewport.cancelGesture())
        return true;
    if (m_workbench.document().inGesture())
        m_workbench.document().cancelGesture();
    else if (isTyping())
        m_viewport.setFocus();
    else if (m_viewport.notices().dismissNewest())
        return true;
    else if (!m_workbench.knotSelection().isEmpty())
        m_workbench.selectKnots({});
    else if (m_workbench.litMaterial())
        m_workbench.lightMaterial(std::nullopt);
    else if (!m_layoutBeforeFullScreen.isEmpty())
        toggleFullScreen();
    else if (m_workbench.tool() != Tool::Grab)
        m_workbench.setTool(Tool::Grab);
    else if (auto* manual = findChild<QDialog*>("manualPages"); manual && manual->isVisible())
        manual->close();
    else
        return false;
    return true;
}

bool MainWindow::answersTestCard(const QKeyEvent& event)
{
    return m_workbench.display().showsTestCard() && event.modifiers() == Qt::NoModifier &&
           (event.key() == Qt::Key_L || event.key() == Qt::Key_R);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        if (!event->isAutoRepeat() && !closeWhatIsOpen() && askToQuit(this))
            QApplication::closeAllWindows();
    } else if (answersTestCard(*event)) {
        m_viewport.notices().answer(QChar(event->key()));
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && isTyping()) {
        m_viewport.setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_retranslate.start();
    } else if (event->type() == QEvent::Show || event->type() == QEvent::ScreenChangeInternal) {
        m_workbench.display().useScreen(*screen());
    } else if (event->type() == QEvent::Move) {
        m_viewport.update(); // an interleaved output must stay in step with the screen's pixels
    } else if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        // Whoever tabbed to a button means to press it.
        const bool pressesButton =
            key.key() == Qt::Key_Space && qobject_cast<QAbstractButton*>(QApplication::focusWidget());
        if (pressesButton || answersTestCard(key)) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (isLongWorkUnderWay() || !m_files.confirmLeaving()) {
        event->ignore();
        return;
    }
    if (m_layoutBeforeFullScreen.isEmpty()) {
        m_workbench.preferences().settings().setValue("window/geometry", saveGeometry());
        m_workbench.preferences().settings().setValue("window/layout", saveState(layoutVersion));
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!isLongWorkUnderWay() && !localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that the file manager is not kept waiting.
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] { m_files.drop(paths); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace knotwork
