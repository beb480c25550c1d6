#include "core/assets/Draco.h"

#include "core/assets/ImportNote.h"

#include <draco/compression/decode.h>

namespace knotwork {

std::vector<float> decodeDraco(const QByteArray& bytes, std::uint32_t attribute, std::size_t width,
                               bool normalised)
{
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.constData(), bytes.size());
    const auto mesh = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    const int number = mesh.ok() ? mesh.value()->GetAttributeIdByUniqueId(attribute) : -1;
    if (number < 0)
        throw ImportFailure(ImportNote::Kind::Unreadable,
                            QString::fromStdString("Draco: " + mesh.status().error_msg_string()));
    draco::PointAttribute& source = *mesh.value()->attribute(number);
    source.set_normalized(normalised); // encoders leave this to the glTF
    std::vector<float> values(width * mesh.value()->num_points());
    for (draco::PointIndex point(0); point < mesh.value()->num_points(); ++point)
        source.ConvertValue(source.mapped_index(point), static_cast<std::int8_t>(width),
                            &values[width * point.value()]);
    return values;
}

} // namespace knotwork
