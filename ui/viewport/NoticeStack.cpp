#include "ui/viewport/NoticeStack.h"

#include "core/base/Text.h"
#include "ui/workbench/Theme.h"
#include "ui/workbench/WrappingLabel.h"

#include <QBoxLayout>
#include <QEvent>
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

    row->addWidget(new WrappingLabel(notice.text), 1);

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

QWidget* NoticeStack::newest() const
{
    return layout()->count() > 0 ? layout()->itemAt(layout()->count() - 1)->widget() : nullptr;
}

bool NoticeStack::dismissNewest()
{
    QWidget* card = newest();
    if (card)
        card->findChild<QToolButton*>()->click();
    return card != nullptr;
}

bool NoticeStack::answer(const QString& label)
{
    for (QAbstractButton* button :
         newest() ? newest()->findChildren<QAbstractButton*>() : QList<QAbstractButton*>()) {
        if (button->text() == label) {
            button->click();
            return true;
        }
    }
    return false;
}

void NoticeStack::setEyeWidth(std::optional<int> width)
{
    if (m_eyeWidth == width)
        return;
    m_eyeWidth = width;
    arrange();
}

QImage NoticeStack::pictureForEyes()
{
    if (m_picture.isNull() && m_eyeWidth && newest()) {
        m_picture = QImage(size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(Qt::transparent);
        render(&m_picture, {}, {}, DrawChildren);
    }
    return m_picture;
}

bool NoticeStack::pressInEye(QPointF point)
{
    QWidget* part = m_eyeWidth && newest() ? childAt(point.toPoint() - corner()) : nullptr;
    if (auto* button = qobject_cast<QAbstractButton*>(part))
        QMetaObject::invokeMethod(button, &QAbstractButton::click,
                                  Qt::QueuedConnection); // it may open a dialog
    return part != nullptr;
}

void NoticeStack::arrange()
{
    constexpr int widest = 720;
    const int room = m_eyeWidth.value_or(parentWidget()->width());
    const int width = std::min(room - 2 * margin, widest);
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((room - width) / 2, m_eyeWidth ? -height - margin : margin, width, height);
    setVisible(newest() != nullptr);
    layout()->activate();
    m_picture = {};
    if (m_eyeWidth)
        pictureChanged();
}

bool NoticeStack::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

} // namespace knotwork
