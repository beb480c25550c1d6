// One XPBD projection of each spring in each substep (Macklin and others, "Small Steps in Physics
// Simulation", 2019):
//
//     tension x dt^2 = (length - aim) / (compliance / dt^2 + the two inverse masses)

#include "core/physics/live/LiveKernel.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/physics/live/QuickKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/physics/live/LiveBending.inl"

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

/// One projection of a vector of springs. It is worked out on construction, and applied later.
template <class Knots, bool Pushes>
struct Projection {
    HWY_INLINE Projection(const LiveFrame& frame, std::size_t block, std::size_t lane)
        : a(Knots::ofEnd(frame.springEnds, 2 * block, lane)),
          b(Knots::ofEnd(frame.springEnds, 2 * block + 1, lane)),
          atA(a.load(frame.positions)),
          atB(b.load(frame.positions)),
          moveA(a.load(frame.moves)),
          moveB(b.load(frame.moves)),
          // Positions and moves are differenced apart, or a float would lose the move.
          gap(plus(gapBetween(atA, atB), gapBetween(moveA, moveB), all(1))),
          length(lengthOf(gap))
    {
        const Floats stretch = length - read(frame.quick.blocks[block].aim, lane);
        const Floats compliance = read(frame.quick.blocks[block].compliance, lane);
        const Floats perSquaredStep = all(1 / (frame.dt * frame.dt));
        if constexpr (Pushes) {
            const Floats share = hn::IfThenElse(stretch < all(0), read(frame.pushing[block], lane), all(1));
            pull = share * stretch / (length * hn::MulAdd(compliance, perSquaredStep, share * gap.w));
        } else {
            pull = hn::Max(stretch, all(0)) / (length * hn::MulAdd(compliance, perSquaredStep, gap.w));
        }
    }

    template <bool Records>
    HWY_INLINE void apply(const LiveFrame& frame, std::size_t block, std::size_t lane) const
    {
        a.store(frame.moves, plus(moveA, gap, pull * atA.w));
        b.store(frame.moves, plus(moveB, gap, hn::Neg(pull * atB.w)));
        if constexpr (Records)
            write(frame.quick.records[block].tension, lane, pull * length * all(1 / (frame.dt * frame.dt)));
    }

    decltype(Knots::ofEnd(nullptr, 0, 0)) a, b;
    Quad atA, atB, moveA, moveB, gap;
    Floats length, pull;
};

template <class Knots, bool Pushes, bool Records>
HWY_INLINE void projectSprings(const LiveFrame& frame, int stage)
{
    // Gathering takes so many instructions that the processor cannot look past one block's square root.
    constexpr bool inPairs = std::is_same_v<Knots, GatheredKnots>;
    for (std::uint32_t block = frame.stages[stage].springBlock, end = frame.stages[stage + 1].springBlock;
         block < end; block += inPairs ? 2 : 1) {
        for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
            const Projection<Knots, Pushes> first(frame, block, lane);
            if constexpr (inPairs) {
                const Projection<Knots, Pushes> second(frame, block + 1, lane);
                first.template apply<Records>(frame, block, lane);
                second.template apply<Records>(frame, block + 1, lane);
            } else {
                first.template apply<Records>(frame, block, lane);
            }
        }
    }
}

