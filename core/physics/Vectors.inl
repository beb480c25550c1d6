// Arithmetic on as many points at once as the processor's vectors hold. Like the kernels, this file is
// compiled once for each instruction set, so it has no include guard.

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, blockSize>;
using Floats = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);

struct Quad {
    Floats x, y, z, w;
};

HWY_INLINE Floats all(float value)
{
    return hn::Set(tag, value);
}
HWY_INLINE Floats read(const Lanes& values, std::size_t lane)
{
    return hn::Load(tag, &values[lane]);
}
HWY_INLINE Quad read(const std::array<Lanes, 3>& values, std::size_t lane)
{
    return {read(values[0], lane), read(values[1], lane), read(values[2], lane), all(0)};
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

HWY_INLINE Quad times(const Quad& v, Floats factor)
{
    return {v.x * factor, v.y * factor, v.z * factor, v.w};
}

HWY_INLINE Quad cross(const Quad& a, const Quad& b)
{
    return {hn::NegMulAdd(a.z, b.y, a.y * b.z), hn::NegMulAdd(a.x, b.z, a.z * b.x),
            hn::NegMulAdd(a.y, b.x, a.x * b.y), a.w};
}

HWY_INLINE Floats dot(const Quad& a, const Quad& b)
{
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, a.z * b.z));
}

HWY_INLINE void write(std::array<Lanes, 3>& values, std::size_t lane, const Quad& v)
{
    write(values[0], lane, v.x);
    write(values[1], lane, v.y);
    write(values[2], lane, v.z);
}

HWY_INLINE Quad all(const Triple& point)
{
    return {all(point[0]), all(point[1]), all(point[2]), all(0)};
}

/// A bit for each lane, counted from the start of its block.
HWY_INLINE unsigned bitsOf(hn::Mask<Tag> mask, std::size_t lane)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    return (unsigned{bytes[0]} | unsigned{bytes[1]} << 8) << lane;
}

#if HWY_TARGET != HWY_SCALAR
/// Transposes each 4 x 4 square of four vectors.
HWY_INLINE Quad transposed(const Quad& q)
{
    const hn::RepartitionToWide<Tag> pairs;
    const auto xyLow = hn::BitCast(pairs, hn::InterleaveLower(tag, q.x, q.y));
    const auto xyHigh = hn::BitCast(pairs, hn::InterleaveUpper(tag, q.x, q.y));
    const auto zwLow = hn::BitCast(pairs, hn::InterleaveLower(tag, q.z, q.w));
    const auto zwHigh = hn::BitCast(pairs, hn::InterleaveUpper(tag, q.z, q.w));
    return {hn::BitCast(tag, hn::InterleaveLower(pairs, xyLow, zwLow)),
            hn::BitCast(tag, hn::InterleaveUpper(pairs, xyLow, zwLow)),
            hn::BitCast(tag, hn::InterleaveLower(pairs, xyHigh, zwHigh)),
            hn::BitCast(tag, hn::InterleaveUpper(pairs, xyHigh, zwHigh))};
}

/// Fills a vector with the four numbers of every fourth knot. That beats the processors' gather instructions.
template <class D, class Starts>
HWY_INLINE hn::Vec<D> gather(D d, const float* base, const Starts& starts, std::size_t first)
{
    if constexpr (hn::MaxLanes(D()) == 4) {
        return hn::Load(d, base + starts[first]);
    } else {
        const hn::Half<D> half;
        return hn::Combine(d, gather(half, base, starts, first + hn::MaxLanes(half)),
                           gather(half, base, starts, first));
    }
}

template <class D, class Starts>
HWY_INLINE void scatter(D d, hn::Vec<D> v, float* base, const Starts& starts, std::size_t first)
{
    if constexpr (hn::MaxLanes(D()) == 4) {
        hn::Store(v, d, base + starts[first]);
    } else {
        const hn::Half<D> half;
        scatter(half, hn::LowerHalf(half, v), base, starts, first);
        scatter(half, hn::UpperHalf(half, v), base, starts, first + hn::MaxLanes(half));
    }
}
#endif

/// The four numbers that stand together at `starts[lane]`.
template <class Starts>
HWY_INLINE Quad gatherQuads(const float* base, const Starts& starts)
{
#if HWY_TARGET == HWY_SCALAR
    base += starts[0];
    return {hn::Load(tag, base), hn::Load(tag, base + 1), hn::Load(tag, base + 2), hn::Load(tag, base + 3)};
#else
    return transposed({gather(tag, base, starts, 0), gather(tag, base, starts, 1),
                       gather(tag, base, starts, 2), gather(tag, base, starts, 3)});
#endif
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
