// Cloth that faces nearly one way cannot touch itself (Volino and Magnenat-Thalmann, 1994). So neighbours are
// paired only at a sharp fold or a crushed face, and other patches wherever their boxes meet.

#include "core/physics/contact/PatchKernel.h"

#include <algorithm>
#include <bit>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/physics/contact/PatchKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/physics/Vectors.inl"

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

constexpr float sharpFold = 1.55F; ///< the distance between two normals that are 102 degrees apart

void fitElementsOf(const SweptKnots& knots, const ElementBlock& elements, PatchNode& node)
{
    for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
        Quad low{all(INFINITY), all(INFINITY), all(INFINITY), all(0)};
        Quad high = times(low, all(-1));
        const auto take = [&](std::size_t corner) HWY_ATTR {
            const Quad from = gatherQuads(knots.from, &elements.corners[corner][lane]);
            const Quad to = gatherQuads(knots.to, &elements.corners[corner][lane]);
            low = {hn::Min(low.x, hn::Min(from.x, to.x)), hn::Min(low.y, hn::Min(from.y, to.y)),
                   hn::Min(low.z, hn::Min(from.z, to.z)), low.w};
            high = {hn::Max(high.x, hn::Max(from.x, to.x)), hn::Max(high.y, hn::Max(from.y, to.y)),
                    hn::Max(high.z, hn::Max(from.z, to.z)), hn::Max(high.w, to.w)};
            return from;
        };
        const Quad first = take(0);
        const Quad area = cross(gapBetween(first, take(1)), gapBetween(first, take(2)));
        const Quad reach{high.w, high.w, high.w, high.w};
        write(node.parts.low, lane, gapBetween(reach, low));
        write(node.parts.high, lane, plus(high, reach, all(1)));
        const Floats size = lengthOf(area);
        const auto isFace = size > read(elements.crushedSize, lane);
        write(node.parts.normal, lane, times(area, hn::IfThenElseZero(isFace, all(1) / size)));
        write(node.parts.spread, lane, hn::IfThenZeroElse(isFace, all(anyWay)));
    }
}

/// Over a block: `valueAt` gives each vector, and `merge` makes one of two.
template <class ValueAt, class Merge>
HWY_INLINE Floats merged(const ValueAt& valueAt, const Merge& merge)
{
    Floats value = valueAt(0);
    for (std::size_t lane = lanes; lane < blockSize; lane += lanes)
        value = merge(value, valueAt(lane));
    return value;
}

template <class ValueAt>
HWY_INLINE float largest(const ValueAt& valueAt)
{
    return hn::GetLane(
        hn::MaxOfLanes(tag, merged(valueAt, [](Floats a, Floats b) HWY_ATTR { return hn::Max(a, b); })));
}

HWY_FLATTEN void fitWholeOf(PatchNode& node)
{
    const PatchBounds<Lanes>& parts = node.parts;
    Patch& whole = node.whole;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        whole.low[axis] =
            -largest([&](std::size_t lane) HWY_ATTR { return hn::Neg(read(parts.low[axis], lane)); });
        whole.high[axis] = largest([&](std::size_t lane) HWY_ATTR { return read(parts.high[axis], lane); });
        const Floats sum = merged([&](std::size_t lane) HWY_ATTR { return read(parts.normal[axis], lane); },
                                  [](Floats a, Floats b) HWY_ATTR { return a + b; });
        whole.normal[axis] = hn::GetLane(hn::SumOfLanes(tag, sum)) / blockSize;
    }
    whole.spread = largest([&](std::size_t lane) HWY_ATTR {
        return lengthOf(gapBetween(all(whole.normal), read(parts.normal, lane))) + read(parts.spread, lane);
    });
}

/// A bit for each part of a node.
struct Meeting {
    unsigned boxes = 0; ///< the others count only where these meet
    unsigned neighbours = 0;
    unsigned folded = 0; ///< neighbours that face another way
};

