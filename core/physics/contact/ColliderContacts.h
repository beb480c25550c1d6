#pragma once

#include "core/physics/contact/Contact.h"
#include "core/physics/contact/Obstacles.h"
#include "core/physics/contact/Shell.h"

namespace knotwork {

/// Finds where nets touch the triangles of colliders, whose number hardly matters.
///
/// Each knot keeps the plane that is nearest to it, and in a crease a second, until it has moved on.
/// Where the planes of an element's knots disagree, a tip or an edge lies between them. It is
/// found among the triangles there, or if they are too fine for that, searched for as part of a smooth
/// surface.
class ColliderContacts {
public:
    explicit ColliderContacts(const Shell& shell);

    /// `unchanged` says that the colliders stand where they did throughout the last frame, and stay there.
    void beginFrame(bool unchanged);
    void find(const Obstacles& obstacles, const Motion& motion, Contacts& contacts);
    /// Whether a knot might have met a collider on its way to this place.
    [[nodiscard]] bool mayHaveMet(Knot knot, const glm::vec3& place) const;

private:
    /// What is known to be clear round a knot.
    struct Freedom {
        glm::vec3 anchor;
        float length = -1; ///< how far it may go before it asks again
        float clear = 0;   ///< the distance of the nearest collider, at least
        int planes = 0;
    };
    /// Questions are rounded to a fine grid, so that the last answer can stand for the next without making
    /// the result depend on the past. Knots at rest then cost nothing.
    struct Answer {
        glm::vec4 question{-1}; ///< a point and a radius
        int planes = 0;
    };
    struct Feature {
        std::array<Knot, 3> knots;

        Obstacles::Touch touch{};
        float radius = 0; ///< of the ball that stands for the collider there, and on which the element rolls
        std::optional<Obstacles::Edge> edge; ///< in place of both
    };
    /// A run of knots and a run of elements, which one worker takes.
    struct Batch {
        std::vector<Contact<1>> contacts;
        std::vector<Feature> features;
        std::vector<std::uint32_t> elementOf; ///< for each feature
        bool asked = false;
    };

    void ask(Knot knot, const Obstacles& obstacles, const Motion& motion);
    void followKnots(std::size_t batch, const Obstacles& obstacles, const Motion& motion);
    void followElements(std::size_t batch, const Obstacles& obstacles, const Motion& motion);
    /// The largest distance between the normals of its knots' planes; infinite if one has none.
    [[nodiscard]] float disagreementAt(const Shell::Element& element) const;
    void findFeatures(const Shell::Element& element, const Obstacles& obstacles, const Motion& motion,
                      std::vector<Feature>& found) const;
    /// Returns false if the triangles there are too fine.
    bool listEdges(const Shell::Element& element, const Obstacles& obstacles, const Motion& motion,
                   std::vector<Feature>& found) const;
    [[nodiscard]] Contact<3> contactOf(const Feature& feature, const Obstacles& obstacles,
                                       const Motion& motion) const;
    void searchEdge(const Thread& ends, const Obstacles& obstacles, const Motion& motion,
                    std::vector<Feature>& found) const;
    void searchFace(const std::array<Knot, 3>& knots, const Obstacles& obstacles, const Motion& motion,
                    std::vector<Feature>& found) const;
    [[nodiscard]] float radiusUnder(const Feature& feature, const Motion& motion) const;
    [[nodiscard]] float range(Knot knot, const Obstacles& obstacles, const Motion& motion) const;

    const Shell& m_shell;
    std::vector<Freedom> m_freedoms;
    std::vector<Answer> m_answers;
    std::array<std::vector<Obstacles::Touch>, 2> m_planes; ///< of each knot; the second is seldom read
    std::vector<std::uint8_t> m_asked;                     ///< in this slice
    std::vector<Batch> m_batches;
};

} // namespace knotwork
