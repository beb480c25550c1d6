#pragma once

#include "tests/support/Testing.h"
#include "ui/shell/MainWindow.h"

#include <QAbstractButton>
#include <QDialog>
#include <QTimer>

namespace knotwork::testing {

/// A real window with fresh preferences for each test, driven by the events that a window system sends.
class WindowFixture : public QObject {
    Q_OBJECT

protected:
    void openWindow();
    Workbench& workbench() { return m_window->workbench(); }
    const Scene& scene() { return workbench().scene(); }
    template <class Child>
    Child* child(const QString& name)
    {
        return m_window->findChild<Child*>(name);
    }
    /// The first control of this type in a parameter's editor.
    template <class Control>
    Control* control(const QString& key)
    {
        if (!child<QWidget>(key))
            unfoldAll();
        return child<QWidget>(key)->findChild<Control*>();
    }

    void unfoldAll();

    /// Waits until what was asked for has been simulated and drawn.
    void rest();
    QImage picture();
    void runFor(int frames);

    const Net& net() { return *scene().objects.at(0).as<Net>(); }
    glm::dvec3 knot(Knot number) { return workbench().frame().nets.at(0).position(number); }
    /// In the viewport, as the given area of the output shows it.
    QPoint pixelOf(Knot number, std::size_t area = 0) { return pixelAt(knot(number), area); }
    QPoint pixelAt(const glm::dvec3& point, std::size_t area = 0);

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void mouse(QTest::MouseAction action, Qt::MouseButton button, QPoint inViewport,
               Qt::KeyboardModifiers modifiers = {});
    void drag(Qt::MouseButton button, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& parameter, const QString& text);
    void typeY(const QString& parameter, const QString& text);
    void choose(const QString& parameter, const QString& option);
    void trigger(const QString& action);
    /// The words of a notice, or nothing if it is not on show.
    QString notice(const QString& id);

    /// Deals with the next modal dialog of a kind, when it comes.
    void onDialog(const QMetaObject& kind, const std::function<void(QDialog&)>& act);
    /// Presses a button of the next message box, whose text is then in m_lastMessage.
    void answer(const QString& button);
    void chooseFile(const QString& path);

    std::unique_ptr<Preferences> m_preferences;
    std::unique_ptr<MainWindow> m_window;
    std::optional<QTemporaryDir> m_folder;
    QString m_lastMessage;
    std::optional<QTimer> m_accepter;

protected slots:
    void init();
    void cleanup();
};

/// The life of the process that RecoveryTest kills.
int editAndSaveUntilKilled(const QString& path);

} // namespace knotwork::testing
