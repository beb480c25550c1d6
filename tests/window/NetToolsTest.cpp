#include "core/simulation/Colouring.h"
#include "tests/support/Pictures.h"
#include "tests/window/WindowFixture.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace knotwork::testing {

class NetToolsTest : public WindowFixture {
    Q_OBJECT

    const std::vector<Knot>& selection() { return *workbench().knotSelection().knots; }

    void lookDownOnCord()
    {
        choose("material.kind", "cord");
        key(Qt::Key_2);
        rest();
    }

private slots:
    void aSelectionIsPinnedReleasedAndLoaded()
    {
        lookDownOnCord();
        const QPoint margin(5, 5);
        key(Qt::Key_B);
        drag(Qt::LeftButton, pixelOf(21) - margin, pixelOf(43) + margin);
        QCOMPARE(selection(), std::vector<Knot>({21, 22, 23, 41, 42, 43}));
        drag(Qt::LeftButton, pixelOf(23) - margin, pixelOf(43) + margin, Qt::ControlModifier);
        trigger("pinKnots");
        QCOMPARE(net().pins().size(), 8U);
        trigger("releaseKnots");
        QCOMPARE(net().pins().size(), 4U);

        key(Qt::Key_U);
        drag(Qt::LeftButton, pixelOf(205), pixelOf(210), Qt::ShiftModifier);
        QVERIFY(std::ranges::includes(selection(), std::vector<Knot>{21, 205, 207, 210}) &&
                std::ranges::count(selection(), 215) == 0);
        typeY("load", "-2");
        QVERIFY(net().loads.size() == selection().size() && net().loads[0].force == glm::dvec3(0, -2, 0));
        key(Qt::Key_Escape);
        QVERIFY(selection().empty() && m_window->isVisible());
    }

    void aPinTakesTypedCoordinates()
    {
        lookDownOnCord();
        key(Qt::Key_B);
        mouse(QTest::MouseClick, Qt::LeftButton, pixelOf(210));
        typeY("pinAt", "0.55");
        runFor(10);
        VERIFY_NEAR(knot(210).y, 0.55, 1e-6);
    }

    void scissorsCutWhileItRunsAndUndoMends()
    {
        lookDownOnCord();
        key(Qt::Key_K);
        key(Qt::Key_Space);
        const int x = m_window->viewport().width() / 2;
        mouse(QTest::MousePress, Qt::LeftButton, {x, 5});
        mouse(QTest::MouseMove, Qt::NoButton, {x, m_window->viewport().height() - 5});
        mouse(QTest::MouseRelease, Qt::LeftButton, {x, m_window->viewport().height() - 5});
        QCOMPARE(net().cuts.size(), 20U);
        QTRY_VERIFY_WITH_TIMEOUT(knot(209).y < 0.25, 30'000);
        key(Qt::Key_Space);
        key(Qt::Key_Z, Qt::ControlModifier);
        rest();
        QVERIFY(net().cuts.empty() && knot(209).y > 0.4);
    }

    void tensionHasColoursALegendAndACaption()
    {
        lookDownOnCord();
        runFor(30);
        const auto isLowEnd = [](QColor colour) {
            return colourDistance(colour, QColor(colourScale[0].rgb)) < 12;
        };
        QVERIFY(!centreOf(picture(), isLowEnd));
        choose("colouring", "tension");
        const QImage coloured = picture();
        QVERIFY(centreOf(coloured.copy(0, 0, coloured.width(), coloured.height() - 80), isLowEnd));
        QVERIFY(centreOf(coloured.copy(coloured.width() - 250, coloured.height() - 64, 250, 64), isLowEnd));
        mouse(QTest::MouseMove, Qt::NoButton, (pixelOf(208) + pixelOf(209)) / 2);
        QTRY_VERIFY(workbench().caption().text.contains("Tension"));
        VERIFY_MENTIONS(workbench().caption().text, "0.04");
    }
};

KNOTWORK_TEST(NetToolsTest)

} // namespace knotwork::testing

#include "NetToolsTest.moc"
