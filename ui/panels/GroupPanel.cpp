#include "core/base/Text.h"
#include "ui/panels/OwnRopes.h"
#include "ui/panels/Panels.h"
#include "ui/panels/ParameterForm.h"
#include "ui/workbench/Workbench.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QGroupBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace knotwork {
namespace {

/// What is sewn on is not cut to a tension.
Parameters parametersOfSewn(ThreadGroup& group)
{
    group.tension.reset();
    Parameters table = parametersOf(group);
    std::erase_if(table, [](const Parameter& row) { return row.key == "tension"; });
    return table;
}

/// The groups of the selected net, one at a time.
class GroupPanel : public QGroupBox {
public:
    explicit GroupPanel(Workbench& workbench)
        : QGroupBox(Text::tr("Groups of threads")), m_workbench(workbench)
    {
        m_names.setObjectName("groups");
        m_names.setAccessibleName(title());
        m_names.setEditable(true);
        m_names.setInsertPolicy(QComboBox::NoInsert);
        m_names.setCompleter(nullptr);
        m_names.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_remove.setFocusPolicy(Qt::TabFocus);
        auto* layout = new QVBoxLayout(this);
        auto* row = new QHBoxLayout;
        layout->addLayout(row);
        row->addWidget(&m_names, 1);
        row->addWidget(&m_remove);
        layout->addWidget(&m_form);

        m_form.editScene(workbench, [this](Scene& scene, const QString& key, const Value& value) {
            Net& net = netIn(scene);
            ThreadGroup& group = net.groups.at(m_names.currentIndex());
            if (key == "ownRope" && std::get<bool>(value)) {
                group.giveOwnRope(net);
                reveal(*this);
            }
            const Cord before = group.cord;
            if (key == OwnRopes::key) {
                group.cord = m_ropes.chosen(value, before);
                return;
            }
            setParameter(parametersOf(group), key, value);
            m_ropes.follow(key, before, group.cord);
        });
        connect(m_names.lineEdit(), &QLineEdit::returnPressed, this, [this] {
            m_workbench.edit(Text::tr("Rename"), [&](Scene& scene) {
                netIn(scene).groups.at(m_names.currentIndex()).name = m_names.currentText().trimmed();
            });
        });
        connect(&m_remove, &QPushButton::clicked, this, [this] {
            m_workbench.edit(m_remove.text(), [&](Scene& scene) {
                netIn(scene).groups.erase(netIn(scene).groups.begin() + m_names.currentIndex());
            });
        });
        connect(&m_names, &QComboBox::activated, this, &GroupPanel::refresh);
        // Whoever clicks on a name in the list does not mean to type over it.
        connect(m_names.view(), &QAbstractItemView::pressed, this, [this] {
            connect(&m_names, &QComboBox::activated, &m_names, &QWidget::clearFocus,
                    Qt::SingleShotConnection);
        });
        connect(&m_form, &ParameterForm::refreshNeeded, this, &GroupPanel::refresh);
        connect(&workbench, &Workbench::selectionChanged, this, &GroupPanel::refresh);
        refresh();
    }

private:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape) // a name that is being typed goes back to the old one
            m_names.setEditText(m_names.itemText(m_names.currentIndex()));
        QGroupBox::keyPressEvent(event);
    }

    Net& netIn(Scene& scene) const { return *scene.find(m_workbench.selected()->id)->as<Net>(); }

    void refresh()
    {
        const Net* net = m_workbench.selected() ? m_workbench.selected()->as<Net>() : nullptr;
        setHidden(!net || !net->isPhysical() || net->groups.empty());
        const int count = net ? static_cast<int>(net->groups.size()) : 0;
        const int current = count > m_names.count()
                                ? count - 1
                                : std::min(m_names.currentIndex(), count - 1); // a new one shows
        const ObjectId id = net ? m_workbench.selected()->id : ObjectId{};
        if (std::exchange(m_shown, id) == id && count > m_names.count())
            reveal(*this);
        m_names.clear();
        if (count == 0)
            return;
        for (const ThreadGroup& group : net->groups)
            m_names.addItem(group.name);
        m_names.setCurrentIndex(current);
        ThreadGroup group = net->groups[current];
        Parameters table =
            net->material.kind == MaterialKind::Fabric ? parametersOfSewn(group) : parametersOf(group);
        if (!group.isBar)
            m_ropes.addRow(table, group.cord);
        m_form.showTable(table);
    }

    Workbench& m_workbench;
    ObjectId m_shown{};
    QComboBox m_names;
    QPushButton m_remove{Text::tr("Ungroup")};
    OwnRopes m_ropes{m_workbench.preferences().settings()};
    ParameterForm m_form;
};

} // namespace

QWidget* createGroupPanel(Workbench& workbench)
{
    return new GroupPanel(workbench);
}

} // namespace knotwork
