#pragma once

#include "ui/workbench/Notice.h"

#include <QWidget>

namespace knotwork {

/// Shows notices along the top of a widget, over its contents.
class NoticeStack : public QWidget {
public:
    explicit NoticeStack(QWidget* over);

    void add(const Notice& notice);
    void withdraw(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
};

} // namespace knotwork
