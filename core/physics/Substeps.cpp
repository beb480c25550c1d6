#include "core/physics/Substeps.h"

#include "core/physics/LiveKernel.h"

#include <algorithm>

namespace knotwork {

int SubstepNeeds::most() const
{
    return static_cast<int>(std::clamp(1e9 / static_cast<double>(springs + 1), 400.0, 3000.0));
}

int SubstepNeeds::after(int last, const World& world) const
{
    if (!world.adaptive)
        return world.iterations;

    // Before it is cancelled, a spring's numerical stretch is about tautness x dt^2 of its length.
    const auto toKeep = [](double rate, double below) { return std::sqrt(rate / below) / framesPerSecond; };
    const double stable = toKeep(tautness, world.damping >= 0.5 ? 0.6 : 0.05); // cancelling needs damping
    const double fine = toKeep(tautness, 0.001);
    const double cheap = 4e6 / static_cast<double>(springs + 1); // about a millisecond
    const double least = 24;
    const double wanted = std::min<double>(
        std::max({stable, std::min(fine, cheap), toKeep(bending, hingeLimit), least}), most());

    const auto rounded = static_cast<int>(std::ceil(wanted));
    const bool hasRoomToSpare = rounded < 0.85 * last;
    return std::max({world.iterations, rounded, hasRoomToSpare ? last - std::max(1, last / 50) : last});
}

} // namespace knotwork
