#include "core/physics/classic/ClassicSolver.h"

#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

std::size_t bandsFor(int lines)
{
    return (lines + Slice::width - 1) / Slice::width;
}

/// Bands do not touch each other, so the result is the same for any number of workers.
template <class Work>
void forEachBand(std::size_t bands, std::size_t length, const Work& work)
{
    constexpr std::size_t slicesPerTask = 600; // about 20 microseconds, to outweigh handing it over
    const tbb::blocked_range<std::size_t> all(0, bands, slicesPerTask / length + 1);
    tbb::parallel_for(all, [&](const auto& part) {
        for (std::size_t band = part.begin(); band != part.end(); ++band)
            work(band);
    });
}

} // namespace

ClassicSolver::Family::Family(int lineCount, int knotsPerLine, double threadLength, bool isClosed)
    : bands(bandsFor(lineCount)),
      length(knotsPerLine),
      stride(bandsFor(knotsPerLine) * Slice::width),
      unstressed(static_cast<float>(threadLength)),
      closed(isClosed),
      slices(bands * stride)
{
}

std::span<Slice> ClassicSolver::Family::relax(std::size_t band, const Family& other)
{
    Slice* line = &slices[band * stride];
    for (std::size_t crossing = 0; crossing < other.bands; ++crossing)
        transposeSlices(&other.slices[crossing * other.stride + band * Slice::width],
                        line + crossing * Slice::width);
    relaxSlices({line, length}, unstressed, closed);
    return {line, length};
}

ClassicSolver::ClassicSolver(const Shape& shape, std::span<const glm::vec3> positions, double slack)
    : m_weft(shape.rows, shape.columns, shape.weftLength() * (1 + slack), shape.isClosed()),
      m_warp(shape.columns, shape.rows, shape.spacing * (1 + slack), false)
{
    for (Knot knot = 0; knot < positions.size(); ++knot) {
        place(knot % m_weft.length, knot / m_weft.length, positions[knot]);
        release(knot);
    }
}

void ClassicSolver::place(std::size_t column, std::size_t row, const glm::vec3& position)
{
    for (int axis = 0; axis < 3; ++axis)
        m_warp.at(column, row).position[axis][column % Slice::width] = position[axis];
}

void ClassicSolver::setFreedom(Knot knot, float freedom)
{
    const std::size_t column = knot % m_weft.length;
    const std::size_t row = knot / m_weft.length;
    m_weft.at(row, column).freedom[row % Slice::width] = freedom;
    m_warp.at(column, row).freedom[column % Slice::width] = freedom;
}

void ClassicSolver::hold(Knot knot, const glm::vec3& position)
{
    place(knot % m_weft.length, knot / m_weft.length, position);
    setFreedom(knot, 0);
}

void ClassicSolver::release(Knot knot)
{
    setFreedom(knot, 1);
}

void ClassicSolver::pass(float drop, std::optional<float> floor)
{
    const float lowest = floor.value_or(std::numeric_limits<float>::lowest());
    forEachBand(m_weft.bands, m_weft.length, [&](std::size_t band) { m_weft.relax(band, m_warp); });
    forEachBand(m_warp.bands, m_warp.length,
                [&](std::size_t band) { lowerSlices(m_warp.relax(band, m_weft), drop, lowest); });
}

std::vector<glm::vec3> ClassicSolver::positions() const
{
    const std::size_t columns = m_weft.length;
    std::vector<glm::vec3> all(columns * m_warp.length);
    forEachBand(m_warp.bands, m_warp.length, [&](std::size_t band) {
        const std::size_t first = band * Slice::width;
        const std::size_t count = std::min(Slice::width, columns - first);
        for (std::size_t row = 0; row < m_warp.length; ++row) {
            const auto& [x, y, z] = m_warp.slices[band * m_warp.stride + row].position;
            for (std::size_t lane = 0; lane < count; ++lane)
                all[row * columns + first + lane] = {x[lane], y[lane], z[lane]};
        }
    });
    return all;
}

} // namespace knotwork
