#include "ui/panels/NumberField.h"

#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>

namespace knotwork {

NumberField::NumberField(Range range, const QString& unit, bool whole) : m_whole(whole)
{
    setDecimals(whole ? 0 : 15);
    setRange(range.min, range.max);
    setSuffix(unit.isEmpty() || unit == "°" ? unit : ' ' + unit);
    setStepType(whole ? DefaultStepType : AdaptiveDecimalStepType);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QAbstractSpinBox::editingFinished, this, [this] {
        lineEdit()->setModified(false);
        updateGeometry();
        confirm();
    });
    connect(this, &QDoubleSpinBox::valueChanged, this, [this] { m_changed = true; });
}

void NumberField::confirm()
{
    m_before = value();
    m_changed = false;
    confirmed();
}

void NumberField::showValue(double value)
{
    if (std::abs(value - this->value()) <= 1e-14 * std::abs(value) ||
        (hasFocus() && lineEdit()->isModified() && text() != textFromValue(this->value()) + suffix()))
        return;
    const QSignalBlocker quiet(this);
    setValue(value);
    if (!m_changed)
        m_before = value;
    lineEdit()->setCursorPosition(0);
    updateGeometry();
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        confirm();
    QDoubleSpinBox::focusInEvent(event);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        QDoubleSpinBox::keyPressEvent(event);
        return;
    }
    const bool changed = text() != textFromValue(m_before) + suffix();
    cancelled();
    setValue(m_before);
    // The window goes on to leave the field. A dialog would close, so it gets only the next Esc.
    event->setAccepted(changed && qobject_cast<QDialog*>(window()));
}

QString NumberField::textFromValue(double value) const
{
    // Millimetres for large numbers, and three significant digits for small ones.
    const int magnitude = value == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(value))));
    const int decimals = m_whole ? 0 : std::clamp(2 - magnitude, 3, 12);
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return plain.toString(QString::number(value, 'f', decimals).toDouble() + 0.0, 'f',
                          QLocale::FloatingPointShortest);
}

std::optional<double> NumberField::parse(QString text) const
{
    if (text.endsWith(suffix()))
        text.chop(suffix().size());
    // Only a whole number can have separators between its thousands and still mean one thing.
    QLocale own = locale();
    own.setNumberOptions(m_whole ? QLocale::DefaultNumberOptions : QLocale::RejectGroupSeparator);
    bool isNumber = false;
    double value = own.toDouble(text, &isNumber);
    if (!isNumber)
        value = text.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double NumberField::valueFromText(const QString& text) const
{
    if (text == textFromValue(value()) + suffix()) // untouched, so it keeps the digits that are not shown
        return value();
    const double typed = parse(text).value_or(value());
    return std::clamp(m_whole ? std::round(typed) : typed, minimum(), maximum());
}

QValidator::State NumberField::validate(QString& text, int& /*position*/) const
{
    return parse(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

int NumberField::widthOfText() const
{
    constexpr int frame = 12;
    return fontMetrics().horizontalAdvance(textFromValue(value()) + suffix()) + frame;
}

QSize NumberField::sizeHint() const
{
    // All alike, so that they line up and a slider beside one keeps still.
    const int usual = fontMetrics().horizontalAdvance("0.00000 kg/m") + 10;
    return {std::max(usual, widthOfText()), QDoubleSpinBox::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const
{
    return {widthOfText(), sizeHint().height()};
}

} // namespace knotwork
