#include "core/results/Sag.h"

#include "core/physics/statics/StiffnessMatrix.h"

namespace knotwork {
namespace {

constexpr double levelEnough = 0.7; ///< the cosine of 45 degrees

/// The plane that the threads at a knot were built in, by least squares.
struct Slope {
    void add(const glm::dvec3& direction)
    {
        if (std::hypot(direction.x, direction.z) > levelEnough)
            include(direction);
        else
            hasSteep = true;
    }
    void include(const glm::dvec3& way)
    {
        const glm::dvec2 level(way.x, way.z);
        spread += glm::outerProduct(level, level);
        rise += way.y * level;
    }
    [[nodiscard]] bool isKnown() const { return spread != glm::dmat2(0); }
    /// How far a move from the knot ends below it. Across a single line, it is level.
    [[nodiscard]] double dropOf(const glm::dvec3& move) const
    {
        constexpr double acrossLine = 1e-7;
        return glm::dot(glm::inverse(spread + glm::dmat2(acrossLine)) * rise, {move.x, move.z}) - move.y;
    }

    glm::dmat2 spread{0};
    glm::dvec2 rise{0};
    bool hasSteep = false;
};

/// The plane that fits the pins best, lowered until none is under it. No surface that spans them lies lower.
class PinPlane {
public:
    explicit PinPlane(const SettledNet& net)
    {
        for (const Load& anchor : net.rest.anchors)
            m_point += net.rest.positions[anchor.knot] / static_cast<double>(net.rest.anchors.size());
        double size = 0;
        for (const Load& anchor : net.rest.anchors)
            size = std::max(size, glm::distance(net.rest.positions[anchor.knot], m_point));
        for (const Load& anchor : net.rest.anchors)
            m_slope.include((net.rest.positions[anchor.knot] - m_point) / std::max(size, 1e-9));
        double lowest = 0;
        for (const Load& anchor : net.rest.anchors)
            lowest = std::max(lowest, dropOf(net.rest.positions[anchor.knot]));
        m_point.y -= lowest;
    }

    [[nodiscard]] double dropOf(const glm::dvec3& place) const { return m_slope.dropOf(place - m_point); }

private:
    glm::dvec3 m_point{0};
    Slope m_slope;
};

} // namespace

std::vector<glm::dvec3> spanningShape(const SettledNet& net)
{
    std::vector<glm::dvec3> places = net.topology->shape.builtPositions<glm::dvec3>();
    const double spacing = net.topology->shape.typicalSpacing();
    std::vector<bool> isFree(places.size(), true);
    std::vector<glm::dvec3> shifts(places.size(), glm::dvec3(0));
    for (const Load& anchor : net.rest.anchors) {
        isFree[anchor.knot] = false;
        shifts[anchor.knot] = net.rest.positions[anchor.knot] - places[anchor.knot];
    }
    constexpr double rounding = 1e-6; // of the spacing
    if (std::ranges::all_of(shifts,
                            [&](const glm::dvec3& shift) { return glm::length(shift) < rounding * spacing; }))
        return places;

    const auto pieces =
        piecesOf(net.topology->intactThreads(net.severed), net.topology->threads, net.rest.seats);
    std::vector<Thread> links(pieces.size());
    std::ranges::transform(pieces, links.begin(), &std::pair<Thread, ThreadNumber>::first);
    StiffnessMatrix matrix(isFree, links);
    std::ranges::fill(matrix.ofKnots, glm::dmat3(rounding * rounding / spacing)); // for parts without pins
    std::vector<glm::dvec3> pulls(places.size(), glm::dvec3(0));
    for (std::size_t i = 0; i < links.size(); ++i) {
        const auto [a, b] = links[i];
        const double stiffness =
            1 / (glm::distance(net.rest.positions[a], net.rest.positions[b]) + 1e-3 * spacing);
        matrix.ofKnots[a] += glm::dmat3(stiffness);
        matrix.ofKnots[b] += glm::dmat3(stiffness);
        matrix.ofLinks[i] = glm::dmat3(-stiffness);
        pulls[a] += stiffness * shifts[b];
        pulls[b] += stiffness * shifts[a];
    }
    const std::vector<glm::dvec3> moves =
        matrix.factorise() ? matrix.solve(pulls) : std::vector(places.size(), glm::dvec3(0));
    for (Knot knot = 0; knot < places.size(); ++knot)
        places[knot] += shifts[knot] + moves[knot];
    return places;
}

Extreme sagOf(const SettledNet& net)
{
    const std::vector<glm::dvec3> built = spanningShape(net);
    const auto directionOf = [&](ThreadNumber thread) {
        return glm::normalize(built[net.threads[thread].ends.b] - built[net.threads[thread].ends.a]);
    };
    std::vector<Slope> slopes(built.size());
    for (const ThreadNumber thread : net.topology->intactThreads(net.severed))
        for (const Knot end : {net.threads[thread].ends.a, net.threads[thread].ends.b})
            slopes[end].add(directionOf(thread));
    Extreme sag{0};
    for (const RingSeat& seat : net.rest.seats) {
        Slope slope;
        slope.add(directionOf(seat.thread));
        if (slope.isKnown())
            sag.include(slope.dropOf(net.rest.positions[seat.knot] - built[net.threads[seat.thread].ends.a]),
                        seat.knot);
    }
    const PinPlane plane(net); // for a net that was built hanging already
    for (Knot knot = 0; knot < built.size(); ++knot) {
        if (slopes[knot].isKnown())
            sag.include(slopes[knot].dropOf(net.rest.positions[knot] - built[knot]), knot);
        if (slopes[knot].isKnown() && !slopes[knot].hasSteep && net.rest.anchors.size() > 1)
            sag.include(plane.dropOf(net.rest.positions[knot]), knot);
    }
    return sag;
}

} // namespace knotwork
