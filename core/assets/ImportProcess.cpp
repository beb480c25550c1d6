#include "core/assets/ImportProcess.h"

#include "core/assets/ImportBudget.h"
#include "core/assets/ImportExchange.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QProcess>
#include <QScopeGuard>
#include <tbb/global_control.h>

namespace knotwork {

std::shared_ptr<const ModelData> importModel(const ModelSource& source, Progress& progress,
                                             std::chrono::seconds patience)
{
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
