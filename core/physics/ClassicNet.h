#pragma once

#include "core/physics/ClassicGraphSolver.h"
#include "core/physics/ClassicSolver.h"
#include "core/physics/NetSolver.h"

#include <variant>

namespace knotwork {

/// A classic net, in the vector solver if it is a whole weave and in the general one otherwise.
class ClassicNet : public NetSolver {
public:
    ClassicNet(std::shared_ptr<const Topology> topology, std::vector<ThreadNumber> cuts, double slack,
               double weight);

    void load(const Pose& pose) override;
    [[nodiscard]] Pose pose() const override;
    void hold(const std::vector<Hold>& pins, const std::optional<Hold>& hand) override;
    int beginFrame(const World& world) override;

    void advance(int passes, const Progress& progress) override;
    void readPositions(std::span<glm::vec3> positions, const glm::vec3& offset) const override;
    void readLightness(std::span<float> lightness) const override;
    void shift(std::span<const glm::vec3> shifts, int passes) override;
    void endFrame(const Progress& progress) override { advance(m_passesLeft, progress); }

private:
    std::shared_ptr<const Topology> m_topology;
    std::vector<ThreadNumber> m_cuts;
    double m_slack;
    double m_weight;
    std::vector<Hold> m_held;
    World m_world;
    int m_passesLeft = 0;
    std::optional<std::variant<ClassicSolver, ClassicGraphSolver>> m_solver;
};

} // namespace knotwork
