#include "ui/panels/ParameterForm.h"

#include "core/base/Text.h"
#include "ui/panels/Panels.h"
#include "ui/panels/SectionHeading.h"
#include "ui/workbench/Workbench.h"

#include <QApplication>
#include <QFormLayout>
#include <QLabel>

namespace knotwork {
namespace {

QString signatureOf(const Parameter& parameter)
{
    QString signature = parameter.key + ' ' + parameter.label + parameter.help;
    if (const auto* choice = std::get_if<Choice>(&parameter.field))
        for (const Option& option : choice->options)
            signature += ' ' + option.label;
    return signature;
}

/// Sizes, which cannot be negative, only change places.
Value turnedBy(const glm::dmat3& turn, const Value& value, Range range)
{
    const auto* vector = std::get_if<glm::dvec3>(&value);
    if (!vector)
        return value;
    return range.min >= 0 ? glm::abs(turn * *vector) : turn * *vector + 0.0;
}

} // namespace

ParameterForm::ParameterForm(QWidget* parent) : QWidget(parent), m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(4);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void ParameterForm::showTable(const Parameters& table)
{
    std::map<Section, Parameters> sections;
    for (const Parameter& parameter : table)
        if (parameter.appears != Appears::InFileOnly)
            sections[m_folds ? parameter.section : Section::Main].push_back(parameter);

    m_next = 0;
    m_rearranged = false;
    for (const auto& [section, rows] : sections)
        showSection(section, rows);
    while (m_next < std::ssize(m_rows))
        removeRow(m_next);
    if (m_rearranged)
        chainTabs();
}

void ParameterForm::showSection(Section section, const Parameters& rows)
{
    const auto insertWide = [this](QWidget* widget) {
        m_layout->insertRow(m_next, widget);
        return widget;
    };
    if (section != Section::Main) {
        const QWidget* heading = nextRow(QString("section %1").arg(static_cast<int>(section)), [&] {
            auto* fresh = new SectionHeading(section, *m_folds);
            connect(fresh, &QAbstractButton::toggled, this, &ParameterForm::refreshNeeded);
            return insertWide(fresh);
        });
        if (!static_cast<const SectionHeading*>(heading)->isChecked())
            return;
    }
    for (const Parameter& parameter : rows)
        showParameter(parameter);
    if (const auto button = m_buttons.find(section); button != m_buttons.end() && button->second->isEnabled())
        nextRow(button->second->text(), [&] {
            QWidget* fresh = buttonFor(button->second, Qt::ToolButtonTextOnly);
            m_layout->insertRow(m_next, new QLabel, fresh);
            return fresh;
        });
}

void ParameterForm::showParameter(const Parameter& parameter)
{
    auto* editor =
        static_cast<Editor*>(nextRow(signatureOf(parameter), [&] { return insertEditor(parameter); }));
    editor->showValue(turnedBy(glm::transpose(axes().toWorld()), parameter.value(), parameter.range));
    for (QWidget* part : QWidgetList{editor, m_layout->labelForField(editor)})
        part->setEnabled(parameter.appears != Appears::Greyed);
}

QWidget* ParameterForm::nextRow(const QString& signature, const std::function<QWidget*()>& insert)
{
    const auto kept = std::ranges::find(m_rows.begin() + m_next, m_rows.end(), signature, &Row::signature);
    if (kept == m_rows.end()) {
        m_rows.insert(m_rows.begin() + m_next, {signature, insert()});
        m_rearranged = true;
    } else {
        for (auto skipped = kept - m_rows.begin() - m_next; skipped > 0; --skipped)
            removeRow(m_next);
    }
    return m_rows[m_next++].widget;
}

void ParameterForm::chainTabs()
{
    QWidgetList controls;
    for (const Row& row : m_rows)
        controls += qobject_cast<Editor*>(row.widget)
                        ? row.widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)
                        : QWidgetList{row.widget};
    for (qsizetype i = 1; i < controls.size(); ++i)
        setTabOrder(controls[i - 1], controls[i]);
}

