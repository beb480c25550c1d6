#pragma once

#include <QLabel>

namespace knotwork {

/// Plain text that wraps to any width, even inside a long path, and so is never clipped.
class WrappingLabel : public QLabel {
public:
    explicit WrappingLabel(const QString& words = {});

    void setWords(const QString& words);
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }
};

} // namespace knotwork
