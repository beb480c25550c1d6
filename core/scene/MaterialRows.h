#pragma once

#include "core/base/Text.h"
#include "core/parameters/Parameter.h"

namespace knotwork {

// Rows that the tables of several materials have.

/// Choosing a preset sets every figure. The one that shows is that which equals `shown`.
template <class Figures>
Parameter presetRow(Figures& figures, const std::vector<std::pair<Option, Figures>>& presets,
                    const Figures& shown)
{
    std::vector<Option> options(presets.size());
    std::ranges::transform(presets, options.begin(), &std::pair<Option, Figures>::first);
    options.push_back({"custom", Text::tr("Custom")});
    auto index = std::ranges::find(presets, shown, &std::pair<Option, Figures>::second) - presets.begin();
    Choice choice(&index, options);
    choice.choose = [&figures, presets](std::size_t chosen) {
        figures = chosen < presets.size() ? presets[chosen].second : figures;
    };
    return {.key = "preset",
            .field = choice,
            .label = Text::tr("Preset"),
            .help = Text::tr("Typical figures, as a start. Take those of a real product from its maker."),
            .section = Section::Material};
}

inline Parameter lossRow(double& loss)
{
    return {.key = "loss",
            .field = &loss,
            .label = Text::tr("Loss"),
            .help = Text::tr(
                "The share of the stretching energy that is lost in one cycle. 0 is perfectly elastic."),
            .range = {0, 0.9},
            .slider = SliderRange{0, 0.9}};
}

} // namespace knotwork
