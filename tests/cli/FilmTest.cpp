#include "tests/support/Run.h"
#include "tests/support/Testing.h"

#include <QImage>
#include <QTemporaryDir>

namespace knotwork::testing {

class FilmTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Run render(const QString& name, const QStringList& options,
                             const QStringList& environment = {}) const
    {
        return Run(QStringList{"render", sourcePath("resources/start-up.knotwork"), "-o",
                               m_folder.filePath(name), "--size", "161x120"} +
                       options,
                   environment);
    }
    [[nodiscard]] QImage picture(const QString& name) const
    {
        return QImage::fromData(contentsOf(m_folder.filePath(name)));
    }
    [[nodiscard]] QByteArray decoded(const QString& name) const
    {
        return Run({"-v", "error", "-i", m_folder.filePath(name), "-vsync", "0", "-f", "rawvideo", "-pix_fmt",
                    "rgb24", "-"},
                   {}, "ffmpeg")
            .output;
    }

    QTemporaryDir m_folder;

private slots:
    void eachNumberedPictureIsThatFrameExactly()
    {
        QCOMPARE(render("take-###.png", {"--frames", "12", "--fps", "30"}).status, 0);
        QCOMPARE(QDir(m_folder.path()).entryList({"take*", ".knot*"}, QDir::AllEntries | QDir::Hidden).size(),
                 6);
        QCOMPARE(render("still.png", {"--frames", "8"}).status, 0);
        QCOMPARE(picture("take-004.png"), picture("still.png"));
        QCOMPARE(render("turn%02d.png", {"--turntable", "--frames", "8"}).status, 0);
        QCOMPARE(render("still.png", {}).status, 0);
        QVERIFY(picture("turn08.png") == picture("still.png") &&
                picture("turn01.png") != picture("still.png"));
    }

    void videoHoldsEveryFrameAndKeepsInterlacing()
    {
        QCOMPARE(render("-a b.mp4", {"--frames", "10"}).status, 0);
        QCOMPARE(decoded("-a b.mp4").size(), 10 * 162 * 120 * 3);
        QCOMPARE(render("a.gif", {"--frames", "12"}).status, 0);
        QCOMPARE(decoded("a.gif").size(), 4 * 161 * 120 * 3);
        for (const char* name : {"rows.mp4", "rows.png"})
            QCOMPARE(render(name, {"--frames", "10", "--stereo", "rows"}).status, 0);
        QVERIFY(decoded("rows.mp4").endsWith(decoded("rows.png")) && !decoded("rows.png").isEmpty());
    }

    void filmsAreTaggedAndAnaglyphsKeepTheirColours()
    {
        const auto probed = [&](const QString& name, const QStringList& options) {
            std::ignore = render(name, options);
            return Run({"-show_streams", "-show_format", "-show_frames", m_folder.filePath(name)}, {},
                       "ffprobe")
                .output;
        };
        const QByteArray anaglyph = probed("a.mp4", {"--frames", "2", "--stereo", "anaglyph"});
        for (const char* tag : {"pix_fmt=yuv444p", "color_primaries=bt709", "color_transfer=iec61966-2-1",
                                "color_space=bt709", "color_range=tv"})
            VERIFY_MENTIONS(anaglyph, tag);
        VERIFY_MENTIONS(probed("a.jpg", {"--stereo", "anaglyph"}), "pix_fmt=yuvj444p");
        VERIFY_MENTIONS(probed("b.mp4", {"--frames", "2", "--stereo", "side-by-side"}), "Stereo 3D");
        QVERIFY(!probed("c.mp4", {"--frames", "2", "--stereo", "cross-eyed"}).contains("Stereo 3D"));
        const QByteArray gif = probed("a.gif", {"--frames", "60", "--fps", "60"});
        QVERIFY(!gif.contains("duration=1\n") &&
                (gif.contains("duration=1.00") || gif.contains("duration=0.99") ||
                 gif.contains("duration=1.01")));
    }

    void withoutFfmpegNothingIsWritten()
    {
        const Run run = render("none.mp4", {"--frames", "2"}, {"PATH=" + m_folder.path()});
        QCOMPARE(run.status, 1);
        VERIFY_MENTIONS(run.messages, "ffmpeg, which was not found");
        QVERIFY(
            QDir(m_folder.path()).entryList({"none*", ".knot*"}, QDir::AllEntries | QDir::Hidden).isEmpty());
        QCOMPARE(render("none.mp4", {}).status, 2);
    }

    void aNameCanSayTheLayout()
    {
        for (const auto& [name, options] : {std::pair{"a.jps", QStringList()},
                                            {"a.jpg", {"--stereo", "cross-eyed"}},
                                            {"q_qs2x3a2.png", {}},
                                            {"q.png", {"--stereo", "quilt", "--quilt", "2x3"}},
                                            {"clear.png", {"--transparent"}}})
            QCOMPARE(render(name, options).status, 0);
        QCOMPARE(picture("a.jps"), picture("a.jpg"));
        QCOMPARE(picture("q_qs2x3a2.png"), picture("q.png"));
        QCOMPARE(picture("clear.png").pixelColor(0, 119).alpha(), 0);
    }
};

KNOTWORK_TEST(FilmTest)

} // namespace knotwork::testing

#include "FilmTest.moc"
