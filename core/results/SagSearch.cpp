#include "core/results/SagSearch.h"

#include "core/base/Error.h"
#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/physics/structure/RingRun.h"
#include "core/results/Study.h"

#include <ranges>

namespace knotwork {
namespace {

/// The net as built, with each rider held in the middle of its rope, where it hangs lowest. Nothing if it has
/// none. A rider is a ring and what hangs from it alone.
std::optional<Net> withRidersHalfWay(const Object& object)
{
    constexpr double holding = 10; // a friction
    Net net = *object.as<Net>();
    if (net.rings.empty())
        return std::nullopt;
    spellOut(net);
    net.setPins(net.pins());
    Graph graph = *net.shape.graph;
    const Structure structure = net.structure(std::make_shared<const Topology>(net.shape));
    const std::vector<Hold> pins = net.holds(object.position);
    const auto pinned = pins | std::views::transform(&Hold::knot) | std::ranges::to<std::vector>();
    const auto rings = net.rings | std::views::transform(&Ring::knot) | std::ranges::to<std::vector>();
    const auto parts = ridingParts(graph.knots.size(), graph.threads, pinned, rings);
    bool hasRiders = false;
    for (const RingRun& run : ringRuns({structure, net.cuts, pins, net.shape.graph->knots})) {
        const std::size_t leg =
            std::ranges::upper_bound(run.marks, run.marks.back() / 2) - run.marks.begin() - 1;
        const glm::dvec3 middle =
            glm::mix(graph.knots[run.knots[leg]], graph.knots[run.knots[leg + 1]],
                     (run.marks.back() / 2 - run.marks[leg]) / (run.marks[leg + 1] - run.marks[leg]));
        for (const RingRun::Rider& rider : run.riders) {
            if (!parts.contains(rider.knot))
                continue;
            const glm::dvec3 shift = middle - graph.knots[rider.knot];
            for (const Knot knot : parts.at(rider.knot))
                graph.knots[knot] += shift;
            net.rings[rider.ring] = {rider.knot, run.threads[leg], holding};
            hasRiders = true;
        }
    }
    graph.bounds = net.shape.graph->bounds; // which keeps the origin, and so the lengths that are remembered
    net.shape.graph = std::make_shared<const Graph>(std::move(graph));
    net.pose = nullptr;
    return hasRiders ? std::optional(net) : std::nullopt;
}

struct Trial {
    double tension = 0;
    double sag = INFINITY; ///< infinite if it does not settle
    double usage = 0;
    QString failure;
};

/// One net's tensions, all in proportion.
class Trials {
public:
    Trials(const Scene& scene, ObjectId id, Progress& progress)
        : m_scene(scene),
          m_id(id),
          m_site(std::make_shared<const Site>(scene, Site::Of::AllThatIsFixed)),
          m_progress(progress)
    {
        std::erase_if(m_scene.cases, [](const LoadCase& each) { return each.drop.has_value(); });
        Net& net = *m_scene.find(id)->as<Net>();
        if (!net.hasTensions())
            net.tension = net.material.cord.usualTension();
        for (std::uint32_t group = 0; group <= net.groups.size(); ++group)
            largest = std::max(largest, net.tensionOf(group).value_or(0));
        for (std::uint32_t group = 0; group <= net.groups.size(); ++group)
            if (const std::optional<double> tension = net.tensionOf(group))
                breaking = std::min(breaking, largest * net.cordOf(group).strength / *tension);
        // Netting that is slacker than hand-tight bellies under its own weight, and is no longer a flat
        // panel.
        constexpr std::int64_t threadsOfNetting = 200;
        const bool isLoaded = !net.loads.empty() || !m_scene.cases.empty();
        slackest =
            roundedTo(2, breaking * (isLoaded && net.shape.threadCount() > threadsOfNetting ? 0.01 : 1e-4));
    }

    /// With the largest of them at this.
    [[nodiscard]] Net netAt(double tension) const
    {
        Net net = *m_scene.find(m_id)->as<Net>();
        const auto scale = [&](std::optional<double>& each) {
            if (each)
                each = std::max(*each == largest ? tension : *each * tension / largest, 1e-3);
        };
        scale(net.tension);
        for (ThreadGroup& group : net.groups)
            scale(group.tension);
        return net;
    }

