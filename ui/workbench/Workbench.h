#pragma once

#include "core/document/Document.h"
#include "core/simulation/Picking.h"
#include "core/simulation/SimulationRunner.h"
#include "ui/workbench/Display.h"
#include "ui/workbench/Notice.h"
#include "ui/workbench/Preferences.h"
#include "ui/workbench/Settler.h"

#include <QPainterPath>

namespace knotwork {

struct DropResult;

enum class Tool : std::uint8_t { Grab, Pin, Box, Brush, Scissors, Measure, Place, DrawRope, DrawBar, Sew };

/// Words beside the pointer. The place is in an eye's picture, in physical pixels.
struct Caption {
    QString text;
    QPointF beside;
};

/// What one window works on: a document wired to its simulation, the selection and the tool.
/// Panels, tools and menus know this and not each other.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Preferences& preferences);

    Preferences& preferences() { return m_preferences; }
    Display& display() { return m_display; }
    Document& document() { return m_document; }
    SimulationRunner& runner() { return m_runner; }
    Settler& settler() { return m_settler; }
    [[nodiscard]] const Scene& scene() const { return m_document.scene(); }
    [[nodiscard]] const Frame& frame() const { return *m_runner.frame(); }

    /// One undo step, which ends any gesture. If it is refused, a notice says why and false is returned.
    bool edit(const QString& label, const std::function<void(Scene&)>& change);
    /// The next state of the gesture under way. Does nothing if that has been cancelled or interrupted.
    void editGesture(const QString& label, const std::function<void(Scene&)>& change);
    /// Adds an object and selects it.
    void add(const QString& label, const Object& object);

    /// Pauses, and starts afresh with another scene.
    void open(Scene scene, Origin origin = {}, bool unsaved = false);
    /// The same for a scene that the user has not set up, which gets automatic depth.
    void openNew(Scene scene);
    void reset();
    /// Fits the view to the scene, as soon as the simulation has caught up with it.
    void fitView();
    /// The same from a three-quarter view, for a net that is new.
    void frameNewNet();
    /// Sets a row of the Display panel's table.
    void editView(const QString& key, const Value& value);
    /// Shows the lines in a notice, or withdraws that if there are none.
    void tell(const QString& id, const QStringList& lines);

    /// Of this scene; null if it has had none.
    [[nodiscard]] const std::shared_ptr<const DropResult>& lastDrop() const { return m_drop; }
    /// Whether the design is still the one that was tested.
    [[nodiscard]] bool isDropCurrent() const;
    /// Of the run; before that, of the drop test if it is current; else null.
    [[nodiscard]] std::shared_ptr<const Record> shownRecord() const;
    void showDrop(std::shared_ptr<const DropResult> result);

    /// Null if nothing is selected.
    [[nodiscard]] const Object* selected() const { return scene().find(m_selected); }
    void select(ObjectId id);
    /// That takes new loads: the selected net of cord or fabric, or else the first. Null if there is none.
    [[nodiscard]] const Object* loadedNet() const;

    [[nodiscard]] const KnotSelection& knotSelection() const { return m_knots; }
    /// Selects their net too.
    void selectKnots(KnotSelection knots);

    /// The material whose meshes are tinted, which is one of the selected object's.
    [[nodiscard]] const std::optional<MaterialOf>& litMaterial() const { return m_lit; }
    void lightMaterial(const std::optional<MaterialOf>& material);

    /// What a tool draws over the view.
    [[nodiscard]] const QPainterPath& sketch() const { return m_sketch; }
    void setSketch(const QPainterPath& path);
    [[nodiscard]] const Caption& caption() const { return m_caption; }
    void setCaption(const Caption& caption);

    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);

signals:
    void selectionChanged();
    void toolChanged();
    void knotSelectionChanged();
    void marksChanged();
    void dropShown();
    void noticeShown(const knotwork::Notice& notice);
    void noticeWithdrawn(const QString& id);
    /// A few words that show in the view for a moment.
    void flashed(const QString& text);

private:
    bool tryEdit(const QString& label, const std::function<void(Scene&)>& change);
    void followScene(const Repose& repose);
    void followSize();

    Preferences& m_preferences;
    Display m_display{m_preferences};
    SimulationRunner m_runner;
    Document m_document;
    Settler m_settler{*this};
    std::shared_ptr<const DropResult> m_drop;
    ObjectId m_selected{};
    /// Of the selected object, in the last frame.
    struct Size {
        ObjectId object{};
        std::uint64_t revision = 0;
        double diagonal = 0;
        FileUnits units;
    } m_lastSize;
    Tool m_tool = Tool::Grab;
    KnotSelection m_knots;
    Shape m_shapeOfKnots;
    std::optional<MaterialOf> m_lit;
    QPainterPath m_sketch;
    Caption m_caption;
};

} // namespace knotwork
