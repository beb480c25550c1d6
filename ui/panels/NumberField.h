#pragma once

#include "core/parameters/Parameter.h"

#include <QDoubleSpinBox>

namespace knotwork {

/// A number with its unit. It shows the digits that matter at any magnitude, and takes both the locale's
/// decimal mark and a point. Esc restores the value that it had when it got the keyboard.
class NumberField : public QDoubleSpinBox {
public:
    NumberField(Range range, const QString& unit, bool whole);

    /// Shows a value without announcing it, unless the user is in the middle of typing another.
    void showValue(double value);

    [[nodiscard]] QString textFromValue(double value) const override;
    [[nodiscard]] double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

    /// In pixels, with room for the frame.
    [[nodiscard]] int widthOfText() const;

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<double> parse(QString text) const;

    bool m_whole;
    double m_before = 0;
};

} // namespace knotwork
