#include "core/io/SceneFiles.h"
#include "core/io/SceneReader.h"
#include "tests/support/Pictures.h"
#include "tests/support/Testing.h"
#include "ui/render/HeadlessContext.h"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>

namespace knotwork::testing {

class MaterialPictureTest : public QObject {
    Q_OBJECT

    struct Layer {
        aiTextureType type;
        QRgb colour;
        aiTextureOp operation;
        float blend = 1;
    };

    /// A square with these layers, through assimp's own format, which can hold any material.
    Scene layeredSquare(const std::vector<Layer>& layers)
    {
        Assimp::Importer importer;
        const aiScene* scene = importer.ReadFile(writeTexturedSquare(m_folder.path()).toStdString(), 0);
        aiMaterial& material = *scene->mMaterials[scene->mMeshes[0]->mMaterialIndex];
        material.RemoveProperty(AI_MATKEY_TEXTURE_DIFFUSE(0));
        const float shininess = 1;
        material.AddProperty(&shininess, 1, AI_MATKEY_SHININESS);
        for (const Layer& layer : layers) {
            QImage image(4, 4, QImage::Format_RGB32);
            image.fill(layer.colour);
            const aiString name(QString::number(layer.colour, 16).toStdString() + ".png");
            image.save(m_folder.filePath(name.C_Str()));
            const unsigned index = material.GetTextureCount(layer.type);
            const int operation = layer.operation;
            material.AddProperty(&name, AI_MATKEY_TEXTURE(layer.type, index));
            material.AddProperty(&operation, 1, AI_MATKEY_TEXOP(layer.type, index));
            material.AddProperty(&layer.blend, 1, AI_MATKEY_TEXBLEND(layer.type, index));
        }
        Assimp::Exporter().Export(scene, "assbin", m_folder.filePath("layers.assbin").toStdString());
        return sceneOf(m_folder.filePath("layers.assbin"));
    }

    static Scene sceneOf(const QString& model)
    {
        Progress progress;
        Scene scene = sceneAround(importModelObject(model, progress));
        scene.view.framing = Framing::Fit;
        return scene;
    }

    glm::vec3 lightInTheMiddle(const Scene& scene)
    {
        return Colour{m_renderer.picture(requestFor(scene)).pixel(160, 120) & 0xffffff}.linear();
    }

    HeadlessContext m_context;
    Renderer m_renderer;
    QTemporaryDir m_folder;

private slots:
    void threeDiffuseAndTwoSpecularLayersAreMappedAndDrawn()
    {
        constexpr auto diffuse = aiTextureType_DIFFUSE;
        constexpr auto specular = aiTextureType_SPECULAR;
        const Scene scene = layeredSquare({{diffuse, 0xc08040, aiTextureOp_Multiply},
                                           {diffuse, 0x0000ff, aiTextureOp_Add, 0.25F},
                                           {diffuse, 0x80ffff, aiTextureOp_Multiply},
                                           {specular, 0x00c000, aiTextureOp_Multiply},
                                           {specular, 0x800000, aiTextureOp_Add}});
        const ModelData& model = *scene.objects[0].as<Model>()->data;
        QStringList mapping;
        for (const SamplerBinding& binding : bindSamplers(model.materials[model.meshes[0].material]))
            mapping << QString("%1=%2").arg(binding.unit).arg(binding.sampler);
        QCOMPARE(mapping.join(' '), "0=diffuse0 1=diffuse1 2=diffuse2 3=specular0 4=specular1");

        // Single white layers measure how much light each kind of reflection gets.
        const glm::vec3 diffuseLight =
            lightInTheMiddle(layeredSquare({{diffuse, 0xffffff, aiTextureOp_Multiply}}));
        const glm::vec3 specularLight = lightInTheMiddle(
            layeredSquare({{diffuse, 0, aiTextureOp_Multiply}, {specular, 0xffffff, aiTextureOp_Multiply}}));
        QVERIFY(diffuseLight.r > 0.5 && diffuseLight.r < 1 && specularLight.r > 0.2);
        const glm::vec3 expected =
            diffuseLight * (Colour{0xc08040}.linear() + glm::vec3(0, 0, 0.25)) * Colour{0x80ffff}.linear() +
            specularLight * (Colour{0x00c000}.linear() + Colour{0x800000}.linear());
        VERIFY_BELOW(glm::distance(lightInTheMiddle(scene), expected), 0.012);
    }

    void emissiveOpacityAndNormalMapsAreDrawn()
    {
        const Layer black{aiTextureType_DIFFUSE, 0, aiTextureOp_Multiply};
        const Layer white{aiTextureType_DIFFUSE, 0xffffff, aiTextureOp_Multiply};
        const auto lightWith = [&](const Layer& base, aiTextureType type, QRgb colour) {
            Scene scene = layeredSquare({base, {type, colour, aiTextureOp_Multiply}});
            scene.view.background = {0x0000ff};
            return lightInTheMiddle(scene);
        };
        VERIFY_BELOW(
            glm::distance(lightWith(black, aiTextureType_EMISSIVE, 0x20c040), Colour{0x20c040}.linear()),
            0.01);
        VERIFY_BELOW(
            glm::distance(lightWith(black, aiTextureType_OPACITY, 0x808080), Colour{0x00007f}.linear()),
            0.01);
        const float flat = lightWith(white, aiTextureType_NORMALS, 0x8080ff).r;
        VERIFY_NEAR(flat, lightInTheMiddle(layeredSquare({white})).r, 0.02);
        // The key light is above.
        QVERIFY(lightWith(white, aiTextureType_NORMALS, 0x80c0ee).r > flat &&
                lightWith(white, aiTextureType_NORMALS, 0x8040ee).r < 0.8 * flat);
    }

