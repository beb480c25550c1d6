// Cholesky's method, one knot's three columns and one strip's twelve rows at a time:
//
//     L[i][j] = (A[i][j] - sum over k < j of L[i][k] L[j][k]) / L[j][j]
#include "core/physics/statics/FrontKernel.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/physics/statics/FrontKernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace knotwork::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, 4>;
using Doubles = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);
constexpr std::size_t rows = Panel::stripRows;

/// Three vectors of a column, which with AVX2 are all of a strip's.
struct Column {
    static constexpr std::size_t height = 3 * lanes;

    static HWY_INLINE Column zero() { return {hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)}; }
    static HWY_INLINE Column at(const double* values)
    {
        return {hn::LoadU(tag, values), hn::LoadU(tag, values + lanes), hn::LoadU(tag, values + 2 * lanes)};
    }
    HWY_INLINE void store(double* values) const
    {
        hn::StoreU(a, tag, values);
        hn::StoreU(b, tag, values + lanes);
        hn::StoreU(c, tag, values + 2 * lanes);
    }
    HWY_INLINE void take(const Column& other, double times)
    {
        const Doubles factor = hn::Set(tag, times);
        a = hn::NegMulAdd(other.a, factor, a);
        b = hn::NegMulAdd(other.b, factor, b);
        c = hn::NegMulAdd(other.c, factor, c);
    }
    HWY_INLINE void scale(double times)
    {
        const Doubles factor = hn::Set(tag, times);
        *this = {hn::Mul(a, factor), hn::Mul(b, factor), hn::Mul(c, factor)};
    }
    [[nodiscard]] HWY_INLINE Doubles addProducts(const Column& other, Doubles sum) const
    {
        return hn::Add(sum, hn::MulAdd(a, other.a, hn::MulAdd(b, other.b, hn::Mul(c, other.c))));
    }

    Doubles a, b, c;
};

/// A knot's three columns.
struct Columns {
    static HWY_INLINE Columns at(const double* values)
    {
        return {Column::at(values), Column::at(values + rows), Column::at(values + 2 * rows)};
    }
    HWY_INLINE void store(double* values) const
    {
        x.store(values);
        y.store(values + rows);
        z.store(values + 2 * rows);
    }
    /// Takes off the products of a strip's first columns with the knot's three rows.
    HWY_INLINE void reduce(const double* strip, const double* knotRows, std::size_t columns)
    {
        for (std::size_t i = 0; i < columns * rows; i += rows) {
            const Column column = Column::at(strip + i);
            x.take(column, knotRows[i]);
            y.take(column, knotRows[i + 1]);
            z.take(column, knotRows[i + 2]);
        }
    }
    HWY_INLINE void divide(const double* diagonal)
    {
        x.scale(diagonal[0]);
        y.take(x, diagonal[1]);
        y.scale(diagonal[rows + 1]);
        z.take(x, diagonal[2]);
        z.take(y, diagonal[rows + 2]);
        z.scale(diagonal[2 * rows + 2]);
    }

    Column x, y, z;
};

HWY_INLINE double* rowsOf(const Panel& panel, std::size_t knot)
{
    return panel.strip(knot / Panel::stripKnots) + 3 * (knot % Panel::stripKnots);
}

/// A pivot's columns in its own strip, where its rows begin at `first`.
HWY_INLINE bool factoriseDiagonal(double* columns, std::size_t first)
{
    for (std::size_t axis = 0; axis < 3; ++axis) {
        double* column = columns + axis * rows;
        const std::size_t diagonal = first + axis;
        for (const double* earlier = columns; earlier != column; earlier += rows)
            for (std::size_t row = diagonal; row < rows; ++row)
                column[row] -= earlier[row] * earlier[diagonal];
        if (!(column[diagonal] > 0))
            return false;
        const double reciprocal = 1 / std::sqrt(column[diagonal]);
        for (std::size_t row = 0; row < rows; ++row)
            column[row] *= row > diagonal ? reciprocal : 0;
        column[diagonal] = reciprocal;
    }
    return true;
}

