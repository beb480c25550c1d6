#include "core/results/DropTest.h"
#include "tests/support/Nets.h"
#include "tests/support/Pictures.h"
#include "tests/window/WindowFixture.h"

#include <QChartView>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QLineSeries>

namespace knotwork::testing {

class MotionWindowTest : public WindowFixture {
    Q_OBJECT

    void open(Scene opened)
    {
        opened.view = {.rotation = View::threeQuarter(), .framing = Framing::Fit};
        workbench().open(opened);
        rest();
    }
    void select(const std::vector<Knot>& knots)
    {
        workbench().selectKnots({scene().objects[0].id, std::make_shared<const std::vector<Knot>>(knots)});
        rest();
    }
    BodyFrame ball() { return workbench().frame().bodies.begin()->second; }

private slots:
    void addingALoadErasesNone()
    {
        open(catchScene(11, {"ball.visible=false"}));
        const auto isWeight = [](QColor colour) { return colourDistance(colour, 0x9278b6) < 14; };
        QVERIFY(!centreOf(picture(), isWeight));
        select({60});
        type("carries", "5");
        typeY("load", "-3");
        for (int times = 0; times < 2; ++times) {
            onDialog(QDialog::staticMetaObject, [](QDialog& dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly), "<b>Ann");
                dialog.accept();
            });
            trigger("addLoad");
        }
        QCOMPARE(net().loads.size(), 4U);
        QCOMPARE(net().loads[3].name, "<b>Ann 2");
        type("carries:<b>Ann", "0");
        QVERIFY(net().loads.size() == 3 && net().loads[0].mass == 5 && net().loads[2].mass == 75);
        select({});
        QVERIFY(centreOf(picture(), isWeight)->y() > pixelOf(60).y());
    }

    void aBodyIsMovedThrownAndBroughtBack()
    {
        open(catchScene(11, {"ball.velocity=[0,0,0]", "ball.position=[0,0.6,0]", "world.gravity=0"}));
        const QPoint from = pixelAt(ball().centre);
        drag(Qt::LeftButton, from, from + QPoint(40, 0));
        rest();
        VERIFY_BELOW((pixelAt(scene().objects[1].position) - from - QPoint(40, 0)).manhattanLength(), 3);
        key(Qt::Key_Z, Qt::ControlModifier);
        rest();

        key(Qt::Key_Space);
        mouse(QTest::MousePress, Qt::LeftButton, from);
        mouse(QTest::MouseMove, Qt::LeftButton, from + QPoint(-60, 0));
        QTRY_VERIFY(pixelAt(ball().centre).x() < from.x() - 50);
        mouse(QTest::MouseRelease, Qt::LeftButton, from + QPoint(-60, 0));
        key(Qt::Key_Space);
        rest();
        QVERIFY(centreOf(picture(), [](QColor colour) {
                    return colourDistance(colour, 0x8793a8) < 12;
                })->x() < from.x());
        key(Qt::Key_Z, Qt::ControlModifier);
        rest();
        VERIFY_BELOW(glm::distance(ball().centre, {0, 0.6, 0}), 1e-9);
    }

    void aKnotIsTiedToASolidFromThePanel()
    {
        open(catchScene(11, {"ball.mass=null"}));
        select({60});
        choose("ridesOn", QString::number(static_cast<qulonglong>(scene().objects[1].id)));
        workbench().select(scene().objects[1].id);
        typeY("position", "0.4521");
        runFor(10);
        VERIFY_NEAR(knot(60).y, 0.2, 1e-6);
        key(Qt::Key_Delete);
        QVERIFY(scene().objects.size() == 1 && !net().listedPins.back().on);
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(net().listedPins.back().on);
    }

    void aRunIsPlottedAndExported()
    {
        open(catchScene(11, {"ball.mass=2", "ball.velocity=[0,-1,0]"}));
        trigger("showResults");
        runFor(10);
        QTRY_VERIFY(child<QLabel>("peaks")->text().contains("peak tension"));
        const auto lines = [&] { return m_window->findChild<QChartView*>()->chart()->series(); };
        QCOMPARE(lines().size(), 5);
        select({60});
        control<QCheckBox>("plot")->click();
        runFor(5);
        QTRY_COMPARE(child<QComboBox>("plotted")->currentText(), "net: Knot 60, y (m)");
        QTRY_VERIFY(std::abs(static_cast<QLineSeries*>(lines().at(0))->points().back().y() - knot(60).y) <
                    1e-6);
        chooseFile(m_folder->filePath("run"));
        trigger("exportHistory");
        QCOMPARE(contentsOf(m_folder->filePath("run.history.csv")).count('\n'),
                 workbench().frame().number + 2);

        key(Qt::Key_Space, Qt::ShiftModifier);
        rest();
        QCOMPARE(ball().pose.velocity, glm::dvec3(0));
        QCOMPARE(child<QLabel>("caution")->text(), "Calming");
        key(Qt::Key_Z, Qt::ControlModifier);
        choose("stepping", "quick");
        runFor(2);
        VERIFY_MENTIONS(child<QLabel>("caution")->text(), "true only at rest");
        QTRY_VERIFY(!child<QLabel>("peaks")->text().contains("peak tension"));
    }

    void aDropTestIsOneUndoStep()
    {
        Scene alone = catchScene(31, {"world.floor=-2"});
        alone.objects.pop_back();
        open(alone);
        select({470});
        for (int times = 0; times < 2; ++times) {
            onDialog(QDialog::staticMetaObject, [](QDialog& dialog) { dialog.accept(); });
            trigger("dropTest");
            rest();
        }
        QCOMPARE(scene().objects.size(), 2U);
        VERIFY_NEAR(scene().objects[1].position.x, knot(470).x, 0.001);
        QTRY_VERIFY(child<QLabel>("dropVerdict")->isVisible());
        VERIFY_MENTIONS(child<QLabel>("dropFigures")->text(), "Clearance left");
        runFor(3);
        QVERIFY(workbench().isDropCurrent());
        for (int times = 0; times < 2; ++times)
            key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(scene().objects.size(), 1U);
        QTRY_VERIFY(!child<QLabel>("dropVerdict")->isVisible());
    }
};

KNOTWORK_TEST(MotionWindowTest)

} // namespace knotwork::testing

#include "MotionWindowTest.moc"
