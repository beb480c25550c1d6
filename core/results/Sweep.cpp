#include "core/results/Sweep.h"

namespace knotwork {

bool touches(const SweptThread& thread, double clearance, const Collider& collider)
{
    // The surface that it sweeps is halved until each patch is either clear or too small to tell.
    const double finest = std::max(clearance / 4, 1e-3 * glm::distance(thread[0], thread[1]) + 1e-9);
    for (std::vector<SweptThread> patches{thread}; !patches.empty();) {
        const auto [a, b, c, d] = patches.back();
        patches.pop_back();
        const glm::dvec3 middle = (a + b + c + d) / 4.0;
        const double radius = std::max({glm::distance(middle, a), glm::distance(middle, b),
                                        glm::distance(middle, c), glm::distance(middle, d)});
        if (!collider.form->tree->closest(collider.from.inwards(middle),
                                          static_cast<float>((radius + clearance) / collider.from.scale)))
            continue;
        if (radius < finest)
            return true;
        if (glm::distance(a, b) + glm::distance(c, d) > glm::distance(a, c) + glm::distance(b, d))
            patches.insert(patches.end(),
                           {{a, (a + b) / 2.0, c, (c + d) / 2.0}, {(a + b) / 2.0, b, (c + d) / 2.0, d}});
        else
            patches.insert(patches.end(),
                           {{a, b, (a + c) / 2.0, (b + d) / 2.0}, {(a + c) / 2.0, (b + d) / 2.0, c, d}});
    }
    return false;
}

} // namespace knotwork
