#include "ui/panels/ParameterForm.h"

#include "core/base/Text.h"
#include "ui/workbench/Workbench.h"

#include <QApplication>
#include <QFormLayout>
#include <QLabel>

namespace knotwork {
namespace {

/// Differs whenever the row needs other controls.
QString signatureOf(const Parameter& parameter)
{
    QString signature = parameter.key + ' ' + parameter.label + parameter.help;
    if (const auto* choice = std::get_if<Choice>(&parameter.field))
        for (const Option& option : choice->options)
            signature += ' ' + option.label;
    return signature;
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
    int index = 0;
    bool rearranged = false;
    for (const Parameter& parameter : table) {
        if (parameter.appears == Appears::InFileOnly)
            continue;
        const auto kept =
            std::ranges::find(m_rows.begin() + index, m_rows.end(), signatureOf(parameter), &Row::signature);
        if (kept == m_rows.end()) {
            m_rows.insert(m_rows.begin() + index, insertRow(index, parameter));
            rearranged = true;
        } else {
            for (auto skipped = kept - m_rows.begin() - index; skipped > 0; --skipped)
                removeRow(index);
        }
        m_rows[index++].editor->showValue(parameter.value());
    }
    while (index < std::ssize(m_rows))
        removeRow(index);

    QWidget* previous = nullptr;
    for (const Row& row : rearranged ? m_rows : std::vector<Row>()) {
        for (QWidget* control : row.editor->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (QWidget* before = std::exchange(previous, control))
                setTabOrder(before, control);
    }
}

ParameterForm::Row ParameterForm::insertRow(int index, const Parameter& parameter)
{
    Editor* editor = Editor::create(parameter);
    const bool unitInLabel =
        std::holds_alternative<glm::dvec3*>(parameter.field); // three fields leave no room for it
    auto* label =
        new QLabel(unitInLabel ? QString("%1 (%2)").arg(parameter.label, parameter.unit) : parameter.label);
    label->setToolTip(parameter.help);
    m_layout->insertRow(index, label, editor);

    connect(editor, &Editor::edited, this,
            [this, key = parameter.key, name = parameter.label](const Value& value) {
                edited(key, value, name);
            });
    connect(editor, &Editor::gestureStarted, this, &ParameterForm::gestureStarted);
    connect(editor, &Editor::gestureFinished, this, &ParameterForm::gestureFinished);
    return {signatureOf(parameter), editor};
}

void ParameterForm::removeRow(int index)
{
    m_rows[index].editor->disconnect(this);
    m_rows.erase(m_rows.begin() + index);
    const QFormLayout::TakeRowResult row = m_layout->takeRow(index);
    for (QLayoutItem* item : {row.labelItem, row.fieldItem}) {
        item->widget()->setObjectName("");
        item->widget()->hide();
        item->widget()->deleteLater(); // it may be in the middle of announcing the edit that removes it
        delete item;
    }
}

void ParameterForm::editScene(Workbench& workbench,
                              const std::function<void(Scene&, const QString&, const Value&)>& apply)
{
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
                if (m_inGesture)
                    workbench.editGesture(Text::tr("Change %1").arg(label), change);
                else if (!workbench.edit(Text::tr("Change %1").arg(label), change))
                    QMetaObject::invokeMethod(this, &ParameterForm::refreshNeeded, Qt::QueuedConnection);
            });
    connect(&workbench.document(), &Document::sceneChanged, this, &ParameterForm::refreshNeeded);
}

} // namespace knotwork
