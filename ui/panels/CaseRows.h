#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

/// The rows that edit one load case, and its loads on one net. They are copies until they are applied.
class CaseRows {
public:
    CaseRows(const Scene& scene, const QString& name, ObjectId net);

    /// Snow, wind, a roving mass and a drop test.
    [[nodiscard]] Parameters table();
    /// A row for each person or load. A value of nothing removes it.
    [[nodiscard]] Parameters loadTable();
    /// Sets a row of either table.
    void apply(Scene& scene, const QString& key, const Value& value);

private:
    ObjectId m_net;
    LoadCase m_case;
    CaseLoads m_loads;
    std::vector<Option> m_groups;
    std::size_t m_group = 0;
    bool m_isWindy, m_drops;
    glm::dvec3 m_wind;
    Drop m_drop;
    glm::dvec3 m_spot;
    std::vector<KnotLoad> m_sums; ///< each load once
};

} // namespace knotwork
