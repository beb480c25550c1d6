#include "core/base/Text.h"
#include "core/results/DropTest.h"
#include "core/results/RunSummary.h"
#include "ui/panels/Panels.h"
#include "ui/panels/Plot.h"
#include "ui/workbench/Workbench.h"
#include "ui/workbench/WrappingLabel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QTimer>

namespace knotwork {
namespace {

/// What one choice of the list plots.
struct Topic {
    QString label;
    std::vector<Trace::Key> keys;

    bool operator==(const Topic&) const = default;
};

std::vector<Topic> topicsIn(const Trace& trace, const Scene& scene)
{
    std::vector<Topic> topics;
    for (const Trace::Key& key : keysIn(trace, scene)) {
        const SeriesName name = nameOf(key, scene);
        const Object* object = scene.find(key.object);
        const QString label =
            (object ? object->name + ": " + name.label : Text::tr("Energy")) + " (" + name.unit + ')';
        if (topics.empty() || topics.back().label != label)
            topics.push_back({label});
        topics.back().keys.push_back(key);
    }
    return topics;
}

/// The peaks of a run or a drop test, and a plot over time.
class MotionPanel : public QWidget {
public:
    MotionPanel(Workbench& workbench, const QList<QAction*>& actions)
        : m_workbench(workbench), m_layout(new QVBoxLayout)
    {
        auto* words = new QWidget;
        auto* column = new QVBoxLayout(words);
        auto* buttons = new QHBoxLayout;
        for (QAction* action : actions)
            buttons->addWidget(buttonFor(action, Qt::ToolButtonTextOnly));
        column->setContentsMargins(0, 0, 0, 0);
        column->addLayout(buttons);
        for (QWidget* part : QWidgetList{&m_verdict, &m_figures, &m_peaks})
            column->addWidget(part);
        column->addStretch(1);
        auto* heading = new QHBoxLayout;
        heading->addWidget(&m_choice, 1);
        heading->addWidget(&m_legend, 2);
        m_layout->addLayout(heading);
        m_layout->addStretch(1);
        auto* plotted = new QWidget;
        plotted->setLayout(m_layout);
        m_layout->setContentsMargins(0, 0, 0, 0);
        auto* halves = new QHBoxLayout(this);
        halves->addWidget(scrolling(words), 2);
        halves->addWidget(plotted, 3);
        QFont bold = m_verdict.font();
        bold.setBold(true);
        m_verdict.setFont(bold);
        m_verdict.setObjectName("dropVerdict");
        m_figures.setObjectName("dropFigures");
        m_peaks.setObjectName("peaks");
        m_legend.setWordWrap(true);
        m_choice.setObjectName("plotted");
        m_choice.setAccessibleName(Text::tr("Plot"));
        m_choice.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

        m_later.setSingleShot(true);
        const auto refreshSoon = [this] {
            constexpr int pause = 200; // ms, since the plot takes time from drawing
            if (isVisible() && !m_later.isActive())
                m_later.start(m_workbench.runner().isRunning() ? pause : 0);
        };
        connect(&m_later, &QTimer::timeout, this, &MotionPanel::refresh);
        connect(&m_choice, &QComboBox::activated, this, &MotionPanel::refresh);
        connect(&workbench.runner(), &SimulationRunner::frameReady, this, refreshSoon);
        connect(&workbench.document(), &Document::viewEdited, this, refreshSoon);
        connect(&workbench, &Workbench::dropShown, this, refreshSoon);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh()
    {
        const std::shared_ptr<const Record> record = m_workbench.shownRecord();
        const Scene& scene = m_workbench.scene();
        QStringList lines;
        const bool showsDrop = m_workbench.isDropCurrent();
        if (showsDrop) {
            DropResult drop = *m_workbench.lastDrop();
            drop.scene.view = scene.view;
            QStringList figures = drop.lines();
            m_verdict.setWords(figures.takeFirst());
            m_figures.setWords(figures.join('\n'));
        }
        if (!record) {
            lines << Text::tr(
                "Run the scene to see its peaks and its energy. To plot a knot, a pin or a thread, select its knots and tick Plot.");
        } else if (m_workbench.frame().record) {
            lines = peakLines(*record, scene) + cautionsOf(*record);
            if (!record->faithful)
                lines << Text::tr("Only faithful stepping of cord, fabric and bodies has peaks and energy.");
        }
        if (showsDrop)
            lines << dropLimits();
        m_verdict.setVisible(showsDrop);
        m_figures.setVisible(showsDrop);
        m_peaks.setWords(lines.join('\n'));
        offer(record ? topicsIn(*record->trace, scene) : std::vector<Topic>());
        if (!m_topics.empty())
            plot(*record->trace, m_topics.at(m_choice.currentIndex()));
    }

    /// The choice lasts through a reset, and a knot that is newly watched is shown at once.
    void offer(std::vector<Topic> topics)
    {
        m_choice.setVisible(!topics.empty());
        m_legend.setVisible(!topics.empty());
        if (m_plot)
            m_plot->setVisible(!topics.empty());
        if (topics == m_topics)
            return;
        QString wanted = m_topics.empty() ? m_lastChoice : m_choice.currentText();
        m_choice.clear();
        for (const Topic& topic : topics) {
            m_choice.addItem(topic.label);
            if (!m_topics.empty() && topic.keys[0].quantity == Quantity::KnotY &&
                std::ranges::count(m_topics, topic) == 0)
                wanted = topic.label;
        }
        m_choice.setCurrentIndex(std::max(0, m_choice.findText(wanted)));
        m_lastChoice = wanted;
        m_topics = std::move(topics);
    }

    void plot(const Trace& trace, const Topic& topic)
    {
        if (!m_plot) { // not before it is needed, to keep the start quick
            m_plot = new Plot;
            m_layout->insertWidget(1, m_plot, 100);
        }
        std::vector<Plot::Line> lines;
        QStringList legend;
        for (const Trace::Key& key : topic.keys) {
            const QString label = nameOf(key, m_workbench.scene()).label;
            legend << QString("<font color=%1>■</font>&nbsp;").arg(Plot::colourOf(lines.size()).name()) +
                          label.toHtmlEscaped().replace(' ', "&nbsp;");
            lines.push_back({label, trace.series(key)});
        }
        m_plot->setAccessibleName(topic.label);
        m_plot->showLines(lines);
        m_legend.setText(legend.join("&nbsp; "));
        m_legend.setVisible(lines.size() > 1);
    }

    Workbench& m_workbench;
    QVBoxLayout* m_layout; ///< of the plot
    WrappingLabel m_verdict, m_figures, m_peaks;
    QComboBox m_choice;
    QLabel m_legend;
    Plot* m_plot = nullptr;
    QTimer m_later;
    std::vector<Topic> m_topics;
    QString m_lastChoice;
};

} // namespace

QWidget* createMotionPanel(Workbench& workbench, const QList<QAction*>& actions)
{
    return new MotionPanel(workbench, actions);
}

} // namespace knotwork
