#pragma once

#include <memory>

namespace knotwork {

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
