#include "core/scene/SceneEdits.h"
#include "tests/support/Pictures.h"
#include "tests/support/Testing.h"
#include "tests/window/WindowFixture.h"
#include "ui/viewport/Handles.h"
#include <QSignalSpy>
#include <QSlider>

namespace knotwork::testing {

class ModelToolsTest : public WindowFixture {
    Q_OBJECT

private slots:
    void handlesMoveTurnAndScale()
    {
        m_window->files().open({writeTexturedSquare(m_folder->path())});
        key(Qt::Key_W);
        rest();
        const auto handle = [&](std::size_t number) { return handlesOf(workbench()).at(number); };
        const glm::dvec3 tip = handle(0).strokes.ends[1];
        drag(Qt::LeftButton, pixelAt(tip), pixelAt(tip + glm::dvec3(0.1, 0, 0)) + QPoint(0, 20));
        VERIFY_BELOW(glm::distance(scene().objects[0].position, {0.1, 0, 0}), 0.005);
        const std::vector<glm::dvec3> ring = handle(5).strokes.ends;
        drag(Qt::LeftButton, pixelAt(ring[10]), pixelAt(ring[18]), Qt::ControlModifier);
        QVERIFY(scene().objects[0].as<Model>()->angles == glm::dvec3(0, 0, 30));
        const Handle square = handle(6);
        drag(Qt::LeftButton, pixelAt(square.centre + square.axis), pixelAt(square.centre + 2.0 * square.axis),
             Qt::ControlModifier);
        QCOMPARE(scene().objects[0].as<Model>()->scale, 2.0);
        for (int i = 0; i < 3; ++i)
            key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(scene().objects[0].position == glm::dvec3(0) && !workbench().document().history().undoable());
    }

    void clothAtRestIsNotDrawnAgain()
    {
        workbench().open(sceneFrom(R"({"objects": [{"type": "solid", "shape": {"kind": "box"}},
            {"type": "net", "position": [0, 0.26, 0], "pins": "none", "material": {"kind": "fabric"}, "shape": {"rows": 6, "columns": 6}}]})"));
        runFor(120);
        key(Qt::Key_Space);
        rest();
        const QSignalSpy drawn(&m_window->viewport(), &Viewport::pictureDrawn);
        QTRY_VERIFY_WITH_TIMEOUT(child<QLabel>("state")->text().startsWith("Running, 4"), 20'000);
        QCOMPARE(drawn.size(), 0);
    }

    void aModelStaysInViewWhenItsUnitChanges()
    {
        m_window->files().open({writeTexturedSquare(m_folder->path())});
        rest();
        QVERIFY(!child<QWidget>("gravity")->isEnabled() && !child<QWidget>("colouring")); // there is no net
        const double scale = scene().view.scale;
        workbench().edit(
            "unit", [](Scene& scene) { editParameter(scene, scene.objects[0].id, "unit", QString("mm")); });
        QVERIFY(centreOf(picture(), isRed));
        VERIFY_NEAR(scene().view.scale / scale, 1000, 1e-3);
        key(Qt::Key_Z, Qt::ControlModifier);
        rest();
        VERIFY_NEAR(scene().view.scale / scale, 1, 1e-6);
        auto* slider = control<QSlider>("scale");
        QTest::mousePress(slider, Qt::LeftButton);
        slider->setValue(slider->maximum());
        rest();
        VERIFY_NEAR(scene().view.scale / scale, 1, 1e-6);
        QTest::mouseRelease(slider, Qt::LeftButton);
        rest();
        VERIFY_NEAR(scene().view.scale / scale, 0.01, 1e-6);
    }

    void aMissingTextureIsLocatedAndTheModelBecomesANet()
    {
        const QString path = writeTexturedSquare(m_folder->path());
        QDir(m_folder->path()).rename("maps", "elsewhere");
        m_window->files().open({path});
        QVERIFY(!centreOf(picture(), [](QColor c) { return c.red() > 200 && c.green() < 40; }));
        chooseFile(m_folder->filePath("elsewhere/red.png"));
        trigger("locateTexture");
        QVERIFY(!child<QAction>("locateTexture")->isEnabled());
        QVERIFY(sceneFrom(textOf(scene())).objects[0].asset()->source == scene().objects[0].asset()->source);

        onDialog(QDialog::staticMetaObject, [](QDialog& dialog) { dialog.accept(); });
        trigger("makeNet");
        QCOMPARE(scene().knotCount(), 4);
        QVERIFY(isRed(picture().pixelColor(pixelAt({0, 0, 0}))));
        chooseFile(m_folder->filePath("net.glb"));
        trigger("exportSelected");
        VERIFY_MENTIONS(contentsOf(m_folder->filePath("net.glb")).mid(20), "baseColorTexture");
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(scene().objects[0].as<Model>());
    }

    void aClothIsDrapedOverASolidInOneStep()
    {
        trigger("delete");
        trigger("add-box");
        rest();
        key(Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(workbench().frame().number > 45, 60'000);
        const Bounds cloth = workbench().frame().nets.at(0).bounds;
        QVERIFY(cloth.max.y > 0.25 && cloth.max.y < 0.29 && cloth.min.y < 0.1);
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(scene().objects.size() == 1 && !scene().world.floor);
    }

    void aDroppedPictureDressesTheNet()
    {
        m_window->files().drop({dataPath("samples/gltf/t.png")});
        QVERIFY(scene().objects.size() == 1 && scene().objects[0].asset()->data);
        trigger("removePicture");
        QVERIFY(!scene().objects[0].asset());
    }
};

KNOTWORK_TEST(ModelToolsTest)

} // namespace knotwork::testing

#include "ModelToolsTest.moc"
