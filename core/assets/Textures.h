#pragma once

#include "core/assets/ImageDecoder.h"
#include "core/assets/ModelFiles.h"

#include <functional>
#include <variant>

namespace knotwork {

/// An image inside the model's own file, encoded or not.
using EmbeddedImage = std::variant<std::monostate, QByteArray, QImage>;
using EmbeddedImages = std::function<EmbeddedImage(const QString& name)>;

/// Finds and decodes the images of the model's materials, each once, and warns of those that cannot be drawn.
void loadTextures(const EmbeddedImages& embedded, ModelFiles& files, EarlyImages& early, ModelData& model);

/// Outside glTF, whether a material is see-through and what its colours mean depend on the images found.
void adaptFinishToTextures(Material& material, const std::vector<QImage>& images, bool textureReplacesColour);

} // namespace knotwork
