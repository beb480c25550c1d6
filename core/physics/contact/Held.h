#pragma once

namespace knotwork {

/// The inverse mass of a held knot, in 1/kg. It is too small to move the knot, yet the knot's move adds up
/// the forces on it, of threads and contacts alike. So the anchors' forces cost nothing.
constexpr float heldInverseMass = 1e-15F;

} // namespace knotwork
