#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "ui/panels/Editor.h"
#include "ui/panels/NumberField.h"

#include <QCheckBox>
#include <QMouseEvent>
#include <QSlider>

namespace knotwork {
namespace {

/// From press to release is one gesture, on the groove as on the handle.
class GestureSlider : public QSlider {
public:
    explicit GestureSlider(Editor& editor) : QSlider(Qt::Horizontal), m_editor(editor) {}

private:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->buttons() == event->button() && event->button() != Qt::RightButton)
            m_editor.gestureStarted();
        QSlider::mousePressEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        QSlider::mouseReleaseEvent(event);
        if (event->buttons() == Qt::NoButton)
            m_editor.gestureFinished();
    }

    Editor& m_editor;
};

class NumberEditor : public Editor {
public:
    explicit NumberEditor(const Parameter& parameter)
        : Editor(parameter),
          m_perFileUnit(parameter.shown.perFileUnit),
          m_field({m_perFileUnit * parameter.range.min, m_perFileUnit * parameter.range.max},
                  parameter.shown.name, parameter.isWhole()),
          m_whole(parameter.isWhole())
    {
        if (const auto* optional = std::get_if<OptionalNumber>(&parameter.field)) {
            m_switch = new QCheckBox;
            m_field.showValue(m_perFileUnit * optional->whenSwitchedOn);
            addControl(m_switch, 0, Text::tr("on or off"));
            connect(m_switch, &QCheckBox::clicked, this,
                    [this](bool on) { edited(on ? Value(typed()) : Value()); });
        }
        if (parameter.slider) {
            m_span = *parameter.slider;
            addSlider();
        }
        addControl(&m_field, m_slider ? 0 : 1);
        connect(&m_field, &NumberField::valueChanged, this, [this] { edited(typed()); });
    }

    void showValue(const Value& value) override
    {
        const auto* number = std::get_if<double>(&value);
        if (m_switch)
            m_switch->setChecked(number != nullptr);
        if (number)
            m_field.showValue(m_perFileUnit * *number);
        m_field.setEnabled(number != nullptr);
        if (!m_slider)
            return;
        m_slider->setEnabled(number != nullptr);
        // Left alone where it agrees, so that small steps of the arrow keys add up.
        if (!m_slider->isSliderDown() && valueAt(m_slider->value()) != typed()) {
            const QSignalBlocker quiet(m_slider);
            m_slider->setValue(positionOf(typed()));
        }
    }

private:
    static constexpr int positions = 600;

    /// In the file's unit.
    [[nodiscard]] double typed() const
    {
        return m_perFileUnit == 1 ? m_field.value() : roundedTo(14, m_field.value() / m_perFileUnit);
    }

    void addSlider()
    {
        m_slider = new GestureSlider(*this);
        m_slider->setRange(0, positions);
        m_slider->setSingleStep(positions / 100);
        m_slider->setPageStep(positions / 10);
        m_slider->setMinimumWidth(48);
        m_slider->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addControl(m_slider, 1, Text::tr("slider"));
        connect(m_slider, &QSlider::valueChanged, this, [this](int position) { edited(valueAt(position)); });
    }

    [[nodiscard]] double valueAt(int position) const
    {
        const double part = static_cast<double>(position) / positions;
        const double value = m_span.logarithmic ? m_span.min * std::pow(m_span.max / m_span.min, part)
                                                : std::lerp(m_span.min, m_span.max, part);
        const double tidy = roundedTo(3, value);
        return m_whole ? std::round(tidy) : tidy;
    }

    [[nodiscard]] int positionOf(double value) const
    {
        value = std::clamp(value, m_span.min, m_span.max);
        return qRound(positions * (m_span.logarithmic
                                       ? std::log(value / m_span.min) / std::log(m_span.max / m_span.min)
                                       : (value - m_span.min) / (m_span.max - m_span.min)));
    }

    double m_perFileUnit;
    NumberField m_field;
    bool m_whole;
    QCheckBox* m_switch = nullptr;
    QSlider* m_slider = nullptr;
    SliderRange m_span;
};

} // namespace

Editor* createNumberEditor(const Parameter& parameter)
{
    return new NumberEditor(parameter);
}

} // namespace knotwork
