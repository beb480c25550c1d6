#include "ui/render/Rails.h"

namespace knotwork {
namespace {

void addRail(const Pin& pin, const glm::dvec3& start, const glm::dvec3& knot, double reach, Strokes& rails)
{
    const glm::dvec3 at = start + pin.freedom() * (knot - start);
    const glm::dvec3 along = glm::normalize(pin.slides[0]);
    if (pin.slides.size() == 1) {
        const double slid = glm::dot(at - start, along);
        rails.ends.insert(rails.ends.end(), {start + (std::min(slid, 0.0) - reach) * along,
                                             start + (std::max(slid, 0.0) + reach) * along});
        return;
    }
    const glm::dvec3 across = glm::cross(glm::normalize(glm::cross(pin.slides[0], pin.slides[1])), along);
    const std::array corners{along + across, across - along, -along - across, along - across};
    for (std::size_t i = 0; i < corners.size(); ++i)
        rails.ends.insert(rails.ends.end(), {at + reach / 2 * corners.at(i),
                                             at + reach / 2 * corners.at((i + 1) % corners.size())});
}

} // namespace

Strokes railsOf(const Scene& scene, const Frame& frame)
{
    constexpr double reachShare = 0.15; // of the net's size
    Strokes rails{{0x7f9bd6}};
    for (const NetFrame& shown : frame.nets) {
        const Object* object = scene.find(shown.id);
        if (!object || !object->visible || object->as<Net>()->shape != shown.topology->shape)
            continue;
        const Net& net = *object->as<Net>();
        const double reach = reachShare * std::max(shown.bounds.diagonal(), net.shape.typicalSpacing());
        for (const Pin& pin : net.listedPins)
            if (!pin.slides.empty())
                addRail(pin, shown.origin + net.placeOf(pin, object->position), shown.position(pin.knot),
                        reach, rails);
    }
    return rails;
}

} // namespace knotwork
