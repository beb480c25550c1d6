#include "core/assets/ImportProcess.h"
#include "core/base/Words.h"
#include "core/io/PictureFile.h"
#include "core/io/SceneFiles.h"
#include "core/results/MeshExport.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Testing.h"

#include <nlohmann/json.hpp>
#include <zip.h>

namespace knotwork::testing {

/// Files as other programs really write them.
class ModelFormatsTest : public QObject {
    Q_OBJECT

    Model model(const QString& name, const QByteArray& bytes)
    {
        Progress progress;
        return *importModelObject(writeFile(m_folder.filePath(name), bytes), progress).as<Model>();
    }
    ModelData read(const QString& name, const QByteArray& bytes) { return *model(name, bytes).data; }
    static Material worn(const ModelData& data) { return data.materials.at(data.meshes.at(0).material); }
    Material mtl(const QByteArray& statements)
    {
        writeFile(m_folder.filePath("a.mtl"), "newmtl a\n" + statements + '\n');
        return worn(read("a.obj", "mtllib a.mtl\nusemtl a\n" + m_triangle + "f 1 2 3\n"));
    }
    ModelData exported(const Scene& scene, const QString& name)
    {
        writeFiles(exportMeshes(scene, Simulation(scene).frame(), m_folder.filePath(name)).files);
        return read(name, contentsOf(m_folder.filePath(name)));
    }
    static QByteArray redPng()
    {
        QImage red(2, 2, QImage::Format_RGB32);
        red.fill(Qt::red);
        return encodePng(red);
    }

    /// The triangle (0, 0, 0), (1, 0, 0), (0, 1, 0), with `changes` merged in. Accessor 1 is three (0, 2, 0),
    /// 2 is joint 0 for each vertex, and 3 its whole weight in bytes.
    ModelData gltf(const char* changes)
    {
        const QByteArray bytes =
            packWords(std::vector<float>{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 0, 0, 2, 0, 0, 2, 0}) +
            QByteArray(12, 0) + QByteArray::fromHex("ff000000").repeated(3);
        nlohmann::json root = nlohmann::json::parse(
            R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}], "materials": [{}], "textures": [{"source": 0, "sampler": 0}],
            "samplers": [{}], "images": [{"uri": "red.png"}], "bufferViews": [{"buffer": 0, "byteLength": 96}], "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 72, "componentType": 5121, "count": 3, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 84, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC4"}]})");
        root["buffers"] = {
            {{"byteLength", 96},
             {"uri", "data:application/octet-stream;base64," + bytes.toBase64().toStdString()}}};
        root.merge_patch(nlohmann::json::parse(changes));
        return read("a.gltf", QByteArray::fromStdString(root.dump()));
    }

    Model package(const std::map<QByteArray, QByteArray>& files)
    {
        const QString path = m_folder.filePath("packed.zip");
        zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, bytes] : files)
            zip_file_add(archive, name.constData(),
                         zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
        zip_close(archive);
        return model("a.3mf", contentsOf(path));
    }

    QTemporaryDir m_folder;
    QByteArray m_triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

