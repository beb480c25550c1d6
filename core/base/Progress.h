#pragma once

#include <atomic>
#include <exception>

namespace knotwork {

struct Cancelled : std::exception {};

/// Shared between long work and whoever waits for it.
class Progress {
public:
    Progress() = default;
    /// For a part of some work. It is cancelled with the whole, and keeps its own fraction.
    explicit Progress(const Progress* whole) : m_whole(whole) {}

    void report(double fraction) { m_fraction = fraction; }
    /// From 0 to 1.
    [[nodiscard]] double fraction() const { return m_fraction; }

    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isCancelled() const { return m_cancelled || (m_whole && m_whole->isCancelled()); }
    void throwIfCancelled() const
    {
        if (isCancelled())
            throw Cancelled();
    }

private:
    const Progress* m_whole = nullptr;
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace knotwork
