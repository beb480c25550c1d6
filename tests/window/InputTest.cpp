#include "tests/support/Pictures.h"
#include "tests/window/WindowFixture.h"

#include <QDoubleSpinBox>
#include <QListWidget>
#include <QSignalSpy>
#include <QSlider>

namespace knotwork::testing {

class InputTest : public WindowFixture {
    Q_OBJECT

private slots:
    void spaceRunsAndAPausedWindowDrawsNothing()
    {
        runFor(10);
        VERIFY_BELOW(knot(210).y, 0.45);
        QVERIFY(!m_window->isWindowModified());
        const QSignalSpy pictures(&m_window->viewport(), &Viewport::pictureDrawn);
        const QSignalSpy frames(&workbench().runner(), &SimulationRunner::frameReady);
        QTest::qWait(400);
        QVERIFY(pictures.isEmpty() && frames.isEmpty());
    }

    void grabbingWorksInEveryOutput()
    {
        key(Qt::Key_2);
        for (std::size_t output = 0; output < stereoOutputs().size(); ++output) {
            workbench().display().setOutput(static_cast<StereoOutput>(output));
            const Stereo stereo = workbench().display().stereo();
            if (stereo.output == StereoOutput::Quilt) // in tiles large enough to tell its knots apart
                for (const char* key : {"quiltColumns", "quiltRows"})
                    workbench().display().set(key, 2.0);
            const std::size_t area = stereo.hasTwoEyes() ? 1 : 0;
            rest();
            const glm::dvec3 start = knot(42);
            const QPoint from = pixelOf(42, area);
            const QPoint shift(-20, -30);
            // Where the eyes' pictures overlap, people aim at the fused picture between them.
            const bool overlaid = stereo.info().composition != Composition::Tiles;
            const QPoint aim = overlaid ? (from + pixelOf(42, 0)) / 2 : from;
            drag(Qt::LeftButton, aim, aim + shift);
            VERIFY_BELOW((pixelOf(42, area) - from - shift).manhattanLength(), 3);
            VERIFY_NEAR(knot(42).y, start.y, 1e-6); // at its own depth
            key(Qt::Key_Z, Qt::ControlModifier);
            rest();
            QVERIFY(knot(42) == start);
        }
    }

    void aGrabbedKnotIsGreenAndEscapePutsItBack()
    {
        key(Qt::Key_2);
        const glm::dvec3 start = knot(210);
        const QPoint goal = pixelOf(210) + QPoint(240, 30);
        mouse(QTest::MousePress, Qt::LeftButton, pixelOf(210));
        mouse(QTest::MouseMove, Qt::NoButton, goal);
        VERIFY_BELOW((centreOf(picture().copy(QRect(goal - QPoint(20, 20), QSize(40, 40))), isGreen).value() -
                      QPointF(20, 20))
                         .manhattanLength(),
                     4);
        key(Qt::Key_Escape);
        mouse(QTest::MouseRelease, Qt::LeftButton, goal);
        rest();
        QVERIFY(knot(210) == start && m_window->isVisible() && !m_window->isWindowModified());
    }

    void middleClickAndThePinToolPinAndRelease()
    {
        key(Qt::Key_2);
        mouse(QTest::MouseClick, Qt::MiddleButton, pixelOf(210));
        QVERIFY(isBlue(picture().pixelColor(pixelOf(210))));
        runFor(5);
        QCOMPARE(knot(210).y, 0.5);
        key(Qt::Key_I);
        mouse(QTest::MouseClick, Qt::LeftButton, pixelOf(210));
        QCOMPARE(net().pins().size(), 4U);
    }

    void dragsTurnAndPanAndTheWheelZooms()
    {
        key(Qt::Key_1);
        const View start = scene().view;
        const int quarter = m_window->viewport().width() / 4;
        drag(Qt::RightButton, {100, 400}, {100 + quarter, 400});
        drag(Qt::LeftButton, {100, 400}, {100 + quarter, 400}, Qt::AltModifier);
        VERIFY_BELOW(glm::distance(scene().view.rotation * glm::dvec3(0, 0, 1), {1, 0, 0}), 0.02);
        drag(Qt::RightButton, {100, 400}, {100, 300}, Qt::ShiftModifier);
        VERIFY_NEAR(scene().view.target.y - start.target.y,
                    -100 * 1.2 / m_window->viewport().height() * 4.2 / 3.2 / start.scale, 1e-9);
        QWheelEvent wheel({200, 200}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&m_window->viewport(), &wheel);
        QCOMPARE(scene().view.scale, 1.15 * start.scale);
        QVERIFY(!workbench().document().history().undoable());
    }

