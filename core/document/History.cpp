#include "core/document/History.h"
#include "core/document/Footprint.h"

namespace knotwork {

void History::push(Step step)
{
    m_entries.resize(m_done);
    m_entries.push_back({std::move(step), State{++m_lastState}});
    for (const std::size_t kept = stepsWithinBudget(); m_entries.size() > kept; m_entries.pop_front())
        m_oldest = m_entries.front().state;
    m_done = m_entries.size();
}

void History::clear()
{
    m_entries.clear();
    m_done = 0;
    m_oldest = State{++m_lastState};
}

std::size_t History::stepsWithinBudget() const
{
    Footprint footprint;
    footprint.add(m_entries.back().step.after);
    const std::size_t most = footprint.bytes() + m_maxBytes;
    std::size_t steps = 0;
    for (auto entry = m_entries.rbegin();
         entry != m_entries.rend() && steps < maxSteps && footprint.bytes() <= most; ++entry, ++steps) {
        footprint.add(entry->step.before);
        footprint.add(entry->step.after);
    }
    return steps;
}

} // namespace knotwork
