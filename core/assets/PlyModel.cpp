#include "core/assets/Meshes.h"
#include "core/assets/ModelReaders.h"
#include "core/assets/PlyFile.h"
#include "core/assets/Textures.h"
#include "core/drawings/Statement.h"
#include "core/geometry/Polygon.h"

#include <glm/gtc/color_space.hpp>
#include <numeric>

namespace knotwork {
namespace {

/// Where an element has the parts of a vector. Each has several usual names.
class PlyColumns {
public:
    PlyColumns(const PlyFile::Element& element, const QByteArrayList& parts)
    {
        for (const QByteArray& names : parts) {
            const std::optional<std::size_t> column = element.find(names.split(' '));
            if (!column || element.properties[*column].countType)
                break;
            m_columns.push_back(*column);
            m_type = element.properties[*column].type;
        }
    }

    [[nodiscard]] bool has(std::size_t parts) const { return m_columns.size() >= parts; }

    [[nodiscard]] glm::dvec4 in(const PlyFile::Row& row, glm::dvec4 vector = glm::dvec4(0)) const
    {
        for (int i = 0; i < std::ssize(m_columns); ++i)
            vector[i] = row[m_columns[i]][0];
        return vector;
    }

    [[nodiscard]] glm::vec4 colourIn(const PlyFile::Row& row) const
    {
        const double white =
            m_type >= PlyFile::Type::Float ? 1 : (m_type == PlyFile::Type::UInt16 ? UINT16_MAX : UINT8_MAX);
        const glm::vec4 colour = glm::clamp(in(row, glm::dvec4(white)) / white, 0.0, 1.0);
        return glm::convertSRGBToLinear(colour);
    }

private:
    std::vector<std::size_t> m_columns;
    PlyFile::Type m_type{};
};

PlyColumns colourColumns(const PlyFile::Element& element)
{
    return {element, {"red r diffuse_red", "green g diffuse_green", "blue b diffuse_blue", "alpha"}};
}

class PlyReader {
public:
    explicit PlyReader(const QByteArray& bytes) : m_file(bytes) {}

    std::vector<Mesh> read(ModelData& model)
    {
        QStringList unknown;
        for (const PlyFile::Element& element : m_file.elements) {
            if (element.name == "vertex" && m_vertices.positions.empty()) {
                readVertices(element, model);
            } else if (element.name == "face" || element.name == "tristrips") {
                readFaces(element);
            } else if (element.name == "edge") {
                readEdges(element);
            } else {
                m_file.readRows(element, [](const PlyFile::Row&) {});
                if (element.count > 0)
                    unknown << QString::fromUtf8(element.name);
            }
        }
        if (!unknown.isEmpty())
            model.warnings.push_back(
                ImportNote::of({QT_TRANSLATE_NOOP("Text", "Parts of the file left out: %1 (%2)"),
                                unknown.size(), listed(unknown)}));
        if (m_odd > 0)
            model.warnings.push_back(ImportNote::of(
                {QT_TRANSLATE_NOOP("Text", "Faces and edges left out, which make no sense: %1"), m_odd}));
        std::vector<Mesh> meshes;
        meshes.reserve(m_faces.size() + 1);
        for (auto& [texture, mesh] : m_faces)
            meshes.push_back(std::move(mesh));
        if (!m_lines.indices.empty())
            meshes.push_back(std::move(m_lines));
        if (meshes.empty()) {
            Mesh& cloud = meshes.emplace_back(std::move(m_vertices));
            cloud.indices.resize(cloud.positions.size());
            std::iota(cloud.indices.begin(), cloud.indices.end(), 0);
        }
        const bool hasColours = !meshes[0].colours.empty();
        for (const QByteArray& name : std::as_const(m_file.textures))
            model.materials.push_back(
                {QString::fromUtf8(name), {.diffuse = glm::vec3(1)}, {{.source = QString::fromUtf8(name)}}});
        if (model.materials.empty())
            model.materials.push_back(defaultMaterial(hasColours));
        return meshes;
    }

private:
    void readVertices(const PlyFile::Element& element, ModelData& model)
    {
        const PlyColumns place(element, {"x", "y", "z"});
        const PlyColumns normal(element, {"nx normal_x", "ny normal_y", "nz normal_z"});
        const PlyColumns uv(element, {"s u texture_u texture_s tx", "t v texture_v texture_t ty"});
        const PlyColumns colour = colourColumns(element);
        std::vector<glm::dvec3> points;
        points.reserve(element.count);
        m_file.readRows(element, [&](const PlyFile::Row& row) {
            points.emplace_back(place.in(row));
            if (normal.has(3))
                m_vertices.normals.push_back(unitOrZero(normal.in(row)));
            if (uv.has(2))
                m_vertices.uvs[0].emplace_back(uv.in(row).x, 1 - uv.in(row).y);
            if (colour.has(3))
                m_vertices.colours.push_back(colour.colourIn(row));
        });
        if (!place.has(2))
            throw ImportFailure(ImportNote::Kind::NoGeometry);
        m_vertices.positions = aboutOwnOrigin(points, model);
    }

