#include "tests/support/Run.h"
#include "tests/window/WindowFixture.h"

#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>

namespace knotwork::testing {

class ComfortTest : public WindowFixture {
    Q_OBJECT

private slots:
    void hintsShowOnce()
    {
        m_preferences->settings().remove("seen");
        for (const bool first : {true, false}) {
            openWindow();
            QCOMPARE(child<QWidget>("notice-welcome") != nullptr, first);
            runFor(1);
            QVERIFY(!child<QWidget>("notice-welcome"));
            trigger("output-barrier");
            QCOMPARE(child<QWidget>("notice-stereo") != nullptr, first);
        }
    }

    void theLanguageChangesWithoutARestartAndEverythingFits()
    {
        type("gravity", "3");
        trigger("addBrownian");
        for (const auto& [language, title, cancel] : {std::tuple{Language::Spanish, "Escena", "Cancelar"},
                                                      {Language::Japanese, "シーン", "キャンセル"},
                                                      {Language::Korean, "장면", "취소"},
                                                      {Language::English, "Scene", "Cancel"}}) {
            m_preferences->setAppearance({language});
            QTRY_COMPARE(child<QDockWidget>("scene")->windowTitle(), title);
            rest();
            QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), cancel);
            QCOMPARE(control<QDoubleSpinBox>("gravity")->value(), 3.0);
            child<QDockWidget>("results")->show();
            for (const Object& object : scene().objects) {
                workbench().select(object.id);
                for (int page = 0; page < child<QTabBar>("resultPages")->count(); ++page) {
                    child<QTabBar>("resultPages")->setCurrentIndex(page);
                    rest();
                    for (const QScrollArea* panel : m_window->findChildren<QScrollArea*>())
                        QVERIFY2(!panel->isVisible() || panel->horizontalScrollBar()->maximum() == 0,
                                 qPrintable(title + panel->parent()->objectName()));
                }
            }
        }
        QVERIFY(workbench().document().history().undoable());
    }

    void fieldsTakeTheLanguagesDecimalComma()
    {
        m_preferences->setAppearance({Language::Spanish});
        QTRY_COMPARE(control<QDoubleSpinBox>("gravity")->text(), "9,81 m/s²");
        rest();
        type("gravity", "1,62");
        VERIFY_MENTIONS(textOf(scene()), "\"gravity\": 1.62,");
        type("gravity", "3.711");
        QCOMPARE(scene().world.gravity, 3.711);
    }

    void everyControlHasANameAndIsReachedByTab()
    {
        trigger("addWandering");
        m_window->files().drop({writeTexturedSquare(m_folder->path())});
        for (const Object& object : scene().objects) {
            workbench().select(object.id);
            rest();
            QSet<QWidget*> reached;
            for (int i = 0; i < 120; ++i) {
                key(Qt::Key_Tab);
                reached << QApplication::focusWidget();
            }
            for (const QScrollArea* panel : m_window->findChildren<QScrollArea*>()) {
                for (QWidget* widget : panel->widget()->findChildren<QWidget*>()) {
                    const bool isControl = qobject_cast<QAbstractButton*>(widget) ||
                                           qobject_cast<QAbstractSpinBox*>(widget) ||
                                           qobject_cast<QComboBox*>(widget) || qobject_cast<QSlider*>(widget);
                    if (!isControl || !widget->isVisible() || !widget->isEnabled())
                        continue;
                    const QString name =
                        QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                    QVERIFY2(!name.isEmpty() && reached.contains(widget),
                             qPrintable(name + widget->metaObject()->className()));
                }
            }
        }
        VERIFY_MENTIONS(control<QDoubleSpinBox>("gravity")->toolTip(), "on the Moon");
    }

    void aboutGivesTheDriverAndTheCredits()
    {
        answer("Close");
        trigger("about");
        VERIFY_MENTIONS(m_lastMessage, "Core Profile");
        QVERIFY(m_lastMessage.contains("Tokoi") && m_lastMessage.contains("josemorval"));
    }
};

KNOTWORK_TEST(ComfortTest)

} // namespace knotwork::testing

#include "ComfortTest.moc"