/// Moves each spring's aim against the stretch that its tension does not account for.
template <class Knots>
HWY_INLINE void reviewSprings(const LiveFrame& frame, int stage)
{
    Floats tautness = all(0);
    Floats worstExcess = all(0);
    Floats usage = all(0);
    for (std::uint32_t block = frame.stages[stage].springBlock, end = frame.stages[stage + 1].springBlock;
         block < end; ++block) {
        QuickSprings::Record& record = frame.quick.records[block];
        for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
            const Quad gap =
                gapBetween(Knots::ofEnd(frame.springEnds, 2 * block, lane).load(frame.positions),
                           Knots::ofEnd(frame.springEnds, 2 * block + 1, lane).load(frame.positions));
            const Floats length = lengthOf(gap);
            const Floats unstressed = read(record.unstressed, lane);
            const Floats tension = read(record.tension, lane);
            Floats compliance = read(frame.quick.blocks[block].compliance, lane);
            if (frame.pushing)
                compliance = hn::IfThenElse(tension < all(0), compliance / read(frame.pushing[block], lane),
                                            compliance);
            const Floats excess =
                hn::IfThenElseZero(compliance < all(INFINITY), length - unstressed - tension * compliance);
            const Floats shortening =
                hn::Clamp(hn::MulAdd(excess, all(frame.quick.shorteningRate), read(record.shortening, lane)),
                          all(0), all(0.9F) * unstressed);
            write(record.shortening, lane, shortening);
            write(frame.quick.blocks[block].aim, lane, unstressed - shortening);
            const Floats perLength = all(1) / hn::Max(length, unstressed);
            tautness = hn::Max(tautness, hn::Abs(tension) * gap.w * perLength);
            worstExcess = hn::Max(worstExcess, excess * perLength);
            usage = hn::Max(usage, tension / read(record.strength, lane));
        }
    }
    const auto largest = [](Floats v) HWY_ATTR { return hn::GetLane(hn::MaxOfLanes(tag, v)); };
    frame.quick.reports[stage] = {largest(tautness), largest(worstExcess), largest(usage)};
}

/// Draws the grabbed knot towards the hand, with no more than the hand's force.
void followHand(const LiveFrame& frame, int substep, std::size_t stride)
{
    const QuickSprings::Hand& hand = frame.quick.hand;
    const float* position = floatsOf(frame.positions) + hand.offset;
    float* move = floatsOf(frame.moves) + hand.offset;
    Triple way{};
    for (std::size_t axis = 0; axis < 3; ++axis)
        way[axis] = hand.start[axis] - position[axis * stride] +
                    hand.step[axis] * static_cast<float>(substep + 1) - move[axis * stride];
    const float part = std::min(1.0F, hand.force * position[3 * stride] * frame.dt * frame.dt /
                                          (std::hypot(way[0], way[1], way[2]) + 1e-30F));
    for (std::size_t axis = 0; axis < 3; ++axis)
        move[axis * stride] += part * way[axis];
}

template <class Knots, bool Pushes>
HWY_FLATTEN void sweepQuickOver(const LiveFrame& given, const LiveFrame::Sweep& sweep)
{
    const LiveFrame frame = given; // a copy cannot be written by the stores, so it stays in registers
    forEachStage(frame, sweep, [&](int stage, int substep) HWY_ATTR {
        beginSubstep<Knots, false>(frame, stage, substep);
        if (substep == frame.substeps) {
            reviewSprings<Knots>(frame, stage);
            return;
        }
        bend<Knots, false>(frame, stage);
        if (stage == frame.quick.hand.stage)
            followHand(given, substep, Knots::stride);
        if (substep + 1 == frame.substeps)
            projectSprings<Knots, Pushes, true>(frame, stage);
        else
            projectSprings<Knots, Pushes, false>(frame, stage);
    });
}

void sweepQuick(const LiveFrame& frame, const LiveFrame::Sweep& sweep)
{
    if (frame.pushing)
        (frame.woven ? sweepQuickOver<KnotRun, true> : sweepQuickOver<GatheredKnots, true>)(frame, sweep);
    else
        (frame.woven ? sweepQuickOver<KnotRun, false> : sweepQuickOver<GatheredKnots, false>)(frame, sweep);
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knotwork {

HWY_EXPORT(sweepQuick);

void runQuickStages(const LiveFrame& frame, const LiveFrame::Sweep& sweep)
{
    HWY_DYNAMIC_DISPATCH(sweepQuick)(frame, sweep);
}

} // namespace knotwork
#endif
