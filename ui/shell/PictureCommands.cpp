// The commands that take pictures and films out.

#include "core/base/Text.h"
#include "core/io/FilmWriter.h"
#include "core/io/PictureFile.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/FileCommands.h"
#include "ui/workbench/LongWork.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

namespace knotwork {

bool FileCommands::askForShot(const QString& title, bool isFilm)
{
    // It starts as the view is, and keeps the user's size for as long as the view keeps its own.
    if (const QSize size = m_viewport.pictureSize(); std::exchange(m_viewOfShot, size) != size)
        std::tie(m_shot.width, m_shot.height) = std::pair(size.width(), size.height());
    m_shot.stereo = m_workbench.display().stereo();
    m_shot.stereo.swapEyes = false; // which belongs to this display, and not to a file
    return askFor(&m_window, plainLabel(title), [&] { return parametersOf(m_shot, isFilm); });
}

void FileCommands::exportPicture()
{
    const QString title = Text::tr("Export P&icture…");
    if (!askForShot(title, false))
        return;
    const QString path = chooseOutput(plainLabel(title), "PNG (*.png);;JPEG (*.jpg *.jpeg);;JPS (*.jps)",
                                      m_shot.nameEnding() + ".png");
    const RenderRequest request = m_shot.suitedTo(path).request(m_workbench.scene(), m_workbench.frame());
    if (!path.isEmpty())
        runLongWork(&m_window, Text::tr("Saving %1…").arg(QFileInfo(path).fileName()), Cancellable::Yes,
                    [&](Progress& progress) {
                        const OutputFile file =
                            encodePicture(m_viewport.worker().picture(request, progress), path);
                        progress.throwIfCancelled();
                        writeFiles({file});
                    });
}

void FileCommands::copyPicture()
{
    if (!askForShot(Text::tr("Copy Picture…"), false))
        return;
    const RenderRequest request = m_shot.request(m_workbench.scene(), m_workbench.frame());
    QImage picture;
    if (runLongWork(&m_window, plainLabel(Text::tr("Copy Picture…")), Cancellable::Yes,
                    [&](Progress& progress) { picture = m_viewport.worker().picture(request, progress); }))
        QApplication::clipboard()->setImage(picture);
}

void FileCommands::exportFilm()
{
    m_workbench.runner().setRunning(false);
    const QString title = Text::tr("Record a Film…");
    if (!askForShot(title, true))
        return;
    QString path = chooseOutput(plainLabel(title),
                                "MP4 (*.mp4);;GIF (*.gif);;" + Text::tr("Numbered pictures") + " (*.png)",
                                m_shot.nameEnding() + ".mp4");
    if (path.isEmpty())
        return;
    if (!isFilmFile(path)) { // in a new folder, since the dialog has not asked about the numbered names
        const QString stem = path.chopped(4);
        QString folder = stem;
        for (int number = 2; QFileInfo::exists(folder); ++number)
            folder = stem + ' ' + QString::number(number);
        QDir().mkpath(folder);
        path = folder + '/' + QFileInfo(stem).fileName() + "-####.png";
    }
    const Scene scene = m_workbench.document().shownScene();
    runLongWork(
        &m_window, Text::tr("Saving %1…").arg(QFileInfo(path).fileName()), Cancellable::Yes,
        [&](Progress& progress) {
            recordFilm(
                scene, m_shot.suitedTo(path), path,
                [&](const RenderRequest& request) { return m_viewport.worker().picture(request, progress); },
                progress);
        });
}

} // namespace knotwork
