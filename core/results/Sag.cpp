#include "core/results/Sag.h"

#include "core/base/Error.h"
#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/physics/statics/StiffnessMatrix.h"
#include "core/physics/structure/RingRun.h"

namespace knotwork {
namespace {

constexpr double levelEnough = 0.7; ///< the cosine of 45 degrees

/// The plane that the threads at a knot were built in, by least squares.
struct Slope {
    void add(const glm::dvec3& direction)
    {
        const glm::dvec2 level(direction.x, direction.z);
        if (!(glm::length(level) > levelEnough))
            return;
        spread += glm::outerProduct(level, level);
        rise += direction.y * level;
    }
    [[nodiscard]] bool isKnown() const { return spread != glm::dmat2(0); }
    /// How far a move from the knot ends below it. Across a single line, it is level.
    [[nodiscard]] double dropOf(const glm::dvec3& move) const
    {
        constexpr double acrossLine = 1e-4;
        return glm::dot(glm::inverse(spread + glm::dmat2(acrossLine)) * rise, {move.x, move.z}) - move.y;
    }

    glm::dmat2 spread{0};
    glm::dvec2 rise{0};
};

/// As built, but carried along by the pins that have been moved, as a soap film would be.
std::vector<glm::dvec3> unsaggedShape(const SettledNet& net)
{
    std::vector<glm::dvec3> places = net.topology->shape.builtPositions<glm::dvec3>();
    const double spacing = net.topology->shape.typicalSpacing();
    std::vector<bool> isFree(places.size(), true);
    std::vector<glm::dvec3> shifts(places.size(), glm::dvec3(0));
    for (const Load& anchor : net.rest.anchors) {
        isFree[anchor.knot] = false;
        shifts[anchor.knot] = net.rest.positions[anchor.knot] - places[anchor.knot];
    }
    constexpr double rounding = 1e-6; // of the spacing
    if (std::ranges::all_of(shifts,
                            [&](const glm::dvec3& shift) { return glm::length(shift) < rounding * spacing; }))
        return places;

    const auto pieces =
        piecesOf(net.topology->intactThreads(net.severed), net.topology->threads, net.rest.seats);
    std::vector<Thread> links(pieces.size());
    std::ranges::transform(pieces, links.begin(), &std::pair<Thread, ThreadNumber>::first);
    StiffnessMatrix matrix(isFree, links);
    std::ranges::fill(matrix.ofKnots, glm::dmat3(rounding * rounding / spacing)); // for parts without pins
    std::vector<glm::dvec3> pulls(places.size(), glm::dvec3(0));
    for (std::size_t i = 0; i < links.size(); ++i) {
        const auto [a, b] = links[i];
        const double stiffness =
            1 / (glm::distance(net.rest.positions[a], net.rest.positions[b]) + 1e-3 * spacing);
        matrix.ofKnots[a] += glm::dmat3(stiffness);
        matrix.ofKnots[b] += glm::dmat3(stiffness);
        matrix.ofLinks[i] = glm::dmat3(-stiffness);
        pulls[a] += stiffness * shifts[b];
        pulls[b] += stiffness * shifts[a];
    }
    const std::vector<glm::dvec3> moves =
        matrix.factorise() ? matrix.solve(pulls) : std::vector(places.size(), glm::dvec3(0));
    for (Knot knot = 0; knot < places.size(); ++knot)
        places[knot] += shifts[knot] + moves[knot];
    return places;
}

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
    const Adjacency adjacency(graph.knots.size(), graph.threads);
    std::vector<int> holders(graph.knots.size());
    for (const Hold& pin : pins)
        ++holders[pin.knot];
    for (const Ring& ring : net.rings)
        ++holders[ring.knot];
    std::vector<bool> seen(graph.knots.size());
    bool hasRiders = false;
    for (const RingRun& run : ringRuns({structure, net.cuts, pins, net.shape.graph->knots})) {
        const std::size_t leg =
            std::ranges::upper_bound(run.marks, run.marks.back() / 2) - run.marks.begin() - 1;
        const glm::dvec3 middle =
            glm::mix(graph.knots[run.knots[leg]], graph.knots[run.knots[leg + 1]],
                     (run.marks.back() / 2 - run.marks[leg]) / (run.marks[leg + 1] - run.marks[leg]));
        for (const RingRun::Rider& rider : run.riders) {
            const std::vector<Knot> part =
                seen[rider.knot] ? std::vector<Knot>() : adjacency.spread(rider.knot, seen);
            if (std::transform_reduce(part.begin(), part.end(), 0, std::plus(),
                                      [&](Knot knot) { return holders[knot]; }) != 1)
                continue;
            const glm::dvec3 shift = middle - graph.knots[rider.knot];
            for (const Knot knot : part)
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
        : m_scene(scene), m_id(id), m_progress(progress)
    {
        Net& net = *m_scene.find(id)->as<Net>();
        if (!net.hasTensions())
            net.tension = net.material.cord.usualTension();
        for (std::uint32_t group = 0; group <= net.groups.size(); ++group)
            largest = std::max(largest, net.tensionOf(group).value_or(0));
        for (std::uint32_t group = 0; group <= net.groups.size(); ++group)
            if (const std::optional<double> tension = net.tensionOf(group))
                breaking = std::min(breaking, largest * net.cordOf(group).strength / *tension);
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
        const Settlement settlement = settle(scene, m_progress);
        if (!settlement.converged())
            return {.tension = tension, .failure = settlement.verdict().join('\n')};
        const SettledNet& net =
            *std::ranges::find(settlement.nets, m_id, [](const SettledNet& each) { return each.object.id; });
        const std::vector<double> usages = net.usages();
        return {tension, sagOf(net), usages.empty() ? 0 : std::ranges::max(usages)};
    }

    double largest = 0;
    double breaking = INFINITY; ///< the same, when the first rope would break

private:
    Scene m_scene;
    ObjectId m_id;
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

double sagOf(const SettledNet& net)
{
    const std::vector<glm::dvec3> built = unsaggedShape(net);
    const auto directionOf = [&](ThreadNumber thread) {
        return glm::normalize(built[net.threads[thread].ends.b] - built[net.threads[thread].ends.a]);
    };
    std::vector<Slope> slopes(built.size());
    for (const ThreadNumber thread : net.topology->intactThreads(net.severed))
        for (const Knot end : {net.threads[thread].ends.a, net.threads[thread].ends.b})
            slopes[end].add(directionOf(thread));
    double sag = 0;
    for (const RingSeat& seat : net.rest.seats) {
        Slope slope;
        slope.add(directionOf(seat.thread));
        if (slope.isKnown())
            sag = std::max(
                sag, slope.dropOf(net.rest.positions[seat.knot] - built[net.threads[seat.thread].ends.a]));
    }
    for (Knot knot = 0; knot < built.size(); ++knot)
        if (slopes[knot].isKnown())
            sag = std::max(sag, slopes[knot].dropOf(net.rest.positions[knot] - built[knot]));
    return sag;
}

QString tensionForSag(Scene& scene, ObjectId net, double sag, Progress& progress)
{
    constexpr double stride = 4;      // by which the tension changes until the answer is bracketed
    constexpr double slackest = 1e-4; // of the breaking load
    constexpr double tolerance = 1e-3;
    Object& object = *scene.find(net);
    const Trials trials(scene, net, progress);
    Trial slack;
    Trial taut{INFINITY, 0};
    for (double tension = std::min(trials.largest, trials.breaking);
         taut.sag < (1 - tolerance) * sag && slack.tension < (1 - tolerance) * taut.tension;) {
        Trial trial = trials.at(roundedTo(4, tension));
        if (trial.tension <= slack.tension || trial.tension >= taut.tension)
            break;
        // What fails where less tension did not is too taut. Otherwise it cannot carry its own weight.
        if (!trial.failure.isEmpty() && std::isfinite(slack.sag))
            trial.sag = 0;
        (trial.sag > sag ? slack : taut) = trial;
        if (slack.tension == 0)
            tension = std::max(tension / stride, slackest * trials.breaking);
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
                : Text::tr("At a tension of %1 N it sags %2 m under its loads."))
               .arg(formatFigure(taut.tension, 4), formatFigure(taut.sag));
}

Parameter sagRow(double& sag)
{
    return {.key = "sag",
            .field = &sag,
            .label = Text::tr("Largest sag"),
            .help = Text::tr("How far the net may hang below where it is built, under its loads."),
            .range = {1e-4, 1e4},
            .unit = "m"};
}

} // namespace knotwork
