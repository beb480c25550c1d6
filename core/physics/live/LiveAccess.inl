// The two ways in which a kernel reaches a vector's worth of knots. Like the kernels, this file is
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

HWY_INLINE float* floatsOf(KnotBlock* blocks)
{
    return reinterpret_cast<float*>(blocks);
}

/// Neighbouring slots of a woven net. A run may start one slot into a block. Its last lane then holds some
/// other number, which belongs to no spring and is written back as it was.
struct KnotRun {
    static constexpr std::size_t stride = blockSize; ///< from one of a knot's numbers to the next
    std::size_t start;

    static HWY_INLINE KnotRun inBlock(std::size_t block, std::size_t lane)
    {
        return {4 * blockSize * block + lane};
    }
    static HWY_INLINE KnotRun ofEnd(const std::uint32_t* ends, std::size_t end, std::size_t lane)
    {
        return {ends[end] + lane};
    }

    HWY_INLINE Quad load(KnotBlock* blocks) const
    {
        const float* x = floatsOf(blocks) + start;
        return {hn::LoadU(tag, x), hn::LoadU(tag, x + blockSize), hn::LoadU(tag, x + 2 * blockSize),
                hn::LoadU(tag, x + 3 * blockSize)};
    }

    HWY_INLINE void store(KnotBlock* blocks, const Quad& quad) const
    {
        float* x = floatsOf(blocks) + start;
        hn::StoreU(quad.x, tag, x);
        hn::StoreU(quad.y, tag, x + blockSize);
        hn::StoreU(quad.z, tag, x + 2 * blockSize);
    }
};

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

/// Knots whose four numbers stand together, each at `starts[lane]`.
template <class Starts>
struct Gathered {
    Starts starts;

    HWY_INLINE Quad load(KnotBlock* blocks) const
    {
        const float* base = floatsOf(blocks);
#if HWY_TARGET == HWY_SCALAR
        base += starts[0];
        return {hn::Load(tag, base), hn::Load(tag, base + 1), hn::Load(tag, base + 2),
                hn::Load(tag, base + 3)};
#else
        return transposed({gather(tag, base, starts, 0), gather(tag, base, starts, 1),
                           gather(tag, base, starts, 2), gather(tag, base, starts, 3)});
#endif
    }

    HWY_INLINE void store(KnotBlock* blocks, const Quad& quad) const
    {
        float* base = floatsOf(blocks);
#if HWY_TARGET == HWY_SCALAR
        base[starts[0]] = hn::GetLane(quad.x);
        base[starts[0] + 1] = hn::GetLane(quad.y);
        base[starts[0] + 2] = hn::GetLane(quad.z);
#else
        const Quad knots = transposed(quad);
        scatter(tag, knots.x, base, starts, 0);
        scatter(tag, knots.y, base, starts, 1);
        scatter(tag, knots.z, base, starts, 2);
        scatter(tag, knots.w, base, starts, 3);
#endif
    }
};

struct GatheredKnots {
    static constexpr std::size_t stride = 1;
    struct Consecutive {
        std::size_t first;
        std::size_t operator[](std::size_t lane) const { return 4 * (first + lane); }
    };

    static HWY_INLINE Gathered<Consecutive> inBlock(std::size_t block, std::size_t lane)
    {
        return {{blockSize * block + lane}};
    }
    static HWY_INLINE Gathered<const std::uint32_t*> ofEnd(const std::uint32_t* ends, std::size_t end,
                                                           std::size_t lane)
    {
        return {ends + blockSize * end + lane};
    }
};

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
