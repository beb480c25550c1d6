#include "tests/fuzz/Readers.h"

#include "core/assets/GltfRewriter.h"
#include "core/assets/ImportProcess.h"
#include "core/assets/ModelReaders.h"
#include "core/assets/MtlReader.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/io/NetImport.h"
#include "core/io/SceneReader.h"
#include "core/io/SceneWriter.h"
#include "core/simulation/Simulation.h"

#include <QTemporaryDir>

namespace knotwork::testing {
namespace {

void readScene(const QByteArray& text, const QDir& folder)
{
    if (text.contains("\"file\"") || text.contains("\\u")) // it could name any file on the machine
        return;
    Progress progress;
    Scene scene = parseScene(text, folder, progress);
    if (scene.knotCount() > 500 || scene.has<Walk>())
        return;
    scene.world.adaptive = false;
    scene.world.iterations = 2;
    Simulation simulation(scene);
    simulation.step(2);
    simulation.frame().pose(scene);
    formatScene(scene, folder);
}

void readPacked(const QString& name, const QByteArray& bytes)
{
    static auto* budget = new ImportBudget(std::chrono::seconds(1)); // its watchdog outlives everything
    budget->lift();
    const ModelSource source{name, {{name, bytes}}};
    if (Progress progress; name.endsWith(".dxf")) {
        importModel(source, progress);
    } else if (name.endsWith(".gltf")) { // what follows is assimp's
        ModelFiles files(source, *budget);
        EarlyImages images;
        std::vector<ImportNote> warnings;
        plainGltf(files, images, warnings);
    } else {
        readModel(source, *budget, {});
    }
}

} // namespace
} // namespace knotwork::testing

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace knotwork;
    static const QTemporaryDir folder;
    const QByteArray all(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QByteArray text = all.mid(1);
    const auto importAs = [&](const char* name) {
        Progress progress;
        QFile file(folder.filePath(name));
        if (file.open(QIODevice::WriteOnly) && file.write(text) >= 0 && file.flush())
            importNet(file.fileName(), {.crossings = size % 2 == 0, .spacing = limits::coordinate}, progress);
    };
    try {
        if (all.startsWith('s'))
            testing::readScene(text, folder.path());
        else if (all.startsWith('d') || all.startsWith('c') || all.startsWith('l'))
            importAs(all[0] == 'd' ? "a.dxf" : (all[0] == 'c' ? "a.csv" : "a.obj"));
        else if (all.startsWith('m'))
            readMtl(text);
        else if (const qsizetype kind = QByteArray("opg3x").indexOf(all.left(1)); kind >= 0)
            testing::readPacked(QStringList{"a.obj", "a.ply", "a.gltf", "a.3mf", "a.dxf"}[kind], text);
    } catch (const Error&) {
        return 0;
    } catch (const ImportFailure&) {
        return 0;
    }
    return 0;
}
