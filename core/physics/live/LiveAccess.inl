// The two ways in which a kernel reaches a vector's worth of knots. Like the kernels, this file is
// compiled once for each instruction set, so it has no include guard.

#include "core/physics/Vectors.inl"

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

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

/// Knots whose four numbers stand together, each at `starts[lane]`.
template <class Starts>
struct Gathered {
    Starts starts;

    HWY_INLINE Quad load(KnotBlock* blocks) const { return gatherQuads(floatsOf(blocks), starts); }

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
