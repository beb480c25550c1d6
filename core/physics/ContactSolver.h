#pragma once

#include "core/physics/ColliderContacts.h"
#include "core/physics/NetPairs.h"
#include "core/physics/NetSolver.h"

namespace knotwork {

/// Steps nets together, and keeps them out of colliders, each other and themselves.
///
/// A frame is cut into slices of a few substeps. After each, the knots' moves are projected onto the contacts
/// that held as it began. Nothing is kept from frame to frame that changes the result.
class ContactSolver {
public:
    struct Member {
        NetSolver* solver;
        glm::dvec3 origin;
    };

    explicit ContactSolver(std::vector<Shell::Layer> layers);

    [[nodiscard]] const std::vector<Shell::Layer>& layers() const { return m_shell.layers; }
    /// Whether the last step changed nothing, so that the same step would change nothing again.
    [[nodiscard]] bool isAtRest() const { return m_atRest; }
    /// One member for each layer. Returns the most substeps that any took.
    int step(std::span<const Member> members, std::span<const Collider> colliders, const World& world,
             const Progress& progress);

private:
    void findContacts(const Obstacles& obstacles, std::optional<double> floor);
    void resolve(float friction);
    [[nodiscard]] float takeMoves();
    [[nodiscard]] int longestSlice(int substeps, double travel) const;
    [[nodiscard]] std::vector<bool> grippedLayers() const;

    Shell m_shell;
    std::optional<NetPairs> m_pairs;
    std::optional<ColliderContacts> m_obstacles;
    std::vector<Collider> m_lastColliders;
    glm::dvec3 m_origin{0};
    bool m_atRest = false;
    Motion m_motion;
    std::vector<glm::vec3> m_freeMoves;
    std::vector<Contact<1>> m_onKnots;
    std::vector<Contact<3>> m_between;
    std::vector<Contact<4>> m_betweenNets;
    std::vector<std::uint8_t> m_coupled;
    std::vector<Contact<1>*> m_onCoupledKnots;
};

} // namespace knotwork
