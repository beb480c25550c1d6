#include "core/simulation/Colouring.h"
#include "tests/support/Nets.h"
#include "tests/support/Pictures.h"
#include "tests/window/WindowFixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace knotwork::testing {

class RiggingWindowTest : public WindowFixture {
    Q_OBJECT

    void open(Scene opened)
    {
        opened.view = {.target = {0, 1, 0}, .rotation = View::threeQuarter(), .scale = 0.15};
        workbench().open(opened);
        rest();
    }
    void select(const std::vector<Knot>& knots)
    {
        workbench().selectKnots({scene().objects[0].id, std::make_shared<const std::vector<Knot>>(knots)});
        rest();
    }
    void click(const glm::dvec3& point)
    {
        mouse(QTest::MouseMove, Qt::NoButton, pixelAt(point));
        mouse(QTest::MouseClick, Qt::LeftButton, pixelAt(point));
        rest();
    }
    static Scene rope()
    {
        return sceneOf(
            R"({"type": "net", "shape": {"kind": "rope", "columns": 9, "spacing": 0.5}, "slack": 0.1, "material": {"kind": "cord"}})");
    }

private slots:
    void aGuyedMastIsDrawnByClicking()
    {
        open({});
        key(Qt::Key_A, Qt::ShiftModifier);
        click({0, 0, 0});
        mouse(QTest::MouseMove, Qt::NoButton, pixelAt({0, 1.7, 0}) + QPoint(3, 0));
        QTRY_VERIFY(workbench().caption().text.contains("Upright"));
        for (const Qt::Key typed :
             {Qt::Key_3, Qt::Key_Period, Qt::Key_2, Qt::Key_5, Qt::Key_Return, Qt::Key_Escape})
            key(typed);
        rest();
        QCOMPARE(knot(1), glm::dvec3(0, 3.25, 0));

        trigger("settle");
        VERIFY_MENTIONS(notice("settle"), "topples");
        QCOMPARE(*workbench().knotSelection().knots, std::vector<Knot>({0, 1}));

        key(Qt::Key_A);
        for (const glm::dvec3 anchor : {glm::dvec3(3, 0, 0), {-1.5, 0, 2.5}, {-1.5, 0, -2.5}}) {
            click(knot(1));
            click(anchor);
            VERIFY_BELOW(glm::distance(knot(net().listedPins.back().knot), anchor), 0.11);
        }
        QCOMPARE(net().listedPins.size(), 4U);
        control<QCheckBox>("tension")->click();
        type("tension", "500");
        trigger("settle");
        const Results& results = *workbench().settler().results();
        QVERIFY(results.bars.size() == 1 && results.ropes.size() == 3);
        VERIFY_NEAR(results.tension, 500, 1);

        workbench().document().changeView([](View& view) { view.colouring = Colouring::Tension; });
        const auto isPushed = [](QColor colour) {
            return colourDistance(colour, compressionColour.rgb) < 25;
        };
        const QPoint middle = pixelAt({0, 1.2, 0});
        QVERIFY(centreOf(picture().copy(QRect(middle - QPoint(10, 10), QSize(20, 20))), isPushed));

        for (int step = 0; step < 7; ++step)
            trigger("undo");
        QVERIFY(scene().objects.empty());
    }

    void aKnotBecomesARiderAndAPinASlider()
    {
        open(rope());
        select({2});
        type("carries", "5");
        control<QCheckBox>("ring")->click();
        rest();
        QCOMPARE(net().rings.size(), 1U);
        trigger("settle");
        rest();
        VERIFY_NEAR(knot(2).x, 0, 1e-3);
        type("ringFriction", "0.3");
        QCOMPARE(net().rings[0].friction, 0.3);

        select({8});
        choose("slides", "line");
        QCOMPARE(net().listedPins.back().slides, std::vector<glm::dvec3>({{1, 0, 0}}));
        runFor(30);
        QVERIFY(knot(8).x < 1.9 && std::abs(knot(8).y) < 1e-5);
    }

    void theTensionForASagIsOneUndoStepAway()
    {
        open(rope());
        select({4});
        type("carries", "10");
        onDialog(QDialog::staticMetaObject, [](QDialog& dialog) { dialog.accept(); });
        trigger("tensionForSag");
        rest();
        VERIFY_NEAR(knot(4).y, -0.2, 0.001);
        VERIFY_MENTIONS(notice("edit"), "At a tension of");
        trigger("undo");
        trigger("undo");
        QVERIFY(!net().tension);
    }

    void aNamedRopeIsOfferedInAnotherScene()
    {
        open(rope());
        type("material.breakingLoad", "4321");
        auto* name = control<QLineEdit>("material.name");
        QTest::keyClicks(name, "<b>Blue");
        QTest::keyClick(name, Qt::Key_Return);
        rest();
        const Cord named = net().material.cord;
        open(rope());
        choose("ownRopes", "0");
        QVERIFY(net().material.cord == named && named.name == "<b>Blue");
    }

    void theGeneratorsAddRigsThatSettle()
    {
        for (const QString action : {"addPyramid", "addLaced"}) {
            open({});
            onDialog(QDialog::staticMetaObject, [](QDialog& dialog) { dialog.accept(); });
            trigger(action);
            trigger("settle");
            QVERIFY(workbench().settler().results() && net().hasTensions());
        }
    }
};

KNOTWORK_TEST(RiggingWindowTest)

} // namespace knotwork::testing

#include "RiggingWindowTest.moc"
