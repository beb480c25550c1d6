#pragma once

#include "core/base/Error.h"
#include "core/base/Text.h"
#include <memory>

namespace knotwork {

inline Error noOpenGl()
{
    return Error(Text::tr(
        "Knotwork needs OpenGL 3.3, and this computer does not offer it. Update the graphics driver, or install Mesa's software renderer."));
}

/// An OpenGL 3.3 core context that needs no window, current on the calling worker while it lives.
/// Throws an Error if the machine has none to give.
class HeadlessContext {
public:
    HeadlessContext();
    ~HeadlessContext();

private:
    struct Platform;
    std::unique_ptr<Platform> m_platform;
};

} // namespace knotwork
