#pragma once

#include <functional>
#include <vector>

namespace knotwork {

using Numbers = std::vector<double>;

/// Solves `apply(x) = right` by GMRES (Saad and Schultz, 1986), until the error is `tolerance` of `right`.
/// After `mostSteps` it returns the best that it has. The more that `apply` is like the identity, the sooner.
Numbers solveByKrylov(const std::function<Numbers(const Numbers&)>& apply, Numbers right, double tolerance,
                      std::size_t mostSteps);

} // namespace knotwork
