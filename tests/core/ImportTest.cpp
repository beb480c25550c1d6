#include "core/assets/ImageDecoder.h"
#include "core/assets/ImportProcess.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class ImportTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const ModelData> read(const QString& path)
    {
        Progress progress;
        return importModel({path}, progress);
    }
    static std::shared_ptr<const ModelData> gltf(const QString& name)
    {
        return read(dataPath("samples/gltf/" + name + ".gltf"));
    }
    static QColor textureColour(const ModelData& model)
    {
        const Texture& texture = model.materials.at(model.meshes.at(0).material).textures.at(0);
        return model.images.at(texture.image).pixelColor(0, 0);
    }

private slots:
    void modelsArriveUprightInMetres()
    {
        for (const QString name : {"y-up.fbx", "z-up.fbx", "scaled-units.fbx", "metres.dae"}) {
            const auto model = read(dataPath("samples/axes/" + name));
            VERIFY_BELOW(glm::distance(model->bounds.size(), {1, 3, 2}), 1e-5);
            QVERIFY(textureColour(*model).red() > 200 && textureColour(*model).green() < 60);
        }
    }

    void gltfSpellingsGiveTheSameTriangle()
    {
        for (const QString name : {"plain", "encoded-image-uri", "encoded-buffer-uri", "colours-bytes",
                                   "colours-rgb-floats", "webp-texture"}) {
            const auto model = gltf(name);
            QVERIFY(model->meshes.at(0).positions ==
                    std::vector<glm::vec3>({{0, 0, 0}, {1, 0, 0}, {0, 2, 0}}));
            QCOMPARE(model->materials[0].textures.size(), 1U); // assimp lists it under two types
            QVERIFY(textureColour(*model).red() > 200 && model->warnings.empty());
            for (const glm::vec4& colour : model->meshes[0].colours)
                QCOMPARE(colour.a, 1.0F);
        }
    }

    void whatAssimpMisreadsIsRewritten()
    {
        QVERIFY(gltf("quantised-positions")->meshes.at(0).positions ==
                std::vector<glm::vec3>({{0, 0, 0}, {100, 0, 0}, {0, 200, 0}}));
        QCOMPARE(gltf("instanced")->triangleCount(), 3);
        VERIFY_BELOW(glm::distance(gltf("uv-normalised-shorts")->meshes.at(0).uvs[0].at(2), {0.5, 0.5}),
                     1e-4);

        const QTemporaryDir folder;
        const auto typed =
            read(writeFile(folder.filePath("typed.obj"), "\xef\xbb\xbf"
                                                         "v -.5 0 0\nv .5 0 0\nv 0 .25 0\nf 1 2 3\n"));
        QVERIFY(typed->bounds.size() == glm::dvec3(1, 0.25, 0));
        const QString basis =
            writeFile(folder.filePath("basis.gltf"), contentsOf(dataPath("samples/gltf/webp-texture.gltf"))
                                                         .replace("EXT_texture_webp", "KHR_texture_basisu"));
        VERIFY_MENTIONS(errorOf([&] { read(basis); }), "KHR_texture_basisu is not supported");
    }

    void aMirroredNodeKeepsItsFacing()
    {
        const Mesh mesh = gltf("mirrored")->meshes.at(0);
        const auto corner = [&](int i) { return mesh.positions[mesh.indices[i]]; };
        QCOMPARE(Bounds::of(mesh.positions).min.x, -1.0);
        QVERIFY(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z > 0);
    }

    void samplingIsKept()
    {
        const Material masked = gltf("second-uv-set-mask")->materials.at(0);
        const Sampling& sampling = masked.textures.at(0).sampling;
        QVERIFY(sampling.uvSet == 1 && sampling.wrapU == Wrap::Clamp && sampling.wrapV == Wrap::Mirror);
        QVERIFY(masked.finish.alphaMode == AlphaMode::Mask && masked.finish.opacity == 0.5F &&
                masked.finish.alphaCutoff == 0.3F);

        const auto moved = gltf("texture-transform");
        const glm::vec2 uv = moved->materials[0].textures.at(0).sampling.transform *
                             glm::vec3(moved->meshes[0].uvs[0].at(0), 1);
        VERIFY_BELOW(glm::distance(uv, {0.563, 0.631}), 1e-3);
    }

    void everyKindOfImageDecodes()
    {
        const QFileInfoList files = QDir(dataPath("samples/images")).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 9);
        for (const QFileInfo& file : files) {
            const QImage image = decodeImage(contentsOf(file.filePath()), file.fileName());
            QCOMPARE(image.size(), QSize(5, 3));
            QVERIFY(!file.fileName().startsWith("grey") || image.pixelColor(4, 2).saturation() == 0);
        }
    }

    void texturesAreFoundWhereverTheyWereLeft()
    {
        for (const QByteArray name :
             {"MAPS/Red.PNG", R"(C:\Users\someone\maps\red.png)", "red.tga", "maps/r%65d.png"}) {
            const QTemporaryDir folder;
            const QString path = writeTexturedSquare(folder.path());
            writeFile(folder.filePath("square.mtl"),
                      "newmtl Paint\nmap_Kd " + name + "\nmap_Ks maps/red.png\nmap_Ka absent.png\n");
            const auto model = read(path);
            QVERIFY2(textureColour(*model).red() > 200, name);
            QCOMPARE(model->images.size(), 1U); // one file under two names
            QVERIFY(model->warnings ==
                    std::vector<ImportNote>({{ImportNote::Kind::MissingTexture, "absent.png"}}));
        }
    }

    void pointCloudsAndLinesOpen()
    {
        const QTemporaryDir folder;
        const auto cloud = read(writeFile(folder.filePath("cloud.ply"),
                                          "ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\n"
                                          "property float y\nproperty float z\nend_header\n0 0 0\n1 2 3"));
        QVERIFY(cloud->meshes.at(0).primitive == Primitive::Points &&
                cloud->bounds.max == glm::dvec3(1, 2, 3));
        QCOMPARE(read(dataPath("samples/lines/loop.obj"))->meshes.at(0).indices.size(), 8U);
    }

    void samplersAreNumberedByTypeAndUnitsInOrder()
    {
        Material material;
        for (const TextureType type : {TextureType::Diffuse, TextureType::Specular, TextureType::Ambient})
            material.textures.insert(material.textures.end(), 5, {.type = type, .image = 0});
        const std::vector<SamplerBinding> bindings = bindSamplers(material);
        QCOMPARE(bindings.size(), 12U);
        QVERIFY(bindings[4].texture == 5 && bindings[4].unit == 4 && bindings[4].sampler == "specular0");
        QCOMPARE(bindings[11].sampler, "ambient3");
    }

    void badFilesGetAMessage()
    {
        const QTemporaryDir folder;
        VERIFY_MENTIONS(errorOf([&] { read(folder.filePath("none.obj")); }), "no such file");
        VERIFY_MENTIONS(errorOf([&] { read(writeFile(folder.filePath("bad.glb"), "not a model")); }),
                        "not a model that can be read");
    }

    void objIsReadAsPeopleWriteIt()
    {
        const QTemporaryDir folder;
        const auto area = [&](const QByteArray& text) {
            const Mesh mesh = read(writeFile(folder.filePath("a.obj"), text))->meshes.at(0);
            double sum = 0;
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
                sum += glm::length(glm::cross(
                           mesh.positions[mesh.indices[i + 1]] - mesh.positions[mesh.indices[i]],
                           mesh.positions[mesh.indices[i + 2]] - mesh.positions[mesh.indices[i]])) /
                       2;
            return sum;
        };
        const QByteArray ell = "v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\n"; // concave
        for (const QByteArray face :
             {"f 1 2 3 4 5 6", "f -6 -5 -4 \\\r\n -3 -2 -1 # ell\r\n",
              "\tf 1/1/1 2/2/2 3/3/3 4/4/4 5/5/5 6/6/6\n\n", "vn 0 0 +1e0\nf 1//1 2//1 3//1 4//1 5//1 6//1"})
            QCOMPARE(area(ell + face), 3.0);
        QCOMPARE(area(ell.repeated(60'000) + "f -6 -5 -4 -3 -2 -1\n"), 3.0); // across the workers' chunks
        VERIFY_MENTIONS(read(writeFile(folder.filePath("b.obj"), ell + "f 1 2 7\n"))->warnings.at(0).text(),
                        "f 1 2 7");
        VERIFY_MENTIONS(errorOf([&] { area("v 0,5 1 2\n"); }), "v 0,5 1 2");
    }

    void objColoursMayBeginAfterPlainVertices()
    {
        const QTemporaryDir folder;
        const Mesh mesh =
            read(writeFile(folder.filePath("a.obj"), "v 0 0 0\nv 1 0 0 1 0 0\nv 0 1 0\nf 1 2 3\n"))
                ->meshes.at(0);
        QCOMPARE(mesh.colours.size(), std::size_t{3});
        VERIFY_NEAR(mesh.colours[0].g, 1, 1e-6);
        VERIFY_NEAR(mesh.colours[1].g, 0, 1e-6);
    }

    void aSmallFileThatClaimsAHugeSizeIsRefused()
    {
        const QTemporaryDir folder;
        const QString cloud =
            writeFile(folder.filePath("huge.ply"),
                      "ply\nformat binary_little_endian 1.0\nelement vertex 400000000\nproperty float x\n"
                      "property float y\nproperty float z\nend_header\n" +
                          QByteArray(24, 'A'));
        VERIFY_MENTIONS(errorOf([&] { read(cloud); }), "cut short");
        VERIFY_MENTIONS(
            errorOf([&] {
                read(writeFile(
                    cloud, "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nend_header\n1\n2\n"));
            }),
            "cut short");
        VERIFY_MENTIONS(
            errorOf([&] {
                read(writeFile(
                    cloud,
                    "ply\nformat ascii 1.0\nelement vertex 1\nproperty\xc2\xa0 float x\nend_header\n1\n"));
            }),
            "property%C2%A0 float x");
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // under which there is no cap
        VERIFY_MENTIONS(
            errorOf([&] { read(writeFile(folder.filePath("huge.off"), "OFF\n100000000 1 0\n0 0 0\n")); }),
            "more memory");
#endif
        const QByteArray header =
            QByteArray::fromHex("000002000000000000000000ffffffff1800"); // a TGA, 65,535 a side
        VERIFY_MENTIONS(errorOf([&] { read(writeFile(folder.filePath("huge.tga"), header)); }), "16,384");
        Progress progress;
        VERIFY_MENTIONS(errorOf([&] {
                            importModel({dataPath("samples/axes/y-up.fbx")}, progress,
                                        std::chrono::seconds(-1));
                        }),
                        "takes longer");
    }

    void manyColouredPartsShareADrawCall()
    {
        const QTemporaryDir folder;
        const auto model = read(writeManyParts(folder.path(), 1000));
        QCOMPARE(model->meshes.size(), 1U);
        QCOMPARE(model->triangleCount(), 4000);
        VERIFY_NEAR(model->meshes[0].colours.back().r, 0.999, 1e-6);
    }

    void anImportCanBeCancelled()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, importModel({dataPath("samples/axes/y-up.fbx")}, progress));
    }
};

KNOTWORK_TEST(ImportTest)

} // namespace knotwork::testing

#include "ImportTest.moc"