HWY_INLINE unsigned boxesMeeting(const Patch& patch, const PatchNode& node)
{
    unsigned bits = 0;
    for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
        const auto gapAlong = [&](std::size_t axis) HWY_ATTR {
            return hn::Max(read(node.parts.low[axis], lane) - all(patch.high[axis]),
                           all(patch.low[axis]) - read(node.parts.high[axis], lane));
        };
        bits |= bitsOf(hn::Max(hn::Max(gapAlong(0), gapAlong(1)), gapAlong(2)) <= all(0), lane);
    }
    return bits & node.used;
}

HWY_INLINE Meeting meetingOf(const Patch& patch, const PatchNode& node, bool ofOneNet)
{
    const PatchBounds<Lanes>& parts = node.parts;
    Meeting meeting{boxesMeeting(patch, node)};
    for (std::size_t lane = 0; ofOneNet && meeting.boxes != 0 && lane < blockSize; lane += lanes) {
        const auto isWithin = [](const Quad& gap, Floats distance)
                                  HWY_ATTR { return dot(gap, gap) < distance * hn::Abs(distance); };
        const auto near = isWithin(gapBetween(all(patch.built), read(parts.built, lane)),
                                   all(patch.extent) + read(parts.extent, lane));
        const auto alike = isWithin(gapBetween(all(patch.normal), read(parts.normal, lane)),
                                    all(sharpFold - patch.spread) - read(parts.spread, lane));
        meeting.neighbours |= bitsOf(near, lane) & meeting.boxes;
        meeting.folded |= bitsOf(hn::AndNot(alike, near), lane) & meeting.boxes;
    }
    return meeting;
}

void pairPartsOf(const PatchNode& one, const PatchNode& other, bool ofOneNet, std::vector<PartPair>& pairs)
{
    const Meeting whole = meetingOf(other.whole, one, ofOneNet);
    std::array<Meeting, blockSize> meetings;
    unsigned atFolds = 0;
    const auto meet = [&](unsigned parts) HWY_ATTR {
        for (; parts != 0; parts &= parts - 1) {
            const int i = std::countr_zero(parts);
            meetings[i] = meetingOf(one.part(i), other, ofOneNet);
            atFolds |= meetings[i].folded;
        }
    };
    unsigned near = whole.boxes & (~whole.neighbours | whole.folded);
    meet(near);
    // The two sides of a pleat face the same way, so at a fold all elements are paired.
    const bool hasFolds = one.holdsElements && atFolds != 0;
    if (hasFolds) {
        meet(whole.boxes & ~near);
        near = whole.boxes;
    }
    for (unsigned own = near; own != 0; own &= own - 1) {
        const int i = std::countr_zero(own);
        const auto [boxes, neighbours, folded] = meetings[i];
        const unsigned despiteNormals = !hasFolds ? folded : (folded != 0 ? boxes : atFolds);
        unsigned theirs = boxes & (~neighbours | despiteNormals);
        for (theirs &= &one == &other ? ~0U << i : ~0U; theirs != 0; theirs &= theirs - 1) {
            const int j = std::countr_zero(theirs);
            pairs.push_back({one.first + i, other.first + j, (neighbours >> j & 1) != 0});
        }
    }
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knotwork {

HWY_EXPORT(fitElementsOf);
HWY_EXPORT(fitWholeOf);
HWY_EXPORT(pairPartsOf);

void fitElements(const SweptKnots& knots, const ElementBlock& elements, PatchNode& node)
{
    HWY_DYNAMIC_DISPATCH(fitElementsOf)(knots, elements, node);
}

void fitWhole(PatchNode& node)
{
    HWY_DYNAMIC_DISPATCH(fitWholeOf)(node);
}

void pairParts(const PatchNode& one, const PatchNode& other, bool ofOneNet, std::vector<PartPair>& pairs)
{
    HWY_DYNAMIC_DISPATCH(pairPartsOf)(one, other, ofOneNet, pairs);
}

} // namespace knotwork
#endif
