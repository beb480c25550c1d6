#include "core/scene/Placement.h"

#include "core/scene/SceneEdits.h"
#include "core/stereo/Camera.h"

namespace knotwork {

void placeModelBeside(Object& model, const Bounds& neighbours)
{
    auto& body = std::get<Model>(model.body);
    const Bounds own = body.data->bounds;
    if (neighbours.diagonal() == 0 || own.diagonal() == 0)
        return;
    if (const double decades = std::log10(neighbours.diagonal() / own.diagonal()); std::abs(decades) > 1.3)
        body.scale = std::pow(10.0, std::clamp(std::round(decades), -9.0, 9.0));
    const double across = 0.55 * (neighbours.size().x + body.scale * own.size().x);
    moveObject(model, neighbours.centre() + glm::dvec3(across, 0, 0) - body.scale * own.centre());
}

Object walkForView(WalkPreset preset, const View& view)
{
    const double halfHeight =
        Camera::screenHeight / 2 * (1 + view.depth / Camera::screenDistance) / view.scale;
    const double wanted = std::clamp(0.75 * halfHeight, 1e-5, 1e5);
    const double perDigit = std::pow(10.0, 1 - std::floor(std::log10(wanted)));
    Walk walk = Walk::preset(preset, std::round(wanted * perDigit) / perDigit); // two significant digits
    walk.loop = true;
    return {.name = "walk", .position = view.target, .body = walk};
}

} // namespace knotwork
