// Closest points as in ClosestPoints.h, but without branches.

#include "core/physics/contact/PairKernel.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/physics/contact/PairKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/physics/Vectors.inl"

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

// Shares of a pair's usual clearance.
constexpr float sideless = 0.003F;      ///< parts that are closer have no side
constexpr float leastClearance = 0.02F; ///< parts that are built closer are one

using Corners = std::array<Quad, 3>;

/// How far the first element lies beyond the second along an axis, and the second beyond the first.
HWY_INLINE std::array<Floats, 2> gapsAlong(const Quad& axis, const Corners& one, const Corners& other)
{
    const auto rangeOf = [&](const Corners& corners) HWY_ATTR {
        const Floats a = dot(axis, corners[0]);
        const Floats b = dot(axis, corners[1]);
        const Floats c = dot(axis, corners[2]);
        return std::array{hn::Min(hn::Min(a, b), c), hn::Max(hn::Max(a, b), c)};
    };
    const auto [low, high] = rangeOf(one);
    const auto [otherLow, otherHigh] = rangeOf(other);
    return {low - otherHigh, otherLow - high};
}

HWY_FLATTEN unsigned sieveElementsOf(const SweptKnots& knots, const std::array<KnotOffsets, 6>& corners)
{
    unsigned apart = 0;
    for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
        const auto cornersIn = [&](const float* places, std::size_t first) HWY_ATTR {
            return Corners{gatherQuads(places, &corners[first][lane]),
                           gatherQuads(places, &corners[first + 1][lane]),
                           gatherQuads(places, &corners[first + 2][lane])};
        };
        const std::array from{cornersIn(knots.from, 0), cornersIn(knots.from, 3)};
        const std::array to{cornersIn(knots.to, 0), cornersIn(knots.to, 3)};
        const auto reachOf = [](const Corners& c)
                                 HWY_ATTR { return hn::Max(hn::Max(c[0].w, c[1].w), c[2].w); };
        const auto normalOf = [](const Corners& c)
                                  HWY_ATTR { return cross(gapBetween(c[0], c[1]), gapBetween(c[0], c[2])); };
        const auto sumOf = [](const Corners& c)
                               HWY_ATTR { return plus(plus(c[0], c[1], all(1)), c[2], all(1)); };
        const Floats reach = reachOf(to[0]) + reachOf(to[1]);
        for (const Quad& axis :
             {normalOf(from[0]), normalOf(from[1]), gapBetween(sumOf(from[0]), sumOf(from[1]))}) {
            const std::array before = gapsAlong(axis, from[0], from[1]);
            const std::array after = gapsAlong(axis, to[0], to[1]);
            const Floats gap = hn::Max(hn::Min(before[0], after[0]), hn::Min(before[1], after[1]));
            apart |= bitsOf(gap > reach * lengthOf(axis), lane);
        }
    }
    return ~apart;
}

using Pair = std::array<Quad, 4>;
using Weights = std::array<Floats, 4>;

HWY_INLINE Floats shareAlong(const Quad& point, const Quad& side)
{
    return hn::Clamp(dot(point, side) / (dot(side, side) + all(1e-30F)), all(0), all(1));
}

HWY_INLINE Weights closestOnFace(const Pair& pair)
{
    const Quad point = gapBetween(pair[1], pair[0]);
    const Quad second = gapBetween(pair[1], pair[2]);
    const Quad third = gapBetween(pair[1], pair[3]);
    const Quad normal = cross(second, third);
    const Quad across = cross(normal, point);
    const Floats perWhole = all(1) / dot(normal, normal);
    // The shares of the second corner and of the third.
    Floats v = dot(across, third) * perWhole;
    Floats w = hn::Neg(dot(across, second)) * perWhole;
    const auto isInside = hn::And(hn::And(v > all(0), w > all(0)), v + w < all(1));
    Floats least = hn::IfThenZeroElse(isInside, all(INFINITY));
    const auto consider = [&](Floats onSecond, Floats onThird) HWY_ATTR {
        const Quad gap = gapBetween(point, plus(times(second, onSecond), third, onThird));
        const auto isNearer = dot(gap, gap) < least;
        least = hn::Min(least, dot(gap, gap));
        v = hn::IfThenElse(isNearer, onSecond, v);
        w = hn::IfThenElse(isNearer, onThird, w);
    };
    consider(shareAlong(point, second), all(0));
    consider(all(0), shareAlong(point, third));
    const Floats beyond = shareAlong(gapBetween(second, point), gapBetween(second, third));
    consider(all(1) - beyond, beyond);
    return {all(1), v + w - all(1), hn::Neg(v), hn::Neg(w)};
}

