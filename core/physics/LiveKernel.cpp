#include "core/physics/LiveKernel.h"

#include <cmath>

// Vectors are kept in structs, which needs vectors of a fixed size.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/physics/LiveKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/physics/LiveAccess.inl"

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

constexpr float topSpeed = 300; // m/s

HWY_INLINE Floats all(float value)
{
    return hn::Set(tag, value);
}
HWY_INLINE Floats read(const Lanes& values, std::size_t lane)
{
    return hn::Load(tag, &values[lane]);
}
HWY_INLINE void write(Lanes& values, std::size_t lane, Floats v)
{
    hn::Store(v, tag, &values[lane]);
}
HWY_INLINE Quad gapBetween(const Quad& a, const Quad& b)
{
    return {b.x - a.x, b.y - a.y, b.z - a.z, a.w + b.w};
}

/// a + b x factor, keeping a's fourth number.
HWY_INLINE Quad plus(const Quad& a, const Quad& b, Floats factor)
{
    return {hn::MulAdd(b.x, factor, a.x), hn::MulAdd(b.y, factor, a.y), hn::MulAdd(b.z, factor, a.z), a.w};
}

/// Never zero, so it is safe to divide by.
HWY_INLINE Floats lengthOf(const Quad& v)
{
    return hn::Sqrt(hn::MulAdd(v.x, v.x, hn::MulAdd(v.y, v.y, hn::MulAdd(v.z, v.z, all(1e-30F)))));
}

/// Ends a substep: the floor and its Coulomb friction have their say, and the knots move.
HWY_INLINE void land(const LiveFrame& frame, Quad& position, Quad& move)
{
    if (std::isfinite(frame.floor)) {
        const auto isFree = position.w > all(2 * heldInverseMass);
        position.y =
            hn::IfThenElse(isFree, hn::Max(position.y, all(frame.floor)), position.y); // without a kick
        const Floats depth =
            hn::IfThenElseZero(isFree, hn::ZeroIfNegative(all(frame.floor) - position.y - move.y));
        const Floats slip = hn::ZeroIfNegative(all(1) - all(frame.friction) * depth /
                                                            lengthOf({move.x, all(0), move.z, move.w}));
        move = {move.x * slip, move.y + depth, move.z * slip, move.w};
    }
    position = plus(position, move, all(1));
}

/// The move that damping, loads and the air would give the knots in the next substep.
HWY_INLINE Quad predict(const LiveFrame& frame, std::size_t block, std::size_t lane, const Quad& move)
{
    const auto next = [&](Floats last, int axis) HWY_ATTR {
        const Floats bounded = hn::Clamp(last, all(-topSpeed * frame.dt), all(topSpeed * frame.dt));
        return hn::MulAdd(bounded, all(frame.decay),
                          read(frame.accelerations[block][axis], lane) * all(frame.dt * frame.dt));
    };
    Quad result{next(move.x, 0), next(move.y, 1), next(move.z, 2), move.w};
    if (frame.drags) {
        const auto drag = [&](int i) HWY_ATTR { return read(frame.drags[block][i], lane); };
        const Quad air = gapBetween(move, {all(frame.wind[0] * frame.dt), all(frame.wind[1] * frame.dt),
                                           all(frame.wind[2] * frame.dt), move.w});
        const Floats step = hn::Min(
            all(frame.dt), all(1) / (drag(0) + drag(1) + drag(2) + all(1e-9F))); // never past the air's speed
        result = plus(result, {drag(0), drag(3), drag(4), step}, air.x * step);
        result = plus(result, {drag(3), drag(1), drag(5), step}, air.y * step);
        result = plus(result, {drag(4), drag(5), drag(2), step}, air.z * step);
    }
    return result;
}

template <class Knots>
HWY_INLINE void advanceKnots(const LiveFrame& frame, int stage, int substep)
{
    for (std::uint32_t block = frame.stages[stage].knotBlock, end = frame.stages[stage + 1].knotBlock;
         block < end; ++block) {
        for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
            const auto knots = Knots::inBlock(block, lane);
            Quad move = knots.load(frame.moves);
            const Quad none{all(0), all(0), all(0), move.w};
            Quad position = knots.load(frame.positions);
            if (substep == 0) {
                move = plus(none, move, all(frame.dt));
            } else {
                land(frame, position, move);
                knots.store(frame.positions, position);
            }
            if (frame.ahead)
                knots.store(frame.ahead, plus(position, move, all(frame.lead)));
            knots.store(frame.moves, substep == frame.substeps ? plus(none, move, all(1 / frame.dt))
                                                               : predict(frame, block, lane, move));
        }
    }
}

/// Bending is a plain force, taken from where the knots were heading as the substep began.
template <class Knots>
HWY_INLINE void bendHinges(const LiveFrame& frame, int stage)
{
    for (std::uint32_t block = frame.stages[stage].hingeBlock, end = frame.stages[stage + 1].hingeBlock;
         block < end; ++block) {
        for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
            const std::array knots{Knots::ofEnd(frame.hingeEnds, 3 * block, lane),
                                   Knots::ofEnd(frame.hingeEnds, 3 * block + 1, lane),
                                   Knots::ofEnd(frame.hingeEnds, 3 * block + 2, lane)};
            const std::array at{knots[0].load(frame.ahead), knots[1].load(frame.ahead),
                                knots[2].load(frame.ahead)};
            const Floats share = read(frame.hinges[block].share, lane);
            const Quad offset = plus(gapBetween(at[1], at[2]), gapBetween(at[2], at[0]), share);
            const Floats lightest =
                hn::Max(hn::Max(at[0].w, at[1].w), hn::Max(at[2].w, all(heldInverseMass)));
            const Floats gain = hn::Min(read(frame.hinges[block].stiffness, lane) * all(frame.dt * frame.dt),
                                        all(hingeLimit) / lightest);
            const std::array weights{hn::Neg(share), all(1), share - all(1)};
            for (std::size_t i = 0; i < 3; ++i)
                knots[i].store(frame.moves,
                               plus(knots[i].load(frame.moves), offset, gain * weights[i] * at[i].w));
        }
    }
}

