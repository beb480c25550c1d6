#pragma once

#include "core/parameters/Parameter.h"

#include <QWidget>

namespace knotwork {

/// The controls for one parameter. Which ones depends on the type of its value alone.
class Editor : public QWidget {
    Q_OBJECT

public:
    static Editor* create(const Parameter& parameter);

    /// Shows a value without announcing it.
    virtual void showValue(const Value& value) = 0;

signals:
    void edited(const knotwork::Value& value);
    /// The edits between these two make one undo step.
    void gestureStarted();
    void gestureFinished();
    /// Whether the edits since the last of these two stay, or should be taken back.
    void confirmed();
    void cancelled();

protected:
    explicit Editor(const Parameter& parameter);

    /// Lays out a control, and gives it the parameter's name and help.
    void addControl(QWidget* control, int stretch = 1, const QString& detail = {});
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString m_label;
    QString m_help;
};

/// For whole numbers, numbers, and numbers that can be switched off.
Editor* createNumberEditor(const Parameter& parameter);

} // namespace knotwork
