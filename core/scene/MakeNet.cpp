#include "core/scene/MakeNet.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/shapes/Welder.h"

#include <meshoptimizer.h>

#include <set>

namespace knotwork {
namespace {

/// All of a model's meshes as one, with the vertices that lie together welded into points.
struct Soup {
    struct Vertex {
        glm::vec3 position; ///< that of its point, about the model's middle
        glm::vec2 uv;
        std::uint32_t material;
        Knot point;
    };

    Soup(const Model& model, const Progress& progress)
    {
        const glm::dmat4 transform = model.transform(glm::dvec3(0));
        const Bounds bounds = model.data->bounds.transformed(transform);
        Welder welder(1e-6 * bounds.diagonal());
        for (const Mesh& mesh : model.data->meshes) {
            const auto first = static_cast<std::uint32_t>(vertices.size());
            for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
                progress.throwIfCancelled();
                const Knot point = welder.knotAt(transform * glm::dvec4(mesh.positions[i], 1));
                vertices.push_back({welder.graph.knots[point] - bounds.centre(),
                                    mesh.uvs[0].empty() ? glm::vec2(0) : mesh.uvs[0][i],
                                    static_cast<std::uint32_t>(mesh.material), point});
                if (!mesh.colours.empty()) {
                    colours.resize(welder.graph.knots.size(), glm::vec4(1));
                    colours[point] = mesh.colours[i];
                }
            }
            for (const std::uint32_t quad : mesh.quads)
                quads.push_back(quad + triangles.size() / 3);
            for (const std::uint32_t index : mesh.indices)
                if (mesh.primitive != Primitive::Points)
                    (mesh.primitive == Primitive::Lines ? lines : triangles).push_back(first + index);
        }
        points = std::move(welder.graph.knots);
        colours.resize(colours.empty() ? 0 : points.size(), glm::vec4(1));
    }

    [[nodiscard]] std::size_t pointsUsedBy(const std::vector<std::uint32_t>& corners) const
    {
        std::vector<bool> used(points.size());
        for (const std::uint32_t vertex : corners)
            used[vertices[vertex].point] = true;
        return std::count(used.begin(), used.end(), true);
    }

    /// Keeps the seams of textures and materials if it can. A mesh too tangled for that is clustered.
    void reduce(std::size_t most, const Progress& progress)
    {
        std::vector<std::uint32_t> all(triangles.size());
        meshopt_generateShadowIndexBuffer(all.data(), triangles.data(), all.size(), vertices.data(),
                                          vertices.size(), sizeof(Vertex), sizeof(Vertex));
        quads.clear();
        std::size_t target = 6 * most;
        bool clusters = false;
        triangles = all;
        for (std::size_t count = pointsUsedBy(all); count > most;) {
            progress.throwIfCancelled();
            const std::vector<std::uint32_t> from = clusters ? all : triangles;
            target = std::min(target, from.size());
            triangles.resize(from.size());
            const float* positions = &vertices[0].position.x;
            triangles.resize(
                clusters ? meshopt_simplifySloppy(triangles.data(), from.data(), from.size(), positions,
                                                  vertices.size(), sizeof(Vertex), target, 1, nullptr)
                         : meshopt_simplify(triangles.data(), from.data(), from.size(), positions,
                                            vertices.size(), sizeof(Vertex), target, 1, 0, nullptr));
            clusters = clusters || triangles.size() == from.size();
            count = pointsUsedBy(triangles);
            target = std::min(target * 99 / 100, triangles.size() * most / std::max<std::size_t>(count, 1));
        }
    }

    std::vector<Vertex> vertices;
    std::vector<glm::dvec3> points;
    std::vector<glm::vec4> colours; ///< of each point, or none
    std::vector<std::uint32_t> triangles, quads, lines;
};

/// The four corners of two triangles that share a side, in an order that is cut along that side again.
std::optional<std::array<std::uint32_t, 4>> quadOf(std::span<const std::uint32_t, 6> pair)
{
    for (std::size_t i = 0; i < 3; ++i)
        for (std::size_t j = 0; j < 3; ++j)
            if (pair[i] == pair[3 + j] && pair[(i + 2) % 3] == pair[3 + (j + 1) % 3])
                return {{pair[i], pair[(i + 1) % 3], pair[(i + 2) % 3], pair[3 + (j + 2) % 3]}};
    return std::nullopt;
}

struct Weaver {
    Knot knotOf(std::uint32_t vertex)
    {
        const Knot point = soup.vertices[vertex].point;
        if (knots[point] == Face::none) {
            knots[point] = welder.graph.knots.size();
            welder.graph.knots.push_back(soup.points[point]);
            if (!soup.colours.empty())
                welder.graph.covering.colours.push_back(soup.colours[point]);
        }
        return knots[point];
    }

    [[nodiscard]] std::array<Knot, 4> sortedPoints(std::span<const std::uint32_t> corners) const
    {
        std::array<Knot, 4> points{0, 0, 0, Face::none};
        std::ranges::transform(corners, points.begin(),
                               [&](std::uint32_t vertex) { return soup.vertices[vertex].point; });
        std::ranges::sort(points);
        return points;
    }

    [[nodiscard]] bool isSound(std::span<const std::uint32_t> corners) const
    {
        const std::array<Knot, 4> points = sortedPoints(corners);
        return std::ranges::adjacent_find(points) == points.end();
    }

