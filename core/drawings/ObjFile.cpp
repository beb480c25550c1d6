#include "core/drawings/ObjFile.h"

#include "core/base/Limits.h"
#include "core/drawings/Statement.h"
#include "core/geometry/Polygon.h"

#include <tbb/parallel_for_each.h>

namespace knotwork {
namespace {

bool isFreeForm(std::string_view keyword)
{
    return keyword == "cstype" || keyword == "deg" || keyword == "curv" || keyword == "surf" ||
           keyword == "parm" || keyword == "end";
}

std::optional<glm::dvec3> tripleIn(Statement& statement)
{
    const std::array parts{statement.number(), statement.number(), statement.number()};
    if (!parts[2] || !std::isfinite(*parts[0] + *parts[1] + *parts[2]))
        return std::nullopt;
    return glm::dvec3(*parts[0], *parts[1], *parts[2]);
}

/// A stretch of the file that one worker reads. A run's settings are unset until a statement in it gives
/// them.
struct ObjChunk {
    void count()
    {
        forEachStatement(text, [&](Statement& statement) {
            const std::string_view word = statement.keyword;
            counts += glm::i64vec3(word == "v", word == "vt", word == "vn");
            if (word == "v" && !hasExtras) {
                for (int skipped = 0; skipped < 3; ++skipped)
                    statement.word();
                hasExtras = statement.hasMore();
            }
        });
    }

    void read(ObjFile& file)
    {
        forEachStatement(text, [&](Statement& statement) {
            if (!take(statement, file) && oddLines++ == 0)
                firstOddLine = statement.line;
        });
    }

    /// Returns whether it made sense.
    bool take(Statement& statement, ObjFile& file)
    {
        const std::string_view word = statement.keyword;
        if (word == "v")
            return takePosition(statement, file);
        if (word == "f" || word == "l" || word == "p")
            return takeElement(statement,
                               word == "f"
                                   ? ObjFile::Element::Face
                                   : (word == "l" ? ObjFile::Element::Line : ObjFile::Element::Points),
                               file);
        if (word == "vt") {
            const glm::vec2 uv{statement.number().value_or(NAN), 1 - statement.number().value_or(0)};
            const bool isSound = std::isfinite(uv.x + uv.y);
            file.uvs[counts.y++] = isSound ? uv : glm::vec2(0);
            return isSound;
        }
        if (word == "vn") {
            const std::optional<glm::dvec3> normal = tripleIn(statement);
            file.normals[counts.z++] = unitOrZero(normal.value_or(glm::dvec3(0)));
            return normal.has_value();
        }
        if (word == "usemtl")
            emptyRun().material = statement.rest();
        else if (word == "g" || word == "o")
            emptyRun().group = statement.rest();
        else if (word == "s")
            emptyRun().smoothing =
                statement.rest() == "on" ? 1 : static_cast<int>(statement.rest().toUInt() % INT_MAX);
        else if (word == "mtllib")
            libraries << statement.rest();
        else if (isFreeForm(word))
            freeForms.push_back({QByteArrayView(statement.line).toByteArray(), counts.x, closedRun()});
        return true;
    }

    bool takePosition(Statement& statement, ObjFile& file)
    {
        const std::optional<glm::dvec3> position = tripleIn(statement);
        file.positions[counts.x] = position.value_or(glm::dvec3(NAN));
        if (hasExtras) {
            const std::array more{statement.number(), statement.number(), statement.number()};
            file.extras[counts.x] =
                more[2] ? glm::dvec3(*more[0], *more[1], *more[2]) : glm::dvec3(NAN, more[0].value_or(1), 0);
        }
        ++counts.x;
        return position.has_value();
    }

    bool takeElement(Statement& statement, ObjFile::Element element, const ObjFile& file)
    {
        if (runs.back().element != element)
            emptyRun().element = element;
        ObjFile::Run& run = runs.back();
        const std::size_t first = run.corners.size();
        bool isSound = true;
        while (isSound && statement.hasMore()) {
            const auto position = ObjFile::indexOf(statement.index(), counts.x, file.positions.size());
            // Exporters number lists that they then leave out.
            const auto uv =
                ObjFile::indexOf(statement.skip('/') ? statement.index() : 0, counts.y, file.uvs.size());
            const auto normal =
                ObjFile::indexOf(statement.skip('/') ? statement.index() : 0, counts.z, file.normals.size());
            run.corners.emplace_back(position.value_or(0), uv.value_or(-1), normal.value_or(-1));
            isSound = position.has_value();
        }
        const std::size_t size = run.corners.size() - first;
        if (!isSound || size < static_cast<std::size_t>(element)) {
            run.corners.resize(first);
            return false;
        }
        run.sizes.push_back(size);
        return true;
    }

