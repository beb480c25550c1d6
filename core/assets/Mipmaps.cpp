#include "core/assets/Mipmaps.h"

#include <glm/gtc/color_space.hpp>
#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

struct LightTables {
    static constexpr int top = 4095;

    explicit LightTables(bool srgb)
    {
        for (std::size_t i = 0; i < decoded.size(); ++i) {
            const glm::dvec3 part(static_cast<double>(i) / 255);
            decoded[i] = std::lround(top * (srgb ? glm::convertSRGBToLinear(part) : part).x);
        }
        for (std::size_t i = 0; i < encodedSum.size(); ++i) {
            const glm::dvec3 part(static_cast<double>(i) / (4 * top));
            encodedSum[i] = std::lround(255 * (srgb ? glm::convertLinearToSRGB(part) : part).x);
        }
    }

    std::array<std::uint16_t, 256> decoded{};
    std::array<std::uint8_t, 4 * top + 1> encodedSum{};
};

} // namespace

QImage halved(const QImage& image, bool holdsColour)
{
    static const LightTables colour(true);
    static const LightTables plain(false);
    const LightTables& tables = holdsColour ? colour : plain;
    QImage half(std::max(1, image.width() / 2), std::max(1, image.height() / 2), image.format());
    if (half.isNull())
        throw std::bad_alloc();
    uchar* pixels = half.bits();
    const int right = image.width() > 1 ? 4 : 0;
    const int width = half.width();
    tbb::parallel_for(0, half.height(), [&](int row) {
        const uchar* a = image.constScanLine(2 * row);
        const uchar* b = image.constScanLine(std::min(2 * row + 1, image.height() - 1));
        uchar* out = pixels + std::ptrdiff_t{4} * row * width;
        for (const uchar* end = out + 4 * width; out != end; out += 4, a += 8, b += 8) {
            const auto mean = [&](int i) {
                return tables.encodedSum[tables.decoded[a[i]] + tables.decoded[a[i + right]] +
                                         tables.decoded[b[i]] + tables.decoded[b[i + right]]];
            };
            const std::array<uchar, 4> pixel{
                mean(0), mean(1), mean(2),
                static_cast<uchar>((a[3] + a[3 + right] + b[3] + b[3 + right] + 2) / 4)};
            std::memcpy(out, pixel.data(), 4);
        }
    });
    return half;
}

} // namespace knotwork
