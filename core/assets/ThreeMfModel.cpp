#include "core/assets/Meshes.h"
#include "core/assets/ModelReaders.h"
#include "core/assets/Textures.h"
#include "core/assets/ThreeMfPackage.h"
#include "core/base/Limits.h"

namespace knotwork {
namespace {

/// How a triangle's corner looks.
struct CornerLook {
    const Texture* texture = nullptr;
    glm::vec2 uv{0};
    std::optional<glm::vec4> colour;

    /// A mix of groups gets its last texture, or else its last colour.
    void take(const ThreeMfPart& part, int id, std::size_t entry, bool mayMix = true)
    {
        const auto found = part.groups.find(id);
        if (found == part.groups.end())
            return;
        const ThreeMfPart::Group& group = found->second;
        if (entry < group.colours.size()) {
            colour = group.colours[entry];
        } else if (entry < group.uvs.size() && part.textures.contains(group.texture)) {
            texture = &part.textures.at(group.texture);
            uv = group.uvs[entry];
        } else if (entry < group.mixes.size() && mayMix) {
            const std::vector<int>& mix = group.mixes[entry];
            for (std::size_t layer = 0; layer < group.layers.size(); ++layer)
                take(part, group.layers[layer], layer < mix.size() ? mix[layer] : 0, false);
        }
    }
};

class ThreeMfBuilder {
public:
    ThreeMfBuilder(ThreeMfPackage& package, ModelData& model) : m_package(package), m_model(model) {}

    std::vector<Mesh> build() &&
    {
        const ThreeMfPart& main = m_package.part(m_package.mainPath());
        m_model.frame = {main.metresPerUnit, true};
        double triangles = 0;
        for (const ThreeMfPart::Use& item : main.build)
            triangles += weightOf(item, 0);
        if (triangles > limits::triangles)
            throw ImportFailure(ImportNote::Kind::TooManyTriangles);
        for (const ThreeMfPart::Use& item : main.build)
            add(item, glm::dmat4(1));
        std::size_t beams = 0;
        std::size_t modifiers = 0;
        for (const auto& [path, part] : m_package.parts()) {
            beams += part.beams;
            modifiers += part.modifiers;
        }
        for (const auto& [phrase, count] :
             {std::pair<const char*, std::size_t>{
                  QT_TRANSLATE_NOOP("Text", "Faces and edges left out, which make no sense: %1"), m_odd},
              {QT_TRANSLATE_NOOP("Text", "Beams of a lattice left out: %1"), beams},
              {QT_TRANSLATE_NOOP("Text", "A slicer's modifiers left out: %1"), modifiers}})
            if (count > 0)
                m_model.warnings.push_back(ImportNote::of({phrase, count}));
        return std::move(m_meshes);
    }

private:
    const ThreeMfPart::Object& objectOf(const ThreeMfPart::Use& use)
    {
        const ThreeMfPart& part = m_package.part(use.path);
        if (!part.objects.contains(use.object))
            throw ImportFailure(ImportNote::Kind::MissingFile, use.path + " #" + QString::number(use.object));
        return part.objects.at(use.object);
    }

    /// Counted first, since a few nested components can make billions.
    double weightOf(const ThreeMfPart::Use& use, int depth)
    {
        constexpr int deepest = 64;
        if (depth > deepest)
            throw ImportFailure(ImportNote::Kind::Unreadable,
                                "3MF: component #" + QString::number(use.object));
        const ThreeMfPart::Object& object = objectOf(use);
        if (!m_weights.contains(&object)) {
            auto weight = static_cast<double>(1 + std::max(object.triangles.size(), object.vertices.size()));
            for (const ThreeMfPart::Use& component : object.components)
                weight += weightOf(component, depth + 1);
            m_weights[&object] = weight;
        }
        return m_weights[&object];
    }

    Mesh& meshFor(const CornerLook& look)
    {
        const bool isColoured = look.colour && !look.texture;
        const bool isSeeThrough = isColoured && look.colour->a < 1;
        const auto [entry, isNew] =
            m_meshOfKind.try_emplace({look.texture, isColoured, isSeeThrough}, m_meshes.size());
        if (isNew) {
            m_meshes.push_back({.material = static_cast<int>(m_model.materials.size())});
            Material& material = m_model.materials.emplace_back(defaultMaterial(isColoured || look.texture));
            material.finish.alphaMode = isSeeThrough ? AlphaMode::Blend : AlphaMode::Opaque;
            if (look.texture) {
                material.name = QFileInfo(look.texture->source).completeBaseName();
                material.textures = {*look.texture};
            }
        }
        return m_meshes[entry->second];
    }

    void add(const ThreeMfPart::Use& use, const glm::dmat4& outer)
    {
        const ThreeMfPart& part = m_package.part(use.path);
        const ThreeMfPart::Object& object = objectOf(use);
        const glm::dmat4 transform = outer * use.transform;
        const bool isMirrored = glm::determinant(transform) < 0;
        // A vertex is shared for as long as its corners look alike.
        struct Shared {
            int material = -1;
            glm::ivec2 look{};
            std::uint32_t vertex = 0;
        };
        std::vector<Shared> newest(object.vertices.size());
        for (const ThreeMfPart::Triangle& triangle : object.triangles) {
            if (std::max({triangle.corners.x, triangle.corners.y, triangle.corners.z}) >=
                object.vertices.size()) {
                ++m_odd;
                continue;
            }
            std::array<CornerLook, 3> looks;
            for (int i = 0; i < 3; ++i)
                looks.at(i).take(part, triangle.group, triangle.entries[i]);
            Mesh& mesh = meshFor(looks[0]);
            for (const int i : isMirrored ? std::array{0, 2, 1} : std::array{0, 1, 2}) {
                Shared& shared = newest[triangle.corners[i]];
                if (const glm::ivec2 look(triangle.group, triangle.entries[i]);
                    shared.material != mesh.material || shared.look != look) {
                    shared = {mesh.material, look, static_cast<std::uint32_t>(mesh.positions.size())};
                    mesh.positions.emplace_back(transform *
                                                glm::dvec4(object.vertices[triangle.corners[i]], 1));
                    if (looks[0].texture)
                        mesh.uvs[0].push_back(looks.at(i).uv);
                    else if (looks[0].colour)
                        mesh.colours.push_back(looks.at(i).colour.value_or(*looks[0].colour));
                }
                mesh.indices.push_back(shared.vertex);
            }
        }
        for (const ThreeMfPart::Use& component : object.components)
            add(component, transform);
    }

    ThreeMfPackage& m_package;
    ModelData& m_model;
    std::vector<Mesh> m_meshes;
    std::map<std::tuple<const Texture*, bool, bool>, std::size_t> m_meshOfKind;
    std::map<const ThreeMfPart::Object*, double> m_weights;
    std::size_t m_odd = 0;
};

} // namespace

ModelData read3mf(ModelFiles& files, ImportBudget& budget)
{
    const QByteArray bytes = files.contents(files.mainName(), ModelFiles::Purpose::Data);
    ThreeMfPackage package(bytes, budget);
    ModelData model{.hasUnits = true};
    std::vector<Mesh> meshes = ThreeMfBuilder(package, model).build();
    budget.lift();
    const auto embedded = [&](const QString& name) { return EmbeddedImage(package.file(name).value_or("")); };
    EarlyImages none;
    loadTextures(embedded, files, none, model);
    adoptMeshes(std::move(meshes), model);
    return model;
}

} // namespace knotwork
