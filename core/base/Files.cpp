#include "core/base/Files.h"

#include "core/base/Error.h"
#include "core/base/Text.h"

#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <filesystem>
#include <list>

namespace knotwork {

void requireReadable(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(path, Text::tr("There is no such file."));
    if (!info.isFile())
        throw Error(path, Text::tr("This is a folder or a device, not a file."));
    if (!info.isReadable())
        throw Error(path, Text::tr("You have no permission to read this file."));
}

QByteArray readFile(const QString& path, qint64 limit)
{
    requireReadable(path);
    QFile file(path);
    if (file.size() > limit)
        throw Error(path,
                    Text::tr("The file has %1, and the limit is %2.")
                        .arg(QLocale().formattedDataSize(file.size()), QLocale().formattedDataSize(limit)));
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(path, file.errorString());
    return bytes;
}

QString installedFile(const QString& name)
{
    for (const char* folder : {"/", "/" KNOTWORK_OWN_FOLDER "/"})
        if (QString path = QCoreApplication::applicationDirPath() + folder + name; QFileInfo::exists(path))
            return path;
    throw Error(Text::tr("The file %1 is missing. Please install Knotwork again.").arg(name));
}

void requireSpared(const QStringList& inUse, const QStringList& outputs)
{
    for (const QString& output : outputs) {
        if (!QFileInfo::exists(output))
            continue;
        for (const QString& used : inUse)
            if (std::error_code missing;
                std::filesystem::equivalent(output.toStdU16String(), used.toStdU16String(), missing))
                throw Error(
                    output,
                    Text::tr("This would replace %1, which the scene is made from. Choose another name.")
                        .arg(QFileInfo(used).fileName()));
    }
}

QStringList pathsOf(const std::vector<OutputFile>& files)
{
    QStringList paths;
    for (const OutputFile& file : files)
        paths << file.path;
    return paths;
}

Error writeFailure(const QString& path, std::error_code cause)
{
    if (cause == std::errc::no_space_on_device)
        return {path, Text::tr("Could not write the file: the disk is full.")};
    return {path, Text::tr("Could not write the file: %1").arg(QString::fromLocal8Bit(cause.message()))};
}

void requireReplaceable(const QString& path)
{
    const QFileInfo old(path);
    if (old.exists() && !old.isFile())
        throw Error(path, Text::tr("This is a folder or a device, not a file."));
    if (old.exists() && !old.isWritable())
        throw writeFailure(path, std::make_error_code(std::errc::permission_denied));
}

void writeFiles(const std::vector<OutputFile>& files)
{
    // Qt's own account of a failed write is often "Unknown error".
    const auto failure = [](const QSaveFile& file) {
        const std::error_code cause(errno, std::generic_category());
        return cause
                   ? writeFailure(file.fileName(), cause)
                   : Error(file.fileName(), Text::tr("Could not write the file: %1").arg(file.errorString()));
    };
    std::list<QSaveFile> pending;
    for (const auto& [path, bytes] : files) {
        requireReplaceable(path);
        QSaveFile& file = pending.emplace_back(path);
        // Qt 6.4's commit() overlooks a failure to write the last buffer, so flush first.
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            throw failure(file);
    }
    for (QSaveFile& file : pending)
        if (!file.commit())
            throw failure(file);
}

} // namespace knotwork
