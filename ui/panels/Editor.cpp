#include "ui/panels/Editor.h"

#include "core/base/Limits.h"
#include "core/base/Overloaded.h"
#include "ui/panels/NumberField.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace knotwork {
namespace {

class FlagEditor : public Editor {
public:
    explicit FlagEditor(const Parameter& parameter) : Editor(parameter)
    {
        addControl(&m_box);
        connect(&m_box, &QCheckBox::clicked, this, [this](bool on) { edited(on); });
    }

    void showValue(const Value& value) override { m_box.setChecked(std::get<bool>(value)); }

private:
    QCheckBox m_box;
};

class ChoiceEditor : public Editor {
public:
    explicit ChoiceEditor(const Parameter& parameter) : Editor(parameter)
    {
        for (const Option& option : std::get<Choice>(parameter.field).options)
            m_box.addItem(option.label, option.key);
        m_box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_box.setMaxVisibleItems(20);
        addControl(&m_box);
        connect(&m_box, &QComboBox::activated, this, [this] { edited(m_box.currentData().toString()); });
    }

    void showValue(const Value& value) override
    {
        m_box.setCurrentIndex(m_box.findData(std::get<QString>(value)));
    }

private:
    QComboBox m_box;
};

class TextEditor : public Editor {
public:
    explicit TextEditor(const Parameter& parameter) : Editor(parameter)
    {
        m_field.setMaxLength(limits::nameLength);
        addControl(&m_field);
        m_field.setFocusPolicy(Qt::StrongFocus);
        connect(&m_field, &QLineEdit::editingFinished, this, [this] {
            if (const QString text = m_field.text().trimmed(); text != m_shown)
                edited(text);
        });
    }

    void showValue(const Value& value) override
    {
        if (std::get<QString>(value) == m_shown && m_field.hasFocus())
            return;
        m_shown = std::get<QString>(value);
        m_field.setText(m_shown);
    }

private:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape)
            m_field.setText(m_shown);
        Editor::keyPressEvent(event);
    }

    QLineEdit m_field;
    QString m_shown;
};

class VectorEditor : public Editor {
public:
    explicit VectorEditor(const Parameter& parameter) : Editor(parameter)
    {
        layout()->setSpacing(2);
        for (int axis = 0; axis < 3; ++axis) {
            auto* field = m_fields.at(axis) = new NumberField(parameter.range, {}, false);
            field->setStepType(QAbstractSpinBox::DefaultStepType);
            field->setSingleStep(parameter.unit == "°" ? 5 : 0.05);
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            addControl(field, 1, QChar('x' + axis));
            connect(field, &NumberField::valueChanged, this, [this, axis](double number) {
                glm::dvec3 vector = m_shown;
                vector[axis] = number;
                edited(vector);
            });
        }
    }

    void showValue(const Value& value) override
    {
        m_shown = std::get<glm::dvec3>(value);
        for (int axis = 0; axis < 3; ++axis)
            m_fields.at(axis)->showValue(m_shown[axis]);
        arrange();
    }

private:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

    /// Numbers too long to stand side by side, such as surveyed ones, stand one under another.
    void arrange()
    {
        const int widest = std::ranges::max(m_fields, {}, &NumberField::widthOfText)->widthOfText();
        const bool fit = 3 * widest + 2 * layout()->spacing() <= width();
        static_cast<QBoxLayout*>(layout())->setDirection(fit ? QBoxLayout::LeftToRight
                                                             : QBoxLayout::TopToBottom);
    }

    std::array<NumberField*, 3> m_fields{};
    glm::dvec3 m_shown{};
};

class ColourEditor : public Editor {
public:
    explicit ColourEditor(const Parameter& parameter) : Editor(parameter)
    {
        m_button.setIconSize({36, 14});
        addControl(&m_button);
        connect(&m_button, &QPushButton::clicked, this, [this] { choose(); });
    }

    void showValue(const Value& value) override
    {
        if (std::exchange(m_shown, std::get<Colour>(value)) == m_shown && !m_button.text().isEmpty())
            return;
        QPixmap swatch(m_button.iconSize());
        swatch.fill(QColor(m_shown.rgb));
        m_button.setIcon(swatch);
        m_button.setText(QColor(m_shown.rgb).name());
    }

private:
    void choose()
    {
        auto* dialog = new QColorDialog(QColor(m_shown.rgb), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::currentColorChanged, this,
                [this](const QColor& colour) { edited(Colour{colour.rgb() & 0xffffff}); });
        connect(dialog, &QDialog::finished, this, [this, start = m_shown](int result) {
            if (result == QDialog::Rejected)
                edited(start);
            gestureFinished();
        });
        gestureStarted();
        dialog->open();
    }

    QPushButton m_button;
    Colour m_shown;
};

} // namespace

Editor* Editor::create(const Parameter& parameter)
{
    return std::visit(Overloaded{[&](bool*) -> Editor* { return new FlagEditor(parameter); },
                                 [&](const Choice&) -> Editor* { return new ChoiceEditor(parameter); },
                                 [&](glm::dvec3*) -> Editor* { return new VectorEditor(parameter); },
                                 [&](QString*) -> Editor* { return new TextEditor(parameter); },
                                 [&](Colour*) -> Editor* { return new ColourEditor(parameter); },
                                 [&](const auto&) { return createNumberEditor(parameter); }},
                      parameter.field);
}

Editor::Editor(const Parameter& parameter) : m_label(parameter.label), m_help(parameter.help)
{
    setObjectName(parameter.key);
    (new QHBoxLayout(this))->setContentsMargins({});
}

void Editor::addControl(QWidget* control, int stretch, const QString& detail)
{
    const QString name = detail.isEmpty() ? m_label : m_label + ", " + detail;
    control->setAccessibleName(name);
    control->setAccessibleDescription(m_help);
    control->setToolTip("<b>" + name.toHtmlEscaped() + "</b><br>" + m_help.toHtmlEscaped());
    // A click takes the keyboard only where there is something to type, so that Space goes on running.
    if (const auto* field = qobject_cast<NumberField*>(control)) {
        connect(field, &NumberField::confirmed, this, &Editor::confirmed);
        connect(field, &NumberField::cancelled, this, &Editor::cancelled);
    } else {
        control->setFocusPolicy(Qt::TabFocus);
    }
    control->installEventFilter(this);
    static_cast<QHBoxLayout*>(layout())->addWidget(control, stretch);
}

bool Editor::eventFilter(QObject* watched, QEvent* event)
{
    // Scrolling a panel must not change the values that pass under the pointer.
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

} // namespace knotwork
