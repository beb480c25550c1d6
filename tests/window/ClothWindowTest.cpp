#include "tests/support/Nets.h"
#include "tests/support/Pictures.h"
#include "tests/window/WindowFixture.h"

#include <QCheckBox>

namespace knotwork::testing {

class ClothWindowTest : public WindowFixture {
    Q_OBJECT

    void openSheet()
    {
        Scene sheet = sceneOf(
            R"({"type": "net", "pins": [60], "material": {"kind": "fabric"}, "shape": {"columns": 11, "rows": 11, "spacing": 0.1}})");
        sheet.view = {.rotation = View::threeQuarter(), .scale = 0.8};
        sheet.view.style = Style::Surface;
        workbench().open(sheet);
        rest();
    }

private slots:
    void twoClicksSewTwoEdges()
    {
        openSheet();
        const QImage unsewn = picture();
        key(Qt::Key_K, Qt::ShiftModifier);
        mouse(QTest::MouseClick, Qt::LeftButton, pixelAt(knot(16)));
        QTRY_COMPARE(workbench().knotSelection().knots->size(), 11U);
        mouse(QTest::MouseClick, Qt::LeftButton, pixelAt(knot(104)));
        QTRY_COMPARE(net().seams.size(), 1U);
        rest();
        QVERIFY(picture() != unsewn); // the open seam shows
        runFor(240);
        VERIFY_BELOW(glm::distance(knot(2), knot(112)), 1e-3);
        trigger("unpick");
        QVERIFY(net().seams.empty());
        trigger("undo");
        QCOMPARE(net().seams.size(), 1U);
    }

    void aDiscGetsABorderRopeThatShowsOnItsSurface()
    {
        openSheet();
        choose("shape.kind", "disc");
        type("shape.radius", "0.5");
        VERIFY_NEAR(net().shape.graph->bounds.size().x, 1, 1e-3);
        const QImage bare = picture();
        trigger("groupBorder");
        if (!net().hasSewnRopes())
            control<QCheckBox>("ownRope")->click();
        rest();
        QVERIFY(net().hasSewnRopes() && picture() != bare);
    }
};

KNOTWORK_TEST(ClothWindowTest)

} // namespace knotwork::testing

#include "ClothWindowTest.moc"
