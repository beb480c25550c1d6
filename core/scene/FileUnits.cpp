#include "core/scene/FileUnits.h"

#include "core/base/Text.h"

namespace knotwork {

std::optional<FileUnits> FileUnits::of(const DrawingFrame& frame)
{
    for (const Unit unit : {Unit::Metre, Unit::Centimetre, Unit::Millimetre, Unit::Foot, Unit::Inch})
        if (const FileUnits units{unit, frame.zUp ? Up::Z : Up::Y};
            units.frame().metresPerUnit == frame.metresPerUnit)
            return units;
    return std::nullopt;
}

DrawingFrame FileUnits::frame(std::optional<double> statedMetres, bool usuallyZUp) const
{
    const std::array metres{statedMetres.value_or(1), 1.0, 0.01, 0.001, 0.3048, 0.0254};
    return {metres.at(static_cast<std::size_t>(unit)), up == Up::Usual ? usuallyZUp : up == Up::Z};
}

Parameters parametersOf(FileUnits& units)
{
    return {
        {.key = "unit",
         .field = Choice(&units.unit, {{"file", Text::tr("As the file says, or metres")},
                                       {"m", "m"},
                                       {"cm", "cm"},
                                       {"mm", "mm"},
                                       {"ft", "ft"},
                                       {"in", "in"}}),
         .label = Text::tr("Unit"),
         .help = Text::tr("The unit of the file's coordinates.")},
        {.key = "up",
         .field = Choice(&units.up, {{"usual", Text::tr("As usual for the format")}, {"y", "Y"}, {"z", "Z"}}),
         .label = Text::tr("Up"),
         .help = Text::tr(
             "The axis that points up in the file. The usual one is Z for DXF, CSV and 3MF, and otherwise Y.")}};
}

} // namespace knotwork
