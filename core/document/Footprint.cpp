#include "core/document/Footprint.h"

namespace knotwork {

void Footprint::add(const Scene& scene)
{
    count(scene.objects);
    for (const Object& object : scene.objects) {
        if (const auto* net = object.as<Net>())
            add(*net);
        if (const Asset* asset = object.asset())
            add(*asset);
    }
}

void Footprint::add(const Net& net)
{
    count(net.listedPins, net.loads, net.cuts);
    for (const auto& [name, loads] : net.cases)
        count(loads.onKnots);
    for (const ThreadGroup& group : net.groups)
        count(group.threads);
    if (const Pose* pose = net.pose.get(); isNew(pose))
        count(pose->positions, pose->velocities, pose->tensions, pose->anchors, pose->cache.remainders,
              pose->cache.creeps, pose->cache.shortenings);
    if (const Graph* graph = net.shape.graph.get(); isNew(graph))
        count(graph->knots, graph->threads, graph->lengths, graph->faces, graph->ropes, graph->covering.uvs,
              graph->covering.colours);
}

void Footprint::add(const Asset& asset)
{
    if (!isNew(asset.data.get()))
        return;
    for (const Mesh& mesh : asset.data->meshes)
        count(mesh.positions, mesh.normals, mesh.uvs[0], mesh.uvs[1], mesh.colours, mesh.indices);
    for (const QImage& image : asset.data->images)
        m_bytes += image.sizeInBytes();
}

} // namespace knotwork
