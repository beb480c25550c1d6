#include "core/geometry/Random.h"
#include "tests/support/Testing.h"
#include "tests/window/WindowFixture.h"

#include <QtWidgets>

namespace knotwork::testing {

/// Seeded random use of the whole window. KNOTWORK_MONKEY gives the number of actions, and then the seed.
class MonkeyTest : public WindowFixture {
    Q_OBJECT

    std::size_t below(std::size_t count) { return m_random.bits() % count; }
    template <class List>
    auto oneOf(const List& list)
    {
        return list[static_cast<qsizetype>(below(list.size()))];
    }
    QPoint somewhere()
    {
        const QSize size = m_window->viewport().size();
        if (!workbench().frame().nets.empty() && below(2) == 0)
            if (const QPoint at = pixelOf(below(workbench().frame().nets[0].pose->positions.size()));
                QRect({}, size).contains(at))
                return at;
        return {static_cast<int>(below(size.width())), static_cast<int>(below(size.height()))};
    }

    void answerDialog()
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (auto* files = qobject_cast<QFileDialog*>(dialog);
            files && below(3) > 0 && !files->property("tried").toBool()) {
            files->setProperty("tried", true);
            files->findChild<QLineEdit*>("fileNameEdit")
                ->setText(files->acceptMode() == QFileDialog::AcceptSave
                              ? m_folder->filePath(QString::number(below(1'000'000)))
                              : oneOf(m_files));
            dialog->accept();
        } else if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            oneOf(box->buttons())->click();
        } else if (auto* progress = qobject_cast<QProgressDialog*>(dialog)) {
            if (below(4) == 0)
                m_window->close(); // which it must refuse
            if (auto* cancel = progress->findChild<QPushButton*>())
                cancel->click();
        } else if (dialog) {
            dialog->done(!files && below(3) > 0 ? QDialog::Accepted : QDialog::Rejected);
        }
    }

    void changeAControl()
    {
        const QList<QComboBox*> choices = m_window->findChildren<QComboBox*>();
        const QList<QSlider*> sliders = m_window->findChildren<QSlider*>();
        const QList<QCheckBox*> flags = m_window->findChildren<QCheckBox*>();
        const auto usable = [](const QWidget* control) {
            return control->isVisible() && control->isEnabled();
        };
        if (QComboBox* choice = oneOf(choices); below(3) == 0 && usable(choice))
            QTest::keyClick(choice, below(2) == 0 ? Qt::Key_Down : Qt::Key_Up);
        else if (QSlider* slider = oneOf(sliders); below(2) == 0 && usable(slider))
            slider->setValue(static_cast<int>(below(400)));
        else if (QCheckBox* flag = oneOf(flags); usable(flag))
            flag->click();
    }

    void act()
    {
        const std::size_t kind = below(100);
        if (kind < 35) {
            if (QAction* action = oneOf(m_window->actions());
                action->isEnabled() &&
                !QStringList{"quit", "close", "preferences", "rename", "output-quilt"}.contains(
                    action->objectName()))
                action->trigger();
        } else if (kind < 60) {
            // The release may come many actions later.
            const Qt::MouseButton button =
                oneOf(QList{Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
            for (const QEvent::Type type :
                 {QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease}) {
                const QPointF at = somewhere();
                QMouseEvent event(
                    type, at, at, type == QEvent::MouseMove ? Qt::NoButton : button, button,
                    oneOf(QList<Qt::KeyboardModifiers>{{}, {}, Qt::ShiftModifier, Qt::ControlModifier}));
                if (below(5) > 0)
                    QApplication::sendEvent(&m_window->viewport(), &event);
            }
        } else if (kind < 78) {
            changeAControl();
        } else if (kind < 92) {
            trigger(kind < 88 ? "undo" : "redo");
        } else if (kind < 96 && !scene().objects.empty()) {
            workbench().select(oneOf(scene().objects).id);
        } else if (kind < 98) {
            m_window->viewport().cancelGesture();
        } else if (kind < 99) {
            m_window->files().drop({oneOf(m_files)});
        } else if (below(3) == 0 && m_window->close()) {
            openWindow();
        }
        if (scene().knotCount() > 30'000 || scene().objects.size() > 12) // so that it stays quick
            workbench().open(Scene::startUp());
    }

    Random m_random{1};
    QStringList m_files;

private slots:
    void theSceneSurvivesRandomUse()
    {
        const QStringList given = qEnvironmentVariable("KNOTWORK_MONKEY", "600 1").split(' ');
        m_random = Random(given.value(1).toULongLong());
        m_files = {writeTexturedSquare(m_folder->path()),
                   writeFile(m_folder->filePath("bad.glb"), "bad"),
                   dataPath("samples/gltf/t.png"),
                   dataPath("samples/lines/anchors.csv"),
                   dataPath("samples/lines/square-lines.dxf"),
                   writeFile(m_folder->filePath("tube.knotwork"), textOf(referenceScene("classic-tube")))};
        QTimer answers;
        answers.callOnTimeout([this] { QTimer::singleShot(0, this, &MonkeyTest::answerDialog); });
        answers.start(15);
        for (int action = 1; action <= given[0].toInt(); ++action) {
            act();
            QTest::qWait(static_cast<int>(below(8)));
            if (action % 20 == 0) { // what is on show can be saved, and opens as the same
                const QByteArray text = textOf(workbench().document().shownScene());
                QCOMPARE(errorOf([&] { sceneFrom(text); }), QString());
                QCOMPARE(sceneFrom(text).knotCount(), scene().knotCount());
            }
            if (QFile memory("/proc/self/statm"); action % 1000 == 0 && memory.open(QIODevice::ReadOnly))
                qInfo() << action << "actions," << memory.readAll().split(' ').value(1).toLongLong() / 256
                        << "MiB";
        }
    }
};

KNOTWORK_TEST(MonkeyTest)

} // namespace knotwork::testing

#include "MonkeyTest.moc"
