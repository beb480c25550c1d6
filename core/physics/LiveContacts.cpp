// The part of LiveSolver through which contacts reach it.

#include "core/physics/LiveSolver.h"


namespace knotwork {

float LiveSolver::topSpeed() const
{
    float most = 0;
    for (Knot knot = 0; knot < m_layout.slotOf.size(); ++knot)
        most = std::max(most, glm::dot(get(m_moves, knot), get(m_moves, knot)));
    return std::sqrt(most);
}

int LiveSolver::slicesFor(float thickness) const
{
    // In a slice, no knot may go further than its thickness, nor be pulled far round a corner.
    const double forSpeed = topSpeed() / framesPerSecond / thickness;
    const double forTension = std::sqrt(std::max<double>(m_state.tautness, m_loadTautness) / 0.2) / framesPerSecond;
    const double wanted = std::max({forSpeed, forTension, m_frame.substeps / 10.0, 8.0});
    return static_cast<int>(std::min<double>(std::ceil(wanted), m_frame.substeps));
}

void LiveSolver::readPositions(std::span<glm::vec3> positions, const glm::vec3& offset) const
{
    // Within a frame, the last substep's move is yet to be made.
    for (Knot knot = 0; knot < positions.size(); ++knot)
        positions[knot] = offset + get(m_positions, knot) + (m_done > 0 ? get(m_moves, knot) : glm::vec3(0));
}

void LiveSolver::readLightness(std::span<float> lightness) const
{
    for (Knot knot = 0; knot < lightness.size(); ++knot)
        lightness[knot] = static_cast<float>(1 / std::max(m_structure.masses[knot], m_leastInertia));
    for (const Hold& pin : m_pins)
        lightness[pin.knot] = 0;
}

void LiveSolver::shift(std::span<const glm::vec3> shifts, int substeps)
{
    const float share = substeps > 0 ? 1.0F / static_cast<float>(substeps) : 0;
    for (Knot knot = 0; knot < shifts.size(); ++knot) {
        if (shifts[knot] == glm::vec3(0))
            continue;
        put(m_moves, knot, get(m_moves, knot) + share * shifts[knot]);
        put(m_positions, knot, get(m_positions, knot) + (1 - share) * shifts[knot]);
    }
}

void LiveSolver::calm()
{
    // Real cloth loses its last swings to the rubbing of its own fibres, which springs know nothing of.
    constexpr float rate = 12; // 1/s, near critical for the folds of a metre of cloth
    const auto slow = static_cast<float>(0.1 * m_topPinSpeed);
    const float kept = std::exp(-rate / framesPerSecond * std::clamp(2 - topSpeed() / slow, 0.0F, 1.0F));
    for (Knot knot = 0; knot < m_layout.slotOf.size() && !m_hand; ++knot)
        put(m_moves, knot, kept * get(m_moves, knot));
}

} // namespace knotwork
