#include "core/physics/structure/Way.h"

namespace knotwork {

void Way::addUp()
{
    assert(pieces.size() + 1 == nodes.size());
    length = 1e-300; // so that it can be divided by
    meanHeight = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        length += pieces[i].length;
        meanHeight += pieces[i].length * heightOf(i);
        nodes[i + 1].part = length;
    }
    meanHeight /= length;
    for (std::size_t i = 1; i < nodes.size(); ++i)
        nodes[i].part /= length;
}

void Way::share(double tension, double weight)
{
    double held = 0;
    for (const Node& node : nodes)
        held += node.hold * (1 - node.part);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        held -= nodes[i].hold;
        pieces[i].tension = tension + held + weight / length * (heightOf(i) - meanHeight);
    }
}

double Way::mostHeld(std::size_t node, double friction) const
{
    const Piece& before = pieces[node - 1];
    const Piece& after = pieces[node];
    const double angle = 2 * std::atan2(glm::distance(before.direction, after.direction),
                                        glm::length(before.direction + after.direction));
    return std::tanh(friction * angle / 2) * std::max(before.tension + after.tension, 0.0);
}

double Way::extraWeight(std::size_t node) const
{
    const double before = node > 0 ? pieces[node - 1].length / length : -1;
    const double after = node < pieces.size() ? pieces[node].length / length : -1;
    return (before + after) / 2;
}

double Way::largestTension() const
{
    return std::max(std::ranges::max(pieces, {}, &Piece::tension).tension, 0.0);
}

} // namespace knotwork
