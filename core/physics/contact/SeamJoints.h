#pragma once

#include "core/physics/contact/Contact.h"
#include "core/physics/contact/Shell.h"
#include "core/physics/contact/Ties.h"

#include <map>

namespace knotwork {

/// Knots that are stitched together count as one, so faces that meet at them are no contact.
class SeamJoints {
public:
    SeamJoints() = default;
    explicit SeamJoints(std::span<const Tie> ties);

    [[nodiscard]] bool joins(const Contact<4>& contact, const Shell& shell) const;

private:
    std::map<Knot, std::vector<Knot>> m_partners; ///< through any number of stitches
};

} // namespace knotwork
