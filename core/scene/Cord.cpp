#include "core/scene/Cord.h"

#include "core/base/Figures.h"
#include "core/scene/MaterialRows.h"

#include <QLocale>
#include <numbers>

namespace knotwork {
namespace {

constexpr Range stiffnessRange{1e-3, 1e13};
constexpr Range massRange{0, 1e5};
constexpr Range strengthRange{1e-3, 1e12};
constexpr std::array fibres{RopeFibre::Nylon, RopeFibre::Polyester, RopeFibre::Hmpe, RopeFibre::Wire};

Option optionOf(RopeFibre fibre)
{
    const std::array<Option, fibres.size()> options{{{"nylon-rope", Text::tr("Nylon rope")},
                                                     {"polyester-rope", Text::tr("Polyester rope")},
                                                     {"hmpe-rope", Text::tr("HMPE rope")},
                                                     {"wire-rope", Text::tr("Wire rope, 7 × 19")}}};
    return options.at(static_cast<std::size_t>(fibre));
}

std::optional<RopeFibre> fibreOf(const Cord& cord)
{
    for (const RopeFibre fibre : fibres) {
        const Cord listed = catalogueRope(fibre, cord.thickness());
        if (listed.stiffness == cord.stiffness && listed.massPerLength == cord.massPerLength &&
            listed.strength == cord.strength)
            return fibre;
    }
    return std::nullopt;
}

// docs/materials.md shows how the presets' figures were estimated.
Parameter presetOf(Cord& cord)
{
    std::vector<std::pair<Option, Cord>> presets{
        {{"rubber-band", Text::tr("Rubber band")}, {4.5, 0.0028, 45, 0.002}},
        {{"nylon", Text::tr("Nylon, 4 mm")}, {}},
        {{"polyester", Text::tr("Polyester, 4 mm")}, {29'000, 0.012, 2900, 0.004}},
        {{"steel-wire", Text::tr("Steel wire, 4 mm")}, {650'000, 0.062, 9400, 0.004, 0.05}},
        {{"chain", Text::tr("Chain, 6 mm")}, {3e6, 0.8, 22'000, 0.02, 0.05}}};
    for (const RopeFibre fibre : fibres)
        presets.emplace_back(optionOf(fibre), catalogueRope(fibre, cord.diameter.value_or(0.004)));
    return presetRow(cord, presets,
                     {cord.stiffness, cord.massPerLength, cord.strength, cord.diameter, cord.loss});
}

void followDataSheet(Cord& cord)
{
    if (cord.stretch)
        cord.stiffness = std::clamp(cord.stretchAt * cord.strength / *cord.stretch, stiffnessRange.min,
                                    stiffnessRange.max);
}

} // namespace

double Cord::thickness() const
{
    constexpr double ropeDensity = 800; // kg/m^3, with the air between the fibres
    return diameter.value_or(2 * std::sqrt(massPerLength / ropeDensity / std::numbers::pi));
}

double Cord::usualTension() const
{
    constexpr double share = 0.02; // of the breaking load
    return std::max(roundedTo(1, share * strength), 1e-3);
}

Cord catalogueRope(RopeFibre fibre, double diameter)
{
    // For each square millimetre of the diameter squared. docs/materials.md names the sources.
    struct Law {
        double grams, strength, stiffness, loss;
    };
    constexpr std::array<Law, fibres.size()> laws{{{0.585, 207, 5 * 207, 0.3},
                                                   {0.679, 308, 14 * 308, 0.3},
                                                   {0.496, 580, 56 * 580, 0.3},
                                                   {3.81, 690, 42'600, 0.05}}};
    const Law& law = laws.at(static_cast<std::size_t>(fibre));
    const auto figure = [&](double perSquare, Range range) {
        return std::clamp(roundedTo(6, perSquare * 1e6 * diameter * diameter), range.min, range.max);
    };
    return {figure(law.stiffness, stiffnessRange), figure(law.grams / 1000, massRange),
            figure(law.strength, strengthRange), diameter, law.loss};
}

Parameters figureRows(Cord& cord, const std::function<void()>& then)
{
    return {
        {.key = "diameter",
         .field = OptionalNumber{&cord.diameter, 0.004},
         .label = Text::tr("Diameter"),
         .help = Text::tr(
             "As it is drawn, touches things and meets the air. When off, it follows from the mass."),
         .range = {1e-6, 10},
         .unit = "m",
         .shown = {"mm", 1000},
         .then = then},
        {.key = "stiffness",
         .field = &cord.stiffness,
         .label = Text::tr("Stiffness"),
         .help = Text::tr("EA: the tension over the strain that it causes."),
         .range = stiffnessRange,
         .unit = "N",
         .slider = SliderRange{1, 1e7, true},
         .then = [&cord] { cord.stretch.reset(); }},
        {.key = "massPerLength",
         .field = &cord.massPerLength,
         .label = Text::tr("Mass"),
         .help = Text::tr("The mass of a metre."),
         .range = massRange,
         .unit = "kg/m",
         .slider = SliderRange{0.001, 10, true}},
        {.key = "breakingLoad",
         .field = &cord.strength,
         .label = Text::tr("Breaks at"),
         .help = Text::tr("The tension at which it breaks."),
         .range = strengthRange,
         .unit = "N",
         .slider = SliderRange{1, 1e5, true},
         .then = [&cord] { followDataSheet(cord); }},
    };
}

Parameters parametersOf(Cord& cord)
{
    const std::optional<RopeFibre> fibre = fibreOf(cord);
    Parameters table{presetOf(cord)};
    append(table, figureRows(cord, [&cord, fibre] {
               if (!fibre || !cord.diameter)
                   return;
               const Cord listed = catalogueRope(*fibre, *cord.diameter);
               std::tie(cord.stiffness, cord.massPerLength, cord.strength) =
                   std::tie(listed.stiffness, listed.massPerLength, listed.strength);
           }));
    table[1].section = fibre ? Section::Material : table[1].section; // it chooses the rope
    append(
        table,
        {{.key = "stretch",
          .field = OptionalNumber{&cord.stretch,
                                  std::clamp(roundedTo(3, cord.stretchAt * cord.strength / cord.stiffness),
                                             1e-6, 100.0)},
          .label = Text::tr("Stretch"),
          .help = Text::tr(
              "The stretch that a data sheet gives at a share of the breaking load. It sets the stiffness."),
          .range = {1e-6, 100},
          .shown = {"%", 100},
          .then = [&cord] { followDataSheet(cord); }},
         {.key = "stretchAt",
          .field = &cord.stretchAt,
          .label = Text::tr("At share of break"),
          .help = Text::tr("The share of the breaking load at which it stretches that much."),
          .range = {1e-4, 1},
          .appears = inPanelIf(cord.stretch.has_value()),
          .shown = {"%", 100},
          .then = [&cord] { followDataSheet(cord); }},
         lossRow(cord.loss),
         {.key = "name",
          .field = &cord.name,
          .label = Text::tr("Rope's name"),
          .help = Text::tr(
              "What the list of rope to buy calls it. The window remembers a rope that has a name.")}});
    return table;
}

QString nameOf(const Cord& cord)
{
    if (!cord.name.isEmpty())
        return cord.name;
    if (const std::optional<RopeFibre> fibre = fibreOf(cord))
        return Text::tr("%1, %2 mm").arg(optionOf(*fibre).label, QLocale().toString(1000 * cord.thickness()));
    Cord copy = cord;
    const auto preset = std::get<Choice>(presetOf(copy).field);
    const auto& option = preset.options.at(preset.index);
    if (option.key != "custom")
        return option.label;
    return cord.diameter
               ? Text::tr("%1, %2 mm").arg(Text::tr("Rope"), QLocale().toString(1000 * *cord.diameter))
               : Text::tr("Rope");
}

} // namespace knotwork
