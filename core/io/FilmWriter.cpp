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

QStringList encoderOptions(const QString& path, bool lossless)
{
    if (path.endsWith(
            ".gif", Qt::CaseInsensitive)) // a palette for each frame, or ffmpeg would keep them all in memory
        return {
            "-vf",
            "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer:bayer_scale=5",
            "-f", "gif"};
    if (lossless)
        return {"-c:v", "libx264rgb", "-crf", "0", "-f", "mp4"};
    return QString(
               "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 "
               "-c:v libx264 -preset veryfast -crf 17 -movflags +faststart -f mp4")
        .split(' ');
}

} // namespace

bool isFilmFile(const QString& path)
{
    return QStringList{"mp4", "gif"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ||
           numberIn(path).hasMatch();
}

FilmWriter::FilmWriter(const QString& path, QSize size, int rate, bool lossless)
    : m_path(path), m_folder(QFileInfo(path).absoluteDir().filePath(".knotwork-XXXXXX"))
{
    if (!m_folder.isValid())
        throw Error(path, Text::tr("Could not write the file: %1").arg(m_folder.errorString()));
    if (numberIn(path).hasMatch())
        return;
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw Error(
            path,
            Text::tr(
                "MP4 and GIF need the program ffmpeg, which was not found. Install it, or write numbered pictures such as frame-####.png."));
    m_names << QFileInfo(path).fileName();
    m_encoder.start(program, QString("-v error -f rawvideo -pix_fmt rgb0 -s %1x%2 -r %3 -i pipe:0")
                                     .arg(size.width())
                                     .arg(size.height())
                                     .arg(rate)
                                     .split(' ')
                                 << encoderOptions(path, lossless)
                                 << "file:" + m_folder.filePath(m_names[0]));
    if (!m_encoder.waitForStarted())
        throw Error(program, m_encoder.errorString());
}

FilmWriter::~FilmWriter()
{
    m_encoder.kill();
    m_encoder.waitForFinished();
}

void FilmWriter::failWithEncoder()
{
    m_encoder.waitForFinished();
    throw Error(m_path,
                "ffmpeg: " + QString::fromUtf8(m_encoder.readAllStandardError()).trimmed().right(400));
}

void FilmWriter::add(const QImage& picture)
{
    if (const QRegularExpressionMatch number = numberIn(m_path); number.hasMatch()) {
        const auto digits = number.captured().startsWith('#') ? static_cast<int>(number.capturedLength())
                                                              : number.captured(2).toInt();
        m_names << QFileInfo(m_path).fileName().replace(
            number.capturedStart(), number.capturedLength(),
            QString("%1").arg(m_names.size() + 1, digits, 10, QChar('0')));
        writeFiles({encodePicture(picture, m_folder.filePath(m_names.last()))});
        return;
    }
    m_encoder.write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
    while (m_encoder.bytesToWrite() > 0)
        if (!m_encoder.waitForBytesWritten(-1))
            failWithEncoder();
}

void FilmWriter::finish()
{
    m_encoder.closeWriteChannel();
    m_encoder.waitForFinished(-1);
    if (m_encoder.exitStatus() != QProcess::NormalExit || m_encoder.exitCode() != 0)
        failWithEncoder();
    for (const QString& name : std::as_const(m_names)) {
        std::error_code error;
        std::filesystem::rename(m_folder.filePath(name).toStdU16String(),
                                QFileInfo(m_path).dir().filePath(name).toStdU16String(), error);
        if (error)
            throw Error(
                name, Text::tr("Could not write the file: %1").arg(QString::fromStdString(error.message())));
    }
}

} // namespace knotwork