    ObjFile::Run& emptyRun() { return runs.back().sizes.empty() ? runs.back() : runs.emplace_back(); }

    /// The number of the present run, which later settings leave alone.
    std::size_t closedRun()
    {
        runs.emplace_back();
        return runs.size() - 2;
    }

    std::string_view text;
    glm::i64vec3 counts{0}; ///< first its own, and while it is read, those of the file so far
    bool hasExtras = false;
    std::vector<ObjFile::Run> runs = std::vector<ObjFile::Run>(1);
    std::vector<ObjFile::FreeForm> freeForms;
    QByteArrayList libraries;
    std::size_t oddLines = 0;
    std::string_view firstOddLine;
};

} // namespace

ObjFile::ObjFile(const QByteArray& bytes, const Progress& progress)
{
    constexpr std::size_t chunkBytes = 1 << 20;
    const QByteArray plain = plainLines(bytes);
    std::vector<ObjChunk> chunks;
    for (std::string_view text(plain.constData(), plain.size()); !text.empty();
         text.remove_prefix(chunks.back().text.size()))
        chunks.push_back({text.substr(0, endOfStatement(text, chunkBytes))});
    tbb::parallel_for_each(chunks, [](ObjChunk& chunk) { chunk.count(); });
    glm::i64vec3 total(0);
    for (ObjChunk& chunk : chunks)
        total += std::exchange(chunk.counts, total);
    if (std::max({total.x, total.y, total.z}) > 3 * limits::triangles)
        throw Error(Text::tr("The model has more than the limit of %L1 triangles.").arg(limits::triangles));
    positions.resize(total.x);
    extras.resize(std::ranges::any_of(chunks, &ObjChunk::hasExtras) ? total.x : 0, {NAN, 1, 0});
    uvs.resize(total.y);
    normals.resize(total.z);
    tbb::parallel_for_each(chunks, [&](ObjChunk& chunk) {
        progress.throwIfCancelled();
        chunk.read(*this);
    });

    runs.push_back({.material = "", .group = "", .smoothing = 0});
    for (ObjChunk& chunk : chunks) {
        libraries += chunk.libraries;
        if (oddLines == 0)
            firstOddLine = QString::fromUtf8(QByteArrayView(chunk.firstOddLine.substr(0, 60))).simplified();
        oddLines += chunk.oddLines;
        for (const FreeForm& form : chunk.freeForms)
            freeForms.push_back({form.line, form.positionsBefore, runs.size() + form.run});
        for (Run& run : chunk.runs) {
            run.material = run.material ? run.material : runs.back().material;
            run.group = run.group ? run.group : runs.back().group;
            run.smoothing = run.smoothing ? run.smoothing : runs.back().smoothing;
            runs.push_back(std::move(run));
        }
    }
}

std::optional<std::int32_t> ObjFile::indexOf(std::int64_t given, std::int64_t before, std::size_t total)
{
    const std::int64_t place = given < 0 ? before + given : given - 1;
    return place >= 0 && std::cmp_less(place, total) ? std::optional(static_cast<std::int32_t>(place))
                                                     : std::nullopt;
}

std::optional<Phrase> ObjFile::oddLinesNote() const
{
    if (oddLines == 0)
        return std::nullopt;
    return Phrase{QT_TRANSLATE_NOOP(
                      "Text", "Lines of the file left out, which make no sense: %1 (the first is \"%2\")"),
                  oddLines, firstOddLine};
}

ObjContents::ObjContents(const QByteArray& bytes)
{
    const QByteArray plain = plainLines(bytes);
    forEachStatement({plain.begin(), plain.end()}, [&](const Statement& statement) {
        hasLines = hasLines || statement.keyword == "l" || statement.keyword == "curv";
        hasFaces = hasFaces || statement.keyword == "f";
    });
}

} // namespace knotwork
