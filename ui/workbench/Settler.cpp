#include "ui/workbench/Settler.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/scene/SceneEdits.h"
#include "core/scene/Spans.h"
#include "ui/workbench/LongWork.h"
#include "ui/workbench/Workbench.h"

#include <QScopedValueRollback>

namespace knotwork {

Settler::Settler(Workbench& workbench) : m_workbench(workbench)
{
    connect(&workbench.document(), &Document::sceneChanged, this, &Settler::followScene);
    connect(&workbench.document(), &Document::viewEdited, this, [this] {
        if (isCurrent() && m_units != m_workbench.scene().view.units) {
            judge();
            changed();
        }
    });
    connect(&workbench.runner(), &SimulationRunner::runningChanged, this, [this] {
        if (!m_workbench.runner().isRunning())
            return;
        setKeepsSettled(false);
        m_hasRun = true;
    });
}

Settler::~Settler()
{
    if (m_job)
        m_job->cancel();
    m_worker.waitForDone();
}

void Settler::followScene(const Repose& repose)
{
    if (m_applying)
        return;
    const Scene& scene = m_workbench.scene();
    if (m_choice && !m_choice->isEmpty() && std::ranges::count(scene.cases, *m_choice, &LoadCase::name) == 0)
        m_choice.reset();
    if (isCurrent() && repose.objects.empty() && !repose.clock) { // new checks need no new solution
        Scene solved = study()->scene;
        std::tie(solved.view, solved.checks, solved.project) =
            std::tie(scene.view, scene.checks, scene.project);
        carryPoses(scene, solved, {});
        if (solved == scene && (scene.checks == study()->scene.checks || !hasSpans(scene))) {
            judge();
            changed();
            return;
        }
    }
    if (!m_stale) {
        m_stale = true;
        if (!m_keepsSettled)
            m_workbench.tell("settle", {});
        changed();
    }
    if (m_keepsSettled)
        solveLater(sceneToSolve());
}

Scene Settler::sceneToSolve() const
{
    Scene scene = m_keepsSettled ? m_workbench.scene() : m_workbench.document().shownScene();
    if (!m_results || m_hasRun)
        return scene;
    for (const SettledNet& shown : m_results->settlement.nets) {
        Object* object = scene.find(shown.object.id);
        if (Net* net = object ? object->as<Net>() : nullptr;
            net && net->pose && net->shape == shown.net().shape &&
            net->pose->positions == shown.net().pose->positions)
            net->pose = study()->scene.find(object->id)->as<Net>()->pose;
    }
    return scene;
}

StudyOptions Settler::options() const
{
    return {.site = study() ? study()->site : nullptr};
}

Settler::Solved Settler::solve(Scene scene, const StudyOptions& options, Progress& progress)
{
    auto study = std::make_shared<const Study>(std::move(scene), options, progress);
    return {study, study->own().converged() ? std::make_shared<const Results>(*study, nullptr) : nullptr};
}

void Settler::tellOfFailure(const Study& study)
{
    m_workbench.tell("settle", study.failures());
    for (const SettledNet& net : study.atRest().nets)
        if (!net.rest.trouble.knots.empty() && !m_waiting)
            m_workbench.selectKnots(
                {net.object.id, std::make_shared<const std::vector<Knot>>(net.rest.trouble.knots)});
}

void Settler::judge()
{
    constexpr int mostFaults = 3; // Results has them all
    m_units = m_workbench.scene().view.units;
    m_findings =
        std::make_shared<const Findings>(*study(), *m_solved.overall, m_workbench.scene().checks, m_units);
    m_workbench.tell("settle", study()->atRest().failingBars() +
                                   (m_findings->faults() + m_findings->gaps).mid(0, mostFaults));
}

void Settler::findResults(const std::shared_ptr<const Situation>& situation)
{
    const CaseResult* chosen = m_choice ? study()->find(*m_choice) : nullptr;
    if (!chosen || !chosen->converged()) {
        m_results = m_solved.overall;
        return;
    }
    CaseResult shown = *chosen;
    shown.shown = situation ? situation : shown.shown;
    m_results = std::make_shared<const Results>(*study(), &shown);
}

void Settler::choose(const std::optional<QString>& name, const std::shared_ptr<const Situation>& situation)
{
    m_choice = name;
    if (isCurrent()) {
        findResults(situation);
        m_workbench.runner().setRunning(false);
        const QScopedValueRollback applying(m_applying, true);
        m_workbench.document().changePoses([&](Scene& scene) { m_results->settlement.pose(scene); });
        m_hasRun = false;
    }
    changed();
}

bool Settler::take(const Solved& solved, bool asEdit)
{
    if (!solved.overall) {
        tellOfFailure(*solved.study);
        return false;
    }
    const bool isFirstEnvelope = solved.study->cases.size() > 1 && (!study() || study()->cases.size() == 1);
    if (isFirstEnvelope) // which shows only in the colours
        m_workbench.document().changeView(
            [](View& view) { view.colouring = std::max(view.colouring, Colouring::Tension); });
    m_solved = solved;
    findResults(nullptr);
    judge();
    for (const SettledNet& net : study()->atRest().nets) {
        if (const std::optional<ThreadNumber> bar = asEdit ? net.failingBar() : std::nullopt) {
            const auto [a, b] = net.threads[*bar].ends;
            m_workbench.selectKnots({net.object.id, std::make_shared<const std::vector<Knot>>(
                                                        std::vector{std::min(a, b), std::max(a, b)})});
        }
    }
    const QScopedValueRollback applying(m_applying, true);
    const auto pose = [&](Scene& scene) { m_results->settlement.pose(scene); };
    if (asEdit)
        m_workbench.edit(Text::tr("Settle"), pose);
    else
        m_workbench.document().changePoses(pose);
    m_stale = m_waiting.has_value();
    m_hasRun = false;
    changed();
    return true;
}

void Settler::divideLongThreads()
{
    if (hasSpans(m_workbench.scene()))
        m_workbench.edit(Text::tr("Divide Long Threads"),
                         [&](Scene& scene) { m_workbench.tell("edit", divideSpans(scene)); });
}

bool Settler::settleNow(QWidget* window)
{
    m_workbench.runner().setRunning(false);
    divideLongThreads();
    Solved solved;
    return runLongWork(window, Text::tr("Settling…"), Cancellable::Yes,
                       [&solved, scene = sceneToSolve(), how = options()](Progress& progress) {
                           solved = solve(scene, how, progress);
                       }) &&
           take(solved, true);
}

void Settler::setKeepsSettled(bool keeps)
{
    if (m_keepsSettled == keeps)
        return;
    m_waiting.reset();
    if (keeps) {
        m_workbench.runner().setRunning(false);
        divideLongThreads();
        solveLater(sceneToSolve());
    } else if (m_job) {
        m_job->cancel();
    }
    m_keepsSettled = keeps;
    changed();
}

void Settler::followPin(const Grab& grab)
{
    if (!m_keepsSettled)
        return;
    Scene scene = sceneToSolve();
    movePins(*scene.find(grab.object), grab.knot, grab.companions, grab.position);
    solveLater(std::move(scene));
}

void Settler::forget()
{
    setKeepsSettled(false);
    m_solved = {};
    m_results = nullptr;
    m_findings = nullptr;
    m_choice.reset();
    changed();
}

void Settler::solveLater(Scene scene)
{
    if (m_job) { // only the newest change waits
        m_waiting = std::move(scene);
        return;
    }
    m_job = std::make_shared<Progress>();
    m_worker.start([this, job = m_job, scene = std::move(scene), how = options()] {
        std::optional<Solved> outcome;
        try {
            outcome = solve(scene, how, *job);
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
