#pragma once

#include <QByteArray>
#include <QString>
#include <vector>

namespace knotwork {

/// Throws an Error that names the file unless it is there and can be read.
void requireReadable(const QString& path);

/// The whole file. One of more than `limit` bytes is refused unread.
QByteArray readFile(const QString& path, qint64 limit);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// Replaces each file atomically, and none before all are on the disk.
void writeFiles(const std::vector<OutputFile>& files);

} // namespace knotwork
