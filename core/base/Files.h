#pragma once

#include "core/base/Error.h"

#include <QByteArray>
#include <QStringList>
#include <system_error>
#include <vector>

namespace knotwork {

/// Throws an Error that names the file unless it is there and can be read.
void requireReadable(const QString& path);

/// The whole file. One of more than `limit` bytes is refused unread.
QByteArray readFile(const QString& path, qint64 limit);

/// A file that belongs to the program: beside it, or in its folder under libexec.
QString installedFile(const QString& name);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// Throws if one of the outputs is one of the files in use, under any name.
void requireSpared(const QStringList& inUse, const QStringList& outputs);
QStringList pathsOf(const std::vector<OutputFile>& files);

/// Throws if something is there that is no file, or is read-only.
void requireReplaceable(const QString& path);
Error writeFailure(const QString& path, std::error_code cause);

/// Replaces each file atomically, and none before all are on the disk.
void writeFiles(const std::vector<OutputFile>& files);

} // namespace knotwork