    void masksWrapsAndMetalsAreDrawn()
    {
        auto square = std::make_shared<ModelData>(
            *sceneOf(writeTexturedSquare(m_folder.path())).objects[0].asset()->data);
        square->images[0] = QImage(64, 1, QImage::Format_RGBA8888);
        for (int x = 0; x < 64; ++x)
            square->images[0].setPixelColor(x, 0, x < 32 ? QColor(255, 0, 0) : QColor(0, 255, 0, 100));
        const auto middleWith = [&](const std::function<void(Finish&, Sampling&)>& change) {
            auto data = std::make_shared<ModelData>(*square);
            Material& material = data->materials[data->meshes[0].material];
            change(material.finish, material.textures[0].sampling);
            Scene scene = sceneAround({.name = "square", .body = Model{{.data = data}}});
            scene.view = {.style = Style::Surface, .background = {0x0000ff}, .framing = Framing::Fit};
            return m_renderer.picture(requestFor(scene)).pixelColor(160, 120);
        };
        const auto sampled = [&](Wrap wrap, float shift, AlphaMode mode, float cutoff) {
            return middleWith([&](Finish& finish, Sampling& sampling) {
                finish.alphaMode = mode;
                finish.alphaCutoff = cutoff;
                sampling.wrapU = wrap;
                sampling.transform[2].x = shift;
            });
        };
        QVERIFY(isRed(sampled(Wrap::Repeat, 0.75, AlphaMode::Opaque, 0)));
        QVERIFY(isGreen(sampled(Wrap::Clamp, 0.75, AlphaMode::Opaque, 0)));
        QVERIFY(isRed(sampled(Wrap::Mirror, 1.25, AlphaMode::Opaque, 0)));
        QVERIFY(isGreen(sampled(Wrap::Repeat, 0.25, AlphaMode::Mask, 0.3F)));
        QVERIFY(isBlue(sampled(Wrap::Repeat, 0.25, AlphaMode::Mask, 0.5F)));
        // A metal's reflection has its own colour, and a plastic's is white.
        const auto physical = [&](float metallic) {
            return middleWith([&](Finish& finish, Sampling& sampling) {
                finish = {.shading = Shading::MetallicRoughness,
                          .diffuse = glm::vec3(1),
                          .metallic = metallic,
                          .roughness = 0.3F};
                sampling.transform[2].x = -0.25;
            });
        };
        QVERIFY(isRed(physical(1)) && physical(1).green() < 5 && physical(0).green() > 25);
    }

    void aNetWearsAPictureUprightAndRepeated()
    {
        QImage image(64, 64, QImage::Format_RGB32);
        for (int i = 0; i < 64 * 64; ++i)
            image.setPixel(i % 64, i / 64, i % 64 < 32 && i / 64 < 32 ? 0xff0000 : 0x00ff00);
        image.save(m_folder.filePath("cloth.png"));
        Scene scene = sceneFrom(
            R"({"view": {"style": "surface", "scale": 1, "depth": 0}, "objects": [{"type": "net", "angles": [90, 0, 0],
            "shape": {"columns": 11, "rows": 11, "spacing": 0.1}, "picture": {"path": "cloth.png"}}]})",
            m_folder.path());
        QImage picture = m_renderer.picture(requestFor(scene));
        VERIFY_BELOW((*centreOf(picture, isRed) - QPointF(110, 70)).manhattanLength(), 2);
        applySettings(scene, {"net.picture.width=0.5"});
        picture = m_renderer.picture(requestFor(scene));
        QVERIFY(isRed(picture.pixelColor(85, 45)) && isGreen(picture.pixelColor(135, 45)) &&
                isRed(picture.pixelColor(185, 145)));
    }

    void aLayerThatDoesNotFitIsNamed()
    {
        const Scene scene =
            layeredSquare(std::vector<Layer>(5, {aiTextureType_AMBIENT, 0x123456, aiTextureOp_Add}));
        VERIFY_MENTIONS(modelWarnings(scene).join('\n'), "123456.png (Paint, ambient) is not drawn");
    }

    void texturesAreUprightAndMipmapped()
    {
        const QString path = writeTexturedSquare(m_folder.path());
        QImage image(2048, 2048, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y, x < 1024 && y < 1024 ? 0xff0000 : (x % 4 == 0 ? 0xffffff : 0));
        image.save(m_folder.filePath("maps/red.png"));
        const QImage picture = m_renderer.picture(requestFor(sceneOf(path)));
        QVERIFY(isRed(picture.pixelColor(110, 70)));
        for (int x = 100; x < 220; ++x) // a quarter of the light, without stripes
            VERIFY_NEAR(picture.pixelColor(x, 170).green(), 135, 6);
    }

    void theFiveStylesDifferForNetsAndModels()
    {
        for (Scene scene :
             {referenceScene("classic-tube"), sceneOf(sourcePath("resources/examples/trefoil.glb"))}) {
            QList<QImage> pictures;
            scene.view.style = Style::WireKnots;
            for (int i = 0; i < 5; ++i, scene.view.style = nextStyle(scene.view.style)) {
                const QImage picture = m_renderer.picture(requestFor(scene, {}, {640, 480}));
                QVERIFY(!pictures.contains(picture) &&
                        centreOf(picture, [](QColor colour) { return colour.value() > 120; }));
                if (scene.has<Net>())
                    QCOMPARE(centreOf(picture, isRed) && centreOf(picture, isBlue),
                             showsKnots(scene.view.style));
                pictures << picture;
            }
        }
    }
};

KNOTWORK_TEST(MaterialPictureTest)

} // namespace knotwork::testing

#include "MaterialPictureTest.moc"
