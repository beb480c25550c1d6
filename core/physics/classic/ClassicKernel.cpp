#include "core/physics/classic/ClassicKernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/physics/classic/ClassicKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, Slice::width>;
using Floats = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);

/// Dealing n rows into their even and odd lanes, log2 n times over, transposes them.
template <std::size_t Rounds, class D, class Rows>
HWY_INLINE void deal(D d, Rows& rows)
{
    if constexpr (Rounds > 1) {
        Rows dealt;
        for (std::size_t i = 0; i < lanes / 2; ++i) {
            dealt[i] = ConcatEven(d, rows[2 * i + 1], rows[2 * i]);
            dealt[i + lanes / 2] = ConcatOdd(d, rows[2 * i + 1], rows[2 * i]);
        }
        deal<Rounds / 2>(d, dealt);
        rows = dealt;
    }
}

void transpose(const Slice* from, Slice* to)
{
    for (std::size_t slice = 0; slice < Slice::width; slice += lanes) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (std::size_t lane = 0; lane < Slice::width; lane += lanes) {
                std::array<Floats, lanes> rows{};
                for (std::size_t i = 0; i < lanes; ++i)
                    rows[i] = hn::Load(tag, &from[slice + i].position[axis][lane]);
                deal<lanes>(tag, rows);
                for (std::size_t i = 0; i < lanes; ++i)
                    hn::Store(rows[i], tag, &to[lane + i].position[axis][slice]);
            }
        }
    }
}

struct Points {
    Floats x, y, z;
};

HWY_INLINE Points load(const Slice& slice, std::size_t lane)
{
    return {hn::Load(tag, &slice.position[0][lane]), hn::Load(tag, &slice.position[1][lane]),
            hn::Load(tag, &slice.position[2][lane])};
}

/// Adds (other - knot) s^3 to `sum`, with s = max(1 - unstressed / length, -1).
/// At zero length s is -1, and so the thread adds nothing.
HWY_INLINE Points addPull(const Points& sum, const Points& knot, const Points& other, Floats unstressed)
{
    const Points gap{other.x - knot.x, other.y - knot.y, other.z - knot.z};
    const Floats length = hn::Sqrt(hn::MulAdd(gap.x, gap.x, hn::MulAdd(gap.y, gap.y, gap.z * gap.z)));
    const Floats s = hn::Max(hn::Set(tag, 1) - unstressed / length, hn::Set(tag, -1));
    const Floats cube = s * s * s;
    return {hn::MulAdd(gap.x, cube, sum.x), hn::MulAdd(gap.y, cube, sum.y), hn::MulAdd(gap.z, cube, sum.z)};
}

void relax(std::span<Slice> line, float unstressed, bool closed)
{
    const Floats length = hn::Set(tag, unstressed);
    const std::size_t last = line.size() - 1;
    for (std::size_t i = 0; i <= last; ++i) {
        // At an open end the neighbour is the knot itself: a thread of zero length.
        const Slice& before = line[i > 0 ? i - 1 : (closed ? last : 0)];
        const Slice& after = line[i < last ? i + 1 : (closed ? 0 : last)];
        Slice& slice = line[i];
        for (std::size_t lane = 0; lane < Slice::width; lane += lanes) {
            const Points knot = load(slice, lane);
            Points sum{hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
            sum = addPull(sum, knot, load(after, lane), length);
            sum = addPull(sum, knot, load(before, lane), length);
            const Floats freedom = hn::Load(tag, &slice.freedom[lane]);
            hn::Store(hn::MulAdd(sum.x, freedom, knot.x), tag, &slice.position[0][lane]);
            hn::Store(hn::MulAdd(sum.y, freedom, knot.y), tag, &slice.position[1][lane]);
            hn::Store(hn::MulAdd(sum.z, freedom, knot.z), tag, &slice.position[2][lane]);
        }
    }
}

void lower(std::span<Slice> line, float drop, float floor)
{
    for (Slice& slice : line) {
        for (std::size_t lane = 0; lane < Slice::width; lane += lanes) {
            const Floats y = hn::Load(tag, &slice.position[1][lane]);
            const auto isFree = hn::Load(tag, &slice.freedom[lane]) > hn::Zero(tag);
            const Floats lowered = hn::Max(y - hn::Set(tag, drop), hn::Set(tag, floor));
            hn::Store(hn::IfThenElse(isFree, lowered, y), tag, &slice.position[1][lane]);
        }
    }
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knotwork {

HWY_EXPORT(transpose);
HWY_EXPORT(relax);
HWY_EXPORT(lower);

void transposeSlices(const Slice* from, Slice* to)
{
    HWY_DYNAMIC_DISPATCH(transpose)(from, to);
}

void relaxSlices(std::span<Slice> line, float unstressed, bool closed)
{
    HWY_DYNAMIC_DISPATCH(relax)(line, unstressed, closed);
}

void lowerSlices(std::span<Slice> line, float drop, float floor)
{
    HWY_DYNAMIC_DISPATCH(lower)(line, drop, floor);
}

} // namespace knotwork
#endif
