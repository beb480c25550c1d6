#include "core/base/Text.h"
#include "core/io/NetImport.h"
#include "core/results/Exports.h"
#include "core/simulation/Simulation.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/FileCommands.h"
#include "ui/viewport/ResultMarks.h"
#include "ui/workbench/LongWork.h"

#include <QFileDialog>

// The commands that bring drawings in and take results out.
namespace knotwork {

void FileCommands::chooseAndImportNet()
{
    const QString path = QFileDialog::getOpenFileName(
        &m_window, plainLabel(Text::tr("Import Lines or Anchors…")), startFolder(),
        Text::tr("Drawings and tables") + " (*.dxf *.obj *.csv *.tsv)");
    if (!path.isEmpty())
        addNetFrom(path);
}

bool FileCommands::addNetFrom(const QString& path)
{
    ImportOptions options;
    Object object{.name = QFileInfo(path).completeBaseName()};
    if (!askFor(&m_window, QFileInfo(path).fileName(),
                [&] { return parametersOf(options, isAnchorTable(path)); }) ||
        !runLongWork(&m_window, Text::tr("Opening %1…").arg(QFileInfo(path).fileName()), Cancellable::Yes,
                     [&](Progress&) { object.body = importNet(path, options); }))
        return false;
    if (isNetFile(path)) // an OBJ would open again as a model
        m_workbench.preferences().addRecentFile(path);
    const QStringList repairs = object.as<Net>()->repairs;
    // The net that the program starts with would only be in the way of a drawing.
    const Document& document = m_workbench.document();
    if (document.origin().path.isEmpty() && !document.isModified() &&
        m_workbench.scene().objects.size() == 1 && m_workbench.scene().has<Net>() &&
        !m_workbench.scene().hasPhysicalNets())
        m_workbench.openNew({.view = {.framing = Framing::FitAndLookDown}});
    m_workbench.add(Text::tr("Add Net"), object);
    m_workbench.fitView();
    if (!repairs.isEmpty())
        m_workbench.noticeShown({"models", repairs.join('\n')});
    return true;
}

void FileCommands::exportResults(const QString& title, const QString& ending, bool arch)
{
    Settler& settler = m_workbench.settler();
    if ((!settler.results() || settler.isStale()) && !settler.settleNow(&m_window))
        return;
    const std::shared_ptr<const Results> results = settler.results();
    const QString path = chooseOutput(title, title + " (*" + ending + ')', ending);
    const Scene scene = m_workbench.scene();
    if (path.isEmpty())
        return;
    runLongWork(&m_window, Text::tr("Saving %1…").arg(QFileInfo(path).fileName()), Cancellable::No,
                [&](Progress&) {
                    ExportOptions options{.arch = arch, .units = scene.view.units};
                    if (exportKindOf(path) == ExportKind::Report)
                        options.picture = m_viewport.worker().picture(reportRequest(*results, scene));
                    writeFiles({knotwork::exportResults(*results, path, options)});
                });
}

} // namespace knotwork
