#include "core/scene/Skin.h"

#include "core/base/Text.h"
#include "core/geometry/Bounds.h"

#include <map>

namespace knotwork {
namespace {

/// Lays a picture on a net as built: along its weave, as its model had it, or straight onto its widest side.
class Wrapping {
public:
    Wrapping(const Skin& skin, const Topology& topology) : m_shape(topology.shape)
    {
        if (m_shape.isWoven()) {
            m_size = glm::dvec2(m_shape.meshes()) * m_shape.spacing;
        } else {
            const glm::dvec3 size = m_shape.graph->bounds.size();
            const int thinnest = m_shape.graph->bounds.thinnestAxis();
            m_axes = thinnest == 1 ? glm::ivec2(0, 2) : glm::ivec2(2 - thinnest, 1);
            m_size = {size[m_axes.x], size[m_axes.y]};
        }
        m_size = glm::max(m_size, 1e-9);
        if (const QSize image =
                !skin.data || skin.data->images.empty() ? QSize(1, 1) : skin.data->images[0].size();
            skin.width)
            m_repeats =
                m_size / (*skin.width * glm::dvec2(1, static_cast<double>(image.height()) / image.width()));
    }

    [[nodiscard]] glm::vec2 at(Knot knot) const
    {
        if (!m_shape.isWoven()) {
            const glm::dvec3 from = m_shape.graph->knots[knot] - m_shape.graph->bounds.min;
            return glm::dvec2(from[m_axes.x], m_axes.y == 1 ? m_size.y - from.y : from.z) / m_size *
                   m_repeats;
        }
        const glm::dvec2 part =
            glm::dvec2(knot % m_shape.columns, knot / m_shape.columns) * m_shape.spacing / m_size;
        return (m_shape.isClosed() ? 1.0 - part : part) *
               m_repeats; // a tube is seen from outside, last row on top
    }

    [[nodiscard]] glm::vec2 at(const Face& face, std::size_t number, int corner) const
    {
        if (m_shape.graph && number < m_shape.graph->covering.uvs.size())
            return m_shape.graph->covering.uvs[number][corner] * glm::vec2(m_repeats);
        const bool closesTube =
            m_shape.isClosed() && corner >= 2 && face.knots[corner] % m_shape.columns == 0;
        return at(face.knots[corner]) - glm::vec2(closesTube ? m_repeats.x : 0, 0);
    }

private:
    const Shape& m_shape;

    glm::ivec2 m_axes{};
    glm::dvec2 m_size{}; // m
    glm::dvec2 m_repeats{1};
};

} // namespace

Parameters parametersOf(Skin& skin)
{
    return {{.key = "width",
             .field = OptionalNumber{&skin.width, 0.2},
             .label = Text::tr("Repeat"),
             .help = Text::tr("Repeats the picture, each copy this wide. When off, one copy covers the net."),
             .range = {1e-6, 1e6},
             .unit = "m",
             .slider = SliderRange{0.01, 5, true}}};
}

std::vector<glm::vec3> SkinPart::atVertices(std::span<const glm::vec3> atKnots) const
{
    std::vector<glm::vec3> values(knots.size());
    std::ranges::transform(knots, values.begin(), [&](Knot knot) { return atKnots[knot]; });
    return values;
}

std::vector<SkinPart> skinParts(const Skin& skin, const Topology& topology,
                                std::span<const ThreadNumber> severed)
{
    const Wrapping wrapping(skin, topology);
    const Covering none;
    const Covering& covering = topology.shape.graph ? topology.shape.graph->covering : none;
    std::map<int, SkinPart> parts;
    std::vector<std::uint32_t> newest(topology.shape.knotCount());
    const auto addVertex = [&](SkinPart& part, Knot knot, const glm::vec2& uv) {
        std::uint32_t& vertex = newest[knot];
        if (vertex >= part.knots.size() || part.knots[vertex] != knot || part.mesh.uvs[0][vertex] != uv) {
            vertex = part.knots.size();
            part.knots.push_back(knot);
            part.mesh.uvs[0].push_back(uv);
            if (knot < covering.colours.size())
                part.mesh.colours.push_back(covering.colours[knot]);
        }
        part.mesh.indices.push_back(vertex);
    };

    const std::vector<bool> intact = topology.intactFaces(severed);
    for (std::size_t number = 0; number < intact.size(); ++number) {
        if (!intact[number])
            continue;
        const Face& face = topology.faces[number];
        const std::size_t material = number < covering.materials.size() ? covering.materials[number] : 0;
        SkinPart& part =
            parts[static_cast<int>(skin.data ? std::min(material, skin.data->materials.size() - 1) : 0)];
        if (face.size() == 4)
            part.mesh.quads.push_back(part.mesh.indices.size() / 3);
        for (int last = 2; last < face.size(); ++last)
            for (const int corner : {0, last - 1, last})
                addVertex(part, face.knots[corner], wrapping.at(face, number, corner));
    }
    if (topology.faces.empty())
        for (const ThreadNumber number : topology.intactThreads(severed))
            for (const Knot knot : {topology.threads[number].a, topology.threads[number].b})
                addVertex(parts[0], knot, wrapping.at(knot));

    std::vector<SkinPart> all;
    for (auto& [material, part] : parts) {
        part.mesh.material = material;
        part.mesh.primitive = topology.faces.empty() ? Primitive::Lines : Primitive::Triangles;
        all.push_back(std::move(part));
    }
    return all;
}

} // namespace knotwork
