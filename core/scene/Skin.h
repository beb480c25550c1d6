#pragma once

#include "core/geometry/Topology.h"
#include "core/parameters/Parameter.h"
#include "core/scene/Asset.h"

namespace knotwork {

/// What a net wears: a picture, or the materials of the model that it was made from.
struct Skin : Asset {
    std::optional<double> width; ///< of one repeat, in metres

    [[nodiscard]] bool isSet() const { return !source.path.isEmpty(); }
    bool operator==(const Skin&) const = default;
};

Parameters parametersOf(Skin& skin);

/// The part of a net that wears one material. A knot on a seam is several vertices.
struct SkinPart {
    Mesh mesh;               ///< without positions and normals
    std::vector<Knot> knots; ///< of each vertex

    [[nodiscard]] std::vector<glm::vec3> atVertices(std::span<const glm::vec3> atKnots) const;
};

/// Triangles; or lines, for a net without faces. Without data in the skin, they make one part.
std::vector<SkinPart> skinParts(const Skin& skin, const Topology& topology,
                                std::span<const ThreadNumber> severed);

} // namespace knotwork
