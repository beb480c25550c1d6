// Explicit central differences, as crash codes use (Belytschko, Liu and Moran, "Nonlinear Finite Elements for
// Continua and Structures", section 6.2):
//
//     move += force x inverse mass x dt^2,    position += move
//
// Each spring gives its two knots equal and opposite forces, along the line between them.

#include "core/physics/live/LiveKernel.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/physics/live/FaithfulKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/physics/live/LiveBending.inl"

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

template <class Knots, bool Tears, bool HasBars>
HWY_INLINE void pullSprings(const LiveFrame& frame, int stage)
{
    for (std::uint32_t block = frame.stages[stage].springBlock, end = frame.stages[stage + 1].springBlock;
         block < end; ++block) {
        FaithfulSprings::Block& springs = frame.faithful.blocks[block];
        for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
            const auto a = Knots::ofEnd(frame.springEnds, 2 * block, lane);
            const auto b = Knots::ofEnd(frame.springEnds, 2 * block + 1, lane);
            const Quad atA = a.load(frame.faithful.ahead);
            const Quad atB = b.load(frame.faithful.ahead);
            const Quad change = gapBetween(atA, atB);
            const Quad before = read(springs.span, lane);
            const Quad span = plus(before, change, all(1));
            const Quad both = plus(before, span, all(1));
            // length^2 - aim^2, from small numbers alone; the stretch is that over length + aim.
            const Floats surplus = hn::MulAdd(
                change.x, both.x,
                hn::MulAdd(change.y, both.y, hn::MulAdd(change.z, both.z, read(springs.surplus, lane))));
            const Floats least = frame.pushing ? surplus * read(frame.pushing[block], lane) : all(0);
            const Floats length = lengthOf(span);
            const Floats stiffness = read(springs.stiffness, lane);
            const Floats pull =
                stiffness * hn::Max(surplus, least) / (length * (length + read(springs.aim, lane)));
            const Floats tension = pull * length;
            write(springs.peak, lane, hn::Max(read(springs.peak, lane), tension));
            if constexpr (Tears)
                write(springs.stiffness, lane,
                      hn::IfThenZeroElse(tension > read(frame.faithful.strengths[block], lane), stiffness));
            if constexpr (HasBars) {
                FaithfulSprings::Bars& bars = frame.faithful.bars[block];
                write(bars.trough, lane, hn::Min(read(bars.trough, lane), tension));
                write(springs.stiffness, lane,
                      hn::IfThenZeroElse(tension < read(bars.crushing, lane), read(springs.stiffness, lane)));
            }
            const Quad moveA = a.load(frame.moves);
            const Quad moveB = b.load(frame.moves);
            a.store(frame.moves, plus(moveA, span, pull * atA.w));
            b.store(frame.moves, plus(moveB, span, hn::Neg(pull * atB.w)));
        }
    }
}

template <class Knots>
HWY_FLATTEN void sweepFaithfulOver(const LiveFrame& given, const LiveFrame::Sweep& sweep)
{
    const LiveFrame frame = given; // a copy cannot be written by the stores, so it stays in registers
    forEachStage(frame, sweep, [&](int stage, int substep) HWY_ATTR {
        beginSubstep<Knots, true>(frame, stage, substep);
        if (substep == frame.substeps)
            return;
        bend<Knots, true>(frame, stage);
        if (frame.faithful.bars && frame.faithful.strengths)
            pullSprings<Knots, true, true>(frame, stage);
        else if (frame.faithful.bars)
            pullSprings<Knots, false, true>(frame, stage);
        else if (frame.faithful.strengths)
            pullSprings<Knots, true, false>(frame, stage);
        else
            pullSprings<Knots, false, false>(frame, stage);
    });
}

void sweepFaithful(const LiveFrame& frame, const LiveFrame::Sweep& sweep)
{
    (frame.woven ? sweepFaithfulOver<KnotRun> : sweepFaithfulOver<GatheredKnots>)(frame, sweep);
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knotwork {

HWY_EXPORT(sweepFaithful);

void runFaithfulStages(const LiveFrame& frame, const LiveFrame::Sweep& sweep)
{
    HWY_DYNAMIC_DISPATCH(sweepFaithful)(frame, sweep);
}

} // namespace knotwork
#endif
