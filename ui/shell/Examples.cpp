#include "ui/shell/Examples.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/SceneReader.h"

namespace knotwork {

Scene Example::scene() const
{
    Scene scene =
        parseScene(readFile(":/examples/" + name + ".knotwork", limits::sceneBytes), QDir(":/examples"));
    for (Object& object : scene.objects)
        if (Asset* model = object.asset())
            model->source.packed.insert(QFileInfo(model->source.path).fileName(),
                                        readFile(model->source.path, limits::sceneBytes));
    scene.view.autoDepth = true;
    return scene;
}

std::vector<Example> examples()
{
    return {{"classic-net", Text::tr("Classic Net"), Text::tr("A rubber sheet that hangs by its corners.")},
            {"tube", Text::tr("Tube"), Text::tr("A rubber tube that hangs by its rim.")},
            {"net-and-model", Text::tr("Net and Model"), Text::tr("A textured model beside a net.")},
            {"hammock", Text::tr("Hammock"), Text::tr("Nylon cord under a load, coloured by tension.")},
            {"flag", Text::tr("Flag"), Text::tr("Cotton in a fresh breeze.")},
            {"tearing-net", Text::tr("Tearing Net"), Text::tr("A stretched net with a nick in it.")},
            {"tablecloth", Text::tr("Tablecloth"), Text::tr("Patterned cotton falls on a table.")},
            {"draped-model", Text::tr("Draped Model"), Text::tr("Silk falls on a model.")},
            {"cargo-net", Text::tr("Cargo Net"), Text::tr("A rope net falls over crates.")},
            {"sphere-walk", Text::tr("Sphere Walk"), Text::tr("A glowing random walk on a turntable.")}};
}

} // namespace knotwork
