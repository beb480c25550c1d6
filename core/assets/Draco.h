#pragma once

#include <QByteArray>
#include <vector>

namespace knotwork {

/// One attribute of a compressed mesh, as `width` floats for each vertex. Throws an ImportFailure.
/// `normalised` says that whole numbers stand for fractions of their type's range.
std::vector<float> decodeDraco(const QByteArray& bytes, std::uint32_t attribute, std::size_t width,
                               bool normalised);

} // namespace knotwork
