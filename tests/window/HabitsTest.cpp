#include "core/io/SceneFiles.h"
#include "tests/support/Pictures.h"
#include "tests/window/WindowFixture.h"

#include <QSlider>
#include <QtWidgets>

namespace knotwork::testing {

class HabitsTest : public WindowFixture {
    Q_OBJECT

    const View& view() { return scene().view; }

    /// An OBJ tetrahedron, 2 m a side.
    QString writeModelAt(const glm::dvec3& corner)
    {
        QString text;
        for (const glm::dvec3& p : {corner, corner + glm::dvec3(2, 0, 0), corner + glm::dvec3(0, 2, 0),
                                    corner + glm::dvec3(0, 0, 2)})
            text += QString("v %1 %2 %3\n").arg(p.x).arg(p.y).arg(p.z);
        return writeFile(m_folder->filePath("site.obj"),
                         (text + "f 1 2 3\nf 1 2 4\nf 1 3 4\nf 2 3 4\n").toUtf8());
    }

private slots:
    void escapeClosesOneThingAtATimeAndThenAsks()
    {
        trigger("testCard");
        key(Qt::Key_B);
        workbench().selectKnots({scene().objects[0].id, std::make_shared<const std::vector<Knot>>(1, 7)});
        key(Qt::Key_Escape);
        QVERIFY(!workbench().display().showsTestCard() && !workbench().knotSelection().isEmpty());
        key(Qt::Key_Escape);
        QVERIFY(workbench().knotSelection().isEmpty() && workbench().tool() == Tool::Box);
        key(Qt::Key_Escape);
        QCOMPARE(workbench().tool(), Tool::Grab);
        onDialog(QMessageBox::staticMetaObject, [this](QDialog& box) {
            m_lastMessage = static_cast<QMessageBox&>(box).text();
            QTest::keyClick(&box, Qt::Key_Escape);
        });
        key(Qt::Key_Escape);
        QVERIFY(m_lastMessage == "Quit Knotwork?" && m_window->isVisible());
        key(Qt::Key_Q);
        QVERIFY(!m_window->isVisible());
    }

    void escapeRestoresAField()
    {
        auto* field = control<QDoubleSpinBox>("gravity");
        for (const Qt::Key pressed : {Qt::Key_3, Qt::Key_Up}) {
            field->setFocus();
            field->selectAll();
            key(pressed);
            QVERIFY(field->text() != "9.81 m/s²");
            key(Qt::Key_Escape);
            QVERIFY(field->text() == "9.81 m/s²" && scene().world.gravity == 9.81 &&
                    m_window->viewport().hasFocus());
        }
    }

    void escapeTakesBackAllThatCameWithAFieldsSteps()
    {
        workbench().edit("work", [](Scene& scene) {
            applySettings(scene, {"net.pins=[0, 5, 9, 10]", "net.cuts=[200, 219, 238]"});
        });
        const Scene before = scene();
        for (const char* name : {"shape.columns", "shape.width", "material.weight"}) {
            control<QDoubleSpinBox>(name)->setFocus();
            for (int step = 0; step < 14; ++step)
                key(Qt::Key_Down);
            QVERIFY(scene() != before);
            key(Qt::Key_Escape);
            QVERIFY2(scene() == before, name);
        }
    }

    void escapeKeepsWhatEnterConfirmed()
    {
        for (const Qt::Key last : {Qt::Key_Return, Qt::Key_Escape}) {
            control<QDoubleSpinBox>("shape.columns")->setFocus();
            key(Qt::Key_Up);
            key(last);
        }
        QCOMPARE(net().shape.columns, 21);
    }

    void holdingASlidersGrooveIsOneUndoStep()
    {
        auto* slider = control<QSlider>("shape.rows");
        const QPoint groove(slider->width() - 4, slider->height() / 2);
        QTest::mousePress(slider, Qt::LeftButton, {}, groove);
        QTRY_VERIFY(net().shape.rows > 60);
        QTest::mouseRelease(slider, Qt::LeftButton, {}, groove);
        trigger("undo");
        QCOMPARE(net().shape.rows, 20);
    }

    void emptySpaceTheMiddleButtonAndTheArrowsTurn()
    {
        const int quarter = m_window->viewport().width() / 4;
        const auto turned = [&] { return glm::degrees(glm::yaw(view().rotation)); };
        for (const Qt::Key tool : {Qt::Key_G, Qt::Key_I, Qt::Key_L, Qt::Key_W}) {
            key(tool);
            key(Qt::Key_1);
            mouse(QTest::MouseClick, Qt::LeftButton, {20, 400});
            QVERIFY(view().orthographic);
            drag(Qt::LeftButton, {20, 400}, {20 + quarter, 400});
            VERIFY_NEAR(turned(), 45, 1);
            QVERIFY(!view().orthographic);
        }
        key(Qt::Key_1);
        drag(Qt::MiddleButton, pixelOf(10), pixelOf(10) - QPoint(quarter, 0));
        key(Qt::Key_Right);
        VERIFY_NEAR(turned(), -40, 1);
        QVERIFY(!m_window->isWindowModified()); // nor was the knot pinned
    }

    void theTopViewIsOrthographicUnlessInStereo()
    {
        runFor(60);
        key(Qt::Key_2);
        const auto lean = [&] {
            return (pixelAt(knot(0)) - pixelAt(knot(0) - glm::dvec3(0, 1, 0))).manhattanLength();
        };
        QVERIFY(lean() <= 1 && isBlue(picture().pixelColor(pixelOf(0))) &&
                isRed(picture().pixelColor(pixelOf(210))));
        trigger("output-left");
        QVERIFY(lean() > 20);
    }

