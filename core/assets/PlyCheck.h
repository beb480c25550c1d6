#pragma once

#include <QByteArray>

#include <optional>

namespace knotwork {

/// assimp makes up what a PLY promises but does not hold, skips a declaration that it cannot read, and drops
/// a last line that has no end. This throws an ImportFailure for the first two, and returns the mended text
/// for the last.
std::optional<QByteArray> checkedPly(const QByteArray& file);

} // namespace knotwork
