#include "tests/support/Nets.h"
#include "tests/support/Pictures.h"
#include "tests/window/WindowFixture.h"
#include "ui/render/OverlayPlaces.h"
#include "ui/viewport/ResultMarks.h"

#include <QtWidgets>

namespace knotwork::testing {

class CasesWindowTest : public WindowFixture {
    Q_OBJECT

    Settler& settler() { return workbench().settler(); }
    void openLoft(const QStringList& settings = {}, const QString& site = {})
    {
        workbench().open(sceneOf(
            R"({"type": "net", "shape": {"columns": 17, "rows": 13, "spacing": 0.2}, "pins": "border", "slack": -0.005,
                                     "material": {"kind": "cord"}})" +
                site,
            settings));
        rest();
    }
    void clickRow(QAbstractItemView* view, int row)
    {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
        rest();
    }
    void settle()
    {
        trigger("settle");
        rest();
    }

private slots:
    void fromPeopleToAReport()
    {
        openLoft();
        QVERIFY(child<QDockWidget>("results")->isHidden());
        trigger("loadCases");
        QTRY_COMPARE(child<QDockWidget>("results")->width(), m_window->width());
        trigger("newCase.people");
        trigger("addPerson");
        type("caseLoad.1", "60");
        trigger("newCase.snow");
        type("case.snow", "100");
        control<QCheckBox>("checks.sag")->click();
        settle();
        VERIFY_NEAR(settler().results()->load, 100 * 3.2 * 2.4, 1e-6);
        VERIFY_MENTIONS(child<QLabel>("banner")->text(), "FAILS 1 of 2");
        VERIFY_MENTIONS(notice("settle"), "People");

        clickRow(child<QTableView>("checks"), 0);
        QCOMPARE(settler().choice(), "People");
        VERIFY_NEAR(settler().results()->load, 150 * earthGravity, 1e-6);
        const glm::dvec3 worst = knot(workbench().knotSelection().knots->at(0));
        VERIFY_NEAR(-worst.y, *settler().findings()->all[0].value, 1e-5);
        VERIFY_BELOW(glm::distance(scene().view.target, worst), 1e-5);

        const std::shared_ptr<const Study> study = settler().study();
        trigger("loadCases");
        type("checks.sag", "0.5");
        QVERIFY(settler().isCurrent() && settler().study() == study && settler().findings()->passes() &&
                notice("settle").isEmpty());

        for (const QString ending : {".pdf", ".shop.pdf", ".shop.dxf"}) {
            onDialog(QDialog::staticMetaObject, [](QDialog& dialog) {
                auto* author = dialog.findChild<QWidget*>("author")->findChild<QLineEdit*>();
                author->selectAll();
                QTest::keyClicks(author, "Kim\r");
            });
            chooseFile(m_folder->filePath("out"));
            trigger("export" + ending);
            QVERIFY(contentsOf(m_folder->filePath("out" + ending)).size() > 2000);
        }
        QVERIFY(contentsOf(m_folder->filePath("out.shop.dxf")).contains("\nKim\n") &&
                settler().study() == study);
    }

    void casesAreRenamedDeletedAndUndone()
    {
        openLoft();
        trigger("loadCases");
        trigger("newCase.wind");
        trigger("newCase.roving");
        trigger("duplicateCase");
        auto* list = child<QListWidget>("caseList");
        list->item(2)->setText("Wind");
        QTRY_VERIFY(notice("refused").contains("already called") && list->item(2)->text() == "Roving mass 2");
        list->item(2)->setText("Child");
        QTRY_VERIFY(net().cases.contains("Child"));
        clickRow(list, 1);
        trigger("deleteCase");
        QVERIFY(list->count() == 2 && net().cases.size() == 1);
        for (int step = 0; step < 5; ++step)
            trigger("undo");
        QVERIFY(list->count() == 0 && net().cases.empty() && !m_window->isWindowModified());
    }

    void theEnvelopeHasTheOwnShapeAndTheWorstColours()
    {
        openLoft({R"(cases=[{"name": "Kim", "loads": [{"knot": 110, "mass": 90}]}])", "view.style=wire"});
        settle();
        QVERIFY(knot(110).y > -0.01 && scene().view.colouring == Colouring::Tension);
        RenderRequest request{scene(), workbench().runner().frame()};
        showChosenCase(settler(), request);
        VERIFY_NEAR(std::ranges::max(request.frame->nets[0].pose->tensions), settler().results()->tension,
                    1e-3);
        QVERIFY(std::ranges::max(net().pose->tensions) < 100);

        auto* shown = child<QComboBox>("shownCase");
        QTest::keyClick(shown, Qt::Key_End);
        rest();
        QVERIFY(knot(110).y < -0.2);
        QVERIFY(settler().sceneToSolve().objects[0].as<Net>()->pose->positions[110].y > -0.01);
    }

    void labelsKeepApartInBothEyes()
    {
        workbench().open(sceneIn(sourcePath("resources/examples/play-pyramid.knotwork")));
        workbench().editView("labels", true);
        settle();
        RenderRequest request{scene(), workbench().runner().frame(), {StereoOutput::Anaglyph}, {700, 500}};
        addResultMarks(*settler().results(), *settler().findings(), request);
        const std::vector<EyeArea> eyes = eyeAreas(request.stereo, request.size);
        const OverlayPlaces places(request, eyes);
        for (const EyeArea& eye : eyes) {
            QRegion covered;
            int shown = 0;
            for (std::size_t i = 0; i < request.overlays.size(); ++i) {
                if (const std::optional<QPoint> corner = places.cornerOf(i, eye)) {
                    const QRect box = QRect(*corner, request.overlays[i].image.size()).adjusted(1, 1, -1, -1);
                    QVERIFY(!covered.intersects(box));
                    covered += box;
                    ++shown;
                }
            }
            QVERIFY(shown > 15);
        }
    }

    void ropesShowAgainstASiteOfTheirOwnColour()
    {
        openLoft(
            {"view.style=wire", "view.pins=false", "solid.colour=#ffffff"},
            R"(, {"type": "solid", "position": [0, -0.3, 0], "shape": {"kind": "box", "size": [5, 0.1, 5]}})");
        const QImage middle = picture().copy(QRect(pixelOf(110) - QPoint(20, 20), QSize(40, 40)));
        QVERIFY(centreOf(middle, [](QColor colour) { return colour.lightness() < 110; }));
        QVERIFY(centreOf(middle, [](QColor colour) { return colour.lightness() > 170; }));
    }
};

KNOTWORK_TEST(CasesWindowTest)

} // namespace knotwork::testing

#include "CasesWindowTest.moc"
