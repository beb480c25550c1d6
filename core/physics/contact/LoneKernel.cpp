// The law of Contact for a knot that meets one thing, where a single projection is exact.

#include "core/physics/contact/LoneKernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/physics/contact/LoneKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/physics/Vectors.inl"

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

HWY_INLINE void followRound(LoneBlock& block, std::size_t lane)
{
    const Quad axis = all(block.axis);
    const Quad place = read(block.place, lane);
    const Floats along = hn::Clamp(dot(place, axis) / (dot(axis, axis) + all(1e-30F)), all(0), all(1));
    const Quad away = gapBetween(times(axis, along), place);
    const Floats distance = lengthOf(away);
    write(block.normal, lane, times(away, all(1) / distance));
    write(block.gap, lane, distance - all(block.radius) - read(block.clearance, lane));
}

void resolveLoneBlocksOf(std::span<LoneBlock> blocks, const LoneLaw& law)
{
    for (LoneBlock& block : blocks) {
        for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
            if (block.radius > 0)
                followRound(block, lane);
            const Quad normal = read(block.normal, lane);
            const Quad move = read(block.move, lane);
            const Quad relative = gapBetween(read(block.slide, lane), move);
            const Floats approach = hn::Neg(dot(normal, relative));
            const Floats gap = read(block.gap, lane);
            const Floats clearance = read(block.clearance, lane);
            const Floats overlap = hn::ZeroIfNegative(hn::Neg(gap) - all(law.slop) * clearance);
            const Floats undone = hn::Min(overlap, all(law.mostOverlap) * clearance) * all(law.recovery) +
                                  all(law.firmness) * hn::ZeroIfNegative(approach);
            const Floats needed = hn::IfThenElse(gap < all(0), hn::Min(overlap, undone), hn::Neg(gap));
            const Floats push = hn::ZeroIfNegative(needed + approach);
            const Quad slip = plus(relative, normal, approach);
            const Floats held = hn::Min(all(1), all(law.friction) * push / lengthOf(slip));
            const Quad change = plus(times(normal, push), slip, hn::Neg(held));
            const Quad moved = plus(move, change, all(1));
            write(block.move, lane, moved);
            write(block.total, lane, plus(read(block.total, lane), change, all(1)));
            write(block.gap, lane, gap + (push - approach));
            if (block.radius > 0)
                write(block.place, lane, plus(read(block.place, lane), moved, all(1)));
        }
    }
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knotwork {

HWY_EXPORT(resolveLoneBlocksOf);

void resolveLoneBlocks(std::span<LoneBlock> blocks, const LoneLaw& law)
{
    HWY_DYNAMIC_DISPATCH(resolveLoneBlocksOf)(blocks, law);
}

} // namespace knotwork
#endif
