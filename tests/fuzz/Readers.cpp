#include "tests/fuzz/Readers.h"

#include "core/assets/GltfRewriter.h"
#include "core/assets/ObjGeometry.h"
#include "core/assets/PlyCheck.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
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

void readGltf(const QByteArray& bytes)
{
    static auto* budget = new ImportBudget(std::chrono::seconds(1)); // its watchdog outlives everything
    budget->lift();
    ModelFiles files({"a.gltf", {{"a.gltf", bytes}}}, *budget);
    EarlyImages images;
    std::vector<ImportNote> warnings;
    plainGltf(files, images, warnings);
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
            importNet(file.fileName(), {.crossings = size % 2 == 0, .spacing = 1000}, progress);
    };
    try {
        if (all.startsWith('s'))
            testing::readScene(text, folder.path());
        else if (all.startsWith('d') || all.startsWith('c') || all.startsWith('l'))
            importAs(all[0] == 'd' ? "a.dxf" : (all[0] == 'c' ? "a.csv" : "a.obj"));
        else if (all.startsWith('o'))
            ObjGeometry({text.constData(), static_cast<std::size_t>(text.size())});
        else if (all.startsWith('p'))
            checkedPly(text);
        else if (all.startsWith('g'))
            testing::readGltf(text);
    } catch (const Error&) {
        return 0;
    } catch (const ImportFailure&) {
        return 0;
    }
    return 0;
}
