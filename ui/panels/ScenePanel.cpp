#include "core/base/Text.h"
#include "ui/panels/Panels.h"
#include "ui/workbench/Workbench.h"

#include <QBoxLayout>
#include <QListWidget>

namespace knotwork {
namespace {

/// One row for each object, in the scene's order. Its tick shows or hides it.
class ObjectList : public QListWidget {
public:
    explicit ObjectList(Workbench& workbench) : m_workbench(workbench)
    {
        setObjectName("objects");
        setAccessibleName(Text::tr("Objects"));
        setToolTip(Text::tr("Untick an object to hide it. Double click to rename it."));
        setEditTriggers(DoubleClicked | EditKeyPressed);
        setContextMenuPolicy(Qt::ActionsContextMenu);
        setMinimumHeight(36);
        setIconSize({16, 16});
        connect(&workbench.document(), &Document::sceneChanged, this, &ObjectList::refresh);
        connect(&workbench, &Workbench::selectionChanged, this, &ObjectList::refresh);
        connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item)
                m_workbench.select(idOf(*item));
        });
        connect(this, &QListWidget::itemChanged, this, &ObjectList::takeChange);
        refresh();
    }

    [[nodiscard]] QSize sizeHint() const override { return {200, 36}; }

private:
    static ObjectId idOf(const QListWidgetItem& item)
    {
        return ObjectId{item.data(Qt::UserRole).toULongLong()};
    }

    void refresh()
    {
        const QSignalBlocker quiet(this);
        const std::vector<Object>& objects = m_workbench.scene().objects;
        while (count() > std::ssize(objects))
            delete takeItem(count() - 1);
        for (int row = 0; row < std::ssize(objects); ++row) {
            const Object& object = objects[row];
            QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
            const auto* model = object.as<Model>();
            const QString icon = model && !model->data ? "warning" : object.type().key;
            if (entry->data(Qt::UserRole + 1) != icon)
                entry->setIcon(themedIcon(icon));
            entry->setData(Qt::UserRole + 1, icon);
            entry->setData(Qt::UserRole, static_cast<qulonglong>(object.id));
            entry->setFlags(entry->flags() | Qt::ItemIsEditable | Qt::ItemIsUserCheckable);
            entry->setText(object.name);
            entry->setCheckState(object.visible ? Qt::Checked : Qt::Unchecked);
            if (&object == m_workbench.selected())
                setCurrentRow(row);
        }
    }

    void takeChange(const QListWidgetItem* item)
    {
        const ObjectId id = idOf(*item);
        const QString name = item->text().trimmed();
        const bool visible = item->checkState() == Qt::Checked;
        const QString showOrHide = visible ? Text::tr("Show") : Text::tr("Hide");
        m_workbench.edit(visible == m_workbench.scene().find(id)->visible ? Text::tr("Rename") : showOrHide,
                         [&](Scene& scene) {
                             scene.find(id)->name = name;
                             scene.find(id)->visible = visible;
                         });
        refresh();
    }

    Workbench& m_workbench;
};

} // namespace

QWidget* createScenePanel(Workbench& workbench, const QList<QAction*>& actions)
{
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setSpacing(2);
    auto* list = new ObjectList(workbench);
    list->addActions(actions);
    layout->addWidget(list);
    auto* buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    for (QAction* action : actions)
        buttons->addWidget(buttonFor(action, Qt::ToolButtonIconOnly));
    buttons->addStretch();
    return panel;
}

} // namespace knotwork
