#include "tests/support/Pictures.h"
#include "tests/window/WindowFixture.h"

#include <QCheckBox>
#include <QLabel>
#include <QTableView>

namespace knotwork::testing {

class DesignTest : public WindowFixture {
    Q_OBJECT

    void importAnchors()
    {
        onDialog(QDialog::staticMetaObject, [](QDialog& dialog) { dialog.accept(); });
        m_window->files().drop({dataPath("samples/lines/anchors.csv")});
        rest();
    }

    Settler& settler() { return workbench().settler(); }

private slots:
    void fromAnchorsToACutList()
    {
        importAnchors();
        const glm::dvec3 built = knot(300);
        key(Qt::Key_E);
        rest();
        QVERIFY(knot(300).y < built.y);
        VERIFY_MENTIONS(child<QLabel>("verdict")->text(), "in balance");
        auto* ropes = child<QTableView>("ropes");
        QCOMPARE(ropes->model()->rowCount(), 52);
        ropes->selectRow(3);
        QCOMPARE(workbench().knotSelection().knots->size(), 26U);

        for (const QString ending : {".csv", ".anchors.csv", ".pdf"}) {
            if (ending == ".pdf") // the title block
                onDialog(QDialog::staticMetaObject, [](QDialog& dialog) { dialog.accept(); });
            chooseFile(m_folder->filePath("out"));
            trigger("export" + ending);
            QVERIFY(contentsOf(m_folder->filePath("out" + ending)).size() > 200);
        }
        key(Qt::Key_Z, Qt::ControlModifier);
        rest();
        QVERIFY(knot(300) == built);
        VERIFY_MENTIONS(child<QLabel>("verdict")->text(), "Out of date");
    }

    void aMassIsSharedByTheSelectedKnots()
    {
        importAnchors();
        trigger("groupBorder"); // which scrolls the panel to its end
        QTest::qWait(100);
        workbench().selectKnots({scene().objects[0].id, std::make_shared<const std::vector<Knot>>(
                                                            std::vector<Knot>{300, 301, 302, 303})});
        QTRY_VERIFY(!child<QWidget>("carries")->visibleRegion().isEmpty());
        type("carries", "80");
        const std::vector<KnotLoad>& loads = scene().objects[0].as<Net>()->loads;
        QCOMPARE(loads.size(), 4U);
        QCOMPARE(loads[3].mass, 20.0);
        QCOMPARE(control<QDoubleSpinBox>("carries")->value(), 80.0);
    }

    void aRopeOfItsOwnShows()
    {
        importAnchors();
        const auto isTeal = [](QColor colour) { return colourDistance(colour, 0x14b8c4) < 30; };
        QVERIFY(!centreOf(picture(), isTeal));
        control<QCheckBox>("ownRope")->click();
        QVERIFY(centreOf(picture(), isTeal));
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!centreOf(picture(), isTeal));
    }

    void keepSettledFollowsADraggedPin()
    {
        importAnchors();
        trigger("keepSettled");
        QTRY_VERIFY(settler().results());
        rest();
        const glm::dvec3 before = settler().results()->anchors[0].position;
        const QPoint pin = pixelOf(0);
        mouse(QTest::MousePress, Qt::LeftButton, pin);
        mouse(QTest::MouseMove, Qt::NoButton, pin + QPoint(30, 0));
        QTRY_VERIFY(settler().results()->anchors[0].position.x > before.x + 0.1);
        mouse(QTest::MouseRelease, Qt::LeftButton, pin + QPoint(30, 0));
        QTRY_VERIFY(!settler().isStale());
        key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(!settler().isStale() && settler().results()->anchors[0].position == before);
    }

    void aLoosePartIsHighlightedAndNothingMoves()
    {
        workbench().open(sceneFrom(
            R"({"objects": [{"type": "net", "material": {"kind": "cord"}, "shape": {"kind": "rope"}, "pins": [0], "cuts": [16]}]})"));
        rest();
        key(Qt::Key_E);
        QCOMPARE(*workbench().knotSelection().knots, std::vector<Knot>({17, 18, 19}));
        QVERIFY(child<QWidget>("notice-settle") && !settler().results() && !m_window->isWindowModified());
    }

    void knotsAreMeasuredJoinedAndGrouped()
    {
        importAnchors();
        const std::vector<Pin> pins = scene().objects[0].as<Net>()->pins();
        key(Qt::Key_2);
        key(Qt::Key_Home);
        key(Qt::Key_L);
        rest();
        drag(Qt::LeftButton, pixelOf(pins[0].knot), pixelOf(pins[2].knot));
        VERIFY_MENTIONS(child<QWidget>("notice-measure")->findChild<QLabel*>()->text(), "8.485 m");
        workbench().selectKnots({scene().objects[0].id, std::make_shared<const std::vector<Knot>>(
                                                            std::vector{pins[0].knot, pins[2].knot})});
        key(Qt::Key_J);
        workbench().selectKnots({scene().objects[0].id, std::make_shared<const std::vector<Knot>>(
                                                            std::vector{pins[0].knot, pins[2].knot})});
        trigger("groupThreads");
        QCOMPARE(scene().objects[0].as<Net>()->groups.back().threads, std::vector<ThreadNumber>{2 * 25 * 26});
    }
};

KNOTWORK_TEST(DesignTest)

} // namespace knotwork::testing

#include "DesignTest.moc"
