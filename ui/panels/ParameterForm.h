#pragma once

#include "core/document/History.h"
#include "ui/panels/Editor.h"

#include <map>

class QFormLayout;
class QSettings;

namespace knotwork {

class Document;
class Workbench;

/// A labelled editor for each row of a table. It knows no particular parameter.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(QWidget* parent = nullptr);

    /// Shows the table's values. Rows that were there before keep their controls, and so the keyboard.
    void showTable(const Parameters& table);

    /// Puts the rows under their sections' headings, which fold. The settings remember which are open.
    /// Folding one asks for a refresh.
    void foldSections(QSettings& settings) { m_folds = &settings; }
    /// Ends a section with a button, for as long as the action is enabled.
    void addButton(Section section, QAction* action) { m_buttons[section] = action; }

    /// Makes each edit an undo step of the workbench, and each drag one step. Vectors are shown and typed in
    /// the scene's axes.
    void editScene(Workbench& workbench,
                   const std::function<void(Scene&, const QString&, const Value&)>& apply);

signals:
    void edited(const QString& key, const knotwork::Value& value, const QString& label);
    void gestureStarted();
    void gestureFinished();
    void cancelled();
    /// What the controls show may differ from the scene, as when an edit was refused.
    void refreshNeeded();

private:
    /// A parameter's editor, a heading or a button.
    struct Row {
        QString signature; ///< differs whenever the row needs other controls
        QWidget* widget;
    };

    /// The undo steps that a field has made in a row and not yet confirmed.
    struct Trial {
        int steps = 0;
        History::State state{}; ///< after the last
        std::int64_t frame = 0; ///< at the first
    };

    [[nodiscard]] DrawingFrame axes() const;
    void noteStep(const Document& document, History::State before);
    /// Undoing also takes back what came with the edits. Once the scene has run on, it would lose that too.
    void undoTrial(Document& document);
    /// Makes the next row one of this signature. `insert` adds it to the layout, if it is not there yet.
    QWidget* nextRow(const QString& signature, const std::function<QWidget*()>& insert);
    void showParameter(const Parameter& parameter);
    void showSection(Section section, const Parameters& rows);
    Editor* insertEditor(const Parameter& parameter);
    void chainTabs();
    void removeRow(int index);

    QFormLayout* m_layout;
    std::vector<Row> m_rows;
    int m_next = 0; ///< while a table is being shown
    bool m_rearranged = false;
    QSettings* m_folds = nullptr;
    std::map<Section, QAction*> m_buttons;
    const Document* m_document = nullptr;
    bool m_inGesture = false;
    Trial m_trial;
};

} // namespace knotwork
