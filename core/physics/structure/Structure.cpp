#include "core/physics/structure/Structure.h"

#include "core/physics/World.h"

#include <numeric>

namespace knotwork {

std::vector<bool> Structure::intactSprings(std::span<const ThreadNumber> severed) const
{
    std::vector<bool> intact(springs.size(), true);
    for (const ThreadNumber number : severed)
        intact[number] = false;
    if (!isFabric || severed.empty())
        return intact;
    const std::vector<bool> faces = topology->intactFaces(severed);
    std::size_t diagonal = topology->threads.size();
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (topology->faces[face].size() == 4) {
            intact[diagonal] = intact[diagonal + 1] = faces[face];
            diagonal += 2;
        }
    }
    return intact;
}

double Structure::totalForce() const
{
    double total = earthGravity * std::reduce(masses.begin(), masses.end());
    for (const Load& load : loads)
        total += glm::length(load.force);
    return total;
}

} // namespace knotwork
