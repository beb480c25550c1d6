#include "core/assets/Meshes.h"
#include "core/assets/ModelReaders.h"
#include "core/assets/MtlReader.h"
#include "core/assets/Textures.h"
#include "core/drawings/ObjFile.h"
#include "core/drawings/Statement.h"
#include "core/geometry/Polygon.h"

#include <glm/gtc/color_space.hpp>
#include <numeric>

namespace knotwork {
namespace {

class ObjMaterials {
public:
    ObjMaterials(ModelFiles& files, ModelData& model) : m_files(files), m_model(model)
    {
        model.materials.push_back(defaultMaterial(false));
    }

    /// One name with spaces, or several.
    void readLibraries(const QByteArray& names)
    {
        if (m_asked.contains(names))
            return;
        m_asked << names;
        if (readLibrary(QString::fromUtf8(names)))
            return;
        const QStringList parts = QString::fromUtf8(names).simplified().split(' ');
        const bool areSeveral = parts.size() > 1 && parts[0].endsWith(".mtl", Qt::CaseInsensitive);
        for (const QString& name : areSeveral ? parts : QStringList{QString::fromUtf8(names)}) {
            if (areSeveral && readLibrary(name))
                continue;
            m_model.warnings.push_back({ImportNote::Kind::MissingFile, name});
            readLibrary(QFileInfo(m_files.mainName()).completeBaseName() +
                        ".mtl"); // both may have been renamed
        }
    }

    int numberOf(const QByteArray& bytes)
    {
        const QString name = QString::fromUtf8(bytes);
        if (!m_numbers.contains(name)) {
            add({name, {.shininess = 0}});
            m_undescribed << name;
        }
        return m_numbers[name];
    }

    /// Without a library, the names only label parts. Programs write "None" for no material.
    void noteUndescribed()
    {
        m_undescribed.removeAll("None");
        if (m_hasLibrary && !m_undescribed.isEmpty())
            m_model.warnings.push_back(ImportNote::of(
                {QT_TRANSLATE_NOOP("Text", "Materials that no material file describes, drawn plain: %1 (%2)"),
                 m_undescribed.size(), listed(m_undescribed)}));
    }

private:
    bool readLibrary(const QString& name)
    {
        const std::unique_ptr<QIODevice> file = m_files.open(name, ModelFiles::Purpose::Data);
        for (const Material& material : file ? readMtl(file->readAll()) : std::vector<Material>())
            if (!m_numbers.contains(material.name)) // the first holds
                add(material);
        m_hasLibrary = m_hasLibrary || file;
        return file != nullptr;
    }

    void add(const Material& material)
    {
        m_numbers.insert(material.name, static_cast<int>(m_model.materials.size()));
        m_model.materials.push_back(material);
    }

    ModelFiles& m_files;
    ModelData& m_model;
    QSet<QByteArray> m_asked;
    bool m_hasLibrary = false;
    QStringList m_undescribed;
    QHash<QString, int> m_numbers{{"", 0}};
};

/// Linear. Empty if no position has one.
std::vector<glm::vec4> coloursOf(const ObjFile& file)
{
    float most = -1;
    for (const glm::vec3& colour : file.extras)
        if (!std::isnan(colour.r))
            most = std::max({most, colour.r, colour.g, colour.b});
    constexpr float mostFraction = 1.5; // scanners overshoot 1 a little
    const float white = most > mostFraction ? 255 : 1;
    std::vector<glm::vec4> colours(most < 0 ? 0 : file.extras.size(), glm::vec4(1));
    for (std::size_t i = 0; i < colours.size(); ++i)
        if (!std::isnan(file.extras[i].r))
            colours[i] = {glm::convertSRGBToLinear(glm::clamp(file.extras[i] / white, 0.0F, 1.0F)), 1};
    return colours;
}

class ObjMeshMaker {
public:
    ObjMeshMaker(ObjFile& file, ModelData& model)
        : m_file(file),
          m_positions(aboutOwnOrigin(std::exchange(file.positions, {}), model)),
          m_colours(coloursOf(file)),
          m_newest(m_positions.size(), -1)
    {
    }

    /// Uses the runs up.
    void fill(Mesh& mesh, const std::vector<ObjFile::Run*>& runs)
    {
        std::vector<std::uint32_t> element;
        for (ObjFile::Run* run : runs) {
            const ObjFile::Corner* corner = run->corners.data();
            for (const std::uint32_t size : run->sizes) {
                for (element.clear(); element.size() < size;
                     ++corner) // a smoothing group stands in for a normal
                    element.push_back(vertexOf(
                        {corner->x, corner->y, corner->z < 0 ? -1 - *run->smoothing : corner->z}, mesh));
                addElement(mesh, element);
            }
            *run = {};
        }
        gather(mesh.colours, m_colours, 0);
        gather(mesh.uvs[0], m_file.uvs, 1);
        gather(mesh.normals, m_file.normals, 2);
        if (mesh.primitive == Primitive::Triangles && std::ranges::any_of(m_vertices, &Vertex::isSmoothed))
            smooth(mesh);
        for (const Vertex& vertex : std::exchange(m_vertices, {}))
            m_newest[vertex.corner.x] = -1;
    }

    Mesh cloud()
    {
        Mesh mesh{.primitive = Primitive::Points,
                  .positions = m_positions,
                  .colours = m_colours,
                  .indices = std::vector<std::uint32_t>(m_positions.size())};
        std::iota(mesh.indices.begin(), mesh.indices.end(), 0);
        return mesh;
    }

private:
    struct Vertex {
        ObjFile::Corner corner;
        std::int32_t older; ///< the one before it at the same position
        std::int32_t twin;  ///< the first with its position and its normal, across any seam of the texture

