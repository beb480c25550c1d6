#include "core/scene/Seams.h"

#include "core/base/Limits.h"
#include "core/base/Sorted.h"
#include "core/base/Text.h"
#include "core/geometry/ShapeChange.h"
#include "core/scene/NetEdits.h"
#include "core/scene/TieEdits.h"

#include <set>

namespace knotwork {
namespace {

/// The knots of an edge, and how far along it each is built.
struct MarkedEdge {
    MarkedEdge(const Shape& shape, std::vector<Knot> inOrder) : knots(std::move(inOrder)), marks(knots.size())
    {
        for (std::size_t i = 1; i < knots.size(); ++i)
            marks[i] = marks[i - 1] +
                       glm::distance(shape.builtPosition(knots[i - 1]), shape.builtPosition(knots[i]));
    }

    /// The knot nearest to a share of its length.
    [[nodiscard]] Knot at(double share) const
    {
        const double mark = share * marks.back();
        const std::size_t after =
            std::ranges::lower_bound(marks.begin() + 1, marks.end() - 1, mark) - marks.begin();
        return knots[marks[after] - mark < mark - marks[after - 1] ? after : after - 1];
    }

    std::vector<Knot> knots;
    std::vector<double> marks;
};

/// Each net's is found once.
class Borders {
public:
    const Border& of(const Object& net)
    {
        return m_known.try_emplace(net.id, net.as<Net>()->shape).first->second;
    }
    MarkedEdge along(const Object& net, const Edge& edge)
    {
        return {net.as<Net>()->shape, of(net).knotsAlong(edge)};
    }

private:
    std::map<ObjectId, Border> m_known;
};

std::set<Knot> fixedKnots(const Object& net)
{
    std::set<Knot> knots;
    for (const Pin& pin : net.as<Net>()->pins())
        if (!pin.on && pin.slides.empty())
            knots.insert(pin.knot);
    return knots;
}

Edge edgeAlong(std::span<const Knot> knots)
{
    return {knots.front(), knots[(knots.size() + 1) / 3], knots.back()};
}

Edge carried(const Edge& edge, const Object& before, const Object& after, Borders& borders)
{
    const Shape& old = before.as<Net>()->shape;
    const Shape& now = after.as<Net>()->shape;
    if (old.unturned() == now.unturned() || borders.of(after).isEmpty())
        return edge;
    const ShapeChange change(old, now);
    const auto follow = [&](Knot knot) {
        return borders.of(after).nearestTo(sameKnot(before, knot, after).value_or(change.knot(knot)));
    };
    const Edge moved{follow(edge.first), follow(edge.via), follow(edge.last)};
    return moved.via == moved.first ? borders.of(after).between(moved.first, moved.last).value_or(moved)
                                    : moved;
}

/// The ends of the seams between two nets, as a knot of each. Throws if one of them joins these two edges.
std::set<std::pair<Knot, Knot>> joinedEnds(const Scene& scene, const std::array<ObjectId, 2>& nets,
                                           const std::array<std::vector<Knot>, 2>& edges, Borders& borders)
{
    const auto [net, other] = nets;
    const auto isRun = [&](ObjectId owner, const Edge& run, ObjectId id, const std::vector<Knot>& wanted) {
        return owner == id && sortedSet(borders.of(*scene.find(id)).knotsAlong(run)) == sortedSet(wanted);
    };
    std::set<std::pair<Knot, Knot>> joined;
    for (const auto& [from, to] : {std::pair{net, other}, {other, net}}) {
        for (const Seam& seam : scene.find(from)->as<Net>()->seams) {
            if (seam.on != to)
                continue;
            if ((isRun(from, seam.edge, net, edges[0]) && isRun(to, seam.to, other, edges[1])) ||
                (isRun(from, seam.edge, other, edges[1]) && isRun(to, seam.to, net, edges[0])))
                throw Error(Text::tr("These edges are sewn together already."));
            for (const auto& [mine, theirs] :
                 {std::pair{seam.edge.first, seam.to.first}, {seam.edge.last, seam.to.last}}) {
                if (from == net)
                    joined.emplace(mine, theirs);
                if (to == net)
                    joined.emplace(theirs, mine);
            }
        }
    }
    return joined;
}

/// Knots that were stitched lie in one place, where contacts cannot tell their sides. Each goes back into its
/// cloth.
void withdraw(Net& net, const std::set<Knot>& knots)
{
    constexpr double withdrawal = 0.25; // of a mesh
    const Topology topology(net.shape);
    const Adjacency adjacency(net.shape.knotCount(), topology.threads);
    Pose pose = *net.pose;
    for (const Knot knot : knots) {
        glm::dvec4 inwards(0); // and the number of ways in that sum
        for (const ThreadNumber thread : adjacency.at(knot))
            if (const Knot next = topology.threads[thread].other(knot); !knots.contains(next))
                inwards += glm::dvec4(net.pose->place(next) - net.pose->place(knot), 1);
        if (inwards.w > 0)
            pose.setPlace(knot, pose.place(knot) + withdrawal / inwards.w * glm::dvec3(inwards));
    }
    net.pose = std::make_shared<const Pose>(std::move(pose));
}

void partUnpicked(const Scene& before, Scene& after)
{
    std::map<ObjectId, std::set<Knot>> freed;
    for (const Object& object : before.objects) {
        const Object* now = after.find(object.id);
        if (!object.as<Net>() || !now || now->as<Net>()->seams.size() >= object.as<Net>()->seams.size())
            continue;
        const std::vector<Stitch> kept = stitchesOf(*now, after);
        for (const Stitch& stitch : stitchesOf(object, before)) {
            const Object* other = before.find(stitch.to.object);
            const bool isClosed =
                glm::distance(knotPosition(object, stitch.knot), knotPosition(*other, *stitch.to.knot)) <
                closedGap * object.as<Net>()->shape.typicalSpacing();
            if (isClosed && after.find(other->id) && !std::ranges::contains(kept, stitch)) {
                freed[object.id].insert(stitch.knot);
                freed[other->id].insert(*stitch.to.knot);
            }
        }
    }
    for (const auto& [id, knots] : freed)
        if (Net& net = *after.find(id)->as<Net>(); net.pose && net.shape == before.find(id)->as<Net>()->shape)
            withdraw(net, knots);
}

} // namespace

std::vector<Stitch> stitchesOf(const Object& net, const Scene& scene)
{
    std::vector<Stitch> stitches;
    Borders borders;
    for (const Seam& seam : net.as<Net>()->seams) {
        const Object* other = scene.find(seam.on);
        if (!other) // it is being run by itself
            continue;
        const std::array runs{borders.along(net, seam.edge), borders.along(*other, seam.to)};
        const std::array fixed{fixedKnots(net), fixedKnots(*other)};
        const std::size_t shorter = runs[0].marks.back() <= runs[1].marks.back() ? 0 : 1;
        std::set<Knot> taken;
        for (const double mark : runs.at(shorter).marks) {
            const double share = mark / runs.at(shorter).marks.back();
            const std::array knots{runs[0].at(share), runs[1].at(share)};
            const bool canMeet = !fixed[0].contains(knots[0]) || !fixed[1].contains(knots[1]);
            if (canMeet && (other != &net || knots[0] != knots[1]) &&
                taken.insert(knots.at(1 - shorter)).second)
                stitches.push_back({knots[0], {seam.on, knots[1]}});
        }
    }
    return stitches;
}

bool isSewnToOthers(const Object& net, const Scene& scene)
{
    return std::ranges::any_of(scene.objects, [&](const Object& object) {
        return object.as<Net>() && std::ranges::any_of(object.as<Net>()->seams, [&](const Seam& seam) {
                   return (object.id == net.id) != (seam.on == net.id);
               });
    });
}

void sew(Scene& scene, ObjectId net, const Edge& edge, ObjectId other, const Edge& otherEdge)
{
    constexpr int samples = 16;
    Borders borders;
    const Object& second = *scene.find(other);
    const MarkedEdge own = borders.along(*scene.find(net), edge);
    std::vector<Knot> knots = borders.of(second).knotsAlong(otherEdge);
    if (own.knots.empty() || knots.empty())
        throw Error(Text::tr("This net has no edge to sew."));
    if (net == other && sortedSet(knots) == sortedSet(own.knots))
        throw Error(Text::tr("An edge cannot be sewn to itself."));
    const std::set<std::pair<Knot, Knot>> joined =
        joinedEnds(scene, {net, other}, {own.knots, knots}, borders);
    std::pair<bool, double> least{true, INFINITY}; // whether it follows no earlier seam, and its travel
    Edge best = otherEdge;
    const std::size_t starts = otherEdge.first == otherEdge.last ? knots.size() - 1 : 1;
    for (std::size_t way = 0; way < 2 * starts; ++way) {
        const MarkedEdge run(second.as<Net>()->shape, knots);
        double travel = 0; // squared, so that edges which lie in one line still tell the two ways apart
        for (int i = 0; i <= samples; ++i) {
            const double share = static_cast<double>(i) / samples;
            const glm::dvec3 gap =
                knotPosition(*scene.find(net), own.at(share)) - knotPosition(second, run.at(share));
            travel += glm::dot(gap, gap);
        }
        const bool follows = joined.contains({own.knots.front(), knots.front()}) ||
                             joined.contains({own.knots.back(), knots.back()});
        if (const std::pair rank(!follows, travel); rank < least)
            std::tie(least, best) = std::pair(rank, edgeAlong(knots));
        if (way + 1 == starts) {
            std::ranges::reverse(knots);
        } else { // round a loop, it may start anywhere
            knots.erase(knots.begin());
            knots.push_back(knots.front());
        }
    }
    scene.find(net)->as<Net>()->seams.push_back({edge, other, best});
}

void unpick(Scene& scene, ObjectId net, std::span<const Knot> knots)
{
    const Border border(scene.find(net)->as<Net>()->shape);
    const auto isChosen = [&](ObjectId owner, const Edge& edge) {
        const auto isGiven = [&](Knot knot) { return std::ranges::binary_search(knots, knot); };
        return owner == net && std::ranges::count_if(sortedSet(border.knotsAlong(edge)), isGiven) >=
                                   std::min<std::ptrdiff_t>(std::ssize(knots), 2);
    };
    std::size_t removed = 0;
    for (Object& object : scene.objects)
        if (Net* each = object.as<Net>())
            removed += std::erase_if(each->seams, [&](const Seam& seam) {
                return isChosen(object.id, seam.edge) || isChosen(seam.on, seam.to);
            });
    if (removed == 0)
        throw Error(Text::tr("No seam runs along the selected knots."));
}

bool hasSeams(const Scene& scene, ObjectId net)
{
    const Object* object = scene.find(net);
    return object && object->as<Net>() &&
           (!object->as<Net>()->seams.empty() || isSewnToOthers(*object, scene));
}

void keepSeams(const Scene& before, Scene& after)
{
    Borders borders;
    for (Object& object : after.objects) {
        Net* net = object.as<Net>();
        const Object* earlier = net ? before.find(object.id) : nullptr;
        if (net)
            std::erase_if(net->seams, [&](const Seam& seam) { return !after.find(seam.on); });
        for (Seam& seam : earlier ? std::span(net->seams) : std::span<Seam>())
            if (std::ranges::count(earlier->as<Net>()->seams, seam) > 0)
                seam = {carried(seam.edge, *earlier, object, borders), seam.on,
                        carried(seam.to, *before.find(seam.on), *after.find(seam.on), borders)};
    }
    partUnpicked(before, after);
}

void validateSeams(const Object& net, const Scene& scene, const QString& place)
{
    const std::vector<Seam>& seams = net.as<Net>()->seams;
    if (seams.size() > limits::seams)
        throw Error(place + ".seams", Text::tr("A net can have at most %1 seams.").arg(limits::seams));
    Borders borders;
    for (std::size_t i = 0; i < seams.size(); ++i) {
        for (const auto& [owner, edge] :
             {std::pair{&net, seams[i].edge}, {scene.find(seams[i].on), seams[i].to}})
            if (!owner || !owner->as<Net>() || borders.of(*owner).knotsAlong(edge).empty())
                throw Error(
                    place + QString(".seams[%1]").arg(i),
                    Text::tr(
                        "A seam needs an edge of a net with faces, and the knots %1, %2 and %3 do not lie along one.")
                        .arg(edge.first)
                        .arg(edge.via)
                        .arg(edge.last));
    }
}

} // namespace knotwork
