#pragma once

#include "ui/viewport/Gesture.h"
#include "ui/viewport/LineDrawer.h"
#include "ui/viewport/NoticeStack.h"

#include <QSinglePointEvent>
#include <QTimer>
#include <QWidget>

namespace knotwork {

/// Turns a viewport's mouse events into gestures, one at a time, and takes the keys that belong to them.
class ViewportInput : public QObject {
    Q_OBJECT

public:
    ViewportInput(QWidget& viewport, Workbench& workbench, NoticeStack& notices);

    /// Returns whether there was one.
    bool cancelGesture();

    /// Null while it is not over the viewport.
    [[nodiscard]] const std::optional<Pointer>& pointer() const { return m_hover; }

signals:
    void pointerMoved();
    void doubleClicked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Pointer pointerOf(const QSinglePointEvent& event) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    /// These return whether they had a use for the input.
    bool pressNotice(const Pointer& pointer);
    bool pressKey(const QKeyEvent& event);
    bool pinInHand();
    void finishGesture();
    void describeHovered();
    void showCursor(Qt::CursorShape shape);

    QWidget& m_viewport;
    Workbench& m_workbench;
    NoticeStack& m_notices;
    LineDrawer m_drawer{m_workbench};
    std::unique_ptr<Gesture> m_gesture;
    Qt::MouseButton m_button = Qt::NoButton;
    std::optional<Pointer> m_hover;
    QTimer m_hoverTimer;
};

} // namespace knotwork
