#pragma once

#include "core/physics/contact/Form.h"
#include "core/physics/contact/Rigid.h"

namespace knotwork {

/// Something that nets and bodies cannot pass through, and its way during a frame or a slice of one.
struct Collider {
    std::shared_ptr<const Form> form;
    Stance from;
    Stance to;
    Rigid* body = nullptr; ///< if it is free

    /// How far any part of it goes, at most.
    [[nodiscard]] double travel() const
    {
        if (from == to)
            return 0;
        double most = 0;
        for (const glm::dvec3& corner : form->tree->bounds().corners())
            most = std::max(most, glm::distance(to.outwards(corner), from.outwards(corner)));
        return most;
    }
    bool operator==(const Collider&) const = default;
};

} // namespace knotwork
