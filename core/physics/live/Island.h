#pragma once

#include "core/physics/contact/ContactSolver.h"
#include "core/physics/live/FaithfulNet.h"
#include "core/physics/live/FreeBody.h"
#include "core/physics/live/StepPlan.h"

namespace knotwork {

/// One clock for nets and bodies that can touch or are tied: all take the same substeps.
class Island {
public:
    struct Net {
        Mover* mover;
        LiveNet* live;         ///< the same, unless it is classic
        FaithfulNet* faithful; ///< the same, if the plan is faithful
        glm::dvec3 origin;
        Shell::Layer layer;
    };
    /// A pin of one of the nets, on a knot of another, on one of the bodies or on a rail.
    struct Link {
        std::size_t net;
        Knot knot;
        std::size_t carrier; ///< its number among the nets or the bodies
        std::optional<Knot> to;
        glm::dvec3 point; ///< on a body, in the coordinates of its triangles
        std::optional<Hold> rail;
        bool isStitch = false; ///< of a seam, and so no pin
    };
    struct Cast {
        std::vector<Net> nets;
        std::vector<FreeBody*> bodies;
        std::vector<Collider> colliders; ///< the fixed ones. In a report, the bodies' numbers follow theirs
        std::vector<Link> links;
        StepPlan plan;
        bool weighsFloor = false; ///< the report is to have the floor's forces, which costs time
    };
    struct Outcome {
        int substeps = 0;
        ContactReport contacts;
    };

    /// Takes overstretched nets back to lengths that they could have, and closes ties, off the clock and
    /// without a kick. Returns whether there were any.
    bool ease(const Cast& cast, const World& world, const Progress& progress);
    /// Advances by one frame.
    Outcome step(const Cast& cast, const World& world, const Progress& progress);

private:
    Outcome run(const Cast& cast, const World& world, bool holdsBodies, const Progress& progress);
    [[nodiscard]] ContactSolver::Cast contactsOf(const Cast& cast) const;
    void runSubsteps(const Cast& cast, int count, const Progress& progress);

    std::shared_ptr<ContactSolver> m_contacts; ///< null while it needs none
};

} // namespace knotwork
