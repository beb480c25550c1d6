#pragma once

#include "core/base/Progress.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace knotwork {

/// Calls `work(number, progress)` for each number below the count, on all workers. A worker that waits inside
/// one piece of work starts no other.
template <class Work>
void sideBySide(std::size_t count, const Progress& whole, const Work& work)
{
    tbb::parallel_for(
        std::size_t{0}, count,
        [&](std::size_t number) {
            Progress progress(&whole);
            tbb::this_task_arena::isolate([&] { work(number, progress); });
        },
        tbb::simple_partitioner());
}

} // namespace knotwork
