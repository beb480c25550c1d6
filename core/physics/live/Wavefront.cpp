#include "core/physics/live/Wavefront.h"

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

constexpr std::uint32_t leastSharedBlocks = 256; ///< of knots; a smaller net fits in one core's cache
constexpr int stagesPerWorker = 3;               ///< in reaches, or they would wait for each other

struct alignas(128) SweepProgress {
    std::atomic<int> front = -1;
};

} // namespace

void runWavefront(const LiveFrame& frame, int start, int passes, const Progress& progress)
{
    const int stageCount = static_cast<int>(frame.stages.size()) - 1;

    const Stage& totals = frame.stages.back();
    const bool worthSharing =
        totals.knotBlock >= leastSharedBlocks && stageCount >= 2 * stagesPerWorker * frame.reach;
    if (passes == 1 || totals.knotBlock < leastSharedBlocks || stageCount < 2 * frame.reach) {
        [[maybe_unused]] const DenormalsFlushed flushed;
        for (int pass = start; pass < start + passes; ++pass) {
            frame.run(frame, {frame.reach * pass, frame.reach * pass + stageCount, pass, pass + 1});
            progress.throwIfCancelled();
        }
        return;
    }
    const std::size_t springBytes =
        frame.faithful.blocks ? sizeof(FaithfulSprings::Block) : sizeof(QuickSprings::Block);
    constexpr std::size_t knotBytes = 2 * sizeof(KnotBlock) + sizeof(KnotDrive);
    const std::size_t bytesPerStage =
        (knotBytes * totals.knotBlock +
         springBytes * (totals.springBlock + totals.hingeBlock + totals.faceBlock)) /
        stageCount;
    const int workers =
        !worthSharing
            ? 1
            : std::min({tbb::this_task_arena::max_concurrency(), stageCount / (stagesPerWorker * frame.reach),
                        static_cast<int>(tbb::global_control::active_value(
                            tbb::global_control::max_allowed_parallelism))});

    // A sweep is as deep as fits in a core's cache, and short enough to let the next worker start soon.
    constexpr std::size_t cacheBytes = 600'000;
    const int deepest = std::max(
        1, std::min(static_cast<int>(cacheBytes / bytesPerStage), stageCount / (stagesPerWorker * workers)) /
               frame.reach);
    const int sweeps = std::min(passes, (passes + deepest * workers - 1) / (deepest * workers) * workers);
    std::vector<SweepProgress> done(sweeps);
    std::atomic<int> nextSweep = 0;

    // Sweeps are claimed in order, so the one waited for is always under way.
    const auto work = [&](int /*worker*/) {
        [[maybe_unused]] const DenormalsFlushed flushed;
        for (int sweep = 0; !progress.isCancelled() && (sweep = nextSweep++) < sweeps;) {
            const int first = start + static_cast<int>(std::int64_t{passes} * sweep / sweeps);
            const int end = start + static_cast<int>(std::int64_t{passes} * (sweep + 1) / sweeps);
            int ahead = sweep == 0 ? INT_MAX : -1;
            for (int front = frame.reach * first; front < stageCount + frame.reach * (end - 1); ++front) {
                while (ahead < front &&
                       (ahead = done[sweep - 1].front.load(std::memory_order_acquire)) < front)
                    std::this_thread::yield();
                frame.run(frame, {front, front + 1, first, end});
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
