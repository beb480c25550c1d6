#pragma once

#include "core/simulation/Trace.h"

#include <QChartView>

class QValueAxis;

namespace knotwork {

/// Lines over time that share one unit.
class Plot : public QChartView {
public:
    struct Line {
        QString name;
        Trace::Series series;
    };

    Plot();

    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }
    void showLines(const std::vector<Line>& lines);
    static QColor colourOf(std::size_t line);

private:
    QValueAxis* m_time;
    QValueAxis* m_values;
};

} // namespace knotwork
