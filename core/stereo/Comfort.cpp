#include "core/stereo/Comfort.h"

#include "core/stereo/Camera.h"

#include <algorithm>

namespace knotwork {

Range Viewing::comfortable() const
{
    const double degree = 0.01745 * distance;
    return {-degree, std::min(degree, 0.065)};
}

Range Viewing::disparity(const View& view, const DepthRange& depths) const
{
    const auto at = [&](double z) {
        return view.parallax * (1 - Camera::screenDistance / z) * pictureHeight / Camera::screenHeight;
    };
    return depths.isEmpty() ? Range() : Range{at(depths.nearest), at(depths.farthest)};
}

void Viewing::adjust(View& view, const DepthRange& depths) const
{
    if (depths.isEmpty())
        return;
    // A third of the disparity goes in front of the screen, and two thirds behind.
    View ideal = view;
    const double factor = ideal.converge(3 / (2 / depths.nearest + 1 / depths.farthest));
    ideal.parallax = 1;
    const Range perUnit = disparity(ideal, {factor * depths.nearest, factor * depths.farthest});
    const Range limits = comfortable();
    constexpr double natural = 0.4; // more would make a shallow scene look like a model of itself
    ideal.parallax = std::min({natural, 0.8 * limits.min / std::min(perUnit.min, -1e-12),
                               0.8 * limits.max / std::max(perUnit.max, 1e-12)});

    // While it is good enough it is left alone, so that the scene does not breathe.
    const Range now = disparity(view, depths);
    const bool isStrong = view.parallax > 0.8 * ideal.parallax && view.parallax < 1.2 * natural;
    if (!isStrong || now.min < 0.95 * limits.min || now.max > 0.95 * limits.max)
        view = ideal;
}

} // namespace knotwork
