#include "ui/shell/FileChooser.h"

#include "core/assets/ImageDecoder.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/io/SceneFiles.h"
#include "ui/workbench/LongWork.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace knotwork {
namespace {

constexpr auto modelPatterns =
    "*.glb *.gltf *.obj *.fbx *.dae *.stl *.ply *.3ds *.3mf *.blend *.x3d *.x *.off *.lwo *.ifc *.dxf";
constexpr auto drawingPatterns = "*.dxf *.csv *.tsv *.txt";

} // namespace

QString displayName(const Origin& origin)
{
    return origin.path.isEmpty() ? Text::tr("Untitled") : QFileInfo(origin.path).fileName();
}

QString FileChooser::sceneFilter()
{
    return Text::tr("Scenes") + " (*.knotwork)";
}

QString FileChooser::modelFilter()
{
    return QString("%1 (%2);;%3 (*)").arg(Text::tr("Models"), modelPatterns, Text::tr("All files"));
}

QString FileChooser::drawingFilter()
{
    return Text::tr("Drawings and tables") + " (*.obj " + drawingPatterns + ')';
}

QString FileChooser::imageFilter()
{
    return Text::tr("Pictures") + " (*." + imageExtensions().join(" *.") + ')';
}

QString FileChooser::openingFilter()
{
    return QString("%1 (*.knotwork %2 %3);;%4;;%5")
        .arg(Text::tr("Scenes, models and drawings"), modelPatterns, drawingPatterns, sceneFilter(),
             modelFilter());
}

QString FileChooser::startFolder() const
{
    const QString path = m_workbench.document().origin().path;
    return QFileInfo(path.isEmpty() ? m_workbench.preferences().recentFiles().value(0, "./x") : path)
        .absolutePath();
}

QString FileChooser::chooseOutput(const QString& title, const QString& filter, const QString& ending)
{
    const QString stem = QFileInfo(displayName(m_workbench.document().origin())).completeBaseName();
    QFileDialog dialog(&m_window, title, QDir(startFolder()).filePath(stem + ending), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(
        QString(ending).remove(QRegularExpression("^_qs[^.]*(\\.\\d+)?")).section('.', 1));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& chosen) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.([\w.]+))").match(chosen).captured(1));
    });
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        bool hasEnding = false;
        for (const QRegularExpressionMatch& pattern :
             QRegularExpression(R"(\*(\.[\w.]+))").globalMatch(filter))
            hasEnding = hasEnding || path.endsWith(pattern.captured(1), Qt::CaseInsensitive);
        // A name such as "net v1.2" has no extension yet. If that names an old file, the dialog must ask.
        if (!hasEnding)
            path += '.' + dialog.defaultSuffix();
        if ((hasEnding || !QFileInfo::exists(path)) && sparesInputs({path}))
            return path;
        dialog.selectFile(path);
    }
    return {};
}

bool FileChooser::sparesInputs(const QStringList& outputs)
{
    try {
        requireSpared(filesUsedBy(m_workbench.scene()), outputs);
        return true;
    } catch (const Error& error) {
        showFailure(&m_window, error.message());
        return false;
    }
}

bool FileChooser::confirmSideFiles(const QStringList& paths)
{
    if (!sparesInputs(paths))
        return false;
    QStringList names;
    for (const QString& path : paths)
        if (const QFileInfo file(path); file.exists())
            names << file.fileName();
    if (names.isEmpty())
        return true;
    constexpr int mostNamed = 10;
    if (names.size() > mostNamed)
        names = names.mid(0, mostNamed) << "…";
    QMessageBox box(QMessageBox::Warning, "Knotwork",
                    Text::tr("These files exist already. Replace them too?") + "\n\n" + names.join('\n'),
                    QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton(Text::tr("Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace;
}

} // namespace knotwork