Editor* ParameterForm::insertEditor(const Parameter& parameter)
{
    Editor* editor = Editor::create(parameter);
    const bool unitInLabel = std::holds_alternative<glm::dvec3*>(parameter.field) &&
                             !parameter.unit.isEmpty(); // three fields leave no room for it
    auto* label =
        new QLabel(unitInLabel ? QString("%1 (%2)").arg(parameter.label, parameter.unit) : parameter.label);
    label->setTextFormat(Qt::PlainText); // a load's is the user's own
    label->setToolTip(parameter.help);
    m_layout->insertRow(m_next, label, editor);

    connect(editor, &Editor::edited, this,
            [this, key = parameter.key, name = parameter.label, range = parameter.range](const Value& value) {
                edited(key, turnedBy(axes().toWorld(), value, range), name);
            });
    connect(editor, &Editor::gestureStarted, this, &ParameterForm::gestureStarted);
    connect(editor, &Editor::gestureFinished, this, &ParameterForm::gestureFinished);
    connect(editor, &Editor::cancelled, this, &ParameterForm::cancelled);
    connect(editor, &Editor::confirmed, this, [this] { m_trial = {}; });
    return editor;
}

void ParameterForm::removeRow(int index)
{
    m_rows[index].widget->disconnect(this);
    m_rows.erase(m_rows.begin() + index);
    const QFormLayout::TakeRowResult row = m_layout->takeRow(index);
    for (QLayoutItem* item : {row.labelItem, row.fieldItem}) {
        if (!item) // a heading has no label
            continue;
        item->widget()->setObjectName("");
        item->widget()->hide();
        item->widget()->deleteLater(); // it may be in the middle of announcing the edit that removes it
        delete item;
    }
}

DrawingFrame ParameterForm::axes() const
{
    return m_document ? m_document->scene().axes() : DrawingFrame{1, false};
}

void ParameterForm::noteStep(const Document& document, History::State before)
{
    if (document.history().state() == before)
        return;
    if (m_trial.steps == 0 || m_trial.state != before)
        m_trial = {.frame = document.scene().frame};
    ++m_trial.steps;
    m_trial.state = document.history().state();
}

void ParameterForm::undoTrial(Document& document)
{
    const Trial trial = std::exchange(m_trial, {});
    if (trial.state == document.history().state() && trial.frame == document.shownScene().frame)
        for (int step = 0; step < trial.steps; ++step)
            document.undo();
}

void ParameterForm::editScene(Workbench& workbench,
                              const std::function<void(Scene&, const QString&, const Value&)>& apply)
{
    m_document = &workbench.document();
    connect(this, &ParameterForm::gestureStarted, this, [this, &workbench] {
        m_inGesture = true;
        workbench.document().beginGesture();
    });
    connect(this, &ParameterForm::gestureFinished, this, [this, &workbench] {
        m_inGesture = false;
        workbench.document().endGesture();
        refreshNeeded();
    });
    connect(this, &ParameterForm::edited, this,
            [this, &workbench, apply](const QString& key, const Value& value, const QString& label) {
                const auto change = [&](Scene& scene) { apply(scene, key, value); };
                if (m_inGesture && QApplication::mouseButtons() == Qt::NoButton &&
                    !workbench.document().inGesture())
                    m_inGesture = false; // the control that began it has gone
                const History::State before = workbench.document().history().state();
                if (m_inGesture)
                    workbench.editGesture(Text::tr("Change %1").arg(label), change);
                else if (workbench.edit(Text::tr("Change %1").arg(label), change))
                    noteStep(workbench.document(), before);
                else
                    QMetaObject::invokeMethod(this, &ParameterForm::refreshNeeded, Qt::QueuedConnection);
            });
    connect(this, &ParameterForm::cancelled, this, [this, &workbench] { undoTrial(workbench.document()); });
    connect(&workbench.document(), &Document::sceneChanged, this, &ParameterForm::refreshNeeded);
}

} // namespace knotwork
