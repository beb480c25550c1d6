#pragma once

#include "core/scene/Repose.h"

#include <deque>

namespace knotwork {

/// The undo steps. Unlike QUndoStack it can forget old steps by their size, which the poses of large nets
/// need.
class History {
public:
    struct Step {
        QString label;
        Scene before;
        Scene after;
        Repose repose;
    };

    /// Names one state of the document, so that it can tell whether it is back at the saved one.
    enum class State : std::uint64_t {};

    static constexpr std::size_t maxSteps = 500;
    /// `maxBytes` is for what the steps keep alive beyond the newest scene. The newest step is always kept.
    explicit History(std::size_t maxBytes = std::size_t{1} << 30) : m_maxBytes(maxBytes) {}

    void push(Step step);
    void clear();

    /// The steps that undo() and redo() would return, or null.
    [[nodiscard]] const Step* undoable() const { return m_done > 0 ? &m_entries[m_done - 1].step : nullptr; }
    [[nodiscard]] const Step* redoable() const
    {
        return m_done < m_entries.size() ? &m_entries[m_done].step : nullptr;
    }
    const Step& undo() { return m_entries[--m_done].step; }
    const Step& redo() { return m_entries[m_done++].step; }

    [[nodiscard]] State state() const { return m_done > 0 ? m_entries[m_done - 1].state : m_oldest; }

private:
    struct Entry {
        Step step;
        State state; ///< after it
    };

    [[nodiscard]] std::size_t stepsWithinBudget() const;

    std::size_t m_maxBytes;
    std::deque<Entry> m_entries;
    std::size_t m_done = 0;
    std::uint64_t m_lastState = 0;
    State m_oldest{};
};

} // namespace knotwork
