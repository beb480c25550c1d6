#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

namespace knotwork {

/// Holds this whole process to the memory and the time that the files read so far can justify.
/// docs/scene-file.md states the figures.
class ImportBudget {
public:
    static constexpr int exitStatusWhenLate = 3;

    /// `patience` is the time allowed for an empty file.
    explicit ImportBudget(std::chrono::seconds patience);
    void allowFor(std::int64_t bytes);
    /// For the stages that check sizes before they start: most of the machine's memory, and no deadline.
    void lift();

private:
    void exitIfLate() const;

    std::chrono::steady_clock::time_point m_deadline;
    std::atomic<std::int64_t> m_bytes = 0;
    std::atomic<bool> m_lifted = false;
};

} // namespace knotwork