    void aMiddleClickOrIPinsTheKnotInHand()
    {
        key(Qt::Key_2);
        for (const Knot number : {Knot{205}, Knot{215}}) {
            const QPoint goal = pixelOf(number) + QPoint(7, 50);
            mouse(QTest::MousePress, Qt::LeftButton, pixelOf(number));
            mouse(QTest::MouseMove, Qt::NoButton, goal);
            if (number == 205)
                mouse(QTest::MouseClick, Qt::MiddleButton, goal);
            else
                key(Qt::Key_I);
            mouse(QTest::MouseRelease, Qt::LeftButton, goal);
            runFor(5);
            QVERIFY(net().pins().back().knot == number && workbench().tool() == Tool::Grab);
            VERIFY_BELOW((pixelOf(number) - goal).manhattanLength(), 3);
        }
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(net().pins().size(), 5U);
    }

    void pinsShowInEveryStyle()
    {
        for (int style = 0; style < 5; ++style) {
            key(Qt::Key_V);
            QVERIFY(isBlue(picture().pixelColor(pixelOf(399))));
        }
        choose("style", "surface");
        trigger("showPins");
        QVERIFY(!isBlue(picture().pixelColor(pixelOf(399))));
    }

    void measureWorksOnASolid()
    {
        trigger("delete");
        trigger("add-box");
        rest();
        key(Qt::Key_L);
        drag(Qt::LeftButton, pixelAt({-0.25, 0.25, 0.25}) + QPoint(3, 2), pixelAt({0.25, -0.25, 0.25}));
        QCOMPARE(notice("measure"), "Distance 0.707 m, of which 0.500 m is height");
    }

    void openStartsASceneAndAddSaysWhatItMoved()
    {
        const QString path = writeTexturedSquare(m_folder->path());
        chooseFile(path);
        trigger("addModel");
        QVERIFY(scene().objects.size() == 2 && scene().objects[1].position != glm::dvec3(0));
        VERIFY_MENTIONS(notice("placed"), "was moved");
        QTest::mouseClick(child<QWidget>("notice-placed")->findChild<QPushButton*>(), Qt::LeftButton);
        QVERIFY(scene().objects[1].position == glm::dvec3(0));
        chooseFile(path);
        answer("Discard|without");
        trigger("open");
        QVERIFY(scene().objects.size() == 1 && scene().has<Model>());
    }

    void aModelInTheScenesCoordinatesStays()
    {
        onDialog(QDialog::staticMetaObject, [](QDialog& dialog) { dialog.accept(); });
        m_window->files().open(
            {writeFile(m_folder->filePath("a.csv"), "x,y,z\n500,900,3\n506,900,3\n506,906,3\n500,906,3\n")});
        rest();
        m_window->files().drop({writeModelAt({502, 902, 0})}); // with Z up, as the table is
        rest();
        VERIFY_BELOW(
            glm::distance(workbench().frame().boundsOf(scene().objects.at(1)).centre(), {503, 1, -903}),
            1e-3);
        QVERIFY(scene().objects[1].as<Model>()->units.up == FileUnits::Up::Z && notice("placed").isEmpty());
    }

    void displayChangesAreWorkAndTurningIsNot()
    {
        drag(Qt::RightButton, {50, 400}, {90, 420});
        key(Qt::Key_Plus);
        key(Qt::Key_Home);
        trigger("output-anaglyph"); // which automatic depth answers
        runFor(5);
        QVERIFY(!m_window->isWindowModified());
        choose("style", "wire");
        QVERIFY(m_window->isWindowModified());
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(FileCommands::recoveryFolder()).entryList({"*.knotwork"}).isEmpty(),
                                 20'000);
    }

    void sideFilesAreNotReplacedUnasked()
    {
        const QString library = writeFile(m_folder->filePath("out.mtl"), "mine");
        for (const QString button : {"Cancel", "Replace"}) {
            chooseFile(m_folder->filePath("out.obj"));
            answer(button);
            trigger("exportModel");
            VERIFY_MENTIONS(m_lastMessage, "out.mtl");
            QCOMPARE(contentsOf(library) == "mine", button == "Cancel");
            QCOMPARE(QFile::exists(m_folder->filePath("out.obj")), button != "Cancel");
        }
    }

    void aSolverFailureLeavesTheNetInView()
    {
        choose("material.kind", "fabric");
        // The first of these poses fails when it is run, and the second at once.
        for (const bool atOnce : {false, true}) {
            workbench().edit("wreck", [&](Scene& scene) {
                Pose pose{net().shape.builtPositions()};
                pose.velocities.resize(pose.positions.size(), glm::vec3(0));
                (atOnce ? pose.positions : pose.velocities)[210].z = NAN;
                scene.objects[0].as<Net>()->pose = std::make_shared<const Pose>(pose);
            });
            for (int attempt = 0; attempt < 2; ++attempt) {
                key(Qt::Key_Space);
                QTRY_VERIFY_WITH_TIMEOUT(!workbench().runner().isRunning(), 30'000);
                QTest::qWait(100);
                VERIFY_MENTIONS(notice("simulation"), "flown apart");
                QCOMPARE(workbench().frame().nets.size(), 1U);
                QVERIFY(centreOf(m_window->viewport().grabFramebuffer().copy(100, 0, 600, 500), isRed));
            }
        }
        key(Qt::Key_R);
        runFor(3);
        VERIFY_BELOW(knot(210).y, 0.5);
    }
};

KNOTWORK_TEST(HabitsTest)

} // namespace knotwork::testing

#include "HabitsTest.moc"
