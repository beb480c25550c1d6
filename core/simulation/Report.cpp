#include "core/simulation/Report.h"

#include "core/io/SceneFiles.h"

namespace knotwork {
namespace {

OrderedJson reportBounds(const Bounds& bounds)
{
    return bounds.isEmpty() ? OrderedJson() : OrderedJson::array({toJson(bounds.min), toJson(bounds.max)});
}

OrderedJson reportPoints(const std::vector<glm::vec3>& points, const glm::dvec3& origin)
{
    OrderedJson list = OrderedJson::array();
    for (const glm::vec3& point : points)
        list.push_back(toJson(origin + glm::dvec3(point)));
    return list;
}

OrderedJson reportNet(const Object& object, const NetFrame& net, bool full)
{
    const Topology& topology = *net.topology;
    const std::vector<ThreadNumber> intact = topology.intactThreads(*net.severed);
    float largest = 0;
    for (const ThreadNumber thread : intact)
        largest = std::max(largest, net.tension(thread));
    OrderedJson report{{"name", toJson(object.name)},
                       {"knotCount", net.pose->positions.size()},
                       {"threadCount", intact.size()},
                       {"lowest", net.bounds.min.y},
                       {"maxTension", toJson(double{largest})}};
    if (!full)
        return report;

    OrderedJson threads = OrderedJson::array();
    for (const ThreadNumber thread : intact)
        threads.push_back({topology.threads[thread].a, topology.threads[thread].b,
                           topology.unstressedLength(thread, object.as<Net>()->slack),
                           toJson(double{net.tension(thread)})});
    OrderedJson anchors = OrderedJson::array();
    const bool measured = std::ranges::equal(net.pose->anchors, *net.pinned, {}, &Anchor::knot);
    for (std::size_t i = 0; i < net.pinned->size(); ++i)
        anchors.push_back(
            {{"knot", (*net.pinned)[i]},
             {"force", toJson(measured ? glm::dvec3(net.pose->anchors[i].force) : glm::dvec3(0))}});
    report.update({{"positions", nullptr}, {"threads", nullptr}, {"anchors", anchors}});
    report["positions"] = reportPoints(net.pose->positions, net.origin);
    report["threads"] = std::move(threads);
    return report;
}

} // namespace

void reportFrame(const Scene& scene, const Frame& frame, bool full, OrderedJson& report)
{
    report["nets"] = OrderedJson::array();
    report["walks"] = OrderedJson::array();
    for (const Object& object : scene.objects) {
        if (const NetFrame* net = frame.net(object.id)) {
            report["nets"].push_back(reportNet(object, *net, full));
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

OrderedJson reportModel(const ModelData& model)
{
    OrderedJson report{{"triangles", model.triangleCount()},
                       {"bounds", reportBounds(model.bounds)},
                       {"warnings", OrderedJson::array()},
                       {"materials", OrderedJson::array()}};
    for (const ImportNote& note : model.warnings)
        report["warnings"].push_back(toJson(note.text()));
    for (const Material& material : model.materials) {
        OrderedJson textures = OrderedJson::array();
        for (const Texture& texture : material.textures) {
            const QSize size = texture.image < 0 ? QSize(0, 0) : model.images[texture.image].size();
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
            entry.update(reportModel(*model->data));
        report["models"].push_back(std::move(entry));
    }
    reportFrame(scene, frame, full, report);
    return report;
}

} // namespace knotwork