HWY_INLINE Weights closestOnEdges(const Pair& pair)
{
    const Quad one = gapBetween(pair[0], pair[1]);
    const Quad other = gapBetween(pair[2], pair[3]);
    const Quad between = gapBetween(pair[0], pair[2]);
    const Quad normal = cross(one, other);
    const Floats skew = dot(normal, normal);
    const auto areParallel = skew <= all(1e-6F) * dot(one, one) * dot(other, other);
    const Floats first = hn::IfThenElse(areParallel, all(0.5F),
                                        hn::Clamp(dot(cross(between, other), normal) / skew, all(0), all(1)));
    const Floats t = shareAlong(gapBetween(between, times(one, first)), other);
    const Floats s = shareAlong(plus(between, other, t), one);
    return {all(1) - s, s, t - all(1), hn::Neg(t)};
}

/// From the second part to the first.
HWY_INLINE Quad wayBetween(const Pair& pair, const Weights& weights)
{
    Quad way = times(gapBetween(pair[0], pair[1]), weights[1]);
    way = plus(way, gapBetween(pair[0], pair[2]), weights[2]);
    return plus(way, gapBetween(pair[0], pair[3]), weights[3]);
}

HWY_FLATTEN unsigned measurePairsOf(const SweptKnots& knots, PairKind kind,
                                    const std::array<KnotOffsets, 4>& pairs, unsigned neighbours,
                                    PairMeasures& measures)
{
    const bool areEdges = kind != PairKind::KnotOnFace;
    const auto closestOf = [&](const Pair& pair)
                               HWY_ATTR { return areEdges ? closestOnEdges(pair) : closestOnFace(pair); };
    const auto leastOfBothParts = [&](const Weights& values) HWY_ATTR {
        const Floats last = hn::Min(values[2], values[3]);
        return areEdges ? hn::Min(values[0], values[1]) + last : values[0] + hn::Min(values[1], last);
    };
    unsigned found = 0;
    for (std::size_t lane = 0; lane < blockSize; lane += lanes) {
        const auto pairIn = [&](const float* places) HWY_ATTR {
            return Pair{gatherQuads(places, &pairs[0][lane]), gatherQuads(places, &pairs[1][lane]),
                        gatherQuads(places, &pairs[2][lane]), gatherQuads(places, &pairs[3][lane])};
        };
        const Pair from = pairIn(knots.from);
        const Pair to = pairIn(knots.to);
        const Weights weights = closestOf(from);
        const Quad way = wayBetween(from, weights);
        const Floats distance = lengthOf(way);
        const Quad normal = times(way, all(1) / distance);
        const Floats usual = leastOfBothParts({from[0].w, from[1].w, from[2].w, from[3].w});
        const Floats reach = leastOfBothParts({to[0].w, to[1].w, to[2].w, to[3].w});
        const Floats nearest = hn::Min(distance, dot(normal, wayBetween(to, weights)));
        const auto isNear = nearest < reach;
        const auto hasSide = distance > all(sideless) * usual;
        auto mayTouch = hn::And(isNear, hasSide);
        if (kind == PairKind::SideOnSide)
            mayTouch = hn::And(mayTouch, weights[0] * weights[1] * weights[2] * weights[3] > all(0));
        Floats clearance = usual;
        if ((bitsOf(mayTouch, lane) & neighbours) != 0) {
            // Parts that were built closer than that must not push each other apart.
            const Pair built = pairIn(knots.built);
            const Floats half = all(0.5F) * lengthOf(wayBetween(built, closestOf(built)));
            const std::array<std::uint8_t, 8> bits{static_cast<std::uint8_t>(neighbours >> lane),
                                                   static_cast<std::uint8_t>(neighbours >> lane >> 8)};
            clearance = hn::IfThenElse(hn::LoadMaskBits(tag, bits.data()), hn::Min(usual, half), usual);
            mayTouch = hn::And(mayTouch, clearance > all(leastClearance) * usual);
        }
        found |= bitsOf(mayTouch, lane);
        for (std::size_t i = 0; i < weights.size(); ++i)
            write(measures.weights[i], lane, weights[i]);
        write(measures.normal, lane, normal);
        write(measures.gap, lane, distance - clearance);
        write(measures.clearance, lane, clearance);
    }
    return found;
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knotwork {

HWY_EXPORT(sieveElementsOf);
HWY_EXPORT(measurePairsOf);

unsigned sieveElements(const SweptKnots& knots, const std::array<KnotOffsets, 6>& corners)
{
    return HWY_DYNAMIC_DISPATCH(sieveElementsOf)(knots, corners);
}

unsigned measurePairs(const SweptKnots& knots, PairKind kind, const std::array<KnotOffsets, 4>& pairs,
                      unsigned neighbours, PairMeasures& measures)
{
    return HWY_DYNAMIC_DISPATCH(measurePairsOf)(knots, kind, pairs, neighbours, measures);
}

} // namespace knotwork
#endif
