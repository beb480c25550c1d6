#pragma once

#include "core/base/Phrase.h"
#include "core/base/Progress.h"

#include <QByteArrayList>
#include <glm/glm.hpp>
#include <vector>

namespace knotwork {

/// What an OBJ says, for a model and for a drawing alike. A line that makes no sense is counted and passed
/// over.
struct ObjFile {
    /// The value is the fewest corners that one has.
    enum class Element : std::uint8_t { Points = 1, Line = 2, Face = 3 };

    using Corner = glm::i32vec3; ///< position, texture coordinate and normal; -1 for none

    /// Elements in a row that are of one kind and have the same settings.
    struct Run {
        Element element = Element::Face;
        std::optional<QByteArray> material;
        std::optional<QByteArray> group; ///< or object, whichever was named last
        std::optional<int> smoothing;    ///< 0 for none
        std::vector<Corner> corners;
        std::vector<std::uint32_t> sizes;
    };

    /// A statement about a curve or a curved surface, left as it is.
    struct FreeForm {
        QByteArray line;
        std::int64_t positionsBefore;
        std::size_t run; ///< whose group it is in
    };

    ObjFile(const QByteArray& bytes, const Progress& progress);

    /// A position's number in a statement, counted from 0. A negative one counts back. Nothing if there is
    /// none such.
    static std::optional<std::int32_t> indexOf(std::int64_t given, std::int64_t before, std::size_t total);

    /// The count and the first of the lines that were passed over, if any were.
    [[nodiscard]] std::optional<Phrase> oddLinesNote() const;

    std::vector<glm::dvec3> positions; ///< NaN where its line was odd
    std::vector<glm::vec3>
        extras;                 ///< empty, or for each position its colour; or else NaN, with its weight in y
    std::vector<glm::vec2> uvs; ///< v from the top
    std::vector<glm::vec3> normals;
    std::vector<Run> runs; ///< all have their settings, and some have no elements
    std::vector<FreeForm> freeForms;
    QByteArrayList libraries;
    std::size_t oddLines = 0;
    QString firstOddLine;
};

/// Whether an OBJ has any lines or curves, and any faces. Quicker than reading it.
struct ObjContents {
    explicit ObjContents(const QByteArray& bytes);

    bool hasLines = false;
    bool hasFaces = false;
};

} // namespace knotwork
