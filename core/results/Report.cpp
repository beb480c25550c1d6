#include "core/results/Report.h"

#include "core/io/SceneFiles.h"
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
    OrderedJson list = OrderedJson::array();
    for (const Point& point : points)
        list.push_back(toJson(origin + glm::dvec3(point)));
    return list;
}

/// A moving net in the form of a settled one.
SettledNet snapshotOf(const Object& object, const NetFrame& frame, bool withLengths)
{
    const Pose& pose = *frame.pose;
    SettledNet net{object, frame.topology,
                   withLengths ? object.as<Net>()->structure(frame.topology).springs : std::vector<Spring>(),
                   *frame.severed};
    net.rest.positions.assign(pose.positions.begin(), pose.positions.end());
    net.rest.tensions.assign(pose.tensions.begin(), pose.tensions.end());
    net.rest.tensions.resize(frame.topology->threads.size());
    const bool measured = std::ranges::equal(pose.anchors, *frame.pinned, {}, &Anchor::knot);
    for (std::size_t i = 0; i < frame.pinned->size(); ++i)
        net.rest.anchors.push_back(
            {(*frame.pinned)[i], measured ? glm::dvec3(pose.anchors[i].force) : glm::dvec3(0)});
    return net;
}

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
        {"maxTension", toJson(largest)}};
    if (!full)
        return report;

    report.update(
        {{"positions", nullptr}, {"threads", OrderedJson::array()}, {"anchors", OrderedJson::array()}});
    report["positions"] = reportPoints(net.rest.positions, origin);
    OrderedJson& threads = report["threads"];
    for (const ThreadNumber thread : intact)
        threads.push_back({net.threads[thread].ends.a, net.threads[thread].ends.b,
                           net.threads[thread].unstressed, toJson(net.rest.tensions[thread])});
    for (const Load& anchor : net.rest.anchors)
        report["anchors"].push_back({{"knot", anchor.knot}, {"force", toJson(anchor.force)}});
    return report;
}

} // namespace

void reportSettlement(const Scene& scene, const Settlement& settlement, bool full, OrderedJson& report)
{
    Scene others = scene;
    std::erase_if(others.objects, [](const Object& object) { return object.as<Net>() != nullptr; });
    reportFrame(others, Simulation(others).frame(), full, report);
    for (const SettledNet& net : settlement.nets)
        report["nets"].push_back(reportNet(net, full));
}

void reportFrame(const Scene& scene, const Frame& frame, bool full, OrderedJson& report)
{
    report["nets"] = OrderedJson::array();
    report["walks"] = OrderedJson::array();
    for (const Object& object : scene.objects) {
        if (const NetFrame* net = frame.net(object.id)) {
            report["nets"].push_back(reportNet(snapshotOf(object, *net, full), full));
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
                       {"warnings", OrderedJson::array()},
                       {"models", OrderedJson::array()}};
    for (const QString& line : modelWarnings(scene))
        report["warnings"].push_back(toJson(line));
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
