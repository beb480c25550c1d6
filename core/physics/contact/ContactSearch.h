#pragma once

#include "core/physics/contact/ColliderContacts.h"
#include "core/physics/contact/NetPairs.h"
#include "core/physics/contact/RoundContacts.h"
#include "core/physics/contact/SeamJoints.h"

namespace knotwork {

/// Finds all that may touch during one slice of a frame. Nothing that it keeps from frame to frame changes
/// that.
class ContactSearch {
public:
    /// Which substeps of how many.
    struct Slice {
        int first, length, substeps;
    };

    explicit ContactSearch(const Shell& shell);

    /// The floor is in world coordinates, and gravity only sets how far ahead to look.
    void beginFrame(std::span<const Collider> colliders, std::span<const Tie> ties, const glm::dvec3& origin,
                    std::optional<double> floor, double gravity, Motion& motion);
    /// Whether knots meet anything that they could pass through unnoticed.
    [[nodiscard]] bool hasPlanes() const { return m_pairs || m_meshContacts; }
    /// The most substeps that a slice may have, if the knots make these moves in each.
    [[nodiscard]] int longestSlice(std::span<const glm::vec3> moves, int substeps) const;
    /// The contacts come with their levers and masses, and their slides are those of one substep.
    void find(const Slice& slice, const Motion& motion, Contacts& contacts);
    /// Only this part of the last slice was taken.
    void endEarly(double part);
    /// The last resort against a knot that has passed through a collider since find(): where it must be put
    /// back to. They come in any order.
    [[nodiscard]] std::vector<std::pair<Knot, glm::vec3>> strays(const Motion& motion,
                                                                 std::span<const glm::vec3> places) const;

private:
    void spareTiedKnots(std::span<const Tie> ties);
    void findOnColliders(const Motion& motion, Contacts& contacts);
    void findOnFloor(const Motion& motion, Contacts& contacts) const;
    template <std::size_t N>
    void complete(std::vector<Contact<N>>& contacts, int length, const Motion& motion) const;

    const Shell& m_shell;
    std::optional<NetPairs> m_pairs;
    std::optional<ColliderContacts> m_meshContacts;
    /// For each knot near a tie, the collider or, as -2 - its number, the layer that it may pass through.
    std::vector<int> m_spared;
    std::vector<std::array<std::int64_t, 3>> m_sparedFor;

    // Of the frame under way.
    SeamJoints m_joints;
    std::vector<Collider> m_colliders;
    std::vector<int> m_meshes, m_rounds; ///< their numbers
    glm::dvec3 m_origin{0};
    std::optional<double> m_floor;
    double m_gravity = 0;
    bool m_hasBodies = false;
    bool m_mustAskAgain = false;
    std::vector<Collider> m_sliced; ///< during the last slice
};

} // namespace knotwork
