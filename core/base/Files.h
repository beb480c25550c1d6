#pragma once

#include <QByteArray>
#include <QString>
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

/// Replaces each file atomically, and none before all are on the disk.
void writeFiles(const std::vector<OutputFile>& files);

} // namespace knotwork
