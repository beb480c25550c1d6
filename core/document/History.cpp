#include "core/document/History.h"

#include <unordered_set>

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
    std::unordered_set<const Pose*> counted; // steps share poses
    std::size_t bytes = 0;
    std::size_t steps = 0;
    for (auto entry = m_entries.rbegin(); entry != m_entries.rend() && steps < maxSteps && bytes <= maxBytes;
         ++entry, ++steps) {
        for (const Scene* scene : {&entry->step.before, &entry->step.after})
            for (const Object& object : scene->objects)
                if (const auto* net = object.as<Net>();
                    net && net->pose && counted.insert(net->pose.get()).second)
                    bytes += net->pose->bytes();
    }
    return steps;
}

} // namespace knotwork
