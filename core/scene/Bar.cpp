#include "core/scene/Bar.h"

#include "core/base/Figures.h"
#include "core/scene/MaterialRows.h"

#include <QLocale>

#include <numbers>

namespace knotwork {
namespace {

constexpr Range bendingRange{1e-12, 1e15};
constexpr std::array barMaterials{BarMaterial::Steel, BarMaterial::Aluminium, BarMaterial::Timber};

Option optionOf(BarMaterial material)
{
    const std::array<Option, barMaterials.size()> options{
        {{"steel", Text::tr("Steel")}, {"aluminium", Text::tr("Aluminium")}, {"timber", Text::tr("Timber")}}};
    return options.at(static_cast<std::size_t>(material));
}

/// The same size, with the figures of that material.
Bar madeOf(BarMaterial material, const Bar& bar)
{
    Bar made = Bar::of(material, bar.figures.thickness(), bar.wall);
    made.figures.diameter = bar.figures.diameter;
    made.figures.name = bar.figures.name;
    return made;
}

std::optional<BarMaterial> materialOf(const Bar& bar)
{
    const auto* const found = std::ranges::find_if(barMaterials, [&](BarMaterial material) {
        Bar made = madeOf(material, bar);
        made.figures.loss = bar.figures.loss;
        return made == bar;
    });
    return found == barMaterials.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Bar Bar::of(BarMaterial material, double diameter, std::optional<double> wall)
{
    // In Pa, kg/m^3 and Pa. docs/materials.md names the grades.
    struct Stuff {
        double modulus, density, strength;
    };
    constexpr std::array<Stuff, barMaterials.size()> stuffs{
        {{210e9, 7850, 235e6}, {70e9, 2700, 140e6}, {11e9, 420, 14e6}}};
    const Stuff& stuff = stuffs.at(static_cast<std::size_t>(material));
    const double bore = std::max(diameter - 2 * wall.value_or(diameter), 0.0);
    const double area = std::numbers::pi / 4 * (diameter * diameter - bore * bore);
    const double moment = area * (diameter * diameter + bore * bore) / 16;
    const auto figure = [](double value, double least, double most) {
        return std::clamp(roundedTo(6, value), least, most);
    };
    return {{figure(stuff.modulus * area, 1e-3, 1e13), figure(stuff.density * area, 0, 1e5),
             figure(stuff.strength * area, 1e-3, 1e12), diameter, 0.05},
            figure(stuff.modulus * moment, bendingRange.min, bendingRange.max),
            wall};
}

Parameters parametersOf(Bar& bar)
{
    const std::optional<BarMaterial> material = materialOf(bar);
    const auto resize = [&bar, material] { bar = material ? madeOf(*material, bar) : bar; };
    std::vector<std::pair<Option, Bar>> presets;
    presets.reserve(barMaterials.size());
    for (const BarMaterial each : barMaterials)
        presets.emplace_back(optionOf(each), madeOf(each, bar));
    Parameters table{presetRow(bar, presets, material ? madeOf(*material, bar) : bar)};
    append(table, figureRows(bar.figures, resize));
    table.insert(table.begin() + 2,
                 {.key = "wall",
                  .field = OptionalNumber{&bar.wall, 0.003},
                  .label = Text::tr("Wall"),
                  .help = Text::tr("The thickness of a tube's wall. When off, it is a solid rod."),
                  .range = {1e-6, 5},
                  .unit = "m",
                  .shown = {"mm", 1000},
                  .then = resize});
    append(table,
           {{.key = "bending",
             .field = &bar.bending,
             .label = Text::tr("Bending"),
             .help = Text::tr("EI: the bending rigidity, from which the load at which it buckles follows."),
             .range = bendingRange,
             .unit = "N·m²"},
            lossRow(bar.figures.loss),
            {.key = "name",
             .field = &bar.figures.name,
             .label = Text::tr("Bar's name"),
             .help = Text::tr("What the list of bars calls it.")}});
    return table;
}

QString nameOf(const Bar& bar)
{
    const std::optional<BarMaterial> material = materialOf(bar);
    if (!bar.figures.name.isEmpty() || !material)
        return bar.figures.name.isEmpty() ? Text::tr("Custom") : bar.figures.name;
    const QLocale locale;
    const QString wall = bar.wall ? " × " + locale.toString(1000 * *bar.wall) : QString();
    return Text::tr("%1, %2 mm")
        .arg(optionOf(*material).label, locale.toString(1000 * bar.figures.thickness()) + wall);
}

} // namespace knotwork
