#include "ui/shell/ImportDialog.h"
#include "tests/window/WindowFixture.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>

namespace knotwork::testing {

class ImportDialogTest : public WindowFixture {
    Q_OBJECT

    void drop(const QString& name, const QByteArray& bytes, const std::function<void(QDialog&)>& act)
    {
        onDialog(ImportDialog::staticMetaObject, [act](QDialog& dialog) {
            act(dialog);
            QTest::keyClick(&dialog, Qt::Key_Return);
            if (dialog.isVisible())
                dialog.reject();
        });
        m_window->files().drop({writeFile(m_folder->filePath(name), bytes)});
        rest();
    }
    static void pick(QDialog& dialog, const QString& key, int steps)
    {
        for (int step = 0; step < steps; ++step)
            QTest::keyClick(dialog.findChild<QWidget*>(key)->findChild<QComboBox*>(), Qt::Key_Down);
    }
    static QString said(QDialog& dialog, const char* label)
    {
        return dialog.findChild<QLabel*>(label)->text().remove(QChar(0x200b));
    }
    static QByteArray drawing()
    {
        return QByteArray(
                   "0|SECTION|2|TABLES|0|LAYER|2|aid|62|-1|0|ENDSEC|0|SECTION|2|ENTITIES|0|LINE|8|rope|10|15|20|10|30|3|11|19|21|12|31|4|"
                   "0|LINE|8|aid|10|15|20|10|30|3|11|15|21|10|31|9|0|ENDSEC|0|EOF|")
            .replace('|', '\n');
    }

private slots:
    void aDrawingShowsItsSizeAndItsLayersToTick()
    {
        drop("a.dxf", drawing(), [](QDialog& dialog) {
            VERIFY_MENTIONS(said(dialog, "importSize"), "4 × 2 × 1 m");
            auto* preview = dialog.findChild<QWidget*>("preview");
            const QImage before = preview->grab().toImage();
            auto* layers = dialog.findChild<QListWidget*>("layers");
            QVERIFY(layers->count() == 2 && layers->item(0)->checkState() == Qt::Unchecked);
            layers->setCurrentRow(0);
            QTest::keyClick(layers, Qt::Key_Space);
            pick(dialog, "unit", 2);
            VERIFY_MENTIONS(said(dialog, "importSize"), "0.04 × 0.02 × 0.06 m");
            QVERIFY(preview->grab().toImage() != before);
        });
        QCOMPARE(net().groups.size(), 2U);
        VERIFY_NEAR(net().shape.graph->bounds.size().y, 0.06, 1e-12);
    }

    void aDrawingCanBeASiteModel()
    {
        drop("a.dxf", drawing(), [](QDialog& dialog) { pick(dialog, "use", 1); });
        QVERIFY(scene().objects.at(1).as<Model>()->uprightBounds().size().y > 0);
        VERIFY_MENTIONS(notice("models"), "Layers left out: 1 (aid)");
    }

    void coordinatesAreInTheAxesOfTheDrawing()
    {
        drop("a.dxf", drawing(), [](QDialog&) {});
        workbench().selectKnots({scene().objects[0].id, std::make_shared<const std::vector<Knot>>(1, 0)});
        const QList<QDoubleSpinBox*> fields = child<QWidget>("pinAt")->findChildren<QDoubleSpinBox*>();
        QVERIFY(fields[0]->value() == 15 && fields[1]->value() == 10 && fields[2]->value() == 3);
        typeY("pinAt", "11");
        rest();
        VERIFY_BELOW(glm::distance(knot(0), {15, 3, -11}), 1e-6);
    }

    void aTableThatIsNotUnicodeWaitsForItsEncoding()
    {
        drop("a.csv", "id,x,y,z\nS\xfc,0,0,0\nB,1,0,0\n", [](QDialog& dialog) {
            VERIFY_MENTIONS(said(dialog, "importSize"), "not Unicode");
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            pick(dialog, "encoding", 1);
            VERIFY_MENTIONS(said(dialog, "importNotes"), "Sü, B");
        });
        QCOMPARE(net().listedPins.at(0).name, "Sü");
    }

    void aModelWithoutUnitsIsAskedAbout()
    {
        drop("a.obj", "v 0 0 0\nv 100 0 0\nv 0 0 700\nf 1 2 3\n", [](QDialog& dialog) {
            pick(dialog, "unit", 3);
            pick(dialog, "up", 2);
            VERIFY_MENTIONS(said(dialog, "importSize"), "0.1 × 0 × 0.7 m, read in mm with Z up");
        });
        VERIFY_NEAR(workbench().frame().boundsOf(scene().objects.at(1)).size().y, 0.7, 1e-9);
    }
};

KNOTWORK_TEST(ImportDialogTest)

} // namespace knotwork::testing

#include "ImportDialogTest.moc"
