#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

/// Two knots that a seam holds together: of its own net, and of the one that it is on.
struct Stitch {
    Knot knot;
    Carrier to;

    bool operator==(const Stitch&) const = default;
};

constexpr double closedGap = 0.25; ///< spacings, within which a stitch counts as closed

/// Each knot of a seam's shorter edge goes to the one that is as far along the longer, so the longer gathers
/// between them.
std::vector<Stitch> stitchesOf(const Object& net, const Scene& scene);
/// Whether a seam joins it to another net.
bool isSewnToOthers(const Object& net, const Scene& scene);

/// Sews the edges together in the way that needs the least travel from where they are, so without a twist.
/// Where an earlier seam joins two of their ends, it carries on from there.
void sew(Scene& scene, ObjectId net, const Edge& edge, ObjectId other, const Edge& otherEdge);
/// Removes the net's seams, and those of others on it. Given some of its knots, sorted, it removes only those
/// that run through two of them, or through the only one.
void unpick(Scene& scene, ObjectId net, std::span<const Knot> knots = {});
bool hasSeams(const Scene& scene, ObjectId net);

/// Seams follow their nets' changes of shape, and go with a net that is deleted. The edges of one that was
/// removed are parted.
void keepSeams(const Scene& before, Scene& after);
void validateSeams(const Object& net, const Scene& scene, const QString& place);

} // namespace knotwork