/// One XPBD projection of a vector of springs (Macklin and others, "Small Steps in Physics Simulation",
/// 2019). It is worked out on construction, and applied later.
template <class Knots>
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
        const Floats stretch =
            hn::Max(length - read(frame.springs[block].aim, lane), all(frame.tensionOnly ? 0 : -INFINITY));
        const Floats give =
            hn::MulAdd(read(frame.springs[block].compliance, lane), all(1 / (frame.dt * frame.dt)), gap.w);
        pull = stretch / (length * give);
    }

    template <bool Records>
    HWY_INLINE void apply(const LiveFrame& frame, std::size_t block, std::size_t lane) const
    {
        a.store(frame.moves, plus(moveA, gap, pull * atA.w));
        b.store(frame.moves, plus(moveB, gap, hn::Neg(pull * atB.w)));
        if constexpr (Records)
            write(frame.records[block].tension, lane, pull * length * all(1 / (frame.dt * frame.dt)));
    }

    decltype(Knots::ofEnd(nullptr, 0, 0)) a, b;
    Quad atA, atB, moveA, moveB, gap;
    Floats length, pull;
};

template <class Knots, bool Records>
HWY_INLINE void projectSprings(const LiveFrame& frame, int stage)
{
    // Gathering takes so many instructions that the processor cannot look past one block's square root.
    constexpr bool inPairs = std::is_same_v<Knots, GatheredKnots>;
    for (std::uint32_t block = frame.stages[stage].springBlock, end = frame.stages[stage + 1].springBlock;
         block < end; block += inPairs ? 2 : 1) {
        for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
            const Projection<Knots> first(frame, block, lane);
            if constexpr (inPairs) {
                const Projection<Knots> second(frame, block + 1, lane);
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
        SpringRecord& record = frame.records[block];
        for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
            const Quad gap =
                gapBetween(Knots::ofEnd(frame.springEnds, 2 * block, lane).load(frame.positions),
                           Knots::ofEnd(frame.springEnds, 2 * block + 1, lane).load(frame.positions));
            const Floats length = lengthOf(gap);
            const Floats unstressed = read(record.unstressed, lane);
            const Floats tension = read(record.tension, lane);
            const Floats compliance = read(frame.springs[block].compliance, lane);
            const Floats excess =
                hn::IfThenElseZero(compliance < all(INFINITY), length - unstressed - tension * compliance);
            const Floats shortening =
                hn::Clamp(hn::MulAdd(excess, all(frame.shorteningRate), read(record.shortening, lane)),
                          all(0), all(0.9F) * unstressed);
            write(record.shortening, lane, shortening);
            write(frame.springs[block].aim, lane, unstressed - shortening);
            const Floats perLength = all(1) / hn::Max(length, unstressed);
            tautness = hn::Max(tautness, hn::Abs(tension) * gap.w * perLength);
            worstExcess = hn::Max(worstExcess, excess * perLength);
            usage = hn::Max(usage, tension / read(record.strength, lane));
        }
    }
    const auto largest = [](Floats v) HWY_ATTR { return hn::GetLane(hn::MaxOfLanes(tag, v)); };
    frame.reports[stage] = {largest(tautness), largest(worstExcess), largest(usage)};
}

/// Draws the grabbed knot towards the hand, with no more than the hand's force.
void followHand(const LiveFrame& frame, int substep)
{
    const LiveFrame::Hand& hand = frame.hand;
    const float* position = floatsOf(frame.positions);
    float* move = floatsOf(frame.moves);
    std::array<float, 3> way{};
    for (std::size_t axis = 0; axis < 3; ++axis)
        way[axis] = hand.start[axis] - position[hand.at[axis]] +
                    hand.step[axis] * static_cast<float>(substep + 1) - move[hand.at[axis]];
    const float part = std::min(1.0F, hand.force * position[hand.at[3]] * frame.dt * frame.dt /
                                          (std::hypot(way[0], way[1], way[2]) + 1e-30F));
    for (std::size_t axis = 0; axis < 3; ++axis)
        move[hand.at[axis]] += part * way[axis];
}

template <class Knots>
void runStagesOf(const LiveFrame& given, int front, int first, int end)
{
    const LiveFrame frame = given; // a copy cannot be written by the stores, so it stays in registers
    const int stageCount = static_cast<int>(frame.stages.size()) - 1;
    for (int substep = first, stage = front - frame.reach * first; substep < end && stage >= 0;
         ++substep, stage -= frame.reach) {
        if (stage >= stageCount)
            continue;
        advanceKnots<Knots>(frame, stage, substep);
        if (substep == frame.substeps) {
            reviewSprings<Knots>(frame, stage);
            continue;
        }
        bendHinges<Knots>(frame, stage);
        if (stage == frame.hand.stage)
            followHand(given, substep);
        if (substep + 1 == frame.substeps)
            projectSprings<Knots, true>(frame, stage);
        else
            projectSprings<Knots, false>(frame, stage);
    }
}

void runStages(const LiveFrame& frame, int front, int first, int end)
{
    (frame.woven ? runStagesOf<KnotRun> : runStagesOf<GatheredKnots>)(frame, front, first, end);
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knotwork {

HWY_EXPORT(runStages);

void runLiveStages(const LiveFrame& frame, int front, int first, int end)
{
    HWY_DYNAMIC_DISPATCH(runStages)(frame, front, first, end);
}

} // namespace knotwork
#endif
