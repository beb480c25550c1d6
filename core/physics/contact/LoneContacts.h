#pragma once

#include "core/physics/contact/LoneKernel.h"
#include "core/physics/contact/Mover.h"
#include "core/physics/contact/RoundContacts.h"

namespace knotwork {

/// Resolves, a block at a time, the contacts with fixed colliders that share their knot with nothing else.
/// Most of a drape's are such.
class LoneContacts {
public:
    /// Takes those that are lone. `knots` are those of each layer, and `rounds` go by the colliders' numbers.
    void beginSlice(std::span<Contact<1>> contacts, const Shell& shell, const Motion& motion,
                    std::span<const KnotAccess> knots, std::span<const Round> rounds);
    void resolve(const ContactLaw& law);
    /// Gives them their total impulses.
    void endSlice();

private:
    /// Where a block's knots are kept.
    struct Source {
        std::array<float*, blockSize> moves;
        std::size_t stride;
        std::size_t first, count; ///< of the contacts
    };

    std::vector<Contact<1>*> m_contacts;
    std::vector<LoneBlock> m_blocks;
    std::vector<Source> m_sources;
};

} // namespace knotwork
