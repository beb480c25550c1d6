#include "core/physics/Wavefront.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <thread>
#include <vector>
#if defined(__SSE__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace knotwork {
namespace {

/// Velocities die away into denormals, which some x86 processors take a hundred times as long over.
class DenormalsFlushed {
#if defined(__SSE__) || defined(_M_X64)
public:
    DenormalsFlushed() { _mm_setcsr(m_before | 0x8040); }
    ~DenormalsFlushed() { _mm_setcsr(m_before); }

private:
    unsigned m_before = _mm_getcsr();
#endif
};

struct alignas(128) SweepProgress {
    std::atomic<int> front = -1;
};

} // namespace

void runWavefront(const LiveFrame& frame, int start, int passes, const Progress& progress)
{
    const int stageCount = static_cast<int>(frame.stages.size()) - 1;

    const Stage& totals = frame.stages.back();
    const std::size_t bytesPerStage =
        (700 * totals.knotBlock + 128 * (totals.springBlock + totals.hingeBlock)) / stageCount;
    const bool worthSharing = totals.knotBlock >= 256 && stageCount >= 8 * frame.reach;
    const int workers =
        !worthSharing ? 1
                      : std::min({tbb::this_task_arena::max_concurrency(), stageCount / (4 * frame.reach),
                                  static_cast<int>(tbb::global_control::active_value(
                                      tbb::global_control::max_allowed_parallelism))});

    // A sweep is as deep as fits in a core's cache, and short enough to let the next worker start soon.
    constexpr std::size_t cacheBytes = 600'000;
    const int deepest = std::max(
        1, std::min(static_cast<int>(cacheBytes / bytesPerStage), stageCount / (4 * workers)) / frame.reach);
    const int sweeps = std::min(passes, (passes + deepest * workers - 1) / (deepest * workers) * workers);
    std::vector<SweepProgress> done(sweeps);
    std::atomic<int> nextSweep = 0;

    // Sweeps are claimed in order, so the one waited for is always under way.
    const auto work = [&](int /*worker*/) {
        [[maybe_unused]] const DenormalsFlushed flushed;
        for (int sweep = 0; !progress.isCancelled() && (sweep = nextSweep++) < sweeps;) {
            const int first = start + passes * sweep / sweeps;
            const int end = start + passes * (sweep + 1) / sweeps;
            int ahead = sweep == 0 ? INT_MAX : -1;
            for (int front = frame.reach * first; front < stageCount + frame.reach * (end - 1); ++front) {
                while (ahead < front &&
                       (ahead = done[sweep - 1].front.load(std::memory_order_acquire)) < front)
                    std::this_thread::yield();
                runLiveStages(frame, front, first, end);
                done[sweep].front.store(front, std::memory_order_release);
            }
            done[sweep].front.store(INT_MAX, std::memory_order_release);
        }
    };
    if (workers == 1)
        work(0);
    else
        tbb::parallel_for(0, workers, work);
    progress.throwIfCancelled();
}

} // namespace knotwork
