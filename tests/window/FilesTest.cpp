#include "core/io/SceneFiles.h"
#include "tests/support/Pictures.h"
#include "tests/window/WindowFixture.h"

#include <QMimeData>
#include <QTreeWidget>

namespace knotwork::testing {

class FilesTest : public WindowFixture {
    Q_OBJECT

    void drop(const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QDropEvent event({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &event);
        rest();
    }

    QString saveAs(const QString& name)
    {
        chooseFile(m_folder->filePath(name));
        key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        return m_folder->filePath(name + ".knotwork");
    }

private slots:
    void workIsFoundAsItWasLeft()
    {
        m_window->resize(1300, 720); // Qt restores a window as wide as the screen a little narrower
        runFor(30);
        drag(Qt::LeftButton, pixelOf(0), pixelOf(0) + QPoint(-60, 40));
        mouse(QTest::MouseClick, Qt::MiddleButton, pixelOf(390));
        drop(writeTexturedSquare(m_folder->path()));
        QCOMPARE(child<QTreeWidget>("materials")
                     ->findItems("red.png", Qt::MatchStartsWith | Qt::MatchRecursive)
                     .size(),
                 1);
        trigger("output-anaglyph");
        QEvent leave(QEvent::Leave); // which takes the pointer out of the picture
        QApplication::sendEvent(&m_window->viewport(), &leave);
        const QImage before = picture();
        const QString path = saveAs("version 1.2");
        QVERIFY(!m_window->isWindowModified());
        child<QWidget>("scene")->close();
        key(Qt::Key_Q);

        m_window.reset();
        m_preferences = std::make_unique<Preferences>();
        openWindow();
        QVERIFY(!child<QWidget>("scene")->isVisible());
        QCOMPARE(m_preferences->recentFiles().first(), path);
        m_window->files().drop({path});
        QCOMPARE(picture(), before);
    }

    void unsavedWorkIsNotLostWithoutAsking()
    {
        type("gravity", "3");
        answer("Cancel");
        key(Qt::Key_Q);
        QVERIFY(m_window->isVisible());
        VERIFY_MENTIONS(m_lastMessage, "Save the changes");
        answer("Discard|without");
        key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(scene().world.gravity, 9.81);
    }

    void aBadFileLeavesTheOpenScene()
    {
        const Scene before = scene();
        for (const QString name : {"bad.knotwork", "bad.glb"}) {
            answer("OK");
            drop(writeFile(m_folder->filePath(name), "{\"objects\": ["));
            VERIFY_MENTIONS(m_lastMessage, name);
            QVERIFY(scene() == before);
        }
    }

    void aMissingModelIsReportedKeptAndCanBeLocated()
    {
        const QString path = writeFile(m_folder->filePath("a.knotwork"),
                                       R"({"objects": [{"type": "model", "path": "gone.obj"}]})");
        drop(path);
        QVERIFY(child<QWidget>("notice-models")->isVisible());
        key(Qt::Key_S, Qt::ControlModifier);
        VERIFY_MENTIONS(contentsOf(path), "\"path\": \"gone.obj\"");
        chooseFile(writeTexturedSquare(m_folder->path()));
        trigger("locate");
        QVERIFY(scene().objects[0].as<Model>()->data && !child<QWidget>("notice-models"));
    }

    void aFileChangedByOthersIsNotOverwrittenSilently()
    {
        const QString path = saveAs("shared");
        type("gravity", "3");
        writeFile(path, "{}");
        answer("Cancel");
        key(Qt::Key_S, Qt::ControlModifier);
        VERIFY_MENTIONS(m_lastMessage, "changed by someone else");
        QVERIFY(contentsOf(path) == "{}" && m_window->isWindowModified());
        answer("Overwrite");
        key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(sceneIn(path).world.gravity, 3.0);
    }

    void packAndExportPictureWriteFiles()
    {
        drop(writeTexturedSquare(m_folder->path()));
        chooseFile(m_folder->filePath("packed"));
        trigger("pack");
        QCOMPARE(
            sceneIn(m_folder->filePath("packed.knotwork")).objects.at(1).as<Model>()->source.packed.size(),
            3);
        onDialog(QDialog::staticMetaObject, [](QDialog& dialog) { dialog.accept(); });
        chooseFile(m_folder->filePath("view.png"));
        trigger("exportPicture");
        QVERIFY(centreOf(QImage(m_folder->filePath("view.png")), isRed));
    }

    void everyExampleOpensWithoutWarnings()
    {
        QCOMPARE(std::ssize(examples()), QDir(":/examples").entryList({"*.knotwork"}).size());
        for (const Example& example : examples()) {
            QVERIFY2(!QImage(example.thumbnailPath()).isNull(), qPrintable(example.name));
            m_window->files().openExample(example);
            QVERIFY(!scene().objects.empty() && modelWarnings(scene()).isEmpty() &&
                    workbench().runner().isRunning());
        }
    }
};

KNOTWORK_TEST(FilesTest)

} // namespace knotwork::testing

#include "FilesTest.moc"
