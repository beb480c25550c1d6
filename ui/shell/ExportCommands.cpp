#include "ui/shell/ExportCommands.h"

#include "core/base/Text.h"
#include "core/io/FilmWriter.h"
#include "core/io/PictureFile.h"
#include "core/paper/Papers.h"
#include "core/results/Exports.h"
#include "core/results/MeshExport.h"
#include "core/results/RunSummary.h"
#include "core/simulation/Simulation.h"
#include "ui/shell/Dialogs.h"
#include "ui/viewport/ResultMarks.h"
#include "ui/workbench/LongWork.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>

namespace knotwork {

bool ExportCommands::askForShot(const QString& title, bool isFilm)
{
    // It starts as the view is, and keeps the user's size for as long as the view keeps its own.
    if (const QSize size = m_viewport.pictureSize(); std::exchange(m_viewOfShot, size) != size)
        std::tie(m_shot.width, m_shot.height) = std::pair(size.width(), size.height());
    m_shot.stereo = m_workbench.display().stereo();
    m_shot.stereo.swapEyes = false; // which belongs to this display, and not to a file
    return askFor(&m_window, plainLabel(title), [&] { return parametersOf(m_shot, isFilm); });
}

Shot ExportCommands::shotFor(const QString& path) const
{
    Shot shot = m_shot.suitedTo(path);
    shot.narrows = shot.stereo.output != m_workbench.display().stereo().output; // else the view has been
    return shot;
}

RenderRequest ExportCommands::requestFor(const QString& path) const
{
    RenderRequest request = shotFor(path).request(m_workbench.scene(), m_workbench.frame());
    showChosenCase(m_workbench.settler(), request);
    return request;
}

void ExportCommands::exportPicture()
{
    const QString title = Text::tr("Export P&icture…");
    if (!askForShot(title, false))
        return;
    const QString path = m_chooser.chooseOutput(
        plainLabel(title), "PNG (*.png);;JPEG (*.jpg *.jpeg);;JPS (*.jps)", m_shot.nameEnding() + ".png");
    const RenderRequest request = requestFor(path);
    if (!path.isEmpty())
        runLongWork(&m_window, Text::tr("Saving %1…").arg(QFileInfo(path).fileName()), Cancellable::Yes,
                    [&](Progress& progress) {
                        const OutputFile file =
                            encodePicture(m_viewport.worker().picture(request, progress), path);
                        progress.throwIfCancelled();
                        writeFiles({file});
                    });
}

void ExportCommands::copyPicture()
{
    if (!askForShot(Text::tr("Copy Picture…"), false))
        return;
    const RenderRequest request = requestFor("clipboard.png");
    QImage picture;
    if (runLongWork(&m_window, plainLabel(Text::tr("Copy Picture…")), Cancellable::Yes,
                    [&](Progress& progress) { picture = m_viewport.worker().picture(request, progress); }))
        QApplication::clipboard()->setImage(picture);
}

void ExportCommands::exportFilm()
{
    m_workbench.runner().setRunning(false);
    const QString title = Text::tr("Record a Film…");
    if (!askForShot(title, true))
        return;
    QString path = m_chooser.chooseOutput(
        plainLabel(title), "MP4 (*.mp4);;GIF (*.gif);;" + Text::tr("Numbered pictures") + " (*.png)",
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
    QStringList sideFiles = filesGivingWayTo(path, shotFor(path).pictureCount());
    sideFiles.removeAll(path);
    if (!m_chooser.confirmSideFiles(sideFiles))
        return;
    const Scene scene = m_workbench.document().shownScene();
    runLongWork(
        &m_window, Text::tr("Saving %1…").arg(QFileInfo(path).fileName()), Cancellable::Yes,
        [&](Progress& progress) {
            recordFilm(
                scene, shotFor(path), path,
                [&](const RenderRequest& request) { return m_viewport.worker().picture(request, progress); },
                progress);
        });
}

void ExportCommands::exportModel(bool selectionOnly)
{
    const QString path = m_chooser.chooseOutput(plainLabel(Text::tr("Export Model…")),
                                                "GLB (*.glb);;OBJ (*.obj);;PLY (*.ply);;STL (*.stl)", ".glb");
    Scene scene = m_workbench.document().shownScene();
    if (selectionOnly) {
        std::erase_if(scene.objects,
                      [&](const Object& object) { return object.id != m_workbench.selected()->id; });
        scene.objects[0].visible = true;
    }
    const QString label = Text::tr("Saving %1…").arg(QFileInfo(path).fileName());
    MeshExport result;
    if (path.isEmpty() || !runLongWork(&m_window, label, Cancellable::Yes, [&](Progress&) {
            result = exportMeshes(scene, Simulation(scene).frame(), path);
        }))
        return;
    QStringList sideFiles = pathsOf(result.files);
    sideFiles.removeAll(path);
    if (m_chooser.confirmSideFiles(sideFiles) &&
        runLongWork(&m_window, label, Cancellable::No, [&](Progress&) { writeFiles(result.files); }))
        m_workbench.tell("export", result.omissions.mid(0, 6));
}

void ExportCommands::exportResults(const QString& title, const QString& ending, bool arch)
{
    Settler& settler = m_workbench.settler();
    if (!settler.isCurrent() && !settler.settleNow(&m_window))
        return;
    const std::shared_ptr<const Study> solved = settler.study();
    if (!solved->converged()) {
        m_workbench.tell("refused", QStringList{Text::tr("Nothing is exported while a case has no answer.")} +
                                        solved->failures());
        return;
    }
    const std::optional<PaperKind> paper = paperKindOf(ending);
    if (paper && !askForTitleBlock(title))
        return;
    const QString path = m_chooser.chooseOutput(title, title + " (*" + ending + ')', ending);
    if (path.isEmpty())
        return;
    // Whichever case is on show, a shop gets the shape under the own loads and the worst forces of all.
    Study study = *solved;
    const Scene& scene = m_workbench.scene();
    std::tie(study.scene.view, study.scene.checks, study.scene.project) =
        std::tie(scene.view, scene.checks, scene.project);
    runLongWork(&m_window, Text::tr("Saving %1…").arg(QFileInfo(path).fileName()), Cancellable::No,
                [&](Progress&) {
                    if (paper)
                        writeFiles({paperFile(study, path,
                                              paper == PaperKind::Report
                                                  ? m_viewport.worker().picture(reportRequest(study))
                                                  : QImage())});
                    else
                        writeFiles({knotwork::exportResults(Results(study, nullptr), path, {.arch = arch})});
                });
}

bool ExportCommands::askForTitleBlock(const QString& title)
{
    Project project = m_workbench.scene().project;
    return askFor(&m_window, title, [&] { return parametersOf(project); }) &&
           m_workbench.edit(Text::tr("Title Block"), [&](Scene& scene) { scene.project = project; });
}

void ExportCommands::exportHistory()
{
    const std::shared_ptr<const Record> record = m_workbench.shownRecord();
    if (!record) {
        m_workbench.noticeShown({"refused", Text::tr("Run the scene first.")});
        return;
    }
    const QString title = Text::tr("Motion over Time");
    const QString path = m_chooser.chooseOutput(title, title + " (*" + historyEnding + ')', historyEnding);
    const Scene scene = m_workbench.scene();
    if (!path.isEmpty())
        runLongWork(&m_window, Text::tr("Saving %1…").arg(QFileInfo(path).fileName()), Cancellable::No,
                    [&](Progress&) { writeFiles({{path, historyCsv(*record->trace, scene)}}); });
}

} // namespace knotwork
