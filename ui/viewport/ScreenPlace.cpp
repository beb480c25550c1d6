#include "ui/viewport/ScreenPlace.h"

#include <QGuiApplication>
#include <QScreen>

#ifdef Q_OS_LINUX
#include <xcb/xcb.h>
#endif

namespace knotwork {
namespace {

/// In physical pixels, on the whole desktop.
QRect nativeGeometry(const QWidget& window)
{
#ifdef Q_OS_LINUX
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()) {
        xcb_connection_t* connection = x11->connection();
        const auto id = static_cast<xcb_window_t>(window.internalWinId());
        const auto owned = []<class Reply>(Reply* reply) {
            return std::unique_ptr<Reply, void (*)(void*)>(reply, std::free);
        };
        if (const auto size =
                owned(xcb_get_geometry_reply(connection, xcb_get_geometry(connection, id), nullptr)))
            if (const auto place = owned(xcb_translate_coordinates_reply(
                    connection, xcb_translate_coordinates(connection, id, size->root, 0, 0), nullptr)))
                return {place->dst_x, place->dst_y, size->width, size->height};
    }
#endif
    const QPoint screen = window.screen()->geometry().topLeft(); // which Qt leaves in physical pixels
    const QPoint offset = window.isFullScreen() ? QPoint() : window.geometry().topLeft() - screen;
    return {screen + offset * window.devicePixelRatio(), window.size() * window.devicePixelRatio()};
}

} // namespace

ScreenPlace::ScreenPlace(QWidget& widget) : m_widget(widget)
{
    qGuiApp->installNativeEventFilter(this);
}

QPoint ScreenPlace::origin() const
{
    // Qt lays a window's contents out from its bottom edge.
    const QWidget& window = *m_widget.window();
    const QRect native = nativeGeometry(window);
    const double ratio = m_widget.devicePixelRatio();
    return native.topLeft() - window.screen()->geometry().topLeft() +
           m_widget.mapTo(&window, QPoint()) * ratio +
           QPoint(0, native.height() - qRound(window.height() * ratio));
}

bool ScreenPlace::isCertain() const
{
    return !QGuiApplication::platformName().startsWith("wayland") || m_widget.window()->isFullScreen();
}

bool ScreenPlace::nativeEventFilter([[maybe_unused]] const QByteArray& type, [[maybe_unused]] void* message,
                                    qintptr* /*result*/)
{
#ifdef Q_OS_LINUX
    // A move by one physical pixel may be no move at all to Qt.
    if (repaintsOnMove && type == "xcb_generic_event_t" &&
        (static_cast<xcb_generic_event_t*>(message)->response_type & 0x7f) == XCB_CONFIGURE_NOTIFY)
        m_widget.update();
#endif
    return false;
}

} // namespace knotwork
