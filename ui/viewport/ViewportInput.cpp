#include "ui/viewport/ViewportInput.h"

#include "core/base/Figures.h"
#include "core/base/Text.h"

namespace knotwork {

ViewportInput::ViewportInput(QWidget& viewport, Workbench& workbench, NoticeStack& notices)
    : m_viewport(viewport), m_workbench(workbench), m_notices(notices)
{
    viewport.setMouseTracking(true);
    viewport.setFocusPolicy(Qt::StrongFocus);
    viewport.setContextMenuPolicy(Qt::PreventContextMenu);
    viewport.installEventFilter(this);
    // Looking through a large net takes a while, so it is done a few times a second at most.
    m_hoverTimer.setSingleShot(true);
    connect(&workbench.display(), &Display::changed, this, [this] { showCursor(Qt::ArrowCursor); });
    connect(&m_hoverTimer, &QTimer::timeout, this, &ViewportInput::describeHovered);
    connect(&workbench.runner(), &SimulationRunner::frameReady, this, [this] {
        if (m_hover && !m_hoverTimer.isActive())
            m_hoverTimer.start(250);
    });
}

void ViewportInput::showCursor(Qt::CursorShape shape)
{
    // In stereo the viewport draws a pointer that has depth.
    m_viewport.setCursor(m_workbench.display().stereo().hasTwoEyes() ? Qt::BlankCursor : shape);
}

void ViewportInput::describeHovered()
{
    if (m_drawer.isChosen()) {
        m_drawer.hover(m_gesture ? std::nullopt : m_hover);
        showCursor(Qt::CrossCursor);
        return;
    }
    if (!m_hover || m_gesture) {
        m_workbench.setCaption({});
        return;
    }
    const Picker picker = m_hover->picker(m_workbench);
    const bool handlesKnots = m_workbench.tool() == Tool::Grab || m_workbench.tool() == Tool::Pin;
    const Qt::CursorShape overKnot =
        m_workbench.tool() == Tool::Grab ? Qt::OpenHandCursor : Qt::PointingHandCursor;
    const auto isOverBody = [&] {
        const Scene& scene = m_workbench.scene();
        const std::optional<ObjectId> id =
            m_workbench.tool() == Tool::Grab && scene.hasBodies() ? picker.object() : std::nullopt;
        return id && scene.find(*id)->isBody();
    };
    showCursor(!handlesKnots ? Qt::CrossCursor
                             : (picker.knot() || isOverBody() ? overKnot : Qt::ArrowCursor));

    QString text;
    const std::optional<ThreadHit> hit =
        m_workbench.scene().hasPhysicalNets() ? picker.thread() : std::nullopt;
    if (hit && m_workbench.scene().find(hit->net->id)->as<Net>()->isPhysical())
        text = Text::tr("Length %1 m").arg(formatFigure(hit->net->length(hit->thread), 4)) + '\n' +
               (hit->net->tension(hit->thread) < 0 ? Text::tr("Compression %1 N") : Text::tr("Tension %1 N"))
                   .arg(formatFigure(std::abs(hit->net->tension(hit->thread))));
    m_workbench.setCaption({text, picker.inPicture(m_hover->position)});
}

Pointer ViewportInput::pointerOf(const QSinglePointEvent& event) const
{
    const double ratio = m_viewport.devicePixelRatio();
    // Qt gives a pixel's corner, and the picture has its middle.
    return {event.position() * ratio + QPointF(0.5, 0.5), m_viewport.size() * ratio, ratio,
            event.modifiers()};
}

bool ViewportInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        if (event->type() == QEvent::MouseButtonDblClick && m_button == Qt::LeftButton &&
            m_workbench.tool() != Tool::Pin && !m_drawer.isChosen())
            doubleClicked();
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        if (static_cast<QMouseEvent*>(event)->button() == m_button)
            finishGesture();
        return true;
    case QEvent::ShortcutOverride: // during a drag, I pins rather than choosing the Pin tool
        if (const auto* key = static_cast<QKeyEvent*>(event);
            (m_gesture && key->key() == Qt::Key_I) || m_drawer.wants(*key))
            event->accept();
        return false;
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::Resize: // the pointer is somewhere else on it now
    case QEvent::Leave:
        m_hover.reset();
        pointerMoved();
        describeHovered();
        return false;
    case QEvent::WindowBlocked: // a dialog has opened, and will get the release
        finishGesture();
        return false;
    case QEvent::Wheel: {
        const double notches = static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0;
        if (!m_gesture || !m_gesture->roll(notches))
            m_workbench.document().changeView([&](View& view) { view.zoom(std::pow(1.15, notches)); });
        return true;
    }
    default:
        return false;
    }
}