    void addFace(std::span<const std::uint32_t> corners)
    {
        if (!isSound(corners)) {
            ++collapsed;
        } else if (!seen.insert(sortedPoints(corners)).second) {
            ++doubled;
        } else {
            Face face{{0, 0, 0, Face::none}};
            std::array<glm::vec2, 4>& uvs = welder.graph.covering.uvs.emplace_back();
            for (std::size_t i = 0; i < corners.size(); ++i) {
                face.knots.at(i) = knotOf(corners[i]);
                uvs.at(i) = soup.vertices[corners[i]].uv;
            }
            welder.graph.covering.materials.push_back(soup.vertices[corners[0]].material);
            welder.addFace(face);
        }
    }

    void weave(const Progress& progress)
    {
        auto nextQuad = soup.quads.begin();
        for (std::span<const std::uint32_t> rest = soup.triangles; !rest.empty();) {
            progress.throwIfCancelled();
            nextQuad =
                std::lower_bound(nextQuad, soup.quads.end(), (soup.triangles.size() - rest.size()) / 3);
            const bool isPair =
                nextQuad != soup.quads.end() && *nextQuad == (soup.triangles.size() - rest.size()) / 3;
            const auto quad = isPair ? quadOf(rest.first<6>()) : std::nullopt;
            const bool whole = quad && isSound(*quad);
            addFace(whole ? std::span<const std::uint32_t>(*quad) : rest.first(3));
            rest = rest.subspan(whole ? 6 : 3);
        }
        for (std::size_t i = 0; i < soup.lines.size(); i += 2)
            welder.addThread({knotOf(soup.lines[i]), knotOf(soup.lines[i + 1])});
    }

    const Soup& soup;
    Welder welder{0};
    std::vector<Knot> knots = std::vector<Knot>(soup.points.size(), Face::none); ///< of each point
    std::set<std::array<Knot, 4>> seen;
    std::size_t collapsed = 0;
    std::size_t doubled = 0;
};

std::size_t piecesOf(const Graph& graph)
{
    const Adjacency adjacency(graph.knots.size(), graph.threads);
    std::vector<bool> seen(graph.knots.size());
    std::size_t pieces = 0;
    for (Knot knot = 0; knot < seen.size(); ++knot)
        pieces += !seen[knot] && !adjacency.spread(knot, seen).empty() ? 1 : 0;
    return pieces;
}

} // namespace

Parameters parametersOf(MakeNetOptions& options)
{
    NetMaterial material;
    Parameter kind = parametersOf(material).front();
    kind.field = Choice(&options.material, std::get<Choice>(kind.field).options);
    return {kind,
            {.key = "mostKnots",
             .field = OptionalNumber{&options.mostKnots, 5000},
             .label = Text::tr("Knots at most"),
             .help = Text::tr("A denser model is reduced to this many knots."),
             .range = {8, limits::knots},
             .slider = SliderRange{100, 100'000, true}}};
}

Net netFromModel(const Model& model, const MakeNetOptions& options, const Progress& progress)
{
    Soup soup(model, progress);
    const std::size_t dense = soup.pointsUsedBy(soup.triangles);
    const bool reduces = options.mostKnots && static_cast<double>(dense) > *options.mostKnots;
    if (reduces)
        soup.reduce(static_cast<std::size_t>(*options.mostKnots), progress);
    Weaver weaver{soup};
    weaver.weave(progress);
    Graph& graph = weaver.welder.graph;
    if (graph.threads.empty())
        throw Error(Text::tr("The model has no faces or lines to make a net of."));
    const auto any = [&](const auto& test) { return std::ranges::any_of(model.data->meshes, test); };
    if (!any([](const Mesh& mesh) { return !mesh.uvs[0].empty(); }))
        graph.covering.uvs.clear();
    const bool coloured = !soup.colours.empty() || !model.data->images.empty() || any([&](const Mesh& mesh) {
        const glm::vec3 colour = model.data->materials[mesh.material].finish.diffuse;
        return colour != glm::vec3(colour.r) || mesh.material != model.data->meshes[0].material;
    });
    if (!coloured)
        graph.covering.materials.clear();

    Net net{.material = {.kind = options.material}, .pinPattern = PinPattern::Top};
    if (model.source.packed.isEmpty())
        net.importedFrom = model.source.path;
    const std::size_t pieces = piecesOf(graph);
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Knots welded: %1"), soup.vertices.size() - soup.points.size());
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Knots removed to reduce it: %1"),
                   reduces ? dense - soup.pointsUsedBy(soup.triangles) : 0);
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Faces without area removed: %1"), weaver.collapsed);
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Doubled faces removed: %1"), weaver.doubled);
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Lone points left out: %1"),
                   reduces ? 0 : soup.points.size() - graph.knots.size());
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Separate pieces: %1"), pieces > 1 ? pieces : 0);
    if (any([](const Mesh& mesh) { return !mesh.uvs[1].empty(); }))
        net.repairs.push_back(
            {QT_TRANSLATE_NOOP("Text", "The second set of texture coordinates was left out.")});
    if (coloured)
        net.skin = {model};
    net.shape = Shape::of(std::move(graph));
    return net;
}

} // namespace knotwork
