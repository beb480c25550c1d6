#include "core/results/Sag.h"

#include "core/base/Error.h"
#include "core/base/Figures.h"
#include "core/base/Text.h"

namespace knotwork {
namespace {

constexpr double levelEnough = 0.5; ///< the cosine of 60 degrees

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

/// One net's tensions, all in proportion.
class Trials {
public:
    Trials(const Scene& scene, ObjectId id, Progress& progress)
        : m_scene(scene), m_id(id), m_progress(progress)
    {
        Net& net = *m_scene.find(id)->as<Net>();
        constexpr double usualShare = 0.02; // of the breaking load
        if (!net.hasTensions())
            net.tension = usualShare * net.material.cord.strength;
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

    /// Infinite if it does not settle, as when the tension is too low to carry the rope's own weight.
    double sagAt(double tension)
    {
        Scene scene = m_scene;
        scene.find(m_id)->body = netAt(tension);
        const Settlement settlement = settle(scene, m_progress);
        if (!settlement.converged()) {
            failure = settlement.verdict().join('\n');
            return INFINITY;
        }
        return sagOf(
            *std::ranges::find(settlement.nets, m_id, [](const SettledNet& net) { return net.object.id; }));
    }

    double largest = 0;
    double breaking = INFINITY; ///< the same, when the first rope would break
    QString failure;

private:
    Scene m_scene;
    ObjectId m_id;
    Progress& m_progress;
};

struct Trial {
    double tension = 0, sag = INFINITY;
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
    const std::vector<glm::dvec3> built = net.topology->shape.builtPositions<glm::dvec3>();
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
    constexpr double stride = 4;        // by which the tension changes until the answer is bracketed
    constexpr double leastShare = 1e-4; // of the breaking load
    constexpr double tolerance = 1e-3;
    Object& object = *scene.find(net);
    Trials trials(scene, net, progress);
    Trial slack;
    Trial taut{INFINITY, 0};
    for (double tension = std::min(trials.largest, trials.breaking);
         taut.sag < (1 - tolerance) * sag && slack.tension < (1 - tolerance) * taut.tension;) {
        const Trial trial{roundedTo(4, tension), trials.sagAt(roundedTo(4, tension))};
        if (trial.tension <= slack.tension || trial.tension >= taut.tension)
            break;
        (trial.sag > sag ? slack : taut) = trial;
        if (slack.tension == 0)
            tension = std::max(tension / stride, leastShare * trials.breaking);
        else
            tension = std::isfinite(taut.tension) ? nextTension(slack, taut, sag)
                                                  : std::min(stride * tension, trials.breaking);
    }
    if (!std::isfinite(taut.tension) && !std::isfinite(slack.sag))
        throw Error(trials.failure);
    if (!std::isfinite(taut.tension))
        throw Error(
            object.name,
            Text::tr(
                "It sags %1 m even at %2 N, where the rope breaks. Take a stiffer rope, or allow more sag.")
                .arg(formatFigure(slack.sag), formatFigure(slack.tension)));
    object.body = trials.netAt(taut.tension);
    return object.name + ": " +
           Text::tr("At a tension of %1 N it sags %2 m under its loads.")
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
