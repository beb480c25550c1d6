#pragma once

#include <QByteArray>
#include <optional>

namespace knotwork {

/// assimp 5.2 skips a vertex with a number such as ".5", which shifts all the later ones, and it skips a
/// first line that follows a byte order mark. This returns the text without either, or nothing if it has
/// neither.
std::optional<QByteArray> plainObj(QByteArrayView text);

} // namespace knotwork
