#pragma once

#include "ui/viewport/Gesture.h"

namespace knotwork {

/// Carries a point of an object with the pointer, at its own depth, which the wheel changes.
class CarryGesture : public Gesture {
public:
    CarryGesture(Workbench& workbench, ObjectId object, const glm::dvec3& point, const EyeArea& seenIn,
                 const Pointer& pointer);

    void move(const Pointer& pointer) final;
    bool roll(double notches) final;
    void cancel() final { m_workbench.document().cancelGesture(); }

protected:
    [[nodiscard]] Workbench& workbench() const { return m_workbench; }
    [[nodiscard]] bool hasMoved() const { return m_moved; }
    void letGo();

private:
    virtual void carryTo(const glm::dvec3& goal) = 0;

    Workbench& m_workbench;
    EyeArea m_seenIn;
    QPointF m_pressed;
    Pointer m_last;
    glm::dvec3 m_start; ///< on the picture, with its depth
    bool m_moved = false;
};

} // namespace knotwork
