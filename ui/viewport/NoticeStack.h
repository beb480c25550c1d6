#pragma once

#include "ui/workbench/Notice.h"

#include <QWidget>

namespace knotwork {

/// Shows notices along the top of a widget, over its contents. Where each eye has its own part of the widget,
/// it lies out of sight instead, and its picture is drawn in each of them.
class NoticeStack : public QWidget {
    Q_OBJECT

public:
    explicit NoticeStack(QWidget* over);

    void add(const Notice& notice);
    void withdraw(const QString& id);
    /// As its close button does. Returns whether there was one.
    bool dismissNewest();
    /// Presses the newest notice's button of this label. Returns whether there was one.
    bool answer(const QString& label);

    /// In logical pixels, as all places here are. None if both eyes see the widget itself.
    void setEyeWidth(std::optional<int> width);
    /// What to draw in each eye's picture. Null if there is nothing.
    [[nodiscard]] QImage pictureForEyes();
    /// Where that goes.
    [[nodiscard]] QPoint corner() const { return {x(), margin}; }
    /// Returns whether a notice lies at this point of an eye's picture.
    bool pressInEye(QPointF point);

signals:
    void pictureChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static constexpr int margin = 8;

    [[nodiscard]] QWidget* newest() const;
    void arrange();

    std::optional<int> m_eyeWidth;
    QImage m_picture; ///< null when it is out of date
};

} // namespace knotwork
