#pragma once

#include "core/physics/Pose.h"
#include "core/physics/classic/ClassicGraphSolver.h"
#include "core/physics/classic/ClassicSolver.h"
#include "core/physics/contact/Mover.h"

#include <variant>

namespace knotwork {

/// A classic net, in the vector solver if it is a whole weave and in the general one otherwise.
/// Contacts see each of its passes as a steady move over the substeps until the next.
class ClassicNet : public Mover {
public:
    ClassicNet(std::shared_ptr<const Topology> topology, std::span<const ThreadNumber> cuts, double slack,
               double weight, const Pose& pose);

    [[nodiscard]] std::vector<glm::vec3> positions() const;
    /// The pins, and the knot in the user's hand, which may be one of them.
    void hold(const std::vector<Hold>& pins, const std::optional<Hold>& hand);

    void beginFrame(const World& world, int substeps) override;
    KnotAccess knots() override;
    int foresee(std::span<glm::vec3> moves) override;
    void advance(int substeps, const Progress& progress) override;
    void endFrame(const Progress& progress) override;

private:
    using Solver = std::variant<ClassicSolver, ClassicGraphSolver>;

    void pass();
    /// Gives the solver the knots that contacts have taken off their way.
    void takeContacts();

    std::shared_ptr<const Topology> m_topology;
    double m_weight;
    Solver m_solver;
    std::vector<Hold> m_held;

    // Of the frame under way.
    World m_world;
    int m_substeps = 0;
    int m_done = 0; ///< substeps
    int m_passes = 0;
    // Only while contacts look on.
    std::vector<glm::vec4> m_places, m_moves;
    std::vector<glm::vec3> m_goals, m_steps; ///< of the last pass, and in each substep towards those
    std::vector<std::uint32_t> m_offsets;
};

} // namespace knotwork
