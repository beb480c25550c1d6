#include "ui/render/HeadlessContext.h"

#include <array>
#include <epoxy/egl.h>
#include <vector>

// Qt cannot make a context without a display, so on Linux EGL does.
namespace knotwork {
namespace {

/// Mesa's surfaceless platform, then the devices that other vendors' drivers offer.
std::vector<EGLDisplay> candidateDisplays()
{
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl())
        return displays;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (EGLint i = 0; i < count; ++i)
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
    }
    return displays;
}

} // namespace

struct HeadlessContext::Platform {
    EGLDisplay display;
    EGLContext context;
};

HeadlessContext::HeadlessContext()
{
    constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
    for (EGLDisplay display : candidateDisplays()) {
        if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE)
            continue;
        EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        if (context != EGL_NO_CONTEXT &&
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE) {
            m_platform = std::make_unique<Platform>(Platform{display, context});
            return;
        }
    }
    throw noOpenGl();
}

HeadlessContext::~HeadlessContext()
{
    eglMakeCurrent(m_platform->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_platform->display, m_platform->context);
}

} // namespace knotwork
