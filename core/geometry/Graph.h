#pragma once

#include "core/geometry/Bounds.h"
#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <optional>
#include <span>
#include <vector>

namespace knotwork {

using Knot = std::uint32_t;
using ThreadNumber = std::uint32_t;

struct Thread {
    Knot a;
    Knot b;

    [[nodiscard]] Knot other(Knot end) const { return end == a ? b : a; }
    bool operator==(const Thread&) const = default;
};

/// A triangle or a quad, whose sides are threads.
struct Face {
    static constexpr Knot none = UINT32_MAX;
    std::array<Knot, 4> knots; ///< a triangle's last is `none`

    [[nodiscard]] int size() const { return knots[3] == none ? 3 : 4; }
    [[nodiscard]] Thread side(int i) const { return {knots[i], knots[(i + 1) % size()]}; }

    /// At right angles to the face, and as long as its area.
    template <class Position>
    [[nodiscard]] auto areaVector(const Position& at) const
    {
        const auto twice =
            glm::cross(at(knots[2]) - at(knots[0]), at(knots[size() == 4 ? 3 : 0]) - at(knots[1]));
        return twice / decltype(twice)(2);
    }
};

/// The unit and the up axis of a file.
struct DrawingFrame {
    double metresPerUnit = 1;
    bool zUp = true;

    [[nodiscard]] glm::dvec3 toWorld(const glm::dvec3& p) const
    {
        return (zUp ? glm::dvec3(p.x, p.z, -p.y) : p) * metresPerUnit + 0.0;
    }
    [[nodiscard]] glm::dmat3 toWorld() const
    {
        return {toWorld({1, 0, 0}), toWorld({0, 1, 0}), toWorld({0, 0, 1})};
    }
    [[nodiscard]] glm::dvec3 fromWorld(const glm::dvec3& p) const
    {
        return (zUp ? glm::dvec3(p.x, -p.z, p.y) : p) / metresPerUnit;
    }
};

/// How the model that a net was made from wore its materials. Each list may be empty.
struct Covering {
    std::vector<std::array<glm::vec2, 4>> uvs; ///< of each face's corners, with v from the top
    std::vector<std::uint32_t> materials;      ///< of each face
    std::vector<glm::vec4> colours;            ///< of each knot, linear
};

/// A net of any topology.
struct Graph {
    std::vector<glm::dvec3> knots;
    std::vector<Thread> threads;
    std::vector<double> lengths; ///< unstressed, for each thread; 0 or absent where it gives none
    std::vector<Face> faces;
    Covering covering;
    std::vector<std::uint32_t>
        ropes; ///< for each thread, the rope that it was made as part of; 0 or absent if none
    std::optional<DrawingFrame> frame; ///< of the file that it came from, in which it is exported again

    // Set by finish().
    Bounds bounds;
    double spacing = 1; ///< the median length of the threads
    std::uint64_t hash = 0;

    void finish();
};

/// For each knot, the threads that meet there.
class Adjacency {
public:
    Adjacency(std::size_t knotCount, std::span<const Thread> threads);

    [[nodiscard]] std::span<const ThreadNumber> at(Knot knot) const
    {
        return {m_threadsAtKnots.data() + m_starts[knot], m_starts[knot + 1] - m_starts[knot]};
    }
    /// The thread that joins the two knots, or `missing`.
    [[nodiscard]] ThreadNumber between(const Thread& ends) const;
    /// The knots that `start` is joined to and that are not yet marked, nearest first. Marks them.
    [[nodiscard]] std::vector<Knot> spread(Knot start, std::vector<bool>& marked) const;

    static constexpr ThreadNumber missing = UINT32_MAX;

private:
    std::span<const Thread> m_threads;
    std::vector<std::uint32_t> m_starts;
    std::vector<ThreadNumber> m_threadsAtKnots;
};

/// Two threads that run on through a knot.
struct Continuation {
    Knot knot;
    ThreadNumber first;
    ThreadNumber second;
};

/// Pairs the threads at each knot, straightest first, wherever they bend by less than `degrees`.
/// Only threads of the same kind pair; `kinds` is empty, or has a number for each thread.
std::vector<Continuation> continuations(std::span<const glm::dvec3> knots, std::span<const Thread> threads,
                                        double degrees, std::span<const std::uint32_t> kinds = {});

} // namespace knotwork
