#pragma once

#include <algorithm>
#include <benchmark/benchmark.h>
#include <chrono>
#include <functional>

namespace knotwork::testing {

inline double millisecondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Times the two in turn, so that both meet the same machine, and reports their medians and the ratio.
inline void compare(benchmark::State& state, const std::function<void()>& ours,
                    const std::function<void()>& peer)
{
    std::vector<double> ourTimes;
    std::vector<double> peerTimes;
    while (state.KeepRunning()) {
        ourTimes.push_back(millisecondsOf(ours));
        peerTimes.push_back(millisecondsOf(peer));
    }
    const auto median = [](std::vector<double>& times) {
        std::ranges::sort(times);
        return times[times.size() / 2];
    };
    state.counters["ours_ms"] = median(ourTimes);
    state.counters["peer_ms"] = median(peerTimes);
    state.counters["speedup"] = median(peerTimes) / median(ourTimes);
    state.counters["cost"] = median(ourTimes) / median(peerTimes);
}

} // namespace knotwork::testing