    /// Puts them into m_corners. Counts them as odd unless they are vertices, and enough.
    bool takeCorners(std::span<const double> numbers, std::size_t fewest)
    {
        const auto count = static_cast<double>(m_vertices.positions.size());
        const bool areSound = numbers.size() >= fewest && std::ranges::all_of(numbers, [&](double number) {
                                  return number >= 0 && number < count;
                              });
        m_odd += areSound ? 0 : 1;
        if (areSound)
            m_corners.assign(numbers.begin(), numbers.end());
        return areSound;
    }

    /// Gives each of m_corners a vertex of its own in the mesh.
    void copyCorners(Mesh& mesh)
    {
        for (std::uint32_t& corner : m_corners) {
            const auto copy = [&]<class T>(std::vector<T>& to, const std::vector<T>& from) {
                if (!from.empty())
                    to.push_back(from[corner]);
            };
            copy(mesh.positions, m_vertices.positions);
            copy(mesh.normals, m_vertices.normals);
            copy(mesh.uvs[0], m_vertices.uvs[0]);
            copy(mesh.colours, m_vertices.colours);
            corner = mesh.positions.size() - 1;
        }
    }

    void readFaces(const PlyFile::Element& element)
    {
        const std::optional<std::size_t> corners = element.find({"vertex_indices", "vertex_index"});
        m_odd += element.properties.empty() ? element.count : 0;
        const std::optional<std::size_t> uvs = element.find({"texcoord"});
        const PlyColumns texture(element, {"texnumber"});
        const PlyColumns colour = colourColumns(element);
        const bool sharesVertices = !uvs && !colour.has(3) && !texture.has(1);
        const auto addFace = [&](const PlyFile::Row& row, std::span<const double> numbers) {
            if (!takeCorners(numbers, 3))
                return;
            const double number = texture.in(row).x;
            const int material = number > 0 && number < static_cast<double>(m_file.textures.size())
                                     ? static_cast<int>(number)
                                     : 0;
            const auto [entry, isNew] = m_faces.try_emplace({&element, material});
            Mesh& mesh = entry->second;
            if (isNew && sharesVertices)
                mesh = m_vertices;
            mesh.primitive = Primitive::Triangles;
            mesh.material = material;
            if (!sharesVertices) {
                copyCorners(mesh);
                mesh.uvs[0].resize(uvs ? mesh.positions.size() : mesh.uvs[0].size());
                mesh.colours.resize(colour.has(3) ? mesh.positions.size() : mesh.colours.size());
            }
            for (std::size_t i = 0; uvs && i < std::min(m_corners.size(), row[*uvs].size() / 2); ++i)
                mesh.uvs[0][m_corners[i]] = {row[*uvs][2 * i], 1 - row[*uvs][2 * i + 1]};
            for (std::size_t i = 0; colour.has(3) && i < m_corners.size(); ++i)
                mesh.colours[m_corners[i]] = colour.colourIn(row);
            addElement(mesh, m_corners);
        };
        m_file.readRows(element, [&](const PlyFile::Row& row) {
            const std::span<const double> list = corners ? row[*corners] : std::span<const double>();
            if (element.name == "face") {
                addFace(row, list);
                return;
            }
            for (std::size_t i = 0, start = 0; i < list.size(); ++i) { // -1 starts another strip
                if (list[i] < 0)
                    start = i + 1;
                else if (const std::size_t odd = (i - start) % 2; i >= start + 2)
                    addFace(row, std::array{list[i - 2 + odd], list[i - 1 - odd], list[i]});
            }
        });
    }

    void readEdges(const PlyFile::Element& element)
    {
        const PlyColumns ends(element, {"vertex1", "vertex2"});
        m_lines = m_vertices;
        m_lines.primitive = Primitive::Lines;
        m_file.readRows(element, [&](const PlyFile::Row& row) {
            if (const glm::dvec2 pair = ends.in(row, glm::dvec4(-1));
                takeCorners(std::array{pair.x, pair.y}, 2))
                addElement(m_lines, m_corners);
        });
    }

    PlyFile m_file;
    Mesh m_vertices{.primitive = Primitive::Points};
    std::map<std::pair<const PlyFile::Element*, int>, Mesh> m_faces; ///< by their element and texture
    Mesh m_lines;
    std::vector<std::uint32_t> m_corners;
    std::size_t m_odd = 0;
};

} // namespace

ModelData readPly(ModelFiles& files, ImportBudget& budget)
{
    const QByteArray bytes = plainLines(files.contents(files.mainName(), ModelFiles::Purpose::Data));
    ModelData model;
    std::vector<Mesh> meshes = PlyReader(bytes).read(model);
    budget.lift();
    EarlyImages none;
    loadTextures({}, files, none, model);
    adoptMeshes(std::move(meshes), model);
    return model;
}

} // namespace knotwork
