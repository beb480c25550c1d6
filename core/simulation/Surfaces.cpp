#include "core/simulation/Surfaces.h"

#include <tbb/parallel_for.h>

namespace knotwork {

/// Keeps the triangles of one object that may reach into the part.
struct Surfaces::Gatherer {
    /// The triangles that follow are made of these.
    void usePoints(std::span<const glm::vec3> all, const glm::dmat4& toWorld)
    {
        points = all;
        toView = camera.worldToView() * toWorld;
        const glm::mat4 toPixels = camera.viewToPixels() * toView;
        const glm::vec4 edges(part.left(), part.top(), part.right(), part.bottom());
        outside.resize(all.size());
        numbers.assign(all.size(), UINT32_MAX);
        tbb::parallel_for(std::size_t{0}, all.size(), [&](std::size_t i) {
            const glm::vec4 p = toPixels * glm::vec4(all[i], 1);
            outside[i] = (p.x < edges[0] * p.w ? 1 : 0) | (p.y < edges[1] * p.w ? 2 : 0) |
                         (p.x > edges[2] * p.w ? 4 : 0) | (p.y > edges[3] * p.w ? 8 : 0);
        });
    }

    void add(std::uint32_t a, std::uint32_t b, std::uint32_t c)
    {
        if ((outside[a] & outside[b] & outside[c]) != 0)
            return;
        for (const std::uint32_t point : {a, b, c}) {
            if (numbers[point] == UINT32_MAX) {
                numbers[point] = positions.size();
                positions.emplace_back(toView * glm::dvec4(points[point], 1));
            }
            indices.push_back(numbers[point]);
        }
    }

    void addNet(const NetFrame& net)
    {
        usePoints(net.pose->positions, placedAt(net.origin, glm::dvec3(0)));
        const std::vector<Face>& faces = net.topology->faces;
        const std::vector<bool> intact = net.topology->intactFaces(*net.severed);
        for (std::size_t i = 0; i < faces.size(); ++i)
            for (int last = 2; last < faces[i].size() && intact[i]; ++last)
                add(faces[i].knots[0], faces[i].knots[last - 1], faces[i].knots[last]);
    }

    void addMesh(const Mesh& mesh, const glm::dmat4& toWorld)
    {
        usePoints(mesh.positions, toWorld);
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
            add(mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]);
    }

    const Camera& camera;
    QRectF part;
    std::span<const glm::vec3> points;
    glm::dmat4 toView{1};
    std::vector<std::uint8_t> outside;  ///< for each point, a bit for each edge of the part that it is beyond
    std::vector<std::uint32_t> numbers; ///< of each point among the positions
    std::vector<glm::vec3> positions;
    std::vector<std::uint32_t> indices;
};

Surfaces::Surfaces(const Scene& scene, const Frame& frame, const Camera& camera, const QRectF& part,
                   Kind kind)
    : m_camera(camera), m_scale(scene.view.scale)
{
    const auto counts = [&](const Material& material) {
        return kind == Kind::Any || material.finish.alphaMode == AlphaMode::Opaque;
    };
    for (const Object& object : scene.objects) {
        if (!object.visible || (kind == Kind::Opaque && !showsSurface(object.styleIn(scene.view))))
            continue;
        Gatherer gatherer{camera, part};
        if (const NetFrame* net = frame.net(object.id)) {
            const Skin& skin = object.as<Net>()->skin;
            const bool wearsSkin = skin.data && scene.view.colouring == Colouring::Plain;
            if (!wearsSkin || std::ranges::all_of(skin.data->materials, counts))
                gatherer.addNet(*net);
        } else if (const std::shared_ptr<const ModelData> data = frame.meshesOf(object.id)) {
            const glm::dmat4 toWorld = frame.transformOf(object);
            for (const Mesh& mesh : data->meshes) {
                if (mesh.primitive != Primitive::Triangles || !counts(data->materials[mesh.material]))
                    continue;
                gatherer.addMesh(mesh, toWorld);
                for (std::size_t i = 0; kind == Kind::Any && i < mesh.positions.size(); ++i)
                    if (gatherer.outside[i] == 0)
                        m_corners.push_back({object.id, toWorld * glm::dvec4(mesh.positions[i], 1)});
            }
        }
        if (!gatherer.indices.empty())
            m_trees.emplace_back(object.id, std::make_unique<const TriangleTree>(std::array{
                                                TriangleTree::Part{gatherer.positions, gatherer.indices}}));
    }
}

glm::dvec3 Surfaces::viewerOf(const glm::dvec3& point, const TriangleTree& tree) const
{
    return m_camera.isOrthographic()
               ? glm::dvec3(point.x, point.y, std::max(tree.bounds().max.z, point.z) + 1)
               : m_camera.eye();
}

bool Surfaces::hide(const glm::dvec3& point, double lift) const
{
    const glm::dvec3 seen = m_camera.worldToView() * glm::dvec4(point, 1);
    return std::ranges::any_of(m_trees, [&](const auto& entry) {
        const glm::dvec3 viewer = viewerOf(seen, *entry.second);
        return entry.second->firstHit(seen + lift * m_scale * glm::normalize(viewer - seen), viewer)
            .has_value();
    });
}

std::optional<SurfaceHit> Surfaces::under(QPointF pixel) const
{
    const glm::dvec3 onScreen =
        m_camera.worldToView() *
        glm::dvec4(m_camera.unproject({pixel.x(), pixel.y(), Camera::screenDistance}), 1);
    std::optional<SurfaceHit> nearest;
    double nearestZ = -std::numeric_limits<double>::infinity();
    for (const auto& [id, tree] : m_trees) {
        const glm::dvec3 from = viewerOf(onScreen, *tree);
        const glm::dvec3 way =
            (onScreen - from) / (from.z - onScreen.z) * (from.z - tree->bounds().min.z + 1);
        const std::optional<float> part = tree->firstHit(from, from + way);
        if (const glm::dvec3 point = from + double{part.value_or(0)} * way; part && point.z > nearestZ) {
            nearestZ = point.z;
            nearest = {id, glm::inverse(m_camera.worldToView()) * glm::dvec4(point, 1)};
        }
    }
    return nearest;
}

} // namespace knotwork
