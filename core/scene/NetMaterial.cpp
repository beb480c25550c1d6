#include "core/scene/NetMaterial.h"

#include "core/base/Text.h"
#include "core/scene/MaterialRows.h"

namespace knotwork {
namespace {

// docs/materials.md shows how the presets' figures were estimated.
Parameters parametersOf(Fabric& fabric)
{
    return {
        presetRow<Fabric>(fabric,
                          {{{"silk", Text::tr("Silk")}, {50, 1500, 10, 1.1e-6, 5000}},
                           {{"cotton", Text::tr("Cotton")}, {}},
                           {{"jersey", Text::tr("Jersey")}, {180, 150, 15, 2.5e-6, 3000, 0.5, 60}},
                           {{"wool", Text::tr("Wool")}, {250, 3000, 30, 1.2e-5, 7000}},
                           {{"canvas", Text::tr("Canvas")}, {450, 30'000, 600, 3.5e-4, 25'000}},
                           {{"denim", Text::tr("Denim")}, {400, 12'000, 150, 1.1e-4, 18'000}},
                           {{"leather", Text::tr("Leather")}, {900, 30'000, 8000, 5.7e-4, 20'000}}},
                          fabric),
        {.key = "massPerArea",
         .field = &fabric.massPerArea,
         .label = Text::tr("Mass"),
         .help = Text::tr("The mass of a square metre."),
         .range = {0.1, 1e6},
         .unit = "g/m²",
         .slider = SliderRange{20, 2000, true}},
        {.key = "stretch",
         .field = &fabric.stretch,
         .label = Text::tr("Stretch"),
         .help = Text::tr("The pull on a metre of width, over the strain that it causes."),
         .range = {0.01, 1e10},
         .unit = "N/m",
         .slider = SliderRange{10, 1e5, true}},
        {.key = "weftStretch",
         .field = OptionalNumber{&fabric.weftStretch, fabric.stretch},
         .label = Text::tr("Weft"),
         .help = Text::tr("The same across the weave, along its rows, where that differs."),
         .range = {0.01, 1e10},
         .unit = "N/m",
         .slider = SliderRange{10, 1e5, true}},
        {.key = "shear",
         .field = &fabric.shear,
         .label = Text::tr("Shear"),
         .help = Text::tr("The force along a metre of edge, over the angle by which it skews the weave."),
         .range = {0, 1e10},
         .unit = "N/m",
         .slider = SliderRange{1, 1e4, true}},
        {.key = "bending",
         .field = &fabric.bending,
         .label = Text::tr("Bending"),
         .help = Text::tr("The bending rigidity of a metre of width."),
         .range = {0, 1e4},
         .unit = "N·m",
         .slider = SliderRange{1e-6, 0.1, true},
         .shown = {"µN·m", 1e6}},
        {.key = "strength",
         .field = &fabric.strength,
         .label = Text::tr("Strength"),
         .help = Text::tr("The pull on a metre of width at which it tears."),
         .range = {1e-3, 1e10},
         .unit = "N/m",
         .slider = SliderRange{10, 1e5, true}},
        lossRow(fabric.loss),
    };
}

Parameters classicRows(NetMaterial& material)
{
    return {
        {.key = "weight",
         .field = &material.weight,
         .label = Text::tr("Sink per pass"),
         .help = Text::tr("How far a knot sinks in each pass under Earth's gravity. Larger nets need less."),
         .range = NetMaterial::weightRange,
         .unit = "m",
         .slider = SliderRange{1e-6, 0.02, true},
         .section = Section::Material,
         .shown = {"mm", 1000}},
        {.key = "autoWeight",
         .field = &material.autoWeight,
         .label = Text::tr("Auto sink"),
         .help = Text::tr(
             "A change of shape rescales how far a knot sinks, so that the net hangs much as before. Setting that yourself switches this off."),
         .section = Section::Behaviour}};
}

Parameters figuresOf(NetMaterial& material, MaterialKind kind)
{
    switch (kind) {
    case MaterialKind::Classic:
        return classicRows(material);
    case MaterialKind::Cord:
        return parametersOf(material.cord);
    case MaterialKind::Fabric:
        break;
    }
    return parametersOf(material.fabric);
}

} // namespace

Parameters parametersOf(NetMaterial& material)
{
    Parameters table{{.key = "kind",
                      .field = Choice(&material.kind, {{"classic", Text::tr("Classic rubber")},
                                                       {"cord", Text::tr("Cord")},
                                                       {"fabric", Text::tr("Fabric")}}),
                      .label = Text::tr("Material"),
                      .help = Text::tr("What the net is made of.")}};
    std::get<Choice>(table[0].field).choose = [&material](int chosen) {
        if (std::exchange(material.kind, static_cast<MaterialKind>(chosen)) != material.kind)
            material.selfCollision = material.kind == MaterialKind::Fabric;
    };
    append(table, inSection(Section::Figures, figuresOf(material, material.kind)));
    return table;
}

Parameters unusedParameters(NetMaterial& material)
{
    const std::vector<Option> kinds = std::get<Choice>(parametersOf(material).front().field).options;
    Parameters table;
    for (std::size_t i = 0; i < kinds.size(); ++i)
        if (const auto kind = static_cast<MaterialKind>(i); kind != material.kind)
            append(table, figuresOf(material, kind), kinds[i].key + '.');
    return table;
}

} // namespace knotwork
