#pragma once

#include "core/base/Phrase.h"

namespace knotwork {

/// A warning or a failure of an import. It is put into words when shown, in the language of that moment.
struct ImportNote {
    enum class Kind : std::uint8_t {
        Unreadable,
        NoGeometry,
        CutShort,
        TooManyTriangles,
        OutOfMemory,
        UnsupportedExtension,
        MissingFile,
        MissingTexture,
        UnreadableTexture,
        OversizedTexture,
        UnusedTexture,
        BrokenVertices,
        StillPose,
        Worded ///< by its phrase
    };

    Kind kind = Kind::Unreadable;
    QString subject;
    Phrase phrase;

    static ImportNote of(Phrase words) { return {.kind = Kind::Worded, .phrase = std::move(words)}; }

    [[nodiscard]] QString text() const;

    bool operator==(const ImportNote&) const = default;
};

/// Ends an import inside the import process.
struct ImportFailure : std::exception {
    explicit ImportFailure(ImportNote::Kind kind, const QString& subject = {}) : note{kind, subject} {}

    ImportNote note;
};

} // namespace knotwork
