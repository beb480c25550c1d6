#include "core/assets/ObjGeometry.h"

#include "core/base/Limits.h"
#include "core/geometry/Polygon.h"

#include <glm/gtc/color_space.hpp>
#include <tbb/parallel_for_each.h>

#include <QHash>
#include <charconv>
#include <map>
#include <numeric>

namespace knotwork {
namespace {

bool isBlank(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n' || letter == '\\';
}

/// One statement, read from left to right.
class Statement {
public:
    explicit Statement(std::string_view line) : m_line(line), m_at(line.data()), m_end(m_at + line.size())
    {
        const char* start = hasMore() ? m_at : m_end;
        m_at = std::find_if(start, m_end, isBlank);
        keyword = {start, m_at};
    }

    bool hasMore()
    {
        m_at = std::find_if_not(m_at, m_end, isBlank);
        return m_at != m_end && *m_at != '#';
    }
    bool skip(char letter)
    {
        const bool found = m_at != m_end && *m_at == letter;
        m_at += found ? 1 : 0;
        return found;
    }
    /// Goes to the end, and returns how many there were.
    int skipWords()
    {
        int count = 0;
        for (; hasMore(); ++count)
            m_at = std::find_if(m_at, m_end, isBlank);
        return count;
    }
    [[nodiscard]] bool atNumber() const { return m_at != m_end && !isBlank(*m_at) && *m_at != '/'; }

    float number()
    {
        if (!hasMore())
            fail();
        float value = 0;
        skip('+');
        const auto [after, error] = std::from_chars(m_at, m_end, value); // one too small for a float stays 0
        if (error == std::errc::invalid_argument || (after != m_end && !isBlank(*after) && *after != '#'))
            fail();
        m_at = after;
        return value;
    }

    /// Counts from 0. A negative one in the file counts back from the `read` so far.
    std::int32_t index(std::int64_t read, std::int64_t total)
    {
        std::int64_t given = 0;
        m_at = std::from_chars(m_at, m_end, given).ptr;
        const std::int64_t place = given < 0 ? read + given : given - 1;
        if (place < 0 || place >= total)
            fail();
        return static_cast<std::int32_t>(place);
    }

    [[nodiscard]] QByteArray rest() const { return QByteArray(m_at, m_end - m_at).trimmed(); }

    [[noreturn]] void fail() const
    {
        throw ImportFailure(ImportNote::Kind::Unreadable,
                            "OBJ: " + QString::fromUtf8(m_line.substr(0, 80)).simplified());
    }

    std::string_view keyword;

private:
    std::string_view m_line;
    const char* m_at;
    const char* m_end;
};

/// Where the statement that holds `from` ends. A backslash carries it over to the next line.
std::size_t endOfStatement(std::string_view text, std::size_t from)
{
    for (std::size_t end = text.find('\n', from); end != std::string_view::npos;
         end = text.find('\n', end + 1))
        if (!text.substr(0, end).ends_with('\\') && !text.substr(0, end).ends_with("\\\r"))
            return end + 1;
    return text.size();
}

template <class Visit>
void forEachStatement(std::string_view text, const Visit& visit)
{
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = endOfStatement(text, start);
        Statement statement(text.substr(start, end - start));
        visit(statement);
        start = end;
    }
}

using Corner = glm::i32vec3; ///< position, texture coordinate and normal; -1 for none

struct ObjLists {
    std::vector<glm::vec3> positions, normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec4> colours;
};

/// A stretch of the file that one worker reads.
struct ObjChunk {
    struct Run {
        std::optional<QByteArray> material; ///< otherwise that of the run before
        Primitive primitive = Primitive::Triangles;
        std::vector<Corner> corners;
        std::vector<std::uint32_t> sizes;
    };

    void count()
    {
        forEachStatement(text, [&](Statement& statement) {
            const std::string_view word = statement.keyword;
            hasColours = hasColours || (word == "v" && statement.skipWords() >= 6);
            counts += glm::i64vec3(word == "v", word == "vt", word == "vn");
        });
    }

