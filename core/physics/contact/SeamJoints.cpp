#include "core/physics/contact/SeamJoints.h"

namespace knotwork {
namespace {

/// Of the coarser net's spacing. A finer edge has knots that lie on the seam between its stitches.
constexpr float jointRadius = 0.55F;

} // namespace

SeamJoints::SeamJoints(std::span<const Tie> ties)
{
    for (const Tie& tie : ties) {
        if (!tie.isStitch || std::ranges::contains(m_partners[tie.knot], tie.other))
            continue;
        std::array sides{m_partners[tie.knot], m_partners[tie.other]};
        sides[0].push_back(tie.knot);
        sides[1].push_back(tie.other);
        for (std::size_t side = 0; side < 2; ++side)
            for (const Knot knot : sides.at(side))
                m_partners[knot].append_range(sides.at(1 - side));
    }
}

bool SeamJoints::joins(const Contact<4>& contact, const Shell& shell) const
{
    for (const Knot knot : m_partners.empty() ? std::span<const Knot>() : contact.knots) {
        const auto found = m_partners.find(knot);
        for (const Knot partner : found == m_partners.end() ? std::span<const Knot>() : found->second) {
            const float radius =
                jointRadius * std::max(shell.spanOf(knot).spacing, shell.spanOf(partner).spacing);
            const auto isAtJoint = [&](Knot other) {
                return shell.layerOf[other] == shell.layerOf[partner] &&
                       glm::distance(shell.built[other], shell.built[partner]) < radius;
            };
            if (std::ranges::any_of(contact.knots, isAtJoint))
                return true;
        }
    }
    return false;
}

} // namespace knotwork
