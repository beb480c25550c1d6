#include "core/io/SceneFiles.h"
#include "core/io/SceneReader.h"
#include "core/results/MeshExport.h"
#include "core/scene/MakeNet.h"
#include "core/scene/Placement.h"
#include "core/scene/SceneEdits.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>
#include <numbers>

namespace knotwork::testing {

class ModelNetTest : public QObject {
    Q_OBJECT

    static Object modelAt(const QString& path)
    {
        Progress progress;
        return importModelObject(path, progress);
    }

    Net netOf(const QString& name, const QByteArray& text)
    {
        return netFromModel(*modelAt(writeFile(m_folder.filePath(name), text)).as<Model>(), {});
    }

    Object exported(const Scene& scene, const QString& name)
    {
        writeFiles(exportMeshes(scene, Simulation(scene).frame(), m_folder.filePath(name)).files);
        return modelAt(m_folder.filePath(name));
    }

    QTemporaryDir m_folder;

private slots:
    void aCubeOfTwentyFourVerticesStaysInOnePiece()
    {
        QByteArray points;
        QByteArray objFaces;
        QByteArray offFaces;
        for (int face = 0; face < 6; ++face) {
            for (const int corner : {0, 1, 3, 2}) {
                glm::ivec3 p(face % 2);
                p[(face / 2 + 1) % 3] = corner % 2;
                p[(face / 2 + 2) % 3] = corner / 2;
                points += QString("v %1 %2 %3\n").arg(p.x).arg(p.y).arg(p.z).toUtf8();
            }
            objFaces += QString("f %1 %2 %3 %4\n")
                            .arg(4 * face + 1)
                            .arg(4 * face + 2)
                            .arg(4 * face + 3)
                            .arg(4 * face + 4)
                            .toUtf8();
            offFaces += QString("4 %1 %2 %3 %4\n")
                            .arg(4 * face)
                            .arg(4 * face + 1)
                            .arg(4 * face + 2)
                            .arg(4 * face + 3)
                            .toUtf8();
        }
        for (const Net& net :
             {netOf("cube.obj", points + objFaces),
              netOf("cube.off", "OFF\n24 6 0\n" + QByteArray(points).replace("v ", "") + offFaces)}) {
            QVERIFY(net.shape.knotCount() == 8 && net.shape.threadCount() == 12 &&
                    net.shape.graph->faces.size() == 6);
            QCOMPARE(net.repairLines(), QStringList{"Knots welded: 16"});
        }
    }

    void aNonManifoldMeshIsMendedAndHangs()
    {
        const Net net = netOf(
            "fin.obj",
            "v 0 1 0\nv 1 1 0\nv 0 0 1\nv 0 0 -1\nv 0 0 0\nf 1 2 3\nf 1 2 4\nf 1 2 5\nf 5 2 1\nf 1 1 2\n");
        QCOMPARE(net.repairLines(),
                 QStringList({"Faces without area removed: 1", "Doubled faces removed: 1"}));
        Simulation simulation(sceneFrom(textOf({.objects = {{.name = "fin", .body = net}}})));
        simulation.step(300);
        VERIFY_NEAR(simulation.frame().nets[0].bounds.min.y, 1 - std::numbers::sqrt2, 0.02);
    }

    void aDenseModelIsReducedAndKeepsItsMaterials()
    {
        const Object trefoil = modelAt(sourcePath("resources/examples/trefoil.glb"));
        for (const double most : {500.0, 40.0}) {
            const Net net = netFromModel(*trefoil.as<Model>(), {.mostKnots = most});
            QVERIFY(net.shape.knotCount() <= most && net.shape.knotCount() > 0.5 * most);
            VERIFY_NEAR(Bounds::of(net.shape.builtPositions()).diagonal() /
                            trefoil.asset()->data->bounds.diagonal(),
                        1, 0.15);
            Scene scene{.objects = {{.name = "net", .body = net}}};
            packModels(scene);
            scene = sceneFrom(textOf(scene));
            Progress progress;
            importModels(scene, progress);
            QVERIFY(scene.objects[0].as<Net>()->shape.graph->covering.uvs == net.shape.graph->covering.uvs);
            QVERIFY(scene.objects[0].asset()->data->images == trefoil.asset()->data->images);
        }
    }