    void readElement(Statement& statement, Primitive primitive, const ObjLists& lists)
    {
        if (runs.empty() || runs.back().primitive != primitive)
            runs.push_back({.primitive = primitive});
        Run& run = runs.back();
        for (run.sizes.push_back(0); statement.hasMore(); ++run.sizes.back()) {
            Corner corner(statement.index(counts.x, std::ssize(lists.positions)), -1, -1);
            if (statement.skip('/') && statement.atNumber())
                corner.y = statement.index(counts.y, lists.uvs.empty() ? INT_MAX : std::ssize(lists.uvs));
            if (statement.skip('/') && statement.atNumber())
                corner.z =
                    statement.index(counts.z, lists.normals.empty() ? INT_MAX : std::ssize(lists.normals));
            // Exporters number lists that they then leave out.
            run.corners.emplace_back(corner.x, lists.uvs.empty() ? -1 : corner.y,
                                     lists.normals.empty() ? -1 : corner.z);
        }
        if (run.sizes.back() < static_cast<std::uint32_t>(primitive))
            statement.fail();
    }

    void read(ObjLists& lists)
    {
        forEachStatement(text, [&](Statement& statement) {
            const auto triple = [&] {
                return glm::vec3{statement.number(), statement.number(), statement.number()};
            };
            const std::string_view word = statement.keyword;
            if (word == "v") {
                lists.positions[counts.x] = triple();
                if (hasColours && statement.hasMore())
                    lists.colours[counts.x] = {glm::convertSRGBToLinear(triple()), 1};
                ++counts.x;
            } else if (word == "vt") {
                lists.uvs[counts.y++] = {statement.number(),
                                         1 - (statement.hasMore() ? statement.number() : 0)};
            } else if (word == "vn") {
                lists.normals[counts.z++] = unitOrZero(triple());
            } else if (word == "f" || word == "l" || word == "p") {
                readElement(statement,
                            word == "f" ? Primitive::Triangles
                                        : (word == "l" ? Primitive::Lines : Primitive::Points),
                            lists);
            } else if (word == "usemtl") {
                runs.push_back({statement.rest()});
            } else if (word == "mtllib") {
                libraries += "mtllib " + statement.rest() + '\n';
            } else if (word == "curv" || word == "surf") {
                throw ImportFailure(ImportNote::Kind::Unreadable, "OBJ: " + QString::fromUtf8(word));
            }
        });
    }

    std::string_view text;
    glm::i64vec3 counts{0}; ///< first its own, and while it is read, those of the file so far
    bool hasColours = false;
    std::vector<Run> runs;
    QByteArray libraries;
};

/// Corners that agree share a vertex. `newest` has the last vertex of each position, and is left as it was.
void fillObjMesh(Mesh& mesh, const std::vector<ObjChunk::Run*>& runs, const ObjLists& lists,
                 std::vector<std::int32_t>& newest)
{
    std::vector<glm::i32vec4> vertices; // a corner, and the vertex before it at the same position
    std::vector<std::uint32_t> element;
    std::size_t total = 0;
    for (const ObjChunk::Run* run : runs)
        total += run->corners.size();
    mesh.indices.reserve(total);
    for (ObjChunk::Run* run : runs) {
        const Corner* corner = run->corners.data();
        for (const std::uint32_t size : run->sizes) {
            for (element.clear(); element.size() < size; ++corner) {
                std::int32_t vertex = newest[corner->x];
                for (int tries = 0; vertex >= 0 && Corner(vertices[vertex]) != *corner; ++tries)
                    vertex = tries < 8 ? vertices[vertex].w : -1; // the tip of a fan can have thousands
                if (vertex < 0) {
                    vertex = static_cast<std::int32_t>(vertices.size());
                    vertices.emplace_back(*corner, std::exchange(newest[corner->x], vertex));
                    mesh.positions.push_back(lists.positions[corner->x]);
                }
                element.push_back(vertex);
            }
            if (mesh.primitive == Primitive::Triangles && size == 4)
                mesh.quads.push_back(mesh.indices.size() / 3);
            if (mesh.primitive == Primitive::Triangles)
                triangulate(element, mesh.positions, mesh.indices);
            for (std::size_t i = 1; mesh.primitive == Primitive::Lines && i < size; ++i)
                mesh.indices.insert(mesh.indices.end(), {element[i - 1], element[i]});
            if (mesh.primitive == Primitive::Points)
                mesh.indices.insert(mesh.indices.end(), element.begin(), element.end());
        }
        *run = {};
    }
    const auto gather = [&]<class T>(std::vector<T>& to, const std::vector<T>& from, int part) {
        if (from.empty() ||
            std::ranges::none_of(vertices, [&](const glm::i32vec4& v) { return v[part] >= 0; }))
            return;
        to.resize(vertices.size());
        std::ranges::transform(vertices, to.begin(),
                               [&](const glm::i32vec4& v) { return v[part] < 0 ? T(0) : from[v[part]]; });
    };
    gather(mesh.colours, lists.colours, 0);
    gather(mesh.uvs[0], lists.uvs, 1);
    gather(mesh.normals, lists.normals, 2);
    for (const glm::i32vec4& vertex : vertices)
        newest[vertex.x] = -1;
}

} // namespace

