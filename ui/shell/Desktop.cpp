#include "ui/shell/Desktop.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/io/SceneFiles.h"
#include "ui/render/HeadlessContext.h"
#include "ui/shell/MainWindow.h"
#include "ui/workbench/LongWork.h"

#include <QApplication>
#include <QMessageBox>
#include <QOpenGLContext>
#include <QPushButton>

namespace knotwork {

void Desktop::prepare()
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL); // on some drivers' EGL, Qt would pick OpenGL ES
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QGuiApplication::setDesktopFileName("org.knotwork.Knotwork");
}

Desktop::~Desktop()
{
    // Windows that have closed but are not yet deleted still refer to the preferences.
    for (QWidget* widget : QApplication::topLevelWidgets())
        if (auto* window = qobject_cast<MainWindow*>(widget))
            window->deleteLater();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

int Desktop::run(const QStringList& files)
{
    const QOpenGLContext* context = QOpenGLContext::globalShareContext();
    if (!context || !context->isValid() || context->isOpenGLES() ||
        context->format().version() < std::pair(3, 3)) {
        const QString message = noOpenGl().message();
        qWarning().noquote() << message;
        showFailure(nullptr, message);
        return EXIT_FAILURE;
    }
    MainWindow* window = openWindow();
    QTimer::singleShot(0, window, [this, window, files] {
        openFiles(window, files);
        offerRecovery(window, files.isEmpty() ? window : nullptr);
    });
    return QApplication::exec();
}

MainWindow* Desktop::openWindow()
{
    auto* window = new MainWindow(m_preferences);
    window->setAttribute(Qt::WA_DeleteOnClose);
    connect(window, &MainWindow::newWindowRequested, this, &Desktop::openWindow);
    window->show();
    return window;
}

void Desktop::openFiles(MainWindow* window, const QStringList& files)
{
    QStringList scenes;
    QStringList models;
    for (const QString& path : files)
        (isSceneFile(path) ? scenes : models) << path;
    window->files().open(scenes.isEmpty() ? models : QStringList{scenes.takeFirst()} + models);
    for (const QString& scene : scenes)
        openWindow()->files().open({scene});
}

void Desktop::offerRecovery(MainWindow* parent, MainWindow* unused)
{
    for (std::unique_ptr<RecoverySlot>& slot : RecoverySlot::abandoned(FileCommands::recoveryFolder())) {
        QMessageBox box(
            QMessageBox::Question, Text::tr("Recover Unsaved Work"),
            Text::tr("Knotwork ended before the changes to %1 were saved. Recover them as they were at %2?")
                .arg(displayName(slot->origin()), QLocale().toString(slot->time(), QLocale::ShortFormat)),
            QMessageBox::Discard, parent);
        box.setTextFormat(Qt::PlainText);
        QPushButton* recover = box.addButton(Text::tr("Recover"), QMessageBox::AcceptRole);
        box.setEscapeButton(box.addButton(Text::tr("Ask Me Next Time"), QMessageBox::RejectRole));
        box.setDefaultButton(recover);
        if (box.exec() == QMessageBox::Discard)
            slot->clear();
        else if (box.clickedButton() == recover)
            (unused ? std::exchange(unused, nullptr) : openWindow())->files().recover(std::move(slot));
    }
}

} // namespace knotwork
