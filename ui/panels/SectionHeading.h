#pragma once

#include "core/parameters/Parameter.h"

#include <QAbstractButton>

class QSettings;

namespace knotwork {

/// The heading of a part of a panel that folds. It is checked while that is open, which the settings
/// remember.
class SectionHeading : public QAbstractButton {
public:
    SectionHeading(Section section, QSettings& settings);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace knotwork
