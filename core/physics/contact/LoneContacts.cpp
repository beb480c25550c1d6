#include "core/physics/contact/LoneContacts.h"

namespace knotwork {
namespace {

void setLane(std::array<Lanes, 3>& block, std::size_t lane, const glm::vec3& vector)
{
    block[0][lane] = vector.x;
    block[1][lane] = vector.y;
    block[2][lane] = vector.z;
}

glm::vec3 laneOf(const std::array<Lanes, 3>& block, std::size_t lane)
{
    return {block[0][lane], block[1][lane], block[2][lane]};
}

} // namespace

void LoneContacts::beginSlice(std::span<Contact<1>> contacts, const Shell& shell, const Motion& motion,
                              std::span<const KnotAccess> knots, std::span<const Round> rounds)
{
    const auto kindOf = [&](const Contact<1>& contact) {
        return std::pair(shell.layerOf[contact.knots[0]],
                         contact.follows == Follows::Nothing ? -1 : contact.with);
    };
    m_blocks.clear();
    m_sources.clear();
    m_contacts.clear();
    for (Contact<1>& contact : contacts) {
        if (!contact.isLone)
            continue;
        const Knot knot = contact.knots[0];
        const KnotAccess& access = knots[shell.layerOf[knot]];
        const Round round = contact.follows == Follows::Nothing ? Round() : rounds[contact.with];
        if (m_contacts.empty() || m_sources.back().count == blockSize ||
            kindOf(contact) != kindOf(*m_contacts.back())) {
            const glm::vec3 axis = round.top - round.bottom;
            m_blocks.push_back({.axis = {axis.x, axis.y, axis.z}, .radius = round.radius});
            m_sources.push_back({.stride = access.stride, .first = m_contacts.size()});
        }
        m_contacts.push_back(&contact);
        LoneBlock& block = m_blocks.back();
        const std::size_t lane = m_sources.back().count++;
        m_sources.back().moves[lane] = access.moves + access.offsets[knot - shell.spanOf(knot).first];
        setLane(block.normal, lane, contact.normal);
        setLane(block.slide, lane, contact.slide);
        setLane(block.place, lane, motion.at[knot] - round.bottom);
        block.gap[lane] = contact.gap;
        block.clearance[lane] = contact.clearance;
    }
}

void LoneContacts::resolve(const ContactLaw& law)
{
    for (std::size_t i = 0; i < m_blocks.size(); ++i)
        for (std::size_t lane = 0; lane < m_sources[i].count; ++lane)
            setLane(m_blocks[i].move, lane, KnotAccess::load(m_sources[i].moves[lane], m_sources[i].stride));
    resolveLoneBlocks(m_blocks, {law.friction, law.recovery, Contact<1>::slop, Contact<1>::mostOverlap,
                                 Contact<1>::firmness});
    for (std::size_t i = 0; i < m_blocks.size(); ++i)
        for (std::size_t lane = 0; lane < m_sources[i].count; ++lane)
            KnotAccess::store(m_sources[i].moves[lane], m_sources[i].stride, laneOf(m_blocks[i].move, lane));
}

void LoneContacts::endSlice()
{
    for (std::size_t i = 0; i < m_blocks.size(); ++i) {
        for (std::size_t lane = 0; lane < m_sources[i].count; ++lane) {
            Contact<1>& contact = *m_contacts[m_sources[i].first + lane];
            contact.total = laneOf(m_blocks[i].total, lane) / contact.inverseMasses[0];
        }
    }
}

} // namespace knotwork