ObjGeometry::ObjGeometry(std::string_view text)
{
    text.remove_prefix(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
    std::vector<ObjChunk> chunks;
    for (; !text.empty(); text.remove_prefix(chunks.back().text.size()))
        chunks.push_back({text.substr(0, endOfStatement(text, 1 << 20))});
    tbb::parallel_for_each(chunks, [](ObjChunk& chunk) { chunk.count(); });
    glm::i64vec3 total(0);
    for (ObjChunk& chunk : chunks)
        total += std::exchange(chunk.counts, total);
    if (std::max({total.x, total.y, total.z}) > 3 * limits::triangles)
        throw ImportFailure(ImportNote::Kind::TooManyTriangles);
    ObjLists lists{std::vector<glm::vec3>(total.x), std::vector<glm::vec3>(total.z),
                   std::vector<glm::vec2>(total.y)};
    lists.colours.resize(std::ranges::any_of(chunks, &ObjChunk::hasColours) ? total.x : 0, glm::vec4(1));
    tbb::parallel_for_each(chunks, [&](ObjChunk& chunk) { chunk.read(lists); });

    std::map<std::pair<int, Primitive>, std::vector<ObjChunk::Run*>> groups;
    QHash<QByteArray, int> materials{{"", 0}};
    QByteArray faces = "v 0 0 0\nv 1 0 0\nv 0 1 0\no 0\nf 1 2 3\n";
    int material = 0;
    for (ObjChunk& chunk : chunks) {
        skeleton += chunk.libraries;
        for (ObjChunk::Run& run : chunk.runs) {
            if (run.material && !materials.contains(*run.material)) {
                faces +=
                    "o " + QByteArray::number(materials.size()) + "\nusemtl " + *run.material + "\nf 1 2 3\n";
                materials.insert(*run.material, static_cast<int>(materials.size()));
            }
            material = run.material ? materials.value(*run.material) : material;
            if (!run.sizes.empty())
                groups[{material, run.primitive}].push_back(&run);
        }
    }
    skeleton += faces;
    std::vector<std::int32_t> newest(total.x, -1);
    for (const auto& [kind, runs] : groups)
        fillObjMesh(meshes.emplace_back(Mesh{.primitive = kind.second, .material = kind.first}), runs, lists,
                    newest);
    if (groups.empty()) { // a point cloud
        Mesh& cloud = meshes.emplace_back(Mesh{.primitive = Primitive::Points,
                                               .positions = std::move(lists.positions),
                                               .colours = std::move(lists.colours),
                                               .indices = std::vector<std::uint32_t>(total.x)});
        std::iota(cloud.indices.begin(), cloud.indices.end(), 0);
    }
}

} // namespace knotwork
