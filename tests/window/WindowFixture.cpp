#include "tests/window/WindowFixture.h"
#include "ui/shell/ImportDialog.h"

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>

namespace knotwork::testing {

void WindowFixture::init()
{
    QSettings("knotwork", "knotwork").clear();
    QDir(FileCommands::recoveryFolder()).removeRecursively();
    m_folder.emplace();
    m_lastMessage.clear();
    m_preferences = std::make_unique<Preferences>();
    m_preferences->markSeen("welcome");
    m_preferences->markSeen("stereo");
    // The question of a model's units is accepted, unless a test waits for a dialog.
    m_accepter.emplace();
    m_accepter->callOnTimeout([this] {
        auto* dialog = qobject_cast<ImportDialog*>(QApplication::activeModalWidget());
        if (dialog && !findChild<QTimer*>())
            dialog->accept();
    });
    m_accepter->start(20);
    openWindow();
}

void WindowFixture::cleanup()
{
    qDeleteAll(findChildren<QTimer*>());
    m_window.reset();
    m_preferences.reset();
}

void WindowFixture::openWindow()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(*m_preferences);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    rest();
}

void WindowFixture::rest()
{
    QTest::qWait(30);
    QVERIFY(QTest::qWaitFor([&] { return m_window->viewport().isAtRest(); }, 60'000));
}

QImage WindowFixture::picture()
{
    rest();
    return m_window->viewport().grabFramebuffer();
}

void WindowFixture::runFor(int frames)
{
    const std::int64_t end = workbench().frame().number + frames;
    key(Qt::Key_Space);
    QVERIFY(QTest::qWaitFor([&] { return workbench().frame().number >= end; }, 60'000));
    key(Qt::Key_Space);
    rest();
}

QPoint WindowFixture::pixelAt(const glm::dvec3& point, std::size_t area)
{
    const EyeArea eye = eyeAreas(workbench().display().stereo(), m_window->viewport().size()).at(area);
    const glm::dvec3 seen = eye.camera(scene().view).project(point);
    const QPointF pixel = eye.toOutput({seen.x, seen.y});
    return {static_cast<int>(pixel.x()), static_cast<int>(pixel.y())};
}

void WindowFixture::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    if (!m_window->isActiveWindow()) { // no window manager gives the keyboard back after a dialog
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
}

void WindowFixture::mouse(QTest::MouseAction action, Qt::MouseButton button, QPoint inViewport,
                          Qt::KeyboardModifiers modifiers)
{
    QTest::mouseEvent(action, m_window->windowHandle(), button, modifiers,
                      m_window->viewport().mapTo(m_window.get(), inViewport));
}

void WindowFixture::drag(Qt::MouseButton button, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    mouse(QTest::MousePress, button, from, modifiers);
    mouse(QTest::MouseMove, Qt::NoButton, (from + to) / 2, modifiers);
    mouse(QTest::MouseMove, Qt::NoButton, to, modifiers);
    mouse(QTest::MouseRelease, button, to, modifiers);
    rest();
}

void WindowFixture::type(const QString& parameter, const QString& text)
{
    auto* field = control<QDoubleSpinBox>(parameter);
    field->setFocus();
    field->selectAll();
    for (const QChar letter : text)
        QTest::keyClick(m_window->windowHandle(), letter.toLatin1());
    key(Qt::Key_Return);
    QVERIFY(m_window->viewport().hasFocus());
}

void WindowFixture::typeY(const QString& parameter, const QString& text)
{
    auto* field = child<QWidget>(parameter)->findChildren<QDoubleSpinBox*>().at(1);
    field->selectAll();
    QTest::keyClicks(field, text + '\r');
    rest();
}

void WindowFixture::choose(const QString& parameter, const QString& option)
{
    auto* box = control<QComboBox>(parameter);
    box->setCurrentIndex(box->findData(option));
    box->activated(box->currentIndex());
    rest();
}

void WindowFixture::unfoldAll()
{
    for (QAbstractButton* heading : m_window->findChildren<QAbstractButton*>(QRegularExpression("^section-")))
        heading->setChecked(true);
    rest();
}

QString WindowFixture::notice(const QString& id)
{
    const auto* card = child<QWidget>("notice-" + id);
    return card ? card->findChild<QLabel*>()->text() : QString();
}

void WindowFixture::trigger(const QString& action)
{
    child<QAction>(action)->trigger();
}

void WindowFixture::onDialog(const QMetaObject& kind, const std::function<void(QDialog&)>& act)
{
    auto* timer = new QTimer(this);
    timer->callOnTimeout([this, timer, &kind, act] {
        QObject* dialog = kind.cast(QApplication::activeModalWidget());
        if (!dialog || findChild<QTimer*>() != timer) // in the order in which they were asked for
            return;
        timer->stop();
        timer->setParent(nullptr);
        timer->deleteLater();
        act(*static_cast<QDialog*>(dialog));
    });
    timer->start(10);
}

void WindowFixture::answer(const QString& button)
{
    onDialog(QMessageBox::staticMetaObject, [this, button](QDialog& dialog) {
        const auto& box = static_cast<QMessageBox&>(dialog);
        m_lastMessage = box.text();
        for (QAbstractButton* each : box.buttons())
            if (each->text().remove('&').contains(QRegularExpression(button)))
                each->click();
    });
}

void WindowFixture::chooseFile(const QString& path)
{
    onDialog(QFileDialog::staticMetaObject, [path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

} // namespace knotwork::testing
