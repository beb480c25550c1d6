#include "ui/render/HeadlessContext.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>

// Windows and macOS have no EGL, but always a window system for Qt to ask.
namespace knotwork {

struct HeadlessContext::Platform {
    QOffscreenSurface surface;
    QOpenGLContext context;
};

HeadlessContext::HeadlessContext() : m_platform(std::make_unique<Platform>())
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    auto& [surface, context] = *m_platform;
    surface.setFormat(format);
    surface.create();
    context.setFormat(format);
    if (!context.create() || context.format().version() < format.version() || !context.makeCurrent(&surface))
        throw noOpenGl();
}

HeadlessContext::~HeadlessContext() = default;

} // namespace knotwork
