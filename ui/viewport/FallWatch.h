#pragma once

#include "ui/workbench/Workbench.h"

namespace knotwork {

/// Pauses, and offers the way back, when a net or a body that nothing holds falls out of sight.
class FallWatch {
public:
    explicit FallWatch(Workbench& workbench) : m_workbench(workbench) {}

    /// Call it for each new frame.
    void check(const Camera& camera);

private:
    void offerWayBack(const QString& name);

    Workbench& m_workbench;
    std::set<ObjectId> m_reported; ///< so that running on is possible
};

} // namespace knotwork
