#pragma once

#include "core/simulation/Simulation.h"

#include <QObject>
#include <condition_variable>
#include <thread>

namespace knotwork {

/// Runs a Simulation on a worker at 60 frames a second, or in slow motion if the machine cannot keep up.
/// No call waits for the worker, and paused it sleeps.
class SimulationRunner : public QObject {
    Q_OBJECT

public:
    SimulationRunner();
    ~SimulationRunner() override;

    void setScene(const Scene& scene, const Repose& repose);
    void setGrab(const std::optional<Grab>& grab);
    void setRunning(bool running);
    void step();

    [[nodiscard]] bool isRunning() const { return m_running; }
    /// The newest frame that has been announced. Never null.
    [[nodiscard]] const std::shared_ptr<const Frame>& frame() const { return m_shown; }
    /// Whether frame() was computed with the last scene given.
    [[nodiscard]] bool isUpToDate() const { return m_shown->revision == m_revision; }

signals:
    void frameReady();
    void runningChanged();
    /// It has paused, and goes back to the last scene given. Until it has a frame of that, the last one
    /// stays.
    void failed(const QString& message);

private:
    using Clock = std::chrono::steady_clock;

    /// What has come in since the worker last looked. Newer input replaces older, so work never piles up.
    struct Input {
        std::optional<Scene> scene;
        Repose repose;
        std::uint64_t revision = 0;
        std::optional<Grab> grab;
        int steps = 0;
        bool running = false;
        bool changed = false;
        bool quit = false;
        std::shared_ptr<Progress> frame =
            std::make_shared<Progress>(); ///< of the frame that took the last input
    };

    void post(const std::function<void(Input&)>& change);
    void work();
    void publish(Frame frame);

    bool m_running = false;
    std::uint64_t m_revision = 0;
    std::shared_ptr<const Frame> m_shown = std::make_shared<const Frame>();

    std::mutex m_mutex; ///< guards what follows
    std::condition_variable m_wake;
    Input m_input;
    Clock::time_point m_frameStart;
    bool m_stepping = false;
    std::shared_ptr<const Frame> m_newest;
    std::thread m_worker;
};

} // namespace knotwork
