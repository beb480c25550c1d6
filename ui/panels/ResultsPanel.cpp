#include "core/base/Text.h"
#include "ui/panels/Panels.h"
#include "ui/panels/ParameterForm.h"
#include "ui/workbench/Workbench.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTabBar>

namespace knotwork {
namespace {

/// Three pages, under a row with the case that is shown and the verdict.
class ResultsPanel : public QWidget {
public:
    ResultsPanel(Workbench& workbench, const QList<QAction*>& actions, QWidget* casesPanel,
                 QWidget* motionPanel)
        : m_workbench(workbench)
    {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(6, 0, 6, 0);
        row->addWidget(&m_tabs);
        for (QAction* action : actions) {
            QWidget* button =
                buttonFor(action, action->menu() || action == actions.first() ? Qt::ToolButtonTextBesideIcon
                                                                              : Qt::ToolButtonIconOnly);
            button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
            row->addWidget(button);
        }
        row->addWidget(&m_cases);
        row->addWidget(&m_banner, 1);
        for (ParameterForm& form : m_forms) {
            form.layout()->setAlignment(Qt::AlignVCenter);
            row->addWidget(&form, 0, Qt::AlignVCenter);
            connect(&form, &ParameterForm::edited, &workbench, &Workbench::editView);
        }
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->setSpacing(0);
        layout->addLayout(row);
        row->setSpacing(6);

        m_tabs.setObjectName("resultPages");
        m_tabs.setAccessibleName(Text::tr("Results"));
        m_tabs.setDrawBase(false);
        m_tabs.setUsesScrollButtons(false);
        for (const auto& [title, page] : {std::pair{Text::tr("At Rest"), createRestPanel(workbench)},
                                          {Text::tr("Cases and Checks"), casesPanel},
                                          {Text::tr("In Motion"), motionPanel}}) {
            m_tabs.addTab(title);
            layout->addWidget(m_pages.emplace_back(page), 1);
        }
        m_cases.setObjectName("shownCase");
        m_cases.setAccessibleName(Text::tr("Case"));
        m_cases.setToolTip(Text::tr(
            "The case that the view and the tables show. The envelope has the worst forces of all."));
        m_cases.setMinimumContentsLength(14);
        m_cases.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_banner.setObjectName("banner");
        m_banner.setTextFormat(Qt::PlainText);
        m_banner.setAlignment(Qt::AlignCenter);
        m_banner.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_forms[0].setMinimumWidth(20 * fontMetrics().horizontalAdvance('0'));
        showPage(0);
        connectAll();
        refresh();
    }

private:
    Settler& settler() { return m_workbench.settler(); }
    void turnTo(ResultPage page) { m_tabs.setCurrentIndex(static_cast<int>(page)); }

    void showPage(int number)
    {
        // The focus would go to a button of the new page, which Space would then press.
        if (QWidget* focused = QApplication::focusWidget();
            focused && focused != &m_tabs && isAncestorOf(focused))
            focused->clearFocus();
        for (int page = 0; page < m_pages.size(); ++page)
            m_pages[page]->setHidden(page != number);
    }

    void connectAll()
    {
        connect(&m_tabs, &QTabBar::currentChanged, this, &ResultsPanel::showPage);
        connect(&m_workbench, &Workbench::dropShown, this, [this] { turnTo(ResultPage::InMotion); });
        connect(&m_workbench.runner(), &SimulationRunner::runningChanged, this, [this] {
            if (m_workbench.runner().isRunning() && !settler().results())
                turnTo(ResultPage::InMotion);
        });
        connect(&m_cases, &QComboBox::activated, this, [this] {
            const QVariant name = m_cases.currentData();
            settler().choose(name.isValid() ? std::optional(name.toString()) : std::nullopt);
            if (!name.isValid()) // which is all that shows an envelope
                m_workbench.document().changeView(
                    [](View& view) { view.colouring = std::max(view.colouring, Colouring::Tension); });
        });
        connect(&settler(), &Settler::changed, this, &ResultsPanel::refresh);
        connect(&m_workbench.document(), &Document::sceneChanged, this, &ResultsPanel::refresh);
        connect(&m_workbench.document(), &Document::viewChanged, this, &ResultsPanel::showForms);
    }

    void showForms()
    {
        View view = m_workbench.scene().view;
        const Parameters rows = resultParameters(view);
        for (std::size_t i = 0; i < m_forms.size(); ++i)
            m_forms.at(i).showTable({rows.at(i)});
    }

    void listCases()
    {
        QStringList names;
        for (const LoadCase& each : m_workbench.scene().cases)
            names << each.name;
        m_cases.setHidden(names.isEmpty());
        if (m_names != names) {
            m_names = names;
            m_cases.clear();
            m_cases.addItem(Text::tr("Envelope"));
            for (const QString& name : QStringList{""} + names)
                m_cases.addItem(caseLabel(name), name);
        }
        const std::optional<QString>& choice = settler().choice();
        m_cases.setCurrentIndex(choice ? static_cast<int>(names.indexOf(*choice)) + 2 : 0);
    }

    void refresh()
    {
        showForms();
        listCases();
        const Findings* findings = settler().isCurrent() ? settler().findings().get() : nullptr;
        QString style;
        if (findings && !findings->verdict.isEmpty())
            style =
                QString("background: %1; color: white; font-weight: bold; border-radius: 3px; padding: 4px")
                    .arg(QColor(findings->colour().rgb).name());
        if (style != m_banner.styleSheet())
            m_banner.setStyleSheet(style);
        m_banner.setText(findings ? findings->verdict
                                  : (settler().results() ? Text::tr("Out of date") : QString()));
    }

    Workbench& m_workbench;
    QTabBar m_tabs;
    QWidgetList m_pages;
    QComboBox m_cases;
    QStringList m_names;
    QLabel m_banner;
    std::array<ParameterForm, 2> m_forms;
};

} // namespace

QWidget* createResultsPanel(Workbench& workbench, const QList<QAction*>& actions, QWidget* casesPanel,
                            QWidget* motionPanel)
{
    return new ResultsPanel(workbench, actions, casesPanel, motionPanel);
}

} // namespace knotwork
