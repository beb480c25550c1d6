#pragma once

#include "ui/viewport/Snapping.h"

class QKeyEvent;

namespace knotwork {

/// The tools that draw ropes and bars from click to click. Each line is an undo step. A line that ends in the
/// air starts the next.
class LineDrawer : public QObject {
public:
    explicit LineDrawer(Workbench& workbench);

    [[nodiscard]] bool isChosen() const { return isDrawing(m_workbench.tool()); }
    /// Shows where a click would go; nothing without a pointer.
    void hover(const std::optional<Pointer>& pointer);
    void click(const Pointer& pointer);
    /// Whether the key belongs to a length that is being typed.
    [[nodiscard]] bool wants(const QKeyEvent& event) const;
    void type(const QKeyEvent& event);
    /// Returns whether a line was begun. Those that are drawn stay.
    bool stop();

private:
    /// The snap, at the typed length if there is one.
    [[nodiscard]] std::optional<LineEnd> target() const;
    void drawTo(const LineEnd& end);
    void show();

    Workbench& m_workbench;
    std::optional<Snap> m_snap;
    std::optional<LineEnd> m_start;
    bool m_goesOn = false; ///< from the line before
    bool m_isEditing = false;
    QString m_typed;
};

} // namespace knotwork
