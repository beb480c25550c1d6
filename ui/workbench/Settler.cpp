#include "ui/workbench/Settler.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/scene/SceneEdits.h"
#include "ui/workbench/LongWork.h"
#include "ui/workbench/Workbench.h"

#include <QScopedValueRollback>

namespace knotwork {

Settler::Settler(Workbench& workbench) : m_workbench(workbench)
{
    connect(&workbench.document(), &Document::sceneChanged, this, [this] {
        if (m_applying)
            return;
        if (!std::exchange(m_stale, true))
            changed();
        if (m_keepsSettled)
            solveLater(m_workbench.scene());
    });
    connect(&workbench.runner(), &SimulationRunner::runningChanged, this, [this] {
        if (m_workbench.runner().isRunning())
            setKeepsSettled(false);
    });
}

Settler::~Settler()
{
    if (m_job)
        m_job->cancel();
    m_worker.waitForDone();
}

Settler::Outcome Settler::solve(const Scene& scene, Progress& progress)
{
    Settlement settlement = settle(scene, progress);
    if (!settlement.converged() || settlement.nets.empty())
        return {.failed = std::move(settlement)};
    return {.results = std::make_shared<const Results>(std::move(settlement))};
}

bool Settler::take(const Outcome& outcome, bool asEdit)
{
    if (!outcome.results) {
        m_workbench.noticeShown({"settle", outcome.failed.verdict().join('\n')});
        for (const SettledNet& net : outcome.failed.nets)
            if (!net.rest.trouble.knots.empty() && !m_waiting)
                m_workbench.selectKnots(
                    {net.object.id, std::make_shared<const std::vector<Knot>>(net.rest.trouble.knots)});
        return false;
    }
    m_workbench.tell("settle", outcome.results->settlement.failingBars());
    for (const SettledNet& net : outcome.results->settlement.nets) {
        if (const std::optional<ThreadNumber> bar = asEdit ? net.failingBar() : std::nullopt) {
            const auto [a, b] = net.threads[*bar].ends;
            m_workbench.selectKnots({net.object.id, std::make_shared<const std::vector<Knot>>(
                                                        std::vector{std::min(a, b), std::max(a, b)})});
        }
    }
    const QScopedValueRollback applying(m_applying, true);
    const auto pose = [&](Scene& scene) { outcome.results->settlement.pose(scene); };
    if (asEdit)
        m_workbench.edit(Text::tr("Settle"), pose);
    else
        m_workbench.document().changePoses(pose);
    m_results = outcome.results;
    m_stale = m_waiting.has_value();
    changed();
    return true;
}

bool Settler::settleNow(QWidget* window)
{
    m_workbench.runner().setRunning(false);
    const Scene scene = m_workbench.document().shownScene();
    Outcome outcome;
    return runLongWork(window, Text::tr("Settling…"), Cancellable::Yes,
                       [&](Progress& progress) { outcome = solve(scene, progress); }) &&
           take(outcome, true);
}

void Settler::setKeepsSettled(bool keeps)
{
    if (std::exchange(m_keepsSettled, keeps) == keeps)
        return;
    m_waiting.reset();
    if (keeps) {
        m_workbench.runner().setRunning(false);
        solveLater(m_workbench.document().shownScene());
    } else if (m_job) {
        m_job->cancel();
    }
    changed();
}

void Settler::followPin(const Grab& grab)
{
    if (!m_keepsSettled)
        return;
    Scene scene = m_workbench.scene();
    movePins(*scene.find(grab.object), grab.knot, grab.companions, grab.position);
    solveLater(std::move(scene));
}

void Settler::forget()
{
    setKeepsSettled(false);
    m_results = nullptr;
    changed();
}

void Settler::solveLater(Scene scene)
{
    if (m_job) { // only the newest change waits
        m_waiting = std::move(scene);
        return;
    }
    m_job = std::make_shared<Progress>();
    m_worker.start([this, job = m_job, scene = std::move(scene)] {
        std::optional<Outcome> outcome;
        try {
            outcome = solve(scene, *job);
        } catch (const std::exception& exception) {
            if (!job->isCancelled())
                m_workbench.noticeShown({"settle", describe(exception)});
        }
        QMetaObject::invokeMethod(this, [this, outcome] {
            if (!std::exchange(m_job, nullptr)->isCancelled() && outcome)
                take(*outcome, false);
            if (std::optional<Scene> next = std::exchange(m_waiting, std::nullopt))
                solveLater(std::move(*next));
        });
    });
}

} // namespace knotwork
