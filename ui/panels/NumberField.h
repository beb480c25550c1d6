#pragma once

#include "core/parameters/Parameter.h"

#include <QDoubleSpinBox>

namespace knotwork {

/// A number with its unit. It shows the digits that matter at any magnitude, and takes both the locale's
/// decimal mark and a point. Esc restores the value that it had when it got the keyboard, or at Enter.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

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

signals:
    /// Esc no longer goes back past the present value.
    void confirmed();
    /// At Esc, before the old value is put back.
    void cancelled();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<double> parse(QString text) const;

    void confirm();

    bool m_whole;
    double m_before = 0;
    bool m_changed = false; ///< by the user, since it was confirmed
};

} // namespace knotwork
