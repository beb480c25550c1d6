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

OrderedJson reportNet(const QString& name, const NetFrame& net, bool full)
{
    const Topology& topology = *net.topology;
    OrderedJson report{{"name", toJson(name)},
                       {"knotCount", net.pose->positions.size()},
                       {"threadCount", topology.threads.size()},
                       {"lowest", net.bounds.min.y},
                       {"maxTension", 0}};
    if (!full)
        return report;
    report["positions"] = reportPoints(net.pose->positions, net.origin);
    OrderedJson& threads = report["threads"] = OrderedJson::array();
    for (std::size_t i = 0; i < topology.threads.size(); ++i)
        threads.push_back({topology.threads[i].a, topology.threads[i].b, topology.unstressedLength(i), 0});
    OrderedJson& anchors = report["anchors"] = OrderedJson::array();
    for (const Knot knot : *net.pinned)
        anchors.push_back({{"knot", knot}, {"force", toJson(glm::dvec3(0))}});
    return report;
}

} // namespace

void reportFrame(const Scene& scene, const Frame& frame, bool full, OrderedJson& report)
{
    report["nets"] = OrderedJson::array();
    report["walks"] = OrderedJson::array();
    for (const Object& object : scene.objects) {
        if (const NetFrame* net = frame.net(object.id)) {
            report["nets"].push_back(reportNet(object.name, *net, full));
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