private slots:
    void initTestCase() { writeFile(m_folder.filePath("red.png"), redPng()); }

    void mtlIsReadAsItsSpecificationSays()
    {
        QVERIFY(mtl("Kd 0.5").finish.diffuse == glm::vec3(0.5));
        QVERIFY(mtl("map_Kd red.png").finish.diffuse == glm::vec3(1));
        QVERIFY(mtl("Ks 1 1 1\nillum 1").finish.specular == glm::vec3(0));
        QCOMPARE(mtl("Tr 0.25").finish.opacity, 0.75F);
        for (const QByteArray options : {"-s 4 2 1 -o 0.5 0.25 0", "-bm 1 -o 0.5 0.25 -clamp off -s 4 2"}) {
            const Texture texture = mtl("map_Kd " + options + " red.png").textures.at(0);
            QVERIFY(texture.image == 0 &&
                    texture.sampling.transform * glm::vec3(1, 0, 1) == glm::vec3(4.5, 1 - 2.25, 1));
        }
        writeFile(m_folder.filePath("b.mtl"), "newmtl b\nKd 0 0 1\n");
        const ModelData both = read("b.obj", "mtllib a.mtl b.mtl\n" + m_triangle + "usemtl b\nf 1 2 3\n");
        QVERIFY(worn(both).finish.diffuse == glm::vec3(0, 0, 1) && both.images.size() == 1 &&
                both.warnings.empty());
    }

    void oneOddLineNeverRefusesAnObj()
    {
        for (const QByteArray odd : {"f 1 2", "f 1 2 9", "vn -1.#IND00 nan 0", "v 1,5 0 0", "curv 0 1 1 2"}) {
            const ModelData data = read("a.obj", "# C:\\models\\\n" + m_triangle + odd + "\nf 1 2 3\n");
            QVERIFY2(data.triangleCount() == 1 && data.bounds.size() == glm::dvec3(1, 1, 0) &&
                         data.warnings.size() == 1,
                     odd);
        }
    }

    void smoothingGroupsAndByteColoursAreUnderstood()
    {
        const QByteArray roof = "v 0 1 0 255 0 0\nv 0 1 1 128 0 0\nv 1 0 0\nv -1 0 0\nvt 0 0\nvt 1 1\n";
        const Mesh smooth = read("a.obj", roof + "s 1\nf 1/1 2/1 3/1\nf 2/2 1/2 4/2\n").meshes.at(0);
        VERIFY_NEAR(smooth.normals.at(0).y, 1, 1e-6);
        VERIFY_NEAR(smooth.colours.at(1).r, 0.216, 1e-3);
        VERIFY_NEAR(read("a.obj", roof + "s 1\nf 1 2 3\ns 2\nf 2 1 4\n").meshes.at(0).normals.at(0).y,
                    std::sqrt(0.5), 1e-6);
    }

    void objLinesAreAllRead()
    {
        const auto threads = [&](const QByteArray& text) {
            return netFrom(writeFile(m_folder.filePath("l.obj"), m_triangle + text), {}).shape.threadCount();
        };
        QCOMPARE(threads("g a\nl 1 2\ng b\nl 2 3\n"), 2);
        QCOMPARE(threads("l 1 \\\n2 3 # rope\n"), 2);
        QCOMPARE(threads("cstype bspline\ndeg 1\ncurv 0 2 1 2 3\nparm u 0 0 1 2 2\nend\n"), 2);
        QByteArray points;
        QByteArray face = "f";
        for (int i = 0; i < 300; ++i) {
            points += QString("v %1 0 %2\n").arg(std::cos(i / 48.0)).arg(std::sin(i / 48.0)).toUtf8();
            face += ' ' + QByteArray::number(i + 4);
        }
        QCOMPARE(threads(points + face), 300);
    }

    void surveyedCoordinatesKeepTheirMillimetres()
    {
        Scene scene{
            .objects = {
                {.name = "site",
                 .body = model(
                     "a.obj",
                     "v 400000.001 0 6000000.002\nv 400000.204 0 6000000.002\nv 400000.001 0.1 6000000.307\nv 0 0 0\nf 1 2 3\n")}}};
        for (const char* name : {"out.ply", "out.obj"}) {
            const ModelData back = exported(scene, name);
            VERIFY_BELOW(glm::distance(back.origin + back.bounds.max, {400000.204, 0.1, 6000000.307}), 1e-6);
        }
    }

    void plyIsReadInAllItsForms()
    {
        const QByteArray vertices =
            " 1.0\ncomment TextureFile red.png\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n";
        const QByteArray square = "end_header\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n";
        const ModelData cloud = read("a.ply", "ply\nformat binary_little_endian" + vertices + "end_header\n" +
                                                  QByteArray::fromHex("0a00803f").repeated(12));
        VERIFY_NEAR(cloud.origin.x + cloud.bounds.max.x, 1, 1e-5);
        const Mesh lines = read("a.ply", "ply\nformat ascii" + vertices +
                                             "element edge 2\nproperty int vertex1\nproperty int vertex2\n" +
                                             square + "0 1\n1 2\n")
                               .meshes.at(0);
        QVERIFY(lines.primitive == Primitive::Lines && lines.indices.size() == 4);
        const ModelData faces = read(
            "a.ply",
            "ply\nformat ascii" + vertices +
                "element face 2\nproperty list uchar int vertex_indices\nproperty list uchar float texcoord\n" +
                square + "3 0 1 2 6 0 0 0 0 0 0\n3 0 2 3 6 1 0 1 0 1 0\n");
        const Mesh& mesh = faces.meshes.at(0);
        QVERIFY(mesh.uvs[0].at(mesh.indices[0]).x == 0 && mesh.uvs[0].at(mesh.indices[3]).x == 1 &&
                faces.images.size() == 1);
    }

    void bytesAfterABinaryStlAreLeftOut()
    {
        const QByteArray stl =
            QByteArray("solid").leftJustified(80) + packWords(std::vector<std::uint32_t>{1}) +
            packWords(std::vector<float>{0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0}) + QByteArray(2, 0);
        const ModelData data = read("a.stl", stl + "\r\n");
        QVERIFY(data.triangleCount() == 1 && data.warnings.size() == 1);
        VERIFY_MENTIONS(errorOf([&] { read("a.stl", stl.chopped(9)); }), "cut short");
    }

    void a3mfHasItsUnitPartsAndTextures()
    {
        const QByteArray mesh =
            "<mesh><vertices><vertex x='0' y='0' z='0'/><vertex x='1' y='0' z='0'/><vertex x='0' y='0' z='2'/></vertices>"
            "<triangles><triangle v1='0' v2='1' v3='2'/></triangles></mesh></object></resources>";
        const Model parts = package(
            {{"_rels/.rels",
              "<Relationships><Relationship Target='/t.png' Type='x/thumbnail'/><Relationship Target='/3D/Main.model' Type='x/3dmodel'/></Relationships>"},
             {"t.png", redPng()},
             {"3D/main.model",
              "<model unit='inch'><resources><object id='1'><components><component objectid='1' p:path='/3D/a.model' "
              "transform='1 0 0 0 1 0 0 0 1 0 0 3'/></components></object></resources><build><item objectid='1' "
              "transform='2 0 0 0 2 0 0 0 2 0 0 0'/></build></model>"},
             {"3D/a.model",
              "<model><resources><m:texture2d id='2' path='/t.png'/><m:texture2dgroup id='3' texid='2'><m:tex2coord u='1' v='0'/>"
              "</m:texture2dgroup><object id='1' pid='3' pindex='0'>" +
                  mesh + "</model>"}});
        VERIFY_BELOW(glm::distance(parts.uprightBounds().max, 0.0254 * glm::dvec3(2, 10, 0)), 1e-9);
        QVERIFY(parts.data->images.at(0).pixelColor(0, 0) == Qt::red &&
                parts.data->meshes[0].uvs[0].at(0) == glm::vec2(1));

        const Model plain =
            package({{"3D/3dmodel.model",
                      "<model><resources><basematerials id='5'><base displaycolor='#0000FF'/></basematerials>"
                      "<object id='1' pid='5' pindex='0'>" +
                          mesh + "<build><item objectid='1'/></build></model>"}});
        QVERIFY(plain.uprightBounds().max.y == 0.002 &&
                glm::distance(plain.data->meshes[0].colours.at(0), {0, 0, 1, 1}) < 1e-6);

        const Model sliced = package(
            {{"3D/3dmodel.model",
              "<model><resources><object id='1'>" +
                  QByteArray(mesh).replace("</triangles>", "<triangle v1='0' v2='2' v3='1'/></triangles>") +
                  "<resources><object id='2' type='other'>" + mesh +
                  "<build><item objectid='1'/><item objectid='2'/></build></model>"},
             {"Metadata/Slic3r_PE_model.config",
              "<config><object id='1'><volume firstid='1' lastid='1'><metadata key='volume_type' value='SupportBlocker'/></volume></object></config>"}});
        QVERIFY(sliced.data->triangleCount() == 1 &&
                sliced.data->warnings.at(0).text().endsWith("modifiers left out: 2"));
        VERIFY_MENTIONS(errorOf([&] { model("b.3mf", "PK"); }), "3MF: ");
    }

    void gltfIsInItsRestPose()
    {
        constexpr auto morphed =
            R"({"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 1}]}], "weights": [1]}],
            "scenes": [{"nodes": [0, 1]}], "nodes": [{"mesh": 0}, {"mesh": 0, "weights": [0.25]}]})";
        const Bounds both = gltf(morphed).bounds;
        QVERIFY(both.min.y == 0.5 && both.max.y == 3);
        constexpr auto skinned =
            R"({"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3}}]}],
            "skins": [{"joints": [1]}], "scenes": [{"nodes": [0, 1]}],
            "nodes": [{"name": "a", "mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"name": "a", "translation": [0, 0, 4]}]})";
        QVERIFY(gltf(R"({"nodes": [{"mesh": 0, "translation": [5e7, 0, 0]}]})").bounds.size() ==
                glm::dvec3(1, 1, 0));
        QVERIFY(gltf(skinned).bounds.max == glm::dvec3(1, 1, 4));
    }

    void gltfMaterialsKeepTheirLook()
    {
        constexpr auto glossy =
            R"({"extensionsUsed": ["KHR_materials_pbrSpecularGlossiness"], "materials": [{"extensions": {"KHR_materials_pbrSpecularGlossiness":
            {"diffuseFactor": [0, 0, 0, 0.25], "specularFactor": [1, 0.5, 0.25], "glossinessFactor": 0.75}}}]})";
        const Finish copper = worn(gltf(glossy)).finish;
        QVERIFY(copper.opacity == 0.25 && copper.metallic > 0.99 && copper.roughness == 0.25);
        VERIFY_BELOW(glm::distance(copper.diffuse, {1, 0.5, 0.25}), 1e-3);
        constexpr auto unlit =
            R"({"extensionsUsed": ["KHR_materials_unlit", "KHR_texture_transform"], "samplers": [{"magFilter": 9728}],
            "materials": [{"emissiveFactor": [0, 1, 0], "extensions": {"KHR_materials_unlit": {}},
            "pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"texCoord": 1}}}}}]})";
        const Material flat = worn(gltf(unlit));
        QVERIFY(flat.finish.emissive == glm::vec3(0) && flat.textures.at(0).sampling.isSharp &&
                flat.textures[0].sampling.uvSet == 1);
    }

    void dracoKeepsItsSixteenBitUvs()
    {
        const Mesh mesh =
            read("a.glb", contentsOf(dataPath("samples/models/gltf-draco-ushort-uv.glb"))).meshes.at(0);
        QCOMPARE(mesh.uvs[0].size(), mesh.positions.size());
        Bounds uvs;
        for (const glm::vec2& uv : mesh.uvs[0])
            uvs.include({uv, 0});
        QVERIFY(uvs.min == glm::dvec3(0) && uvs.max == glm::dvec3(1, 1, 0));
    }

    void whatIsNotUnderstoodIsNamed()
    {
        writeFile(m_folder.filePath("b.mtl"), "newmtl oak\n");
        VERIFY_MENTIONS(
            read("a.obj", "mtllib b.mtl\nusemtl ash\n" + m_triangle + "f 1 2 3\n").warnings.at(0).text(),
            "(ash)");
        const ModelData stray = read(
            "a.ply",
            "ply\nformat ascii 1.0\nelement vertex 4\nproperty double x\nproperty double y\nproperty double z\n"
            "element face 1\nproperty list uchar int vertex_indices\nelement material 1\nproperty uchar red\nend_header\n"
            "5400000.001 0 0\n5400000.202 0 0\n5400000.001 1 0\n0 0 0\n3 0 1 2\n9\n");
        VERIFY_MENTIONS(stray.warnings.at(0).text(), "(material)");
        VERIFY_NEAR(stray.bounds.size().x, 0.201, 1e-6);
    }

    void aMaterialWithoutAColourIsNotBlack()
    {
        const QByteArray smd =
            "version 1\nnodes\n0 \"root\" -1\nend\nskeleton\ntime 0\n0 0 0 0 0 0 0\nend\ntriangles\nabsent.bmp\n"
            "0 0 0 0 0 0 1 0 0\n0 1 0 0 0 0 1 1 0\n0 0 1 0 0 0 1 0 1\nend\n";
        QVERIFY(worn(read("a.smd", smd)).finish.diffuse.r > 0.5);
        // The header, with a scale of 1, no skin, three corners, one triangle and one frame; then the last
        // two.
        const QByteArray mdl =
            QByteArray::fromHex("4d444c35 00000000 0000803f 0000803f 0000803f") + QByteArray(40, 0) +
            QByteArray::fromHex("03000000 01000000 01000000 01000000") + QByteArray(12, 0) +
            QByteArray::fromHex("0000 0100 0200 0000 0000 0000") + QByteArray(28, 0) +
            QByteArray::fromHex("00000000 01000000 00010000") + QByteArray(64, 0);
        QVERIFY(worn(read("a.mdl", mdl)).finish.diffuse.r > 0.5);
    }

    void aPhotographIsTurnedAsItWasHeld()
    {
        QImage lying(32, 16, QImage::Format_RGB32);
        lying.fill(Qt::blue);
        for (int y = 0; y < 16; ++y)
            for (int x = 0; x < 16; ++x)
                lying.setPixelColor(x, y, Qt::red);
        const QByteArray turnRight = QByteArray::fromHex(
            "ffe1002245786966 0000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const QImage upright =
            read("a.jpg", encodePicture(lying, "a.jpg").bytes.insert(2, turnRight)).images.at(0);
        QVERIFY(upright.size() == QSize(16, 32) && upright.pixelColor(8, 4).red() > 200);
    }

    void aSheetIsExportedWithUvs()
    {
        for (const char* name : {"sheet.glb", "sheet.obj", "sheet.ply"}) {
            const std::vector<glm::vec2> uvs = exported(Scene::startUp(), name).meshes.at(0).uvs[0];
            QVERIFY2(std::ranges::count(uvs, glm::vec2(0)) == 1 && std::ranges::count(uvs, glm::vec2(1)) == 1,
                     name);
        }
    }
};

KNOTWORK_TEST(ModelFormatsTest)

} // namespace knotwork::testing

#include "ModelFormatsTest.moc"
