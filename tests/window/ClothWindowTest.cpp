#include "tests/support/Nets.h"
#include "tests/support/Pictures.h"
#include "tests/window/WindowFixture.h"

#include <QCheckBox>

namespace knotwork::testing {

class ClothWindowTest : public WindowFixture {
    Q_OBJECT

    void openSheet(const QString& pins)
    {
        Scene sheet = sceneOf(
            QString(
                R"({"type": "net", "pins": %1, "material": {"kind": "fabric"}, "shape": {"columns": 11, "rows": 11, "spacing": 0.1}})")
                .arg(pins));
        sheet.view = {.rotation = View::threeQuarter(), .scale = 0.8};
        sheet.view.style = Style::Surface;
        workbench().open(sheet);
        rest();
    }

private slots:
    void twoClicksSewTwoEdges()
    {
        openSheet(
            "[55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65]"); // hung by one knot, it would fold into its seam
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
        openSheet("[60]");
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
