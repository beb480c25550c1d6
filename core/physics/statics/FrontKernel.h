#pragma once

#include <cstddef>

namespace knotwork {

/// The dense part of a Cholesky factor that belongs to some knots, its pivots: three columns for each.
///
/// Rows lie in strips of four knots, each stored column after column, so that the products below read memory
/// in order. The pivots' own rows come first, and are filled up to a whole strip.
struct Panel {
    static constexpr std::size_t stripKnots = 4;
    static constexpr std::size_t stripRows = 3 * stripKnots;
    static constexpr std::size_t knotColumns =
        3 * stripRows; ///< the numbers of one knot's columns in a strip

    static constexpr std::size_t stripsFor(std::size_t knots)
    {
        return (knots + stripKnots - 1) / stripKnots;
    }
    /// Where a strip begins in a lower triangle that is stored in the same way.
    static constexpr std::size_t inTriangle(std::size_t strip)
    {
        return strip * (strip + 1) / 2 * stripKnots * knotColumns;
    }

    [[nodiscard]] std::size_t pivotStrips() const { return stripsFor(pivots); }
    [[nodiscard]] std::size_t strips() const { return pivotStrips() + stripsFor(border); }
    [[nodiscard]] std::size_t size() const { return strips() * pivots * knotColumns; }
    [[nodiscard]] double* strip(std::size_t number) const { return values + number * pivots * knotColumns; }

    double* values = nullptr; ///< the diagonal is kept as its reciprocals
    std::size_t pivots = 0;
    std::size_t border = 0; ///< the other knots that have rows
};

/// Turns a strip of the matrix into one of the factor. The pivots' strips before it must be done.
/// Returns false if the matrix is not positive definite.
bool factoriseStrip(const Panel& panel, std::size_t strip);
/// Sets a strip of the triangle to what the pivots take from the border's matrix.
void reduceStrip(const Panel& panel, std::size_t borderStrip, double* triangle);
/// Solve with the factor, and with its transpose. `rows` has a number for each row of each strip.
void substituteForwards(const Panel& panel, double* rows);
void substituteBackwards(const Panel& panel, double* rows);

} // namespace knotwork
