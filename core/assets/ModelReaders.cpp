#include "core/assets/ModelReaders.h"

#include "core/assets/ImageDecoder.h"
#include "core/base/Error.h"

#include <QBuffer>
#include <QImageReader>

namespace knotwork {
namespace {

/// A camera stores its pixels as the sensor lay, and notes how it was held.
QImage heldUpright(const QImage& image, QByteArray file)
{
    QBuffer buffer(&file);
    const QImageIOHandler::Transformations held = QImageReader(&buffer, "jpeg").transformation();
    const QImage mirrored = image.mirrored(held.testFlag(QImageIOHandler::TransformationMirror),
                                           held.testFlag(QImageIOHandler::TransformationFlip));
    return held.testFlag(QImageIOHandler::TransformationRotate90)
               ? mirrored.transformed(QTransform().rotate(90))
               : mirrored;
}

ModelData pictureModel(ModelFiles& files)
{
    const QByteArray bytes = files.contents(files.mainName(), ModelFiles::Purpose::Image);
    const QImage image = heldUpright(decodeImage(bytes, files.mainName()), bytes);
    const float half = 0.5F * static_cast<float>(image.height()) / static_cast<float>(image.width());
    const Mesh square{.positions = {{-0.5, -half, 0}, {0.5, -half, 0}, {0.5, half, 0}, {-0.5, half, 0}},
                      .uvs = {{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}, {}}},
                      .indices = {0, 1, 2, 0, 2, 3},
                      .quads = {0}};
    const Finish finish{.diffuse = glm::vec3(1),
                        .alphaMode = image.hasAlphaChannel() ? AlphaMode::Mask : AlphaMode::Opaque};
    return {.meshes = {square},
            .materials = {{QFileInfo(files.mainName()).completeBaseName(),
                           finish,
                           {{.source = files.mainName(), .image = 0}}}},
            .images = {image},
            .bounds = Bounds::of(square.positions)};
}

ModelData readByEnding(ModelFiles& files, ImportBudget& budget,
                       const std::function<void(double)>& reportProgress)
{
    const QString ending = QFileInfo(files.mainName()).suffix().toLower();
    if (isImageFile(files.mainName())) {
        budget.lift();
        return pictureModel(files);
    }
    if (ending == "obj")
        return readObjModel(files, budget);
    if (ending == "ply")
        return readPly(files, budget);
    return ending == "3mf" ? read3mf(files, budget) : readWithAssimp(files, budget, reportProgress);
}

} // namespace

ImportResult readModel(const ModelSource& source, ImportBudget& budget,
                       const std::function<void(double)>& reportProgress)
{
    try {
        ModelFiles files(source, budget);
        ModelData model = readByEnding(files, budget, reportProgress);
        model.sources = files.used();
        return {.succeeded = true, .model = std::move(model)};
    } catch (const ImportFailure& failure) {
        return {.failure = failure.note};
    } catch (const Error& error) {
        return {.failure = {ImportNote::Kind::Unreadable, error.message()}};
    } catch (const std::bad_alloc&) {
        return {.failure = {ImportNote::Kind::OutOfMemory}};
    }
}

} // namespace knotwork
