#include "core/results/Report.h"

#include "core/io/SceneFiles.h"
#include "core/results/RunSummary.h"
#include "core/simulation/CutNet.h"
#include "core/simulation/Simulation.h"

namespace knotwork {
namespace {

OrderedJson reportBounds(const Bounds& bounds)
{
    return bounds.isEmpty() ? OrderedJson() : OrderedJson::array({toJson(bounds.min), toJson(bounds.max)});
}

template <class Point>
OrderedJson reportPoints(const std::vector<Point>& points, const glm::dvec3& origin)
{
    return rowsToJson(points.size(), [&](std::size_t i) {
        const glm::dvec3 point = origin + glm::dvec3(points[i]);
        return JsonRow{{point.x, point.y, point.z}, 3};
    });
}

/// A moving net in the form of a settled one.
SettledNet snapshotOf(const Object& object, const NetFrame& frame, const Scene& scene, bool withLengths)
{
    SettledNet net{object, frame.topology};
    if (Progress unwatched; withLengths) // the run has found them already
        net.threads = CutNet::of(net.net(), frame.topology, CutNet::Setting::of(object, scene), unwatched)
                          .structure->springs;
    net.takePose(frame);
    return net;
}

} // namespace

OrderedJson reportNet(const SettledNet& net, bool full)
{
    const std::vector<ThreadNumber> intact = net.topology->intactThreads(net.severed);
    const glm::dvec3 origin = net.object.position + net.net().shape.origin();
    double largest = 0;
    for (const ThreadNumber thread : intact)
        largest = std::max(largest, net.rest.tensions[thread]);
    OrderedJson report{
        {"name", toJson(net.object.name)},
        {"knotCount", net.rest.positions.size()},
        {"threadCount", intact.size()},
        {"lowest",
         origin.y + std::ranges::min(net.rest.positions, {}, [](const glm::dvec3& p) { return p.y; }).y},
        {"maxTension", toJson(largest)},
        {"torn", net.net().pose ? net.net().pose->torn.size() : 0}};
    if (const std::optional<double> stress = net.largestStress())
        report["maxStress"] = toJson(*stress);
    if (!full)
        return report;

    report.update(
        {{"positions", nullptr}, {"threads", OrderedJson::array()}, {"anchors", OrderedJson::array()}});
    report["positions"] = reportPoints(net.rest.positions, origin);
    report["threads"] = rowsToJson(intact.size(), [&](std::size_t i) {
        const Spring& thread = net.threads[intact[i]];
        const glm::dvec2 ends(thread.ends.a, thread.ends.b);
        return JsonRow{{ends.x, ends.y, thread.unstressed, net.rest.tensions[intact[i]]}, 4};
    });
    for (const Load& anchor : net.rest.anchors)
        report["anchors"].push_back({{"knot", anchor.knot}, {"force", toJson(anchor.force)}});
    for (const RingSeat& seat : net.rest.seats)
        report["rings"].push_back({{"knot", seat.knot}, {"thread", seat.thread}});
    return report;
}

void reportRun(const Scene& scene, const Frame& frame, const Record& record, OrderedJson& report)
{
    report["faithful"] = record.faithful;
    report["limits"] = {{"lastResorts", record.lastResorts}, {"addedInertia", record.addedInertia}};
    for (const QString& line : cautionsOf(record))
        report["warnings"].push_back(toJson(line));
    if (const std::optional<EnergyAccount>& energy = record.energy)
        report["energy"] = {{"kinetic", energy->kinetic},
                            {"elastic", energy->elastic},
                            {"potential", energy->potential},
                            {"lost", energy->lost},
                            {"work", energy->work}};
    std::size_t nets = 0;
    std::size_t bodies = 0;
    for (const Object& object : scene.objects) {
        if (record.faithful && frame.net(object.id)) {
            const NetPeaks& peaks = record.nets.at(object.id);
            OrderedJson& net = report["nets"][nets++];
            net.update({{"peakTension", peaks.tension},
                        {"peakUsage", peaks.usage},
                        {"peakAnchor", peaks.largestAnchor().second},
                        {"deepest", peaks.deepest}});
            for (std::size_t i = 0; net.contains("anchors") && i < net["anchors"].size(); ++i) {
                const auto peak = peaks.anchors.find(net["anchors"][i]["knot"]);
                net["anchors"][i]["peak"] = peak == peaks.anchors.end() ? 0 : peak->second;
            }
        } else if (record.faithful && frame.bodies.contains(object.id)) {
            const BodyPeaks& peaks = record.bodies.at(object.id);
            report["bodies"][bodies++].update(
                {{"lowest", peaks.lowest}, {"peakAcceleration", peaks.acceleration}});
        }
    }
}

void reportFrame(const Scene& scene, const Frame& frame, bool full, OrderedJson& report)
{
    report["warnings"] = OrderedJson::array();
    for (const QString& line : modelWarnings(scene))
        report["warnings"].push_back(toJson(line));
    report["nets"] = OrderedJson::array();
    report["walks"] = OrderedJson::array();
    report["bodies"] = OrderedJson::array();
    for (const Object& object : scene.objects) {
        if (const NetFrame* net = frame.net(object.id)) {
            report["nets"].push_back(reportNet(snapshotOf(object, *net, scene, full), full));
        } else if (const auto body = frame.bodies.find(object.id); body != frame.bodies.end()) {
            const BodyPose& pose = body->second.pose;
            report["bodies"].push_back({{"name", toJson(object.name)},
                                        {"position", toJson(object.positionIn(pose))},
                                        {"velocity", toJson(pose.velocity)},
                                        {"spin", toJson(pose.spin)}});
        } else if (const WalkFrame* walk = frame.walk(object.id)) {
            OrderedJson entry{{"name", toJson(object.name)},
                              {"pointCount", walk->path->size()},
                              {"appear", walk->playhead.appear}};
            if (full)
                entry["positions"] = reportPoints(*walk->path, object.position);
            report["walks"].push_back(std::move(entry));
        }
    }
}

OrderedJson reportModel(const Model& model)
{
    const ModelData& data = *model.data;
    OrderedJson report{{"triangles", data.triangleCount()},
                       {"bounds", reportBounds(model.uprightBounds())},
                       {"warnings", OrderedJson::array()},
                       {"materials", OrderedJson::array()}};
    for (const ImportNote& note : data.warnings)
        report["warnings"].push_back(toJson(note.text()));
    for (const Material& material : data.materials) {
        OrderedJson textures = OrderedJson::array();
        for (const Texture& texture : material.textures) {
            const QSize size = texture.image < 0 ? QSize(0, 0) : data.images[texture.image].size();
            textures.push_back({{"type", toJson(keyOf(texture.type))},
                                {"index", texture.index},
                                {"source", toJson(texture.source)},
                                {"found", texture.image >= 0},
                                {"width", size.width()},
                                {"height", size.height()}});
        }
        report["materials"].push_back({{"name", toJson(material.name)},
                                       {"shininess", toJson(double{material.finish.shininess})},
                                       {"textures", std::move(textures)}});
    }
    return report;
}

OrderedJson reportScene(const Scene& scene, const Frame& frame, bool full)
{
    OrderedJson report{{"frame", frame.number},
                       {"bounds", reportBounds(frame.boundsOf(scene))},
                       {"models", OrderedJson::array()}};
    for (const Object& object : scene.objects) {
        const auto* model = object.as<Model>();
        if (!model)
            continue;
        OrderedJson entry{{"name", toJson(object.name)},
                          {"path", toJson(model->source.path)},
                          {"found", model->data != nullptr}};
        if (model->data)
            entry.update(reportModel(*model));
        report["models"].push_back(std::move(entry));
    }
    reportFrame(scene, frame, full, report);
    return report;
}

} // namespace knotwork
