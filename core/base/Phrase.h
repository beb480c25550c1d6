#pragma once

#include "core/base/Text.h"

#include <QLocale>
#include <optional>

namespace knotwork {

/// Words that are kept for a while, and translated whenever they are shown.
struct Phrase {
    QByteArray source;                ///< marked with QT_TRANSLATE_NOOP("Text", ...)
    std::optional<std::size_t> count; ///< for its %1
    QString names;                    ///< for its %2

    [[nodiscard]] QString text() const
    {
        QString words = Text::tr(source.constData());
        if (!count)
            return words;
        const QString counted = words.arg(QLocale().toString(qulonglong{*count}));
        return QString(counted).replace("%2", names);
    }
    bool operator==(const Phrase&) const = default;
};

/// The first few.
inline QString listed(const QStringList& names)
{
    constexpr qsizetype most = 8;
    return names.mid(0, most).join(", ") + (names.size() > most ? ", …" : "");
}

} // namespace knotwork
