#include "core/scene/Model.h"

#include "core/base/Text.h"

#include <glm/gtc/matrix_transform.hpp>

namespace knotwork {

glm::dmat4 placedAt(const glm::dvec3& position, const glm::dvec3& angles)
{
    return glm::translate(glm::dmat4(1), position) * glm::mat4_cast(turnOf(angles));
}

glm::dmat4 Model::transform(const glm::dvec3& position) const
{
    const DrawingFrame frame = data ? units.frame(data->frame.metresPerUnit, data->frame.zUp) : units.frame();
    return glm::translate(placedAt(position, angles) * glm::dmat4(frame.toWorld() * scale),
                          data ? data->origin : glm::dvec3(0));
}

Bounds Model::uprightBounds() const
{
    return data->bounds.transformed(Model{*this, glm::dvec3(0), scale, units}.transform(glm::dvec3(0)));
}

Parameter anglesRow(glm::dvec3& angles)
{
    return {.key = "angles",
            .field = &angles,
            .label = Text::tr("Angles"),
            .help =
                Text::tr("Turns the object about x, then about the axis that is up, then about the third."),
            .range = {-3600, 3600},
            .unit = "°"};
}

Parameters parametersOf(Model& model)
{
    Parameters table{anglesRow(model.angles),
                     {.key = "scale",
                      .field = &model.scale,
                      .label = Text::tr("Scale"),
                      .help = Text::tr("Multiplies the model's size."),
                      .range = {1e-9, 1e9},
                      .unit = "×",
                      .slider = SliderRange{0.001, 100, true}}};
    for (Parameter row : parametersOf(model.units)) {
        if (model.data && model.data->hasUnits && model.units == FileUnits())
            row.appears = Appears::InFileOnly;
        table.push_back(row);
    }
    append(table, parametersOf(model.matter, model.collider));
    return table;
}

} // namespace knotwork
