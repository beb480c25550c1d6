#include "tests/support/Testing.h"

#include "core/base/Files.h"
#include "core/io/SceneFiles.h"
#include "core/io/SceneReader.h"
#include "core/io/SceneWriter.h"
#include "core/io/Settings.h"

namespace knotwork::testing {
namespace {

auto& listedTests()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool listTest(const char* name, std::unique_ptr<QObject> (*make)()) noexcept
{
    return listedTests().emplace(name, make).second;
}

int runNamedTest()
{
    std::setlocale(LC_NUMERIC, "C");
    qputenv("RC_PARAMS", "seed=1"); // RapidCheck tries the same cases every time
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto test = listedTests().find(arguments.value(0));
    if (test != listedTests().end())
        return QTest::qExec(test->second().get(), arguments);
    for (const auto& [name, make] : listedTests())
        qInfo().noquote() << name;
    return 2;
}

QString sourcePath(const QString& relative)
{
    return KNOTWORK_SOURCE "/" + relative;
}

QString dataPath(const QString& relative)
{
    return sourcePath("tests/data/" + relative);
}

QString programPath()
{
    return QCoreApplication::applicationDirPath() + "/knotwork";
}

QByteArray contentsOf(const QString& path)
{
    return readFile(path, INT_MAX);
}

QString writeFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    writeFiles({{path, bytes}});
    return path;
}

Scene sceneFrom(const QByteArray& json, const QDir& folder)
{
    Progress progress;
    return parseScene(json, folder, progress);
}

Scene sceneIn(const QString& path)
{
    Progress progress;
    return readSceneFile(path, progress).scene;
}

Net netFrom(const QString& path, const ImportOptions& options)
{
    Progress progress;
    return importNet(path, options, progress);
}

QStringList applySettings(Scene& scene, const QStringList& settings)
{
    Progress progress;
    QStringList notes;
    for (const QString& setting : settings)
        notes += applySetting(scene, setting, progress);
    return notes;
}

Scene referenceScene(const QString& name)
{
    return sceneIn(dataPath("reference/" + name + ".knotwork"));
}

QByteArray textOf(const Scene& scene)
{
    return formatScene(scene, QDir::current());
}

QString errorOf(const std::function<void()>& act)
{
    try {
        act();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

QString writeManyParts(const QString& folder, int count)
{
    QString parts = "mtllib parts.mtl\n";
    QString materials;
    for (int i = 0; i < count; ++i) {
        materials += QString("newmtl m%1\nKd %2 0.3 0.5\n").arg(i).arg(static_cast<double>(i) / count);
        parts +=
            QString(
                "o p%1\nusemtl m%1\nv %2 0 %3\nv %2.8 0 %3\nv %2 0 %3.8\nv %2 1 %3\nf -4 -3 -2\nf -4 -1 -3\nf -4 -2 -1\nf -3 -1 -2\n")
                .arg(i)
                .arg(i % 100)
                .arg(i / 100);
    }
    writeFile(folder + "/parts.mtl", materials.toUtf8());
    return writeFile(folder + "/parts.obj", parts.toUtf8());
}

QString writeTexturedSquare(const QString& folder)
{
    writeFile(folder + "/maps/red.png", contentsOf(dataPath("samples/gltf/t.png")));
    writeFile(folder + "/square.mtl", "newmtl Paint\nKd 1 1 1\nNs 12\nmap_Kd .\\maps\\red.png\n");
    return writeFile(
        folder + "/square.obj",
        "mtllib square.mtl\nusemtl Paint\nv -0.5 -0.5 0\nv 0.5 -0.5 0\nv 0.5 0.5 0\nv -0.5 0.5 0\n"
        "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
}

} // namespace knotwork::testing
