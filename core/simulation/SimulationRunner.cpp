#include "core/simulation/SimulationRunner.h"

#include "core/base/Error.h"

namespace knotwork {

SimulationRunner::SimulationRunner() : m_worker([this] { work(); })
{
    connect(this, &SimulationRunner::failed, this, [this] { setRunning(false); });
}

SimulationRunner::~SimulationRunner()
{
    post([](Input& input) {
        input.quit = true;
        input.frame->cancel();
    });
    m_worker.join();
}

void SimulationRunner::post(const std::function<void(Input&)>& change)
{
    const std::scoped_lock lock(m_mutex);
    change(m_input);
    m_input.changed = true;
    m_wake.notify_one();
}

void SimulationRunner::setScene(const Scene& scene, const Repose& repose)
{
    post([&](Input& input) {
        input.scene = scene;
        input.repose.include(repose);
        input.revision = ++m_revision;
        // A frame can take seconds. One that is that late gives way to the edit, and the scene's poses stand.
        if (Clock::now() - m_frameStart > std::chrono::milliseconds(500) && m_stepping) {
            input.frame->cancel();
            input.repose = Repose::everything(scene);
        }
    });
}

void SimulationRunner::setGrab(const std::optional<Grab>& grab)
{
    post([&](Input& input) { input.grab = grab; });
}

void SimulationRunner::setRunning(bool running)
{
    if (std::exchange(m_running, running) == running)
        return;
    post([&](Input& input) { input.running = running; });
    runningChanged();
}

void SimulationRunner::step()
{
    setRunning(false);
    post([](Input& input) { ++input.steps; });
}

void SimulationRunner::work()
{
    constexpr auto period = std::chrono::nanoseconds(std::chrono::seconds(1)) / framesPerSecond;
    constexpr std::size_t tracedValues = 2'000'000; // half an hour of a net and a ball
    std::optional<Simulation> simulation;           // none after a failure
    Scene given;                                    // the last, from which it starts again
    std::optional<Frame> reached;                   // the last good frame of that scene
    Clock::time_point due;
    while (true) {
        std::unique_lock lock(m_mutex);
        if (m_input.running)
            m_wake.wait_until(lock, due, [&] { return m_input.quit; });
        else
            m_wake.wait(lock, [&] { return m_input.changed; });
        const Input input = m_input;
        m_input = {.revision = input.revision, .grab = input.grab, .running = input.running};
        const std::shared_ptr<Progress> progress = m_input.frame;
        m_frameStart = Clock::now();
        m_stepping = input.running || input.steps > 0;
        lock.unlock();
        if (input.quit)
            return;

        // Lost time is not made up for: that would freeze a slow machine.
        due = std::max(due, Clock::now() - period / 4) + period;
        try {
            if (input.scene) {
                given = *input.scene;
                reached.reset();
            }
            if (!simulation)
                simulation.emplace(given,
                                   RunOptions{.tracedValues = tracedValues, .tracesQuickEnergy = false});
            simulation->setGrab(
                input.grab); // first, so that a hand that has let go leaves the new pose alone
            if (input.scene)
                simulation->setScene(given, input.repose);
            if (!input.running)
                simulation->placeColliders();
            simulation->step(input.running ? 1 : input.steps, *progress);
            Frame frame = simulation->frame();
            frame.revision = input.revision;
            if (simulation->hasRun())
                frame.record = std::make_shared<const Record>(simulation->record());
            reached = frame;
            publish(std::move(frame));
        } catch (const Cancelled&) {
            continue;
        } catch (const std::exception& exception) {
            simulation.reset();
            if (reached)
                reached->pose(given);
            lock.lock();
            m_input.running = false;
            m_input.changed = m_input.changed || m_stepping; // to show where it starts again
            m_stepping = false;
            lock.unlock();
            failed(describe(exception));
        }
    }
}

void SimulationRunner::publish(Frame frame)
{
    const std::scoped_lock lock(m_mutex);
    m_stepping = false;
    if (std::exchange(m_newest, std::make_shared<const Frame>(std::move(frame))))
        return; // the frame that this replaces is announced already
    QMetaObject::invokeMethod(
        this,
        [this] {
            {
                const std::scoped_lock taking(m_mutex);
                m_shown = std::exchange(m_newest, nullptr);
            }
            frameReady();
        },
        Qt::QueuedConnection);
}

} // namespace knotwork
