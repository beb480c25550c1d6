#pragma once

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace knotwork {

/// By its name: MP4, GIF, or a PNG with a run of # (or %04d) where the number goes.
bool isFilmFile(const QString& path);

/// Writes a film frame by frame. Nothing appears under its name until finish().
class FilmWriter {
public:
    /// `lossless` is for interlaced pictures, which ordinary video would blur into one.
    FilmWriter(const QString& path, QSize size, int rate, bool lossless);
    ~FilmWriter();

    void add(const QImage& picture);
    void finish();

private:
    [[noreturn]] void failWithEncoder();

    QString m_path;
    QTemporaryDir m_folder;
    QProcess m_encoder;
    QStringList m_names;
};

} // namespace knotwork
