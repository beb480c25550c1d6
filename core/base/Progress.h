#pragma once

#include <atomic>
#include <exception>

namespace knotwork {

struct Cancelled : std::exception {};

/// Shared between long work and whoever waits for it.
class Progress {
public:
    void report(double fraction) { m_fraction = fraction; }
    /// From 0 to 1.
    [[nodiscard]] double fraction() const { return m_fraction; }

    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isCancelled() const { return m_cancelled; }
    void throwIfCancelled() const
    {
        if (m_cancelled)
            throw Cancelled();
    }

private:
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace knotwork