    [[nodiscard]] Trial at(double tension) const
    {
        Scene scene = m_scene;
        Object& object = *scene.find(m_id);
        object.body = netAt(tension);
        if (const std::optional<Net> halfWay = withRidersHalfWay(object))
            object.body = *halfWay;
        const Study study(scene, {.site = m_site, .wantsDeflection = false}, m_progress);
        if (!study.converged())
            return {.tension = tension, .failure = study.failures().join('\n')};
        const NetEnvelope& net = *std::ranges::find(study.envelope.nets, m_id, &NetEnvelope::id);
        return {tension, net[Criterion::Sag].value,
                std::max(net[Criterion::Rope].value, net[Criterion::Bar].value)};
    }

    double largest = 0;
    double breaking = INFINITY; ///< the same, when the first rope would break
    double slackest = 0;        ///< the least that is tried

private:
    Scene m_scene;
    ObjectId m_id;
    std::shared_ptr<const Site> m_site;
    Progress& m_progress;
};

/// Sag goes roughly as a power of the tension.
double nextTension(const Trial& slack, const Trial& taut, double sag)
{
    constexpr double margin = 0.05; // of the bracket, so that both of its ends move
    const double share = std::isfinite(slack.sag) && taut.sag > 0
                             ? std::log(slack.sag / sag) / std::log(slack.sag / taut.sag)
                             : 0.5;
    return slack.tension * std::pow(taut.tension / slack.tension, std::clamp(share, margin, 1 - margin));
}

} // namespace

QString tensionForSag(Scene& scene, ObjectId net, double sag, Progress& progress)
{
    constexpr double stride = 4; // by which the tension changes until the answer is bracketed
    constexpr double tolerance = 1e-3;
    Object& object = *scene.find(net);
    const Trials trials(scene, net, progress);
    Trial slack;
    Trial taut{INFINITY, 0};
    for (double tension = std::clamp(trials.largest, trials.slackest, trials.breaking);
         taut.sag < (1 - tolerance) * sag && slack.tension < (1 - tolerance) * taut.tension;) {
        Trial trial = trials.at(roundedTo(4, tension));
        if (trial.tension <= slack.tension || trial.tension >= taut.tension)
            break;
        // What fails where less tension did not is too taut. Otherwise it cannot carry its own weight.
        if (!trial.failure.isEmpty() && std::isfinite(slack.sag))
            trial.sag = 0;
        (trial.sag > sag ? slack : taut) = trial;
        if (slack.tension == 0)
            tension = std::max(tension / stride, trials.slackest);
        else
            tension = std::isfinite(taut.tension) ? nextTension(slack, taut, sag)
                                                  : std::min(stride * tension, trials.breaking);
    }
    if (!std::isfinite(taut.tension) && !slack.failure.isEmpty())
        throw Error(slack.failure);
    if (!std::isfinite(taut.tension) || !taut.failure.isEmpty() || taut.usage > 1)
        throw Error(
            object.name,
            Text::tr(
                "No tension that it can bear keeps its sag within %1 m. Take stiffer or stronger rope, or allow more sag.")
                .arg(formatFigure(sag)));
    object.body = trials.netAt(taut.tension);
    return object.name + ": " +
           (withRidersHalfWay(object)
                ? Text::tr("At a tension of %1 N it sags %2 m with its riders half way along.")
                : (scene.cases.empty() ? Text::tr("At a tension of %1 N it sags %2 m under its loads.")
                                       : Text::tr("At a tension of %1 N it sags %2 m in its worst case.")))
               .arg(formatFigure(taut.tension, 4), formatFigure(taut.sag)) +
           (slack.tension == 0 && taut.sag < (1 - tolerance) * sag
                ? ' ' + Text::tr("It needs no more, and less would leave it slack.")
                : QString());
}

Parameter sagRow(double& sag)
{
    return {.key = "sag",
            .field = &sag,
            .label = Text::tr("Largest sag"),
            .help = Text::tr("How far a net may hang below the chord or the surface between its supports."),
            .range = {1e-4, 1e4},
            .unit = "m"};
}

} // namespace knotwork