        [[nodiscard]] bool isSmoothed() const { return corner.z < -1; }
    };

    /// Corners that agree share one.
    std::int32_t vertexOf(const ObjFile::Corner& corner, Mesh& mesh)
    {
        constexpr int mostTries = 8; // the tip of a fan can have thousands
        const auto fresh = static_cast<std::int32_t>(m_vertices.size());
        std::int32_t twin = fresh;
        for (std::int32_t vertex = m_newest[corner.x], tries = 0; vertex >= 0 && tries < mostTries;
             vertex = m_vertices[vertex].older, ++tries) {
            if (m_vertices[vertex].corner == corner)
                return vertex;
            if (m_vertices[vertex].corner.z == corner.z)
                twin = m_vertices[vertex].twin;
        }
        m_vertices.push_back({corner, std::exchange(m_newest[corner.x], fresh), twin});
        mesh.positions.push_back(m_positions[corner.x]);
        return fresh;
    }

    template <class T>
    void gather(std::vector<T>& to, const std::vector<T>& from, int part) const
    {
        if (from.empty() ||
            std::ranges::none_of(m_vertices, [&](const Vertex& v) { return v.corner[part] >= 0; }))
            return;
        to.resize(m_vertices.size());
        std::ranges::transform(m_vertices, to.begin(), [&](const Vertex& v) {
            return v.corner[part] < 0 ? T(0) : from[v.corner[part]];
        });
    }

    void smooth(Mesh& mesh) const
    {
        std::vector<glm::vec3> sums(m_vertices.size(), glm::vec3(0));
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto at = [&](std::size_t corner) { return mesh.positions[mesh.indices[i + corner]]; };
            const glm::vec3 area = glm::cross(at(1) - at(0), at(2) - at(0));
            for (std::size_t corner = 0; corner < 3; ++corner)
                sums[m_vertices[mesh.indices[i + corner]].twin] += area;
        }
        mesh.normals.resize(m_vertices.size(), glm::vec3(0));
        for (std::size_t i = 0; i < m_vertices.size(); ++i)
            if (m_vertices[i].isSmoothed())
                mesh.normals[i] = unitOrZero(sums[m_vertices[i].twin]);
    }

    const ObjFile& m_file;
    std::vector<glm::vec3> m_positions;
    std::vector<glm::vec4> m_colours;
    std::vector<std::int32_t> m_newest; ///< the last vertex of each position
    std::vector<Vertex> m_vertices;
};

void noteOmissions(const ObjFile& file, ModelData& model)
{
    if (const std::optional<Phrase> note = file.oddLinesNote())
        model.warnings.push_back(ImportNote::of(*note));
    const std::size_t curves = std::ranges::count_if(file.freeForms, [](const ObjFile::FreeForm& form) {
        return form.line.trimmed().startsWith("curv") || form.line.trimmed().startsWith("surf");
    });
    if (curves > 0)
        model.warnings.push_back(
            ImportNote::of({QT_TRANSLATE_NOOP("Text", "Curves and curved surfaces left out: %1"), curves}));
}

} // namespace

ModelData readObjModel(ModelFiles& files, ImportBudget& budget)
{
    const QByteArray bytes = files.contents(files.mainName(), ModelFiles::Purpose::Data);
    ModelData model;
    ObjMaterials materials(files, model);
    // The images are decoded while the geometry is read, if their libraries are named at the top.
    constexpr std::size_t top = 10'000; // bytes
    const std::string_view text(bytes.constData(), bytes.size());
    forEachStatement(text.substr(0, text.rfind('\n', top) + 1), [&](const Statement& statement) {
        if (statement.keyword == "mtllib")
            materials.readLibraries(statement.rest());
    });
    EarlyImages images;
    for (const Material& material : model.materials)
        for (const Texture& texture : material.textures)
            images.start(files.peekImage(texture.source));

    ObjFile file(bytes, {});
    for (const QByteArray& names : std::as_const(file.libraries))
        materials.readLibraries(names);
    std::map<std::pair<int, Primitive>, std::vector<ObjFile::Run*>> kinds;
    for (ObjFile::Run& run : file.runs)
        if (!run.sizes.empty())
            kinds[{materials.numberOf(*run.material), static_cast<Primitive>(run.element)}].push_back(&run);
    if (file.oddLines > 0 &&
        std::ranges::all_of(file.positions, [](const glm::dvec3& point) { return std::isnan(point.x); }))
        throw ImportFailure(ImportNote::Kind::Unreadable, "OBJ: " + file.firstOddLine);
    noteOmissions(file, model);

    materials.noteUndescribed();
    ObjMeshMaker maker(file, model);
    std::vector<Mesh> meshes;
    for (const auto& [kind, runs] : kinds)
        maker.fill(meshes.emplace_back(Mesh{.primitive = kind.second, .material = kind.first}), runs);
    if (kinds.empty())
        meshes.push_back(maker.cloud());
    model.materials[0] = defaultMaterial(!meshes[0].colours.empty());
    budget.lift();
    loadTextures({}, files, images, model);
    for (Material& material : model.materials)
        adaptFinishToTextures(material, model.images, false);
    adoptMeshes(std::move(meshes), model);
    return model;
}

} // namespace knotwork
