// What quick and faithful stepping share: knots and pins. Like the kernels, this file is compiled
// once for each instruction set, so it has no include guard.

#include "core/physics/live/LiveAccess.inl"

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

/// Ends a substep: the floor and its Coulomb friction have their say, and the knots move.
HWY_INLINE void land(const LiveFrame& frame, Quad& position, Quad& move)
{
    if (std::isfinite(frame.floor)) {
        const auto isFree = position.w > all(2 * heldInverseMass);
        const Floats floor = all(frame.floor) - move.w;
        position.y = hn::IfThenElse(isFree, hn::Max(position.y, floor), position.y); // without a kick
        const Floats depth = hn::IfThenElseZero(isFree, hn::ZeroIfNegative(floor - position.y - move.y));
        const Floats slip = hn::ZeroIfNegative(all(1) - all(frame.friction) * depth /
                                                            lengthOf({move.x, all(0), move.z, move.w}));
        move = {move.x * slip, move.y + depth, move.z * slip, move.w};
    }
    position = plus(position, move, all(1));
}

/// The move that damping, loads and the air would give the knots in the next substep.
HWY_INLINE Quad predict(const LiveFrame& frame, std::size_t block, std::size_t lane, const Quad& move)
{
    const KnotDrive& drive = frame.drives[block];
    const Floats slowing = read(drive.slowing, lane);
    const auto changeOf = [&](Floats last, int axis) HWY_ATTR {
        return hn::NegMulAdd(last, slowing, read(drive.pull[axis], lane) * all(frame.dt * frame.dt));
    };
    Quad change{changeOf(move.x, 0), changeOf(move.y, 1), changeOf(move.z, 2), move.w};
    if (frame.drags) {
        const auto drag = [&](int i) HWY_ATTR { return read(frame.drags[block][i], lane); };
        const Quad air = gapBetween(move, {all(frame.wind[0] * frame.dt), all(frame.wind[1] * frame.dt),
                                           all(frame.wind[2] * frame.dt), move.w});
        const Floats step = all(frame.dt);
        change = plus(change, {drag(0), drag(3), drag(4), step}, air.x * step);
        change = plus(change, {drag(3), drag(1), drag(5), step}, air.y * step);
        change = plus(change, {drag(4), drag(5), drag(2), step}, air.z * step);
    }
    return plus(move, change, all(1));
}

template <class Knots, bool IsFaithful>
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
                const Floats slowing =
                    hn::MulAdd(read(frame.evenDrags[block], lane), lengthOf(move), all(frame.slowing));
                write(frame.drives[block].slowing, lane,
                      hn::IfThenElseZero(position.w > all(2 * heldInverseMass), hn::Min(slowing, all(1))));
            } else {
                land(frame, position, move);
                knots.store(frame.positions, position);
            }
            if (frame.bent)
                knots.store(frame.bent, plus(position, move, all(frame.bendingLead)));
            if constexpr (IsFaithful) {
                knots.store(frame.faithful.ahead, plus(position, move, all(springLead)));
                Lanes& lowest = frame.faithful.lowest[block];
                write(lowest, lane, hn::Min(read(lowest, lane), position.y));
            }
            knots.store(frame.moves, substep == frame.substeps ? plus(none, move, all(1 / frame.dt))
                                                               : predict(frame, block, lane, move));
        }
    }
}

/// Takes the forces of the last substep off a stage's tracked pins.
HWY_INLINE void readPins(const LiveFrame& frame, int stage, std::size_t stride)
{
    for (std::uint32_t i = frame.firstPins[stage]; i < frame.firstPins[stage + 1]; ++i) {
        TrackedPin& pin = frame.pins[i];
        double squared = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            float& move = floatsOf(frame.moves)[pin.offset + axis * stride];
            const double force = move + pin.own[axis];
            move = 0;
            pin.sum[axis] += force;
            squared += force * force;
        }
        pin.squaredPeak = std::max(pin.squaredPeak, squared);
    }
}

/// Puts a stage's moving pins where they are after so many moves.
HWY_INLINE void placePins(const LiveFrame& frame, int stage, std::size_t stride, KnotBlock* blocks,
                          float moves)
{
    for (std::uint32_t i = frame.firstPins[stage]; i < frame.firstPins[stage + 1]; ++i)
        for (std::size_t axis = 0; frame.pins[i].moves && axis < 3; ++axis)
            floatsOf(blocks)[frame.pins[i].offset + axis * stride] =
                frame.pins[i].start[axis] + moves * frame.pins[i].step[axis];
}

/// Moves a stage's knots and pins on to where a substep begins.
template <class Knots, bool IsFaithful>
HWY_INLINE void beginSubstep(const LiveFrame& frame, int stage, int substep)
{
    if (frame.firstPins && substep > 0)
        readPins(frame, stage, Knots::stride);
    advanceKnots<Knots, IsFaithful>(frame, stage, substep);
    if (!frame.firstPins)
        return;
    const auto moves = static_cast<float>(substep);
    // A projection looks at where the knots are going.
    placePins(frame, stage, Knots::stride, frame.positions,
              IsFaithful || substep == frame.substeps ? moves : moves + 1);
    if (frame.bent)
        placePins(frame, stage, Knots::stride, frame.bent, moves + frame.bendingLead);
    if constexpr (IsFaithful)
        placePins(frame, stage, Knots::stride, frame.faithful.ahead, moves + springLead);
}

/// Calls `run(stage, substep)` in the order of a sweep.
template <class Run>
HWY_INLINE void forEachStage(const LiveFrame& frame, const LiveFrame::Sweep& sweep, const Run& run)
{
    const int stageCount = static_cast<int>(frame.stages.size()) - 1;
    for (int front = sweep.firstFront; front < sweep.endFront; ++front) {
        for (int substep = sweep.first, stage = front - frame.reach * sweep.first;
             substep < sweep.end && stage >= 0; ++substep, stage -= frame.reach) {
            if (stage < stageCount)
                run(stage, substep);
            if (stage == frame.interludeStage)
                (*frame.interlude)();
        }
    }
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
