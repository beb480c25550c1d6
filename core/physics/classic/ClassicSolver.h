#pragma once

#include "core/geometry/Shape.h"
#include "core/physics/classic/ClassicKernel.h"

#include <optional>

namespace knotwork {

/// The rubber net of Kohe Tokoi's 3D Net Simulator (2004). It has no velocities: a pass relaxes the weft,
/// then the warp, then lowers the knots. Positions are about the net's own origin.
///
/// Rows are independent while the weft relaxes, and columns while the warp does. So the knots are kept
/// twice, once for each family, with 32 lines side by side in the lanes of a vector.
class ClassicSolver {
public:
    ClassicSolver(const Shape& shape, std::span<const glm::vec3> positions, double slack = 0);

    /// Puts a knot somewhere and keeps it there.
    void hold(Knot knot, const glm::vec3& position);
    void release(Knot knot);

    /// `drop` is how far a free knot sinks, in metres.
    void pass(float drop, std::optional<float> floor);

    [[nodiscard]] std::vector<glm::vec3> positions() const;

private:
    /// The lines of one family of threads, in bands of Slice::width lines.
    struct Family {
        Family(int lineCount, int knotsPerLine, double threadLength, bool isClosed);

        Slice& at(std::size_t line, std::size_t knot) { return slices[line / Slice::width * stride + knot]; }
        /// Fetches one band's knots from the other family, and relaxes them.
        std::span<Slice> relax(std::size_t band, const Family& other);

        std::size_t bands;
        std::size_t length;
        std::size_t stride; ///< the length, padded to whole bands of the other family
        float unstressed;
        bool closed;
        std::vector<Slice> slices;
    };

    void setFreedom(Knot knot, float freedom);
    void place(std::size_t column, std::size_t row, const glm::vec3& position);

    Family m_weft;
    Family m_warp; ///< holds the current positions between passes
};

} // namespace knotwork
