#include "core/physics/live/FreeBody.h"

#include "core/physics/structure/Air.h"

namespace knotwork {
namespace {

/// To a frame, over each of which acceleration is measured. A single substep would show the blow of each
/// knot, and grow without end as the substeps get shorter.
constexpr int spansPerFrame = 16;

} // namespace

FreeBody::FreeBody(Build build, const BodyPose& start)
    : pose(start),
      m_build(std::move(build)),
      m_inertia(m_build.spread.inertia * (m_build.mass * m_build.scale * m_build.scale)),
      m_inverseInertia(glm::inverse(m_inertia)),
      m_rigid{
          .offset = m_build.spread.centre * m_build.scale, .scale = m_build.scale, .bounce = m_build.bounce},
      m_peaks{m_build.form->lowest(stance())}
{
}

glm::dmat3 FreeBody::inverseInertia(const glm::dquat& turn) const
{
    const glm::dmat3 axes = glm::mat3_cast(turn);
    return axes * m_inverseInertia * glm::transpose(axes);
}

void FreeBody::beginFrame(const World& world, int substeps, bool held)
{
    m_held = held;
    m_dt = frameTime / substeps;
    m_fall = {0, -world.gravity * m_dt * m_dt, 0};
    m_wind = world.wind * m_dt;
    m_kept = std::exp(-world.damping * m_dt);
    // On average a convex body shows a quarter of its surface (Cauchy).
    const double area = m_build.spread.surface * m_build.scale * m_build.scale / 4;
    m_drag = world.air / 2 * (m_build.form->isSphere() ? sphereDrag : bluffDrag) * area / m_build.mass;
    m_work = 0;
    m_peaks = {m_build.form->lowest(stance())};

    const double moving = held ? 0 : 1;
    m_rigid.centre = centre();
    m_rigid.turn = pose.turn;
    m_rigid.inverseMass = moving / m_build.mass;
    m_rigid.inverseInertia = moving * inverseInertia(pose.turn);
    m_rigid.move = moving * m_dt * pose.velocity;
    m_rigid.twist = moving * m_dt * pose.spin;
    m_rigid.momentum = pose.turn * (m_inertia * (glm::conjugate(pose.turn) * m_rigid.twist));
    m_rigid.hasStruck = m_rigid.hasStruckPin = false;
    m_substeps = substeps;
    m_taken = 0;
    m_span = {0, m_rigid.move};
}

void FreeBody::accelerate()
{
    if (m_held)
        return;
    const glm::dvec3 air = m_wind - m_rigid.move;
    const glm::dvec3 dragged = std::min(1.0, m_drag * glm::length(air)) * air;
    m_work += m_build.mass * glm::dot(dragged, m_wind) / (m_dt * m_dt);
    m_rigid.move = m_kept * m_rigid.move + m_fall + dragged;
    m_rigid.momentum *= m_kept;
    m_rigid.twist *= m_kept;
}

void FreeBody::move()
{
    m_rigid.centre += m_rigid.move;
    if (m_rigid.twist != glm::dvec3(0)) {
        const glm::dvec3 midway =
            inverseInertia(turnBy(m_rigid.twist / 2.0) * m_rigid.turn) * m_rigid.momentum;
        m_rigid.turn = glm::normalize(turnBy(midway) * m_rigid.turn);
        m_rigid.inverseInertia = inverseInertia(m_rigid.turn);
        m_rigid.twist = m_rigid.inverseInertia * m_rigid.momentum;
    }
    m_peaks.lowest = std::min(m_peaks.lowest, m_build.form->lowest(m_rigid.stance()));
    if (++m_taken * spansPerFrame / m_substeps > m_span.start * spansPerFrame / m_substeps) {
        const double change = glm::distance(m_rigid.move, m_span.move) / (m_taken - m_span.start);
        m_peaks.acceleration = std::max(m_peaks.acceleration, change / (m_dt * m_dt));
        m_span = {m_taken, m_rigid.move};
    }
}

void FreeBody::endFrame()
{
    if (m_held)
        return;
    const Stance now = m_rigid.stance();
    m_travel = Collider{m_build.form, stance(), now}.travel();
    m_peaks.hasStruck = m_rigid.hasStruck;
    m_peaks.hasStruckPin = m_rigid.hasStruckPin;
    pose = {now.position, now.turn, m_rigid.move / m_dt, m_rigid.twist / m_dt, pose.stillness};
}

std::optional<Grip> FreeBody::grip()
{
    constexpr double strength = 100;  // m/s^2, about what an arm gives a ball that it throws
    constexpr double throwSpeed = 30; // m/s
    if (!hand || m_held)
        return std::nullopt;
    return Grip{.body = &m_rigid,
                .goal = *hand,
                .force = m_build.mass * (strength + std::abs(m_fall.y) / (m_dt * m_dt)),
                .mass = m_build.mass,
                .topSpeed = std::max(throwSpeed, topSpeedFor(size()))};
}

Energy FreeBody::energy(double gravity) const
{
    const glm::dvec3 spin = glm::conjugate(pose.turn) * pose.spin;
    return {.kinetic =
                (m_build.mass * glm::dot(pose.velocity, pose.velocity) + glm::dot(spin, m_inertia * spin)) /
                2,
            .potential = m_build.mass * gravity * centre().y};
}

} // namespace knotwork
