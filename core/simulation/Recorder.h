#pragma once

#include "core/simulation/IslandRun.h"

namespace knotwork {

/// Keeps a run's record. Energy that an edit adds or takes is no part of its account.
class Recorder {
public:
    Recorder(std::size_t tracedValues, bool tracesQuickEnergy);

    /// Closes the account, until the next frame opens it again.
    void beforeEdit(std::span<IslandRun> islands);
    /// The same, where the edit has been made already and no frame has run since the account was opened.
    void afterEasing() { m_opening.reset(); }
    void beforeFrame(std::span<IslandRun> islands, std::int64_t frame);
    void add(const IslandRun::Step& step);
    void afterFrame(std::span<IslandRun> islands, std::int64_t frame);

    [[nodiscard]] bool hasRun() const { return m_hasRun; }
    [[nodiscard]] Record record(std::span<IslandRun> islands, std::int64_t frame);

private:
    [[nodiscard]] EnergyAccount account(std::span<IslandRun> islands);
    [[nodiscard]] bool wantsEnergy() const { return m_record.faithful || m_tracesQuickEnergy; }
    /// Peaks last only while stepping stays faithful, and while a net's knots keep their numbers.
    void forgetOutdated(std::span<IslandRun> islands);
    void takePeaks(std::span<IslandRun> islands);
    void trace(std::span<IslandRun> islands, std::int64_t frame);

    bool m_tracesQuickEnergy;
    Record m_record;
    std::shared_ptr<Trace> m_trace;
    std::map<ObjectId, std::weak_ptr<const Topology>> m_topologies;
    bool m_hasRun = false;
    std::optional<double> m_opening; ///< the energy as the account was opened, less the work before that
    double m_lostBefore = 0;
    double m_work = 0;
    double m_addedInertia = 0; ///< in this frame
};

} // namespace knotwork
