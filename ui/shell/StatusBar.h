#pragma once

#include "ui/viewport/Viewport.h"

#include <QLabel>
#include <QStatusBar>

namespace knotwork {

/// The tool's hint, how far the simulation can be trusted, its state, the number of knots and the frame rate.
class StatusBar : public QStatusBar {
public:
    StatusBar(Workbench& workbench, Viewport& viewport);

private:
    void restartRates();
    void refresh();

    Workbench& m_workbench;
    QLabel m_hint, m_caution, m_state, m_knots, m_rate;

    // Rates are taken over half a second.
    QTimer m_timer;
    QElapsedTimer m_clock;
    int m_pictures = 0;
    std::int64_t m_firstFrame = 0;
    double m_picturesPerSecond = 0;
    double m_speed = 1; ///< simulated time over real time
};

} // namespace knotwork
