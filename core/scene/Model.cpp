#include "core/scene/Model.h"

#include "core/base/Text.h"

#include <glm/gtc/matrix_transform.hpp>

namespace knotwork {

glm::dmat4 Model::transform(const glm::dvec3& position) const
{
    return glm::translate(glm::dmat4(1), position) * glm::mat4_cast(glm::dquat(glm::radians(angles))) *
           glm::scale(glm::dmat4(1), glm::dvec3(scale));
}

Parameters parametersOf(Model& model)
{
    return {
        {.key = "angles",
         .field = &model.angles,
         .label = Text::tr("Angles"),
         .help = Text::tr("Turns the model about x, then y, then z."),
         .range = {-3600, 3600},
         .unit = "°"},
        {.key = "scale",
         .field = &model.scale,
         .label = Text::tr("Scale"),
         .help = Text::tr("Multiplies the model's size."),
         .range = {1e-9, 1e9},
         .unit = "×",
         .slider = SliderRange{0.001, 100, true}},
    };
}

} // namespace knotwork
