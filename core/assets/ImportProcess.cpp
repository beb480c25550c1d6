#include "core/assets/ImportProcess.h"

#include "core/assets/ImportExchange.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <tbb/global_control.h>

namespace knotwork {
namespace {

QString importerPath()
{
    const QString here = QCoreApplication::applicationDirPath();
    QString path =
        QStandardPaths::findExecutable("knotwork-import", {here, here + "/" KNOTWORK_IMPORTER_FOLDER});
    if (path.isEmpty())
        throw Error(Text::tr("The program knotwork-import is missing. Please install Knotwork again."));
    return path;
}

} // namespace

std::shared_ptr<const ModelData> importModel(const ModelSource& source, Progress& progress)
{
    if (source.packed.isEmpty())
        requireReadable(source.path);
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(Text::tr("Could not use a temporary file: %1").arg(folder.errorString()));
    const ImportExchange exchange(folder.path());
    exchange.write(source);

    QProcess process;
    const auto stop = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });
    const auto workers = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    process.start(importerPath(), {folder.path(), QString::number(workers)});
    if (!process.waitForStarted())
        throw Error(process.program(), process.errorString());
    while (process.state() != QProcess::NotRunning) {
        progress.throwIfCancelled();
        process.waitForFinished(20);
        while (process.canReadLine())
            progress.report(process.readLine().trimmed().toDouble());
    }

    if (process.exitStatus() == QProcess::CrashExit)
        throw Error(
            source.path,
            Text::tr(
                "The model reader crashed on this file. Try exporting it in another format, such as GLB."));
    if (process.exitCode() != 0)
        throw Error(source.path, QString::fromUtf8(process.readAllStandardError()).trimmed());
    ImportResult result = exchange.readResult();
    if (!result.succeeded)
        throw Error(source.path, result.failure.text());
    return std::make_shared<const ModelData>(std::move(result.model));
}

} // namespace knotwork
