// The forces of Hinge, Twist and Plate, and of pressure. Bending is taken from where the knots were heading
// as the substep began. Like the kernels, this file is compiled once for each instruction set, so it has no
// include guard.

#include "core/physics/live/LiveKnots.inl"

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

/// The vectors, each times its factor, added up.
HWY_INLINE Quad blend(const std::array<Quad, 3>& vectors, Floats first, Floats second, Floats third)
{
    return plus(plus(times(vectors[0], first), vectors[1], second), vectors[2], third);
}

template <class Knots, bool IsFaithful>
HWY_INLINE void bendHinges(const LiveFrame& frame, int stage)
{
    const BendingLanes& bending = frame.bending;
    for (std::uint32_t block = frame.stages[stage].hingeBlock, end = frame.stages[stage + 1].hingeBlock;
         block < end; ++block) {
        for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
            const std::array knots{Knots::ofEnd(bending.hingeEnds, 3 * block, lane),
                                   Knots::ofEnd(bending.hingeEnds, 3 * block + 1, lane),
                                   Knots::ofEnd(bending.hingeEnds, 3 * block + 2, lane)};
            const std::array at{knots[0].load(frame.bent), knots[1].load(frame.bent),
                                knots[2].load(frame.bent)};
            const Floats share = read(bending.hinges[block].share, lane);
            Quad offset = plus(gapBetween(at[1], at[2]), gapBetween(at[2], at[0]), share);
            if constexpr (IsFaithful)
                offset = plus(offset, read(bending.offsets[block], lane), all(1));
            const Floats gain = read(bending.hinges[block].stiffness, lane) * all(bending.gain);
            const std::array weights{hn::Neg(share), all(1), share - all(1)};
            for (std::size_t i = 0; i < 3; ++i)
                knots[i].store(frame.moves,
                               plus(knots[i].load(frame.moves), offset, gain * weights[i] * at[i].w));
        }
    }
}

/// A vector's worth of faces that have N knots each.
template <class Knots, bool IsFaithful, std::size_t N>
struct Faces {
    const LiveFrame& frame;
    std::size_t block, lane;

    HWY_INLINE auto knot(std::size_t i) const
    {
        return Knots::ofEnd(frame.bending.faceEnds, N * block + i, lane);
    }
    /// From the first knot, which is at `first`, to another. Its fourth number is that other's inverse mass.
    HWY_INLINE Quad wayTo(std::size_t i, const Quad& first, KnotBlock* places) const
    {
        const Quad way = plus(knot(i).load(places), first, all(-1));
        if constexpr (IsFaithful)
            return plus(way, read(frame.bending.spans[(N - 1) * block + i - 1], lane), all(1));
        return way;
    }
    HWY_INLINE void push(std::size_t i, const Quad& force, Floats factor) const
    {
        knot(i).store(frame.moves, plus(knot(i).load(frame.moves), force, factor));
    }
    /// Pressure follows the knots where they are. With the lead of bending, it would feed their swings.
    HWY_INLINE void press(const Lanes& whole) const
    {
        constexpr std::size_t corners = N == 4 ? 4 : 3;
        const Quad first = knot(0).load(frame.positions);
        const Quad second = wayTo(1, first, frame.positions);
        const Quad third = wayTo(2, first, frame.positions);
        const Quad last = N == 4 ? wayTo(3, first, frame.positions) : third;
        const Quad twiceArea = cross(third, N == 4 ? gapBetween(second, last) : times(second, all(-1)));
        const Floats share = read(whole, lane) * all(frame.bending.pressure / (2 * corners));
        const std::array inverseMasses{first.w, second.w, third.w, last.w};
        for (std::size_t i = 0; i < corners; ++i)
            push(i, twiceArea, share * inverseMasses[i]);
    }
};

template <class Knots, bool IsFaithful>
HWY_INLINE void untwist(const LiveFrame& frame, std::size_t block, std::size_t lane)
{
    const Faces<Knots, IsFaithful, 4> quads{frame, block, lane};
    const TwistBlock& twists = frame.bending.twists[block];
    const Quad first = quads.knot(0).load(frame.bent);
    const std::array ways{quads.wayTo(1, first, frame.bent), quads.wayTo(2, first, frame.bent),
                          quads.wayTo(3, first, frame.bent)};
    const Quad force = times(gapBetween(plus(ways[0], ways[2], all(1)), ways[1]),
                             read(twists.stiffness, lane) * all(frame.bending.gain));
    quads.push(0, force, hn::Neg(first.w));
    quads.push(1, force, ways[0].w);
    quads.push(2, force, hn::Neg(ways[1].w));
    quads.push(3, force, ways[2].w);
    if (frame.bending.pressure != 0)
        quads.press(twists.whole);
}

template <bool IsFaithful>
HWY_INLINE void unbend(const LiveFrame& frame, std::size_t block, std::size_t lane)
{
    const Faces<GatheredKnots, IsFaithful, 6> triangles{frame, block, lane};
    const PlateBlock& plates = frame.bending.plates[block];
    const Quad first = triangles.knot(0).load(frame.bent);
    const Quad second = triangles.wayTo(1, first, frame.bent);
    const Quad third = triangles.wayTo(2, first, frame.bent);
    const std::array axes{second, third, cross(second, third)};
    const auto beyond = [&](std::size_t side, std::size_t axis)
                            HWY_ATTR { return read(plates.beyond[side][axis], lane); };
    const auto offsetAt = [&](std::size_t side) HWY_ATTR {
        return plus(triangles.wayTo(3 + side, first, frame.bent),
                    blend(axes, beyond(side, 0), beyond(side, 1), beyond(side, 2)), all(-1));
    };
    const std::array offsets{offsetAt(0), offsetAt(1), offsetAt(2)};
    const auto k = [&](std::size_t i)
                       HWY_ATTR { return read(plates.stiffness[i], lane) * all(frame.bending.gain); };
    const std::array moments{blend(offsets, k(0), k(3), k(4)), blend(offsets, k(3), k(1), k(5)),
                             blend(offsets, k(4), k(5), k(2))};
    const auto along = [&](std::size_t axis) HWY_ATTR {
        return blend(moments, beyond(0, axis), beyond(1, axis), beyond(2, axis));
    };
    const Quad onNormal = along(2);
    const Quad onSecond = plus(along(0), cross(third, onNormal), all(1));
    const Quad onThird = plus(along(1), cross(onNormal, second), all(1));
    triangles.push(0, gapBetween(plus(onSecond, onThird, all(1)), blend(moments, all(1), all(1), all(1))),
                   first.w);
    triangles.push(1, onSecond, second.w);
    triangles.push(2, onThird, third.w);
    for (std::size_t side = 0; side < 3; ++side)
        triangles.push(3 + side, moments[side], hn::Neg(offsets[side].w));
    if (frame.bending.pressure != 0)
        triangles.press(plates.whole);
}

template <class Knots, bool IsFaithful>
HWY_INLINE void bend(const LiveFrame& frame, int stage)
{
    bendHinges<Knots, IsFaithful>(frame, stage);
    for (std::uint32_t block = frame.stages[stage].faceBlock, end = frame.stages[stage + 1].faceBlock;
         block < end; ++block) {
        for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
            if (frame.bending.twists)
                untwist<Knots, IsFaithful>(frame, block, lane);
            else if constexpr (std::is_same_v<Knots, GatheredKnots>)
                unbend<IsFaithful>(frame, block, lane);
        }
    }
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
