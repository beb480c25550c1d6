#include "core/base/Figures.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/scene/SceneEdits.h"
#include "ui/panels/OwnRopes.h"
#include "ui/panels/Panels.h"
#include "ui/panels/ParameterForm.h"
#include "ui/panels/TextureInspector.h"
#include "ui/workbench/Workbench.h"
#include "ui/workbench/WrappingLabel.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QRandomGenerator>

namespace knotwork {
namespace {

QStringList problemsOf(const Asset& asset)
{
    QStringList lines{asset.problem};
    for (const ImportNote& note : asset.data ? asset.data->warnings : std::vector<ImportNote>())
        lines << note.text();
    lines.removeAll(QString());
    return lines;
}

QString summaryOf(const Model& model, const NetFrame* /*frame*/, const DrawingFrame& axes)
{
    if (!model.data)
        return model.problem;
    const glm::dvec3 size = glm::abs(axes.fromWorld(model.uprightBounds().size()));
    QStringList lines{
        Text::tr("Triangles: %1").arg(QLocale().toString(qlonglong{model.data->triangleCount()})),
        Text::tr("Size: %1 m").arg(formatSize(size))};
    return (lines + problemsOf(model)).join('\n');
}

/// Finding a large net's border takes long, so the pins are counted in the frame.
QString summaryOf(const Net& net, const NetFrame* frame, const DrawingFrame& /*axes*/)
{
    const QLocale locale;
    return Text::tr("Knots: %1, threads: %2, pins: %3")
               .arg(locale.toString(qlonglong{net.shape.knotCount()}),
                    locale.toString(qlonglong{net.shape.threadCount()}),
                    locale.toString(qulonglong{frame ? frame->pinned->size() : 0})) +
           (QStringList{""} + net.repairLines() + problemsOf(net.skin)).join('\n');
}

QString summaryOf(const auto& /*body*/, const NetFrame* /*frame*/, const DrawingFrame& /*axes*/)
{
    return {};
}

class PropertiesPanel : public QWidget {
public:
    PropertiesPanel(Workbench& workbench, const QList<QAction*>& actions, QAction* refine, QWidget* knotPanel)
        : m_workbench(workbench)
    {
        m_summary.setObjectName("summary");
        m_form.foldSections(workbench.preferences().settings());
        m_form.addButton(Section::Shape, refine);
        connect(refine, &QAction::enabledChanged, this, &PropertiesPanel::refresh);
        m_newWalk.setFocusPolicy(Qt::TabFocus);
        auto* layout = new QVBoxLayout(this);
        for (QWidget* part :
             QWidgetList{knotPanel, &m_summary, &m_form, createGroupPanel(workbench), &m_newWalk})
            layout->addWidget(part);
        for (QAction* action : actions) {
            QWidget* button = buttonFor(action, Qt::ToolButtonTextOnly);
            layout->addWidget(button);
            button->setHidden(!action->isEnabled());
            connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        }
        layout->addWidget(&m_materials, 100);
        layout->addStretch(1);

        m_form.editScene(workbench, [this](Scene& scene, const QString& key, const Value& value) {
            if (scene.find(m_shown))
                apply(scene, key, value);
        });
        connect(&m_form, &ParameterForm::refreshNeeded, this, &PropertiesPanel::refresh);
        connect(&workbench, &Workbench::selectionChanged, this, &PropertiesPanel::refresh);
        connect(&workbench.runner(), &SimulationRunner::frameReady, this, [this] {
            const NetFrame* net = m_workbench.frame().net(m_shown);
            // A walk's slider follows the play.
            if (m_workbench.frame().walk(m_shown) || (net && net->pinned != m_pinned))
                refresh();
        });
        connect(&m_newWalk, &QPushButton::clicked, this, [this] {
            m_workbench.edit(Text::tr("New Walk"), [&](Scene& scene) {
                scene.find(m_shown)->as<Walk>()->steps.seed = QRandomGenerator::global()->bounded(1'000'000U);
            });
        });
        refresh();
    }

private:
    void apply(Scene& scene, const QString& key, const Value& value)
    {
        const auto cord = [&] {
            return scene.find(m_shown)->as<Net>() ? &scene.find(m_shown)->as<Net>()->material.cord : nullptr;
        };
        const Cord before = cord() ? *cord() : Cord();
        if (key == OwnRopes::key) {
            *cord() = m_ropes.chosen(value, before);
            return;
        }
        m_workbench.tell("edit", editParameter(scene, m_shown, key, value));
        if (cord())
            m_ropes.follow(key, before, *cord());
    }

    void refresh()
    {
        const Object* selected = m_workbench.selected();
        m_shown = selected ? selected->id : ObjectId{};
        Scene shown = m_workbench.document().shownScene();
        Object* object = shown.find(m_shown);
        const Asset* asset = object ? object->asset() : nullptr;
        const NetFrame* frame = m_workbench.frame().net(m_shown);
        m_pinned = frame ? frame->pinned : nullptr;
        Parameters table = object ? parametersOf(*object) : Parameters();
        if (const Net* net = object ? object->as<Net>() : nullptr;
            net && net->material.kind == MaterialKind::Cord)
            m_ropes.addRow(table, net->material.cord);
        m_form.showTable(table);
        m_summary.setWords(
            object ? std::visit([&](const auto& body) { return summaryOf(body, frame, shown.axes()); },
                                object->body)
                         .trimmed()
                   : Text::tr("The scene is empty. Use the Add menu, or drop a model on the window."));
        m_summary.setHidden(m_summary.text().isEmpty());
        m_newWalk.setVisible(object && object->as<Walk>());
        m_materials.showModel(asset ? asset->data : nullptr);
    }

    Workbench& m_workbench;
    ObjectId m_shown{};
    std::shared_ptr<const std::vector<Knot>> m_pinned; ///< as the summary has them
    OwnRopes m_ropes{m_workbench.preferences().settings()};
    ParameterForm m_form;
    QPushButton m_newWalk{Text::tr("New Walk")};
    WrappingLabel m_summary;
    TextureInspector m_materials{m_workbench};
};

} // namespace

QWidget* createPropertiesPanel(Workbench& workbench, const QList<QAction*>& actions, QAction* refine,
                               QWidget* knotPanel)
{
    return new PropertiesPanel(workbench, actions, refine, knotPanel);
}

} // namespace knotwork
