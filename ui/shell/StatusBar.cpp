#include "ui/shell/StatusBar.h"

#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/results/RunSummary.h"

namespace knotwork {
namespace {

/// The one that matters most. The tooltip and Results have them all.
QString briefCaution(const Record& record)
{
    if (record.isCalming)
        return Text::tr("Calming");
    if (record.plans.size() >
        record.plans.count(StepPlan::Kind::Faithful) + record.plans.count(StepPlan::Kind::Rigged))
        return Text::tr("Quick stepping: forces are true only at rest");
    if (record.hadBodyInNet)
        return Text::tr("A body was inside a net");
    if (record.lastResorts > 0)
        return Text::tr("Knots stopped at contacts: %L1").arg(record.lastResorts);
    if (record.addedInertia > 0)
        return Text::tr("Extra inertia: %1 g").arg(formatFigure(1000 * record.addedInertia, 2));
    return record.isAsleep ? Text::tr("At Rest") : QString();
}

} // namespace

StatusBar::StatusBar(Workbench& workbench, Viewport& viewport) : m_workbench(workbench)
{
    m_hint.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_state.setObjectName("state");
    m_caution.setObjectName("caution");
    addWidget(&m_hint, 1);
    for (QLabel* label : {&m_caution, &m_state, &m_knots, &m_rate})
        addPermanentWidget(label);
    for (QLabel* label : {&m_hint, &m_caution, &m_state, &m_knots, &m_rate})
        label->setContentsMargins(6, 0, 6, 0);

    connect(&viewport, &Viewport::pictureDrawn, this, [this] {
        if (!m_timer.isActive())
            restartRates();
        ++m_pictures;
    });
    connect(&m_timer, &QTimer::timeout, this, [this, &viewport] {
        const bool running = m_workbench.runner().isRunning();
        const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
        const std::int64_t frames = m_workbench.frame().number - m_firstFrame;
        if (running && (frames == 0 || (m_pictures == 0 && !viewport.isUpToDate())))
            return; // a frame is taking longer than this, so measure on
        m_picturesPerSecond = m_pictures > 2 || running ? m_pictures / seconds : 0;
        m_speed = frames > 0 ? static_cast<double>(frames) / framesPerSecond / seconds : 1;
        if (m_pictures == 0 && !running)
            m_timer.stop();
        else
            restartRates();
        refresh();
    });
    connect(&workbench.runner(), &SimulationRunner::runningChanged, this, [this] {
        m_speed = 1;
        restartRates();
        refresh();
    });
    connect(&workbench.runner(), &SimulationRunner::frameReady, this, [this] {
        if (!m_workbench.runner().isRunning())
            refresh();
    });
    connect(&workbench, &Workbench::toolChanged, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::restartRates()
{
    m_pictures = 0;
    m_firstFrame = m_workbench.frame().number;
    m_clock.start();
    m_timer.start(500);
}

void StatusBar::refresh()
{
    const QLocale locale;
    const QString time =
        locale.toString(static_cast<double>(m_workbench.frame().number) / framesPerSecond, 'f', 2);
    if (!m_workbench.runner().isRunning())
        m_state.setText(Text::tr("Paused at %1 s").arg(time));
    else if (m_speed < 0.9)
        m_state.setText(
            Text::tr("Running, %1 s, slow motion × %2").arg(time, locale.toString(m_speed, 'g', 2)));
    else
        m_state.setText(Text::tr("Running, %1 s").arg(time));
    const std::shared_ptr<const Record>& record = m_workbench.frame().record;
    m_caution.setText(record ? briefCaution(*record) : QString());
    m_caution.setToolTip(record ? cautionsOf(*record).join('\n') : QString());
    m_caution.setVisible(!m_caution.text().isEmpty());
    m_hint.setText(tools().at(static_cast<std::size_t>(m_workbench.tool())).hint);
    m_knots.setText(Text::tr("Knots: %1").arg(locale.toString(qlonglong{m_workbench.scene().knotCount()})));
    m_rate.setText(m_picturesPerSecond > 0
                       ? Text::tr("%1 frames/s")
                             .arg(locale.toString(m_picturesPerSecond, 'f', m_picturesPerSecond < 10 ? 1 : 0))
                       : Text::tr("Still"));
}

} // namespace knotwork
