#include "core/assets/ImportProcess.h"

#include "core/assets/ImportBudget.h"
#include "core/assets/ImportExchange.h"
#include "core/assets/SiteModel.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"

#include <QFileInfo>
#include <QProcess>
#include <QScopeGuard>
#include <tbb/global_control.h>

namespace knotwork {
namespace {

/// A drawing's reader is the program's own, and needs no process.
std::shared_ptr<const ModelData> importSite(const ModelSource& source, const Progress& progress)
{
    const QString name = QFileInfo(source.path).fileName();
    const QByteArray bytes =
        source.packed.isEmpty() ? readFile(source.path, limits::sceneBytes) : source.packed.value(name);
    try {
        ModelData model = siteModelOf(readDxf(bytes, {}, progress), progress);
        if (source.packed.isEmpty())
            model.sources.insert(name, source.path);
        return std::make_shared<const ModelData>(std::move(model));
    } catch (const Error& error) {
        throw Error(source.path, error.message());
    }
}

} // namespace

std::shared_ptr<const ModelData> importModel(const ModelSource& source, Progress& progress,
                                             std::chrono::seconds patience)
{
    if (source.path.endsWith(".dxf", Qt::CaseInsensitive))
        return importSite(source, progress);
    if (source.packed.isEmpty())
        requireReadable(source.path);
    QProcess process;
    const auto stop = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });
    const auto workers = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    process.start(installedFile(KNOTWORK_IMPORTER),
                  {QString::number(workers), QString::number(patience.count())});
    if (!process.waitForStarted())
        throw Error(process.program(), process.errorString());
    exchange::write([&](char* from, std::size_t size) { process.write(from, static_cast<qint64>(size)); },
                    source);

    const auto awaitBytes = [&] {
        progress.throwIfCancelled();
        if (process.state() == QProcess::NotRunning) {
            const bool late = process.exitStatus() == QProcess::NormalExit &&
                              process.exitCode() == ImportBudget::exitStatusWhenLate;
            throw Error(
                source.path,
                late
                    ? Text::tr("Reading the model takes longer than a file of this size should.")
                    : Text::tr(
                          "The model reader crashed on this file. Try exporting it in another format, such as GLB."));
        }
        process.waitForReadyRead(20);
        if (const double fraction = process.readAllStandardError().trimmed().split('\n').last().toDouble();
            fraction > 0)
            progress.report(fraction);
    };
    ImportResult result = exchange::readResult([&](char* to, std::size_t size) {
        for (const char* end = to + size; to != end; to += std::max<qint64>(0, process.read(to, end - to)))
            if (process.bytesAvailable() == 0)
                awaitBytes();
    });
    if (!result.succeeded)
        throw Error(source.path, result.failure.text());
    return std::make_shared<const ModelData>(std::move(result.model));
}

} // namespace knotwork
