#pragma once

#include "core/stereo/StereoOutput.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace knotwork {

/// By its name: MP4, GIF, or a PNG with a run of # (or %04d) where the number goes.
bool isFilmFile(const QString& path);

/// The files that a film of so many pictures would replace, or remove as the rest of a longer sequence.
QStringList filesGivingWayTo(const QString& path, int pictures);

/// Writes a film frame by frame. Nothing appears under its name until finish() has found it whole.
class FilmWriter {
public:
    FilmWriter(const QString& path, QSize size, int rate, const Stereo& stereo);
    ~FilmWriter();

    void add(const QImage& picture);
    void finish();

private:
    /// Waits for ffmpeg to end, and throws if it has any complaint.
    void awaitEncoder();
    void checkVideo();
    [[nodiscard]] QString staged(int number = 0) const;

    QString m_path;
    QTemporaryDir m_folder; ///< beside the film, so that renaming puts it in place
    QProcess m_encoder;
    int m_pictures = 0;
};

} // namespace knotwork
