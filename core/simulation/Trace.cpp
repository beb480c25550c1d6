#include "core/simulation/Trace.h"

#include <cassert>
#include <cmath>

namespace knotwork {

void Trace::add(std::int64_t frame, const Sample& sample)
{
    const std::scoped_lock lock(m_mutex);
    assert(!m_lastFrame || frame == *m_lastFrame + 1);
    m_lastFrame = frame;
    for (const auto& [key, value] : sample) {
        Series& series = m_series.try_emplace(key, Series{frame}).first->second;
        series.values.resize(frame - series.firstFrame, NAN);
        series.values.push_back(value);
    }
    const auto mostFrames = static_cast<std::int64_t>(m_mostValues / (m_series.size() + 1));
    for (auto& [key, series] : m_series)
        for (; !series.values.empty() && frame - series.firstFrame > mostFrames; ++series.firstFrame)
            series.values.pop_front();
    std::erase_if(m_series, [](const auto& entry) { return entry.second.values.empty(); });
}

void Trace::forget(ObjectId object)
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_series, [&](const auto& entry) { return entry.first.object == object; });
}

std::optional<std::int64_t> Trace::lastFrame() const
{
    const std::scoped_lock lock(m_mutex);
    return m_lastFrame;
}

std::vector<Trace::Key> Trace::keys() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Key> all;
    all.reserve(m_series.size());
    for (const auto& [key, series] : m_series)
        all.push_back(key);
    return all;
}

Trace::Series Trace::series(const Key& key) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_series.find(key);
    return found == m_series.end() ? Series() : found->second;
}

} // namespace knotwork
