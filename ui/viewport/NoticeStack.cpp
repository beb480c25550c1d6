#include "ui/viewport/NoticeStack.h"

#include "core/base/Text.h"
#include "ui/workbench/Theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace knotwork {

NoticeStack::NoticeStack(QWidget* over) : QWidget(over)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    over->installEventFilter(this);
    hide();
}

void NoticeStack::add(const Notice& notice)
{
    withdraw(notice.id);
    auto* card = new QFrame(this);
    card->setObjectName("notice-" + notice.id);
    card->setFrameShape(QFrame::StyledPanel);
    card->setAutoFillBackground(true);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(12, 6, 6, 6);

    auto* label = new QLabel(notice.text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    row->addWidget(label, 1);

    const auto addButton = [&](QAbstractButton* button, const std::function<void()>& act) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QAbstractButton::clicked, this, [this, act, id = notice.id] {
            withdraw(id);
            if (act)
                act();
        });
    };
    for (const Notice::Button& button : notice.buttons)
        addButton(new QPushButton(button.label), button.act);
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setText(Text::tr("Dismiss"));
    close->setToolTip(close->text());
    close->setAutoRaise(true);
    addButton(close, notice.onClose);

    layout()->addWidget(card);
    card->show();
    arrange();
}

void NoticeStack::withdraw(const QString& id)
{
    if (auto* card = findChild<QFrame*>("notice-" + id)) {
        card->setObjectName("");
        layout()->removeWidget(card);
        card->hide();
        card->deleteLater();
        arrange();
    }
}

void NoticeStack::arrange()
{
    const int room = parentWidget()->width();
    const int width = std::min(room - 16, 720);
    setGeometry((room - width) / 2, 8, width, layout()->totalHeightForWidth(width));
    setVisible(layout()->count() > 0);
}

bool NoticeStack::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

} // namespace knotwork
