#pragma once

#include "core/base/Text.h"

#include <QLocale>
#include <optional>

namespace knotwork {

/// Words that are kept for a while, and translated whenever they are shown.
struct Phrase {
    QByteArray source;                ///< marked with QT_TRANSLATE_NOOP("Text", ...)
    std::optional<std::size_t> count; ///< for its %1

    [[nodiscard]] QString text() const
    {
        const QString words = Text::tr(source.constData());
        return count ? words.arg(QLocale().toString(qulonglong{*count})) : words;
    }
    bool operator==(const Phrase&) const = default;
};

} // namespace knotwork
