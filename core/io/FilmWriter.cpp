#include "core/io/FilmWriter.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/io/PictureFile.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <filesystem>

namespace knotwork {
namespace {

QRegularExpressionMatch numberIn(const QString& path)
{
    return QRegularExpression(R"((##+|%0?(\d?)d)(?=[^/]*\.png$))", QRegularExpression::CaseInsensitiveOption)
        .match(QFileInfo(path).fileName());
}

/// Numbers count from 1.
QString numberedPath(const QString& pattern, int number)
{
    const QRegularExpressionMatch slot = numberIn(pattern);
    const auto digits =
        slot.captured().startsWith('#') ? static_cast<int>(slot.capturedLength()) : slot.captured(2).toInt();
    const QFileInfo file(pattern);
    return file.dir().filePath(file.fileName().replace(slot.capturedStart(), slot.capturedLength(),
                                                       QString("%1").arg(number, digits, 10, QChar('0'))));
}

/// A film is written through a link, as any other file is.
QString behindLinks(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

void putInPlace(const QString& staged, const QString& path)
{
    std::error_code error;
    std::filesystem::rename(staged.toStdU16String(), path.toStdU16String(), error);
    if (error)
        throw writeFailure(path, error);
}

QStringList encoderOptions(const QString& path, const Stereo& stereo)
{
    if (path.endsWith(
            ".gif", Qt::CaseInsensitive)) // a palette for each frame, or ffmpeg would keep them all in memory
        return {
            "-vf",
            "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer:bayer_scale=5",
            "-f", "gif"};
    // The pictures are sRGB. ffmpeg 5 takes that from the options, and ffmpeg 7 from the filter.
    const QString tagging = "setparams=color_primaries=bt709:color_trc=iec61966-2-1";
    QString options =
        "-color_primaries bt709 -color_trc iec61966-2-1 -movflags +faststart+write_colr -f mp4 ";
    const StereoOutputInfo& info = stereo.info();
    if (info.isPixelExact()) // ordinary video would blur the two eyes into one
        return (options += "-vf " + tagging + " -color_range pc -c:v libx264rgb -crf 0").split(' ');
    // H.264's frame packing, which says that the left eye is beside or above the right.
    if (info.composition == Composition::Tiles && info.eyes.size() == 2 && info.eyes[0].side < 0 &&
        !stereo.swapEyes)
        options += info.grid.x == 2 ? "-x264-params frame-packing=3 " : "-x264-params frame-packing=4 ";
    options +=
        QString(
            "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=%1,%2 -colorspace bt709 "
            "-color_range tv -c:v libx264 -preset veryfast -crf 17")
            .arg(info.composition == Composition::Anaglyph ? "yuv444p" : "yuv420p",
                 tagging); // its eyes are colours
    return options.split(' ');
}

} // namespace

bool isFilmFile(const QString& path)
{
    return QStringList{"mp4", "gif"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ||
           numberIn(path).hasMatch();
}

QStringList filesGivingWayTo(const QString& path, int pictures)
{
    if (!numberIn(path).hasMatch())
        return QFileInfo::exists(path) ? QStringList{path} : QStringList();
    QStringList paths;
    for (int number = 1;; ++number) {
        if (const QString file = numberedPath(path, number); QFileInfo::exists(file))
            paths << file;
        else if (number > pictures)
            return paths;
    }
}

FilmWriter::FilmWriter(const QString& path, QSize size, int rate, const Stereo& stereo)
    : m_path(path), m_folder(QFileInfo(behindLinks(path)).dir().filePath(".knotwork-XXXXXX"))
{
    if (!m_folder.isValid())
        throw writeFailure(path, {errno, std::generic_category()});
    requireReplaceable(path);
    if (numberIn(path).hasMatch())
        return;
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw Error(
            path,
            Text::tr(
                "MP4 and GIF need the program ffmpeg, which was not found. Install it, or write numbered pictures such as frame-####.png."));
    m_encoder.start(program, QString("-v error -f rawvideo -pix_fmt rgb0 -s %1x%2 -r %3 -i pipe:0")
                                     .arg(size.width())
                                     .arg(size.height())
                                     .arg(rate)
                                     .split(' ')
                                 << encoderOptions(path, stereo) << "file:" + staged());
    if (!m_encoder.waitForStarted())
        throw Error(program, m_encoder.errorString());
}

FilmWriter::~FilmWriter()
{
    m_encoder.kill();
    m_encoder.waitForFinished();
}

QString FilmWriter::staged(int number) const
{
    return m_folder.filePath(QString::number(number));
}

void FilmWriter::awaitEncoder()
{
    m_encoder.waitForFinished(-1);
    // ffmpeg can fail to write, say so, and end with status 0. It does not translate the system's messages.
    const QString complaint = QString::fromUtf8(m_encoder.readAllStandardError()).trimmed();
    if (complaint.contains("No space left on device"))
        throw writeFailure(m_path, std::make_error_code(std::errc::no_space_on_device));
    if (!complaint.isEmpty() || m_encoder.exitStatus() != QProcess::NormalExit || m_encoder.exitCode() != 0)
        throw Error(m_path,
                    "ffmpeg: " + (complaint.isEmpty() ? Text::tr("It stopped before the film was whole.")
                                                      : complaint.right(400)));
}

void FilmWriter::add(const QImage& picture)
{
    ++m_pictures;
    if (numberIn(m_path).hasMatch()) {
        const QString path = numberedPath(m_path, m_pictures);
        requireReplaceable(path);
        const QByteArray bytes = encodePng(picture);
        if (QFile file(staged(m_pictures));
            !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            throw writeFailure(path, {errno, std::generic_category()});
        return;
    }
    m_encoder.write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
    while (m_encoder.bytesToWrite() > 0) {
        if (!m_encoder.waitForBytesWritten(-1)) {
            awaitEncoder();
            throw Error(m_path, "ffmpeg: " + Text::tr("It stopped before the film was whole."));
        }
    }
}

void FilmWriter::checkVideo()
{
    // This lists each picture in the file, without decoding it.
    m_encoder.setArguments(
        {"-v", "error", "-nostdin", "-i", "file:" + staged(), "-c", "copy", "-f", "framecrc", "-"});
    m_encoder.start();
    awaitEncoder();
    if (const qsizetype found = m_encoder.readAllStandardOutput().count("\n0,"); found != m_pictures)
        throw Error(
            m_path,
            Text::tr("The film that was written has %L1 of its %L2 pictures.").arg(found).arg(m_pictures));
}

void FilmWriter::finish()
{
    if (!numberIn(m_path).hasMatch()) {
        m_encoder.closeWriteChannel();
        awaitEncoder();
        checkVideo();
        putInPlace(staged(), behindLinks(m_path));
        return;
    }
    for (int number = 1; number <= m_pictures; ++number)
        putInPlace(staged(number), numberedPath(m_path, number));
    for (int stale = m_pictures + 1; QFileInfo(numberedPath(m_path, stale)).isFile(); ++stale)
        if (QFile file(numberedPath(m_path, stale)); !file.remove())
            throw Error(file.fileName(), file.errorString());
}

} // namespace knotwork
