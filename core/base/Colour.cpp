#include "core/base/Colour.h"

#include <glm/gtc/color_space.hpp>

namespace knotwork {

glm::vec3 Colour::encoded() const
{
    return glm::vec3((rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff) / 255.0F;
}

glm::vec3 Colour::linear() const
{
    return glm::convertSRGBToLinear(encoded());
}

bool Colour::isLight() const
{
    constexpr float middleGrey = 0.2F;
    return glm::dot(linear(), glm::vec3(0.2126F, 0.7152F, 0.0722F)) > middleGrey; // Rec. 709 luminance
}

} // namespace knotwork
