#include "ui/shell/Dialogs.h"

#include "core/base/Text.h"
#include "ui/panels/ParameterForm.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>

namespace knotwork {
namespace {

void fillDialog(QDialog& dialog, const QString& title, QWidget* contents,
                QDialogButtonBox::StandardButtons standard)
{
    dialog.setWindowTitle(title);
    contents->setAccessibleName(title);
    auto* buttons = new QDialogButtonBox(standard);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(contents);
    layout->addWidget(buttons);
}

class PreferencesDialog : public QDialog {
public:
    PreferencesDialog(QWidget* window, Preferences& preferences) : QDialog(window), m_preferences(preferences)
    {
        fillDialog(*this, {}, &m_form, QDialogButtonBox::Close);
        setMinimumWidth(380);
        connect(&m_form, &ParameterForm::edited, this, [this](const QString& key, const Value& value) {
            Appearance appearance = m_preferences.appearance();
            setParameter(parametersOf(appearance), key, value);
            m_preferences.setAppearance(appearance);
            refresh();
        });
        refresh();
    }

private:
    void refresh()
    {
        Appearance appearance = m_preferences.appearance();
        setWindowTitle(plainLabel(Text::tr("&Preferences…")));
        m_form.showTable(parametersOf(appearance));
    }

    Preferences& m_preferences;
    ParameterForm m_form;
};

} // namespace

QString plainLabel(QString text)
{
    return text.remove(
        QRegularExpression("\\(&.\\)|&|…")); // Japanese and Korean put the mnemonic in brackets
}

std::optional<Example> chooseExample(QWidget* window)
{
    const std::vector<Example> all = examples();
    auto* list = new QListWidget;
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({200, 150});
    list->setGridSize({216, 186});
    for (const Example& example : all)
        (new QListWidgetItem(QIcon(example.thumbnailPath()), example.title, list))
            ->setToolTip(example.description);
    list->setCurrentRow(0);

    QDialog dialog(window);
    fillDialog(dialog, plainLabel(Text::tr("&Examples…")), list,
               QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    const int rows = std::min(3, static_cast<int>(all.size() + 3) / 4);
    dialog.resize(4 * 216 + 48, rows * 186 + 70);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    return dialog.exec() == QDialog::Accepted ? std::optional(all.at(list->currentRow())) : std::nullopt;
}

bool askFor(QWidget* window, const QString& title, const std::function<Parameters()>& table, QWidget* above)
{
    auto* form = new ParameterForm;
    form->showTable(table());
    QObject::connect(form, &ParameterForm::edited, [&](const QString& key, const Value& value) {
        setParameter(table(), key, value);
        form->showTable(table());
    });
    QDialog dialog(window);
    fillDialog(dialog, title, form, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (above) {
        static_cast<QBoxLayout*>(dialog.layout())->insertWidget(0, above);
        above->setFocus();
    }
    dialog.setMinimumWidth(400);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    for (QAbstractSpinBox* field : form->findChildren<QAbstractSpinBox*>())
        field->interpretText();
    return accepted;
}

bool askToQuit(QWidget* window)
{
    QMessageBox box(QMessageBox::Question, "Knotwork", Text::tr("Quit Knotwork?"), QMessageBox::Cancel,
                    window);
    QPushButton* quit = box.addButton(plainLabel(Text::tr("&Quit")), QMessageBox::AcceptRole);
    quit->setShortcut(Qt::Key_Q);
    box.setDefaultButton(QMessageBox::Cancel); // Space may come from habit too
    box.exec();
    return box.clickedButton() == quit;
}

void showPreferences(QWidget* window, Preferences& preferences)
{
    // Not exec(): a change of language replaces the menu that called this.
    auto* dialog = new PreferencesDialog(window, preferences);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showDisplaySetUp(QWidget* window, Display& display, QAction* testCard)
{
    auto* form = new ParameterForm;
    const auto refresh = [&] {
        DisplaySetUp setUp = display.setUp();
        form->showTable(parametersOf(setUp));
    };
    QObject::connect(form, &ParameterForm::edited, &display, &Display::set);
    QObject::connect(&display, &Display::changed, form, refresh);
    refresh();
    QDialog dialog(window);
    fillDialog(dialog, plainLabel(Text::tr("Display Set-up…")) + " — " + window->screen()->name(), form,
               QDialogButtonBox::Close);
    dialog.findChild<QDialogButtonBox*>()
        ->addButton(testCard->text(), QDialogButtonBox::AcceptRole)
        ->setAutoDefault(false);
    dialog.setMinimumWidth(420);
    if (dialog.exec() == QDialog::Accepted)
        testCard->trigger();
}

void showShortcuts(QWidget* window, const QList<QAction*>& actions)
{
    auto* sheet = new QTreeWidget;
    sheet->setHeaderLabels({Text::tr("Input"), Text::tr("Effect")});
    sheet->setRootIsDecorated(false);
    sheet->setAlternatingRowColors(true);
    sheet->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto row = [&](const QString& input, const QString& effect) {
        new QTreeWidgetItem(sheet, {input, effect});
    };
    row(Text::tr("Left drag"), Text::tr("Use the tool: at first, grab a knot"));
    row(Text::tr("Middle click"), Text::tr("Pin or release a knot"));
    row(Text::tr("Middle click or I, while dragging"), Text::tr("Pin the knot where it is"));
    row(Text::tr("Left drag on empty space"), Text::tr("Turn the view"));
    row(Text::tr("Middle drag, right drag, Alt + left drag"), Text::tr("Turn the view"));
    row(Text::tr("Arrow keys"), Text::tr("Turn the view"));
    row(Text::tr("Shift + any way of turning"), Text::tr("Pan"));
    row(Text::tr("Wheel"), Text::tr("Zoom, or move a grabbed knot nearer or farther"));
    row(Text::tr("Double click"), Text::tr("In stereo, put that point on the screen's plane"));
    row(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText),
        Text::tr("Close or cancel whatever is open, or else ask whether to quit"));
    for (const QAction* action : actions) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys << key.toString(QKeySequence::NativeText);
        if (!keys.isEmpty())
            row(keys.join(",  "), plainLabel(action->text()));
    }

    QDialog dialog(window);
    fillDialog(dialog, plainLabel(Text::tr("&Mouse and Keys")), sheet, QDialogButtonBox::Close);
    dialog.resize(760, 620);
    dialog.exec();
}

void showAbout(QWidget* window, const QString& driverDetails)
{
    const QString details =
        QString("Knotwork %1\nQt %2 (%3)\n%4\nOpenGL: %5")
            .arg(QApplication::applicationVersion(), qVersion(), QApplication::platformName(),
                 QSysInfo::prettyProductName(), driverDetails);
    QMessageBox box(QMessageBox::NoIcon, plainLabel(Text::tr("&About Knotwork")), {}, QMessageBox::Close,
                    window);
    box.setIconPixmap(themedIcon("knotwork").pixmap(64));
    box.setText(
        QString("<h3>Knotwork %1</h3><p>%2<p>%3<p>%4<p><small>%5</small>")
            .arg(
                QApplication::applicationVersion(),
                Text::tr("A workbench for elastic nets and 3D models, in true stereo."),
                Text::tr(
                    "The classic net follows Kohe Tokoi's 3D Net Simulator, the sphere walk josemorval's RandomWalkOnSphere, and the anaglyph Eric Dubois's matrices."),
                Text::tr("The source code is under the MIT licence, and this program under the GNU GPL."),
                details.toHtmlEscaped().replace('\n', "<br>")));
    const QPushButton* copy =
        box.addButton(Text::tr("Copy Details for a Bug Report"), QMessageBox::ActionRole);
    box.exec();
    if (box.clickedButton() == copy)
        QApplication::clipboard()->setText(details);
}

} // namespace knotwork