bool ViewportInput::pressKey(const QKeyEvent& event)
{
    if (m_drawer.wants(event)) {
        m_drawer.type(event);
        return true;
    }
    if (event.key() == Qt::Key_I)
        return pinInHand();
    const QHash<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (m_gesture || !arrows.contains(event.key()))
        return false;
    constexpr double step = 1.0 / 36; // of the picture, which is a turn by 5 degrees
    m_workbench.document().changeView([&](View& view) {
        dragView(view, step * arrows[event.key()], 1, event.modifiers().testFlag(Qt::ShiftModifier));
    });
    return true;
}

bool ViewportInput::pinInHand()
{
    if (!m_gesture || !m_gesture->finishByPinning())
        return false;
    m_gesture = nullptr;
    showCursor(Qt::ArrowCursor);
    return true;
}

bool ViewportInput::pressNotice(const Pointer& pointer)
{
    return m_notices.pressInEye(pointer.picker(m_workbench).inPicture(pointer.position) / pointer.pixelRatio);
}

void ViewportInput::press(const QMouseEvent& event)
{
    if (m_gesture && event.buttons().testFlag(m_button) && event.button() != m_button) {
        if (event.button() == Qt::MiddleButton)
            pinInHand();
        return;
    }
    finishGesture();
    const Pointer pointer = m_hover.emplace(pointerOf(event));
    m_button = event.button();
    if (m_button == Qt::LeftButton && pressNotice(pointer))
        return;
    if (m_button == Qt::RightButton ||
        (m_button == Qt::LeftButton && event.modifiers().testFlag(Qt::AltModifier)))
        m_gesture = startViewDrag(m_workbench, pointer);
    else if (m_button == Qt::MiddleButton)
        m_gesture = startPinOrViewDrag(m_workbench, pointer);
    else if (m_button == Qt::LeftButton && m_drawer.isChosen())
        m_gesture = startViewDrag(m_workbench, pointer, [this, pointer] { m_drawer.click(pointer); });
    else if (m_button == Qt::LeftButton)
        m_gesture = tools().at(static_cast<std::size_t>(m_workbench.tool())).start(m_workbench, pointer);
    if (m_gesture)
        describeHovered();
    if (m_gesture && (m_button != Qt::LeftButton || m_workbench.tool() == Tool::Grab))
        showCursor(Qt::ClosedHandCursor);
}

void ViewportInput::move(const QMouseEvent& event)
{
    m_hover = pointerOf(event);
    pointerMoved();
    if (m_gesture) {
        m_gesture->move(*m_hover);
        return;
    }
    const bool large = m_workbench.scene().knotCount() > 50'000; // then only once the pointer rests
    if (large || !m_hoverTimer.isActive())
        m_hoverTimer.start(large ? 150 : 15);
}

void ViewportInput::finishGesture()
{
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture)) {
        gesture->finish();
        showCursor(Qt::ArrowCursor);
    }
}

bool ViewportInput::cancelGesture()
{
    const std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    if (gesture) {
        gesture->cancel();
        showCursor(Qt::ArrowCursor);
    }
    return gesture != nullptr || (m_drawer.isChosen() && m_drawer.stop());
}

} // namespace knotwork
