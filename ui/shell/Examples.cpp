#include "ui/shell/Examples.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/SceneReader.h"

namespace knotwork {
namespace {

// The names of the examples' objects, beside those that new objects get.
[[maybe_unused]] constexpr std::array exampleNames{
    QT_TRANSLATE_NOOP("Text", "bed"),        QT_TRANSLATE_NOOP("Text", "chain"),
    QT_TRANSLATE_NOOP("Text", "cord"),       QT_TRANSLATE_NOOP("Text", "crate"),
    QT_TRANSLATE_NOOP("Text", "crossbar"),   QT_TRANSLATE_NOOP("Text", "flag"),
    QT_TRANSLATE_NOOP("Text", "foot"),       QT_TRANSLATE_NOOP("Text", "frame"),
    QT_TRANSLATE_NOOP("Text", "hammock"),    QT_TRANSLATE_NOOP("Text", "post"),
    QT_TRANSLATE_NOOP("Text", "rope"),       QT_TRANSLATE_NOOP("Text", "stem"),
    QT_TRANSLATE_NOOP("Text", "top"),        QT_TRANSLATE_NOOP("Text", "trefoil"),
    QT_TRANSLATE_NOOP("Text", "tensegrity"), QT_TRANSLATE_NOOP("Text", "zipline"),
    QT_TRANSLATE_NOOP("Text", "table"),      QT_TRANSLATE_NOOP("Text", "curtain"),
    QT_TRANSLATE_NOOP("Text", "rail"),       QT_TRANSLATE_NOOP("Text", "bottom"),
    QT_TRANSLATE_NOOP("Text", "frill")};

/// A model that has a folder of its own needs all that is in there.
void packResources(ModelSource& source)
{
    const QFileInfo model(source.path);
    const bool hasFolder = model.dir().dirName() == model.baseName();
    for (const QFileInfo& file : hasFolder ? model.dir().entryInfoList(QDir::Files) : QFileInfoList{model})
        source.packed.insert(file.fileName(), readFile(file.filePath(), limits::sceneBytes));
}

} // namespace

Scene Example::scene(Progress& progress) const
{
    Scene scene = parseScene(readFile(":/examples/" + name + ".knotwork", limits::sceneBytes),
                             QDir(":/examples"), progress);
    for (Object& object : scene.objects) {
        QStringList words = object.name.split(' '); // perhaps with a number
        words[0] = Phrase{words[0].toUtf8()}.text();
        object.name = words.join(' ');
        if (Asset* model = object.asset())
            packResources(model->source);
    }
    return scene;
}

std::vector<Example> examples()
{
    return {
        {"classic-net", Text::tr("Classic Net"), Text::tr("A rubber sheet that hangs by its corners.")},
        {"tube", Text::tr("Tube"), Text::tr("A rubber tube that hangs by its rim.")},
        {"net-and-model", Text::tr("Net and Model"), Text::tr("A textured model beside a net.")},
        {"layered-textures", Text::tr("Layered Textures"),
         Text::tr("A crate that wears four textures at once. Click them in Properties.")},
        {"hammock", Text::tr("Hammock"), Text::tr("Nylon cord under a load, coloured by tension.")},
        {"safety-net", Text::tr("Safety Net"), Text::tr("A net catches 100 kg. Results has the peaks.")},
        {"goal", Text::tr("Goal"), Text::tr("A football flies into the net. Grab it and throw it again.")},
        {"trampoline", Text::tr("Trampoline"), Text::tr("A ball of 60 kg bounces on taut fabric.")},
        {"pendulum", Text::tr("Pendulum"), Text::tr("1 kg on 1 m of cord. Results plots its energy.")},
        {"wave", Text::tr("Wave on a Rope"),
         Text::tr("A pluck splits in two, and each half comes back upside down.")},
        {"play-pyramid", Text::tr("Play Pyramid"),
         Text::tr("A mast, four edge ropes at 3 kN, and three children.")},
        {"zipline", Text::tr("Zipline"), Text::tr("80 kg roll down 30 m of wire rope between two masts.")},
        {"tensegrity", Text::tr("Tensegrity"), Text::tr("Three bars that do not touch, held by nine ropes.")},
        {"loft-net", Text::tr("Loft Net"),
         Text::tr("A net laced into a frame. Settle checks it under people and snow.")},
        {"hanging-chain", Text::tr("Hanging Chain"), Text::tr("A chain falls into a catenary.")},
        {"flag", Text::tr("Flag"), Text::tr("Cotton in a fresh breeze.")},
        {"tearing-net", Text::tr("Tearing Net"), Text::tr("A stretched net with a nick in it.")},
        {"tablecloth", Text::tr("Tablecloth"), Text::tr("Patterned cotton falls on a table.")},
        {"round-tablecloth", Text::tr("Round Tablecloth"),
         Text::tr("A disc of wool falls on a round table.")},
        {"table-cover", Text::tr("Table Cover"),
         Text::tr("A long frill is sewn to a round top, and gathers.")},
        {"curtain", Text::tr("Curtain"), Text::tr("Its pins travel along the rail, and gather it.")},
        {"cushion", Text::tr("Cushion"), Text::tr("Two pieces of canvas are sewn together and inflated.")},
        {"cantilever", Text::tr("Cantilever Test"),
         Text::tr("A strip of cotton overhangs by twice its bending length.")},
        {"drape-test", Text::tr("Drape Test"),
         Text::tr("A disc of 30 cm hangs from one of 18 cm. Try the presets.")},
        {"draped-model", Text::tr("Draped Model"), Text::tr("Silk falls on a model.")},
        {"cargo-net", Text::tr("Cargo Net"), Text::tr("A rope net falls over crates.")},
        {"sphere-walk", Text::tr("Sphere Walk"), Text::tr("A glowing random walk on a turntable.")}};
}

} // namespace knotwork
