// The part of LiveSolver through which contacts reach it.

#include "core/physics/LiveSolver.h"

namespace knotwork {

void LiveSolver::readPositions(std::span<glm::vec3> positions, const glm::vec3& offset) const
{
    // Within a frame, the last substep's move is yet to be made.
    for (Knot knot = 0; knot < positions.size(); ++knot)
        positions[knot] = offset + get(m_positions, knot) + (m_done > 0 ? get(m_moves, knot) : glm::vec3(0));
}

void LiveSolver::readLightness(std::span<float> lightness) const
{
    for (Knot knot = 0; knot < lightness.size(); ++knot)
        lightness[knot] = static_cast<float>(1 / inertiaOf(knot));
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

void LiveSolver::mark()
{
    if (!m_structure.isFabric)
        return;
    m_mark.positions = m_positions;
    m_mark.moves = m_moves;
    m_mark.records = m_records;
    m_mark.state = m_state;
}

/// Fibres rub on each other, so real cloth stops dead where springs would creep on. That dry friction is
/// taken as a deceleration, and a frame in which it could have held every knot is taken back.
bool LiveSolver::calm(std::span<const float> play)
{
    if (!m_structure.isFabric || m_hand || m_state.torn != m_mark.state.torn)
        return false;
    const auto speedLost = static_cast<float>(0.22 * std::abs(m_filledGravity.value_or(0)) / framesPerSecond);
    const float held = std::min(speedLost / framesPerSecond,
                                0.1F * static_cast<float>(m_structure.topology->shape.typicalSpacing()));
    bool still = std::ranges::all_of(
        m_pins, [&](const Hold& pin) { return get(m_mark.positions, pin.knot) == pin.position; });
    for (Knot knot = 0; knot < m_layout.slotOf.size(); ++knot) {
        still =
            still && glm::distance(get(m_positions, knot), get(m_mark.positions, knot)) < held + play[knot];
        const glm::vec3 velocity = get(m_moves, knot);
        put(m_moves, knot, velocity * std::max(0.0F, 1 - speedLost / (glm::length(velocity) + 1e-30F)));
    }
    if (!still || m_state.substeps != m_mark.state.substeps ||
        m_state.anchors.size() != m_mark.state.anchors.size())
        return false;
    for (Knot knot = 0; knot < m_layout.slotOf.size(); ++knot)
        put(m_positions, knot, get(m_mark.positions, knot));
    m_moves = m_mark.moves;
    for (std::size_t block = 0; block < m_records.size(); ++block) {
        m_records[block].shortening = m_mark.records[block].shortening;
        m_records[block].tension = m_mark.records[block].tension;
    }
    m_state = m_mark.state;
    scaleShortenings(1);
    return true;
}

} // namespace knotwork
