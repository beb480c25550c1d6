#pragma once

#include "core/physics/Pose.h"
#include "core/physics/World.h"
#include "core/physics/contact/Collider.h"
#include "core/physics/contact/Ties.h"
#include "core/physics/live/Peaks.h"
#include "core/physics/structure/MassSpread.h"

namespace knotwork {

/// A rigid body under gravity and in the air, by Newton's and Euler's equations. It keeps its angular
/// momentum and turns by the midpoint rule, so a tumbling body keeps its energy.
class FreeBody {
public:
    struct Build {
        std::shared_ptr<const Form> form;
        MassSpread spread;
        double scale;
        double mass;   // kg
        double bounce; ///< Newton's coefficient of restitution
    };

    FreeBody(Build build, const BodyPose& start);

    BodyPose pose;
    std::optional<glm::dvec3> hand; ///< where the user wants its centre of mass

    /// A body that is `held` stays where it is, whatever acts on it.
    void beginFrame(const World& world, int substeps, bool held);
    /// Gives it the move of a substep, for contacts to change.
    void accelerate();
    /// Makes that move.
    void move();
    void endFrame();

    [[nodiscard]] Rigid& rigid() { return m_rigid; }
    [[nodiscard]] Collider collider() { return {m_build.form, stance(), stance(), &m_rigid}; }
    [[nodiscard]] std::optional<Grip> grip();
    [[nodiscard]] Stance stance() const { return {pose.position, pose.turn, m_build.scale}; }
    [[nodiscard]] glm::dvec3 centre() const { return pose.position + pose.turn * m_rigid.offset; }
    [[nodiscard]] double size() const { return m_build.form->tree->bounds().diagonal() * m_build.scale; }
    [[nodiscard]] double mass() const { return m_build.mass; }
    [[nodiscard]] Energy energy(double gravity) const;

    // Of the last frame.
    [[nodiscard]] const BodyPeaks& peaks() const { return m_peaks; }
    /// How far any part of it went, at most.
    [[nodiscard]] double travel() const { return m_travel; }
    /// In joules, by the wind.
    [[nodiscard]] double work() const { return m_work; }

private:
    [[nodiscard]] glm::dmat3 inverseInertia(const glm::dquat& turn) const;

    Build m_build;
    glm::dmat3 m_inertia, m_inverseInertia; ///< in its own axes
    Rigid m_rigid;
    BodyPeaks m_peaks;
    int m_substeps = 1, m_taken = 0;
    struct {
        int start = 0; ///< a substep
        glm::dvec3 move{0};
    } m_span; ///< over which acceleration is being measured
    double m_travel = 0;
    double m_work = 0;

    // Of the frame under way.
    bool m_held = false;
    double m_dt = 0;
    glm::dvec3 m_fall{0}, m_wind{0}; ///< as moves
    double m_drag = 0;               // 1/m
    double m_kept = 1;               ///< of its motion, by damping
};

} // namespace knotwork