    void exportsReadBackTheSame()
    {
        Object square = modelAt(writeTexturedSquare(m_folder.path()));
        const ModelData original = *square.asset()->data;
        transformObject(square, {.turn = turnOf({0, 90, 0}), .factor = 2, .shift = {1, 2, 3}});
        const Object net{
            .name = "net", .position = square.position, .body = netFromModel(*square.as<Model>(), {})};
        for (const Object& object : {square, net}) {
            for (const QString suffix : {"glb", "obj", "ply", "stl"}) {
                const ModelData back = *exported({.objects = {object}}, "with space." + suffix).asset()->data;
                VERIFY_BELOW(glm::distance(back.bounds.min, {1, 1, 2}) +
                                 glm::distance(back.bounds.max, {1, 3, 4}),
                             1e-5);
                QCOMPARE(back.triangleCount(), 2);
                const Mesh& mesh = back.meshes.at(0);
                for (std::size_t i = 0; i < mesh.positions.size() && suffix != "stl"; ++i)
                    VERIFY_BELOW(
                        glm::distance(mesh.uvs[0].at(i),
                                      glm::vec2(4 - mesh.positions[i].z, 3 - mesh.positions[i].y) / 2.0F),
                        1e-5);
                QCOMPARE(back.images == original.images, suffix == "glb" || suffix == "obj");
            }
        }
    }

    void aTextureTransformSurvivesGlb()
    {
        const Object model = modelAt(dataPath("samples/gltf/texture-transform.gltf"));
        const ModelData back = *exported({.objects = {model}}, "moved.glb").asset()->data;
        const glm::vec2 uv =
            back.materials[0].textures.at(0).sampling.transform * glm::vec3(back.meshes[0].uvs[0].at(0), 1);
        VERIFY_BELOW(glm::distance(uv, {0.563, 0.631}), 1e-3);
    }

    void cordGoesAsLinesOrRods()
    {
        const Scene scene =
            sceneFrom(R"({"objects": [{"type": "net", "material": {"kind": "cord"}, "cuts": [3]}]})");
        for (const QString name : {"cord.glb", "cord.obj"}) {
            const Mesh mesh = exported(scene, name).asset()->data->meshes.at(0);
            QVERIFY(mesh.primitive == Primitive::Lines && mesh.indices.size() == 2 * 759);
        }
        QCOMPARE(exported(scene, "cord.stl").asset()->data->triangleCount(), 8 * 759);
        exported(scene, "cord.ply");
        VERIFY_MENTIONS(contentsOf(m_folder.filePath("cord.ply")).left(300), "element edge 759");
    }

    void unitsAndUpAxisSetTheSize()
    {
        Scene scene = sceneAround(modelAt(writeTexturedSquare(m_folder.path())));
        applySettings(scene, {"square.unit=mm", "square.up=z"});
        VERIFY_BELOW(glm::distance(scene.objects[0].as<Model>()->uprightBounds().size(), {0.001, 0, 0.001}),
                     1e-12);
        QVERIFY(!scene.objects[0].asset()->data->hasUnits &&
                modelAt(dataPath("samples/axes/z-up.fbx")).asset()->data->hasUnits);
    }

    void aTurnedNetKeepsItsPinsAndCuts()
    {
        Scene scene = sceneFrom(
            R"({"objects": [{"type": "net", "cuts": [3], "pins": [{"knot": 0, "position": [0, 0, -1]}]}]})");
        editParameter(scene, scene.objects[0].id, "angles", glm::dvec3(90, 0, 0));
        const Net net = *sceneFrom(textOf(scene)).objects[0].as<Net>();
        VERIFY_BELOW(glm::distance(*net.listedPins.at(0).position, {0, 1, 0}), 1e-9);
        VERIFY_BELOW(glm::distance(net.shape.builtPosition(0), {-0.38, 0.38, 0}), 1e-9);
        QCOMPARE(net.cuts.size(), 1U);
    }
};

KNOTWORK_TEST(ModelNetTest)

} // namespace knotwork::testing

#include "ModelNetTest.moc"
