#pragma once

#include "ui/panels/Editor.h"

class QFormLayout;

namespace knotwork {

class Workbench;
struct Scene;

/// A labelled editor for each row of a table. It knows no particular parameter.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(QWidget* parent = nullptr);

    /// Shows the table's values. Rows that were there before keep their controls, and so the keyboard.
    void showTable(const Parameters& table);

    /// Makes each edit an undo step of the workbench, and each drag one step.
    void editScene(Workbench& workbench,
                   const std::function<void(Scene&, const QString&, const Value&)>& apply);

signals:
    void edited(const QString& key, const knotwork::Value& value, const QString& label);
    void gestureStarted();
    void gestureFinished();
    /// What the controls show may differ from the scene, as when an edit was refused.
    void refreshNeeded();

private:
    struct Row {
        QString signature;
        Editor* editor;
    };

    Row insertRow(int index, const Parameter& parameter);
    void removeRow(int index);

    QFormLayout* m_layout;
    std::vector<Row> m_rows;
    bool m_inGesture = false;
};

} // namespace knotwork