    void letterKeysAct()
    {
        workbench().editView("autoDepth", false);
        trigger("output-anaglyph");
        for (const Qt::Key letter : {Qt::Key_V, Qt::Key_O, Qt::Key_O, Qt::Key_C, Qt::Key_N, Qt::Key_N,
                                     Qt::Key_F, Qt::Key_Space, Qt::Key_P})
            key(letter);
        QCOMPARE(scene().view.style, Style::Surface);
        QCOMPARE(scene().view.parallax, 0.32 + 1.6 / 30);
        QCOMPARE(scene().view.depth, 0.9);
        QVERIFY(net().shape.isClosed() && net().pins().size() == 40 && !workbench().runner().isRunning());
        key(Qt::Key_M);
        QVERIFY(net() == Net());
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(net().shape.isClosed());
    }

    void letterKeysDoNotActInAField()
    {
        const View start = scene().view;
        type("gravity", "pv qo");
        QVERIFY(m_window->isVisible() && scene().view == start && !workbench().runner().isRunning() &&
                !m_window->isWindowModified());
        control<QDoubleSpinBox>("gravity")->setFocus();
        key(Qt::Key_Escape);
        QVERIFY(m_window->isVisible() && m_window->viewport().hasFocus());
    }

    void aSliderActsLiveAndIsOneUndoStep()
    {
        auto* slider = control<QSlider>("shape.columns");
        const QPoint handle(10 + slider->value() * (slider->width() - 20) / slider->maximum(),
                            slider->height() / 2);
        QTest::mousePress(slider, Qt::LeftButton, {}, handle);
        for (const int shift : {8, 16}) {
            const int before = net().shape.columns;
            QTest::mouseMove(slider, handle + QPoint(shift, 0));
            QVERIFY(net().shape.columns > before);
        }
        QTest::mouseRelease(slider, Qt::LeftButton, {}, handle + QPoint(16, 0));
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(net() == Net() && !workbench().document().history().undoable());
    }

    void aLostNetPausesAndUndoBringsItBack()
    {
        type("iterations", "100");
        key(Qt::Key_2);
        for (const Knot corner : {0U, 19U, 380U, 399U}) {
            mouse(QTest::MouseClick, Qt::MiddleButton, pixelOf(corner));
            rest();
        }
        key(Qt::Key_1);
        key(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!workbench().runner().isRunning(), 30'000);
        QTest::mouseClick(child<QWidget>("notice-lost")->findChild<QAbstractButton*>(), Qt::LeftButton);
        rest();
        QVERIFY(knot(210).y == 0.5 && net().pins().size() == 1);
    }

    void resetKeepsTheEdits()
    {
        type("gravity", "20");
        runFor(5);
        key(Qt::Key_R);
        rest();
        QVERIFY(knot(210).y == 0.5 && workbench().frame().number == 0 && scene().world.gravity == 20);
    }

    void objectsAreDuplicatedRenamedHiddenAndDeleted()
    {
        key(Qt::Key_D, Qt::ControlModifier);
        key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "my <b>pq");
        key(Qt::Key_Return);
        QTRY_COMPARE(scene().objects.at(1).name, "my <b>pq");
        workbench().select(scene().objects[0].id);
        key(Qt::Key_Delete);
        QCOMPARE(child<QListWidget>("objects")->count(), 1);
        QVERIFY(centreOf(picture().copy(100, 0, 600, 500), isRed));
        key(Qt::Key_H);
        QVERIFY(!centreOf(picture().copy(100, 0, 600, 500), isRed));
    }

    void aWalkShowsWholeThenPlaysAndScrubs()
    {
        trigger("addWandering");
        rest();
        const auto appear = [&] { return workbench().frame().walks.at(0).playhead.appear; };
        QCOMPARE(appear(), 1.0);
        runFor(5);
        VERIFY_BELOW(appear(), 0.4);
        type("appear", "0.5");
        type("points", "500");
        rest();
        QVERIFY(appear() == 0.5 && workbench().frame().walks[0].path->size() == 500);
    }

    void fullScreenShowsTheViewAloneUntilEscape()
    {
        key(Qt::Key_F11);
        QVERIFY(!child<QWidget>("display")->isVisible());
        key(Qt::Key_Escape);
        QVERIFY(child<QWidget>("display")->isVisible());
        answer("Quit");
        key(Qt::Key_Escape);
        QVERIFY(!m_window->isVisible());
    }
};

KNOTWORK_TEST(InputTest)

} // namespace knotwork::testing

#include "InputTest.moc"