bool factorise(const Panel& panel, std::size_t strip)
{
    double* values = panel.strip(strip);
    for (std::size_t knot = 0; knot < std::min(panel.pivots, (strip + 1) * Panel::stripKnots); ++knot) {
        const double* knotRows = rowsOf(panel, knot);
        double* own = values + knot * Panel::knotColumns;
        const bool isOnDiagonal = knot / Panel::stripKnots == strip;
        for (std::size_t row = 0; row < rows; row += Column::height) {
            Columns columns = Columns::at(own + row);
            columns.reduce(values + row, knotRows, 3 * knot);
            if (!isOnDiagonal)
                columns.divide(knotRows + knot * Panel::knotColumns);
            columns.store(own + row);
        }
        if (isOnDiagonal && !factoriseDiagonal(own, 3 * (knot % Panel::stripKnots)))
            return false;
    }
    return true;
}

void reduce(const Panel& panel, std::size_t borderStrip, double* triangle)
{
    const double* values = panel.strip(panel.pivotStrips() + borderStrip);
    for (std::size_t knot = 0; knot < std::min(panel.border, (borderStrip + 1) * Panel::stripKnots); ++knot) {
        for (std::size_t row = 0; row < rows; row += Column::height) {
            Columns columns{Column::zero(), Column::zero(), Column::zero()};
            columns.reduce(values + row, rowsOf(panel, panel.pivotStrips() * Panel::stripKnots + knot),
                           3 * panel.pivots);
            columns.store(triangle + Panel::inTriangle(borderStrip) + knot * Panel::knotColumns + row);
        }
    }
}

void forwards(const Panel& panel, double* x)
{
    for (std::size_t strip = 0; strip < panel.strips(); ++strip) {
        const double* values = panel.strip(strip);
        double* own = x + strip * rows;
        const std::size_t known = std::min(3 * panel.pivots, strip * rows);
        for (std::size_t row = 0; row < rows; row += Column::height) {
            Column sum = Column::at(own + row);
            for (std::size_t column = 0; column < known; ++column)
                sum.take(Column::at(values + column * rows + row), x[column]);
            sum.store(own + row);
        }
        for (std::size_t i = 0; i < rows && known + i < 3 * panel.pivots; ++i) {
            const double* column = values + (known + i) * rows;
            own[i] *= column[i];
            for (std::size_t row = i + 1; row < rows; ++row)
                own[row] -= column[row] * own[i];
        }
    }
}

void backwards(const Panel& panel, double* x)
{
    for (std::size_t strip = panel.strips(); strip-- > 0;) {
        const double* values = panel.strip(strip);
        double* own = x + strip * rows;
        const std::size_t earlier = std::min(3 * panel.pivots, strip * rows);
        for (std::size_t i = std::min(rows, 3 * panel.pivots - earlier); i-- > 0;) {
            const double* column = values + (earlier + i) * rows;
            for (std::size_t row = rows - 1; row > i; --row)
                own[i] -= column[row] * own[row];
            own[i] *= column[i];
        }
        for (std::size_t column = 0; column < earlier; ++column) {
            Doubles sum = hn::Zero(tag);
            for (std::size_t row = 0; row < rows; row += Column::height)
                sum = Column::at(values + column * rows + row).addProducts(Column::at(own + row), sum);
            x[column] -= hn::GetLane(hn::SumOfLanes(tag, sum));
        }
    }
}

} // namespace knotwork::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace knotwork {

HWY_EXPORT(factorise);
HWY_EXPORT(reduce);
HWY_EXPORT(forwards);
HWY_EXPORT(backwards);

bool factoriseStrip(const Panel& panel, std::size_t strip)
{
    return HWY_DYNAMIC_DISPATCH(factorise)(panel, strip);
}

void reduceStrip(const Panel& panel, std::size_t borderStrip, double* triangle)
{
    HWY_DYNAMIC_DISPATCH(reduce)(panel, borderStrip, triangle);
}

void substituteForwards(const Panel& panel, double* rows)
{
    HWY_DYNAMIC_DISPATCH(forwards)(panel, rows);
}

void substituteBackwards(const Panel& panel, double* rows)
{
    HWY_DYNAMIC_DISPATCH(backwards)(panel, rows);
}

} // namespace knotwork
#endif
