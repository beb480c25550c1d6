#include "ui/viewport/Viewport.h"

#include "core/base/Text.h"
#include "core/simulation/Depths.h"
#include "core/simulation/Hanging.h"
#include "ui/viewport/Handles.h"
#include "ui/viewport/Overlays.h"
#include "ui/viewport/ResultMarks.h"
#include "ui/viewport/SeamMarks.h"

namespace knotwork {

Viewport::Viewport(Workbench& workbench, QWidget* parent)
    : QOpenGLWidget(parent),
      m_workbench(workbench),
      m_input(*this, workbench, m_notices),
      m_fallWatch(workbench)
{
    setMinimumSize(240, 180);
    connect(&workbench, &Workbench::noticeShown, &m_notices, &NoticeStack::add);
    connect(&workbench, &Workbench::noticeWithdrawn, &m_notices, &NoticeStack::withdraw);
    connect(&m_notices, &NoticeStack::pictureChanged, this, &Viewport::invalidate);
    connect(&m_worker, &RenderWorker::failed, this, [this](const QString& message) {
        const QSignalBlocker quiet(m_notices); // drawing the notice would only fail again
        m_notices.add({"drawing", message});
    });
    connect(&m_worker, &RenderWorker::finished, this, &Viewport::takePictures);

    // A change of scene arrives as a frame.
    connect(&workbench.runner(), &SimulationRunner::frameReady, this, [this] {
        const bool looksTheSame = m_workbench.frame().looksLike(m_lastFrame);
        m_lastFrame = m_workbench.frame();
        if (looksTheSame)
            return;
        followView();
        m_fallWatch.check(firstEye().camera(m_workbench.scene().view));
    });
    connect(&workbench.document(), &Document::viewChanged, this, &Viewport::followView);
    connect(&workbench.display(), &Display::changed, this, &Viewport::followDisplay);
    connect(&m_input, &ViewportInput::pointerMoved, this, &Viewport::followPointer);
    connect(&m_input, &ViewportInput::doubleClicked, this, [this] {
        probe([this](std::optional<double> distance) {
            if (distance && m_workbench.display().stereo().hasTwoEyes())
                m_workbench.document().editView([&](View& view) {
                    view.autoDepth = false;
                    view.converge(*distance);
                });
        });
    });

    connect(&workbench, &Workbench::knotSelectionChanged, this, &Viewport::invalidate);
    connect(&workbench, &Workbench::marksChanged, this, &Viewport::invalidate);
    connect(&workbench.settler(), &Settler::changed, this, &Viewport::invalidate);

    connect(&workbench, &Workbench::toolChanged, this, &Viewport::invalidate);
    connect(&workbench, &Workbench::selectionChanged, this, &Viewport::invalidate);

    m_flashTimer.setSingleShot(true);
    connect(&workbench, &Workbench::flashed, this, [this](const QString& text) {
        m_flash = text;
        m_flashTimer.start(std::chrono::milliseconds(2500));
        invalidate();
    });
    connect(&m_flashTimer, &QTimer::timeout, this, [this] {
        m_flash.clear();
        invalidate();
    });

    m_refineTimer.setSingleShot(true);
    m_refineTimer.setInterval(150);
    connect(&m_refineTimer, &QTimer::timeout, this, [this] { start(Job::Refinement); });
    m_turntable.setInterval(1000 / framesPerSecond);
    connect(&m_turntable, &QTimer::timeout, this, [this] {
        const double seconds = static_cast<double>(m_turntableClock.restart()) / 1000;
        m_workbench.document().changeView([&](View& view) { view.spin(seconds); });
    });
}

Viewport::~Viewport()
{
    makeCurrent();
    m_composer.reset();
    doneCurrent();
}

EyeArea Viewport::firstEye() const
{
    return eyeAreas(m_workbench.display().stereo(), pictureSize())[0];
}

void Viewport::followDisplay()
{
    const Stereo& stereo = m_workbench.display().stereo();
    const bool eyesLieApart = stereo.hasTwoEyes() && stereo.info().composition == Composition::Tiles &&
                              stereo.output != StereoOutput::Quilt; // whose tiles are too small for words
    m_notices.setEyeWidth(eyesLieApart ? std::optional(qRound(firstEye().size.width() / devicePixelRatio()))
                                       : std::nullopt);
    m_place.repaintsOnMove = m_workbench.display().stereo().info().isPixelExact();
    if (m_place.repaintsOnMove && !m_place.isCertain())
        m_workbench.noticeShown(
            {"place",
             Text::tr(
                 "This desktop hides where the window is, so the eyes may be swapped. In full screen (F11) they are exact.")});
    else
        m_workbench.noticeWithdrawn("place");
    followView();
}

bool Viewport::mindComfort()
{
    Display& display = m_workbench.display();
    if (!display.stereo().hasTwoEyes())
        return false;
    const EyeArea eye = firstEye();
    // A quilt's tile will fill a display of its own.
    const Viewing viewing =
        display.stereo().output == StereoOutput::Quilt ? Viewing() : display.viewing(eye.size.height());
    const DepthRange depths = depthsOf(m_workbench.scene(), m_workbench.frame(), eye.aspect());
    View view = m_workbench.scene().view;
    display.setDisparity(viewing.disparity(view, depths));
    if (view.autoDepth && !m_adjusting && !m_workbench.document().inGesture())
        viewing.adjust(view, depths);
    if (view == m_workbench.scene().view)
        return false;
    const QScopedValueRollback adjusting(m_adjusting, true);
    m_workbench.document().changeView([&](View& shown) { shown = view; });
    return true;
}

void Viewport::probe(const std::function<void(std::optional<double>)>& answer)
{
    const std::optional<Pointer>& pointer = m_input.pointer();
    const std::vector<EyeArea> areas =
        pointer ? eyeAreasAt(m_workbench.display().stereo(), pictureSize(), pointer->position)
                : std::vector<EyeArea>();
    if (areas.empty())
        answer(std::nullopt);
    else
        m_worker.probe(areas[0], areas[0].toPicture(pointer->position), answer);
}

void Viewport::followPointer()
{
    if (!m_workbench.display().stereo().hasTwoEyes())
        return;
    update();
    m_probesAgain = std::exchange(m_probing, true);
    if (m_probesAgain)
        return;
    probe([this](std::optional<double> distance) {
        m_probing = false;
        if (distance && std::exchange(m_pointerDistance, *distance) != *distance)
            update();
        if (m_probesAgain)
            followPointer();
    });
}

Composer::Arrow Viewport::arrow(const EyePictures& pictures) const
{
    const std::optional<Pointer>& pointer = m_input.pointer();
    const std::vector<EyeArea> under =
        pointer ? eyeAreasAt(pictures.stereo(), pictures.outputSize(), pointer->position)
                : std::vector<EyeArea>();
    if (under.empty() || !pictures.stereo().hasTwoEyes())
        return {};
    const View& view = m_workbench.scene().view;
    const QPointF at = under[0].toPicture(pointer->position);
    const glm::dvec3 point = under[0].camera(view).unproject({at.x(), at.y(), m_pointerDistance});
    Composer::Arrow arrow{.pixelRatio = devicePixelRatio()};
    for (const EyeArea& area : pictures.areas())
        arrow.tips.emplace_back(area.camera(view).project(point).x, at.y());
    return arrow;
}

bool Viewport::isUpToDate() const
{
    return !m_outOfDate && (!m_worker.isBusy() || m_job == Job::Refinement) &&
           m_workbench.runner().isUpToDate();
}

bool Viewport::isAtRest() const
{
    return isUpToDate() && !m_probing && !m_worker.isBusy() && !m_refineTimer.isActive();
}

void Viewport::followView()
{
    const Scene& scene = m_workbench.scene();
    if (!scene.view.turntable) {
        m_turntable.stop();
    } else if (!m_turntable.isActive()) {
        m_turntable.start();
        m_turntableClock.start();
    }
    if (scene.view.framing == Framing::Given && scene.view.isNarrowedFor(aspect(), firstEye().aspect())) {
        if (!mindComfort())
            invalidate();
    } else if (m_composer && m_workbench.runner().isUpToDate()) {
        frameView();
    }
}

void Viewport::frameView()
{
    Bounds bounds = m_workbench.frame().boundsOf(m_workbench.scene());
    bounds.include(roomToHang(m_workbench.document().shownScene()));
    const double eyeAspect = firstEye().aspect();
    m_workbench.document().changeView([&](View& view) {
        view.frame(bounds, std::max(aspect(), eyeAspect));
        view.narrow(bounds, aspect(), eyeAspect);
    });
}

void Viewport::invalidate()
{
    m_outOfDate = true;
    m_refineTimer.stop();
    // Where antialiasing is slow, moving pictures go without it, and the last is drawn again with it.
    if (m_composer && !m_worker.isBusy())
        start(m_smoothIsQuick ? Job::Smooth : Job::Draft);
    else if (m_job == Job::Refinement)
        m_worker.cancel();
}

void Viewport::start(Job job)
{
    RenderRequest next{m_workbench.scene(), m_workbench.runner().frame(), m_workbench.display().stereo(),
                       pictureSize(), devicePixelRatio()};
    if (isDrawing(m_workbench.tool())) // the ground shows, so that there is something to click on
        next.scene.world.floor = groundOf(m_workbench);
    next.draft = job == Job::Draft;
    next.selection = m_workbench.knotSelection();
    next.lit = m_workbench.litMaterial();
    const QSize eye = firstEye().size;
    if (!window()->isFullScreen())
        next.overlays = {axisMarker(next.scene, eye, next.pixelRatio)};
    if (next.scene.view.colouring != Colouring::Plain)
        next.overlays.push_back(legend(next.scene, m_legendTop, eye, next.pixelRatio));
    showChosenCase(m_workbench.settler(), next);
    if (const Settler& settler = m_workbench.settler(); settler.isCurrent())
        addResultMarks(*settler.results(), *settler.findings(), next);
    if (Strokes seams = seamMarks(next.scene, *next.frame, m_workbench.tool() == Tool::Sew);
        !seams.ends.empty())
        next.strokes.push_back(std::move(seams));
    for (const Handle& handle : handlesOf(m_workbench))
        next.strokes.push_back(handle.strokes);
    if (!m_workbench.sketch().isEmpty())
        next.overlays.push_back(sketch(m_workbench.sketch(), eye, next.pixelRatio));
    if (const Caption& words = m_workbench.caption(); !words.text.isEmpty())
        next.overlays.push_back(caption(words.text, words.beside, eye, next.pixelRatio));
    if (m_workbench.display().showsTestCard() && next.stereo.hasTwoEyes())
        next.overlays = {testCard(-1, eye), testCard(1, eye)};
    if (const QImage notices = m_notices.pictureForEyes(); !notices.isNull())
        next.overlays.push_back({notices, m_notices.corner() * next.pixelRatio});
    if (!m_flash.isEmpty())
        next.overlays.push_back(subtitle(m_flash, eye, next.pixelRatio));
    m_job = job;
    m_outOfDate = false;
    m_worker.draw(std::move(next));
}

void Viewport::takePictures(bool drawn, double seconds)
{
    if (m_job != Job::Draft)
        m_smoothIsQuick = drawn && seconds < 0.014;
    if (drawn) {
        if (std::exchange(m_legendTop, m_worker.pictures()->scaleTop) != m_legendTop)
            m_outOfDate = true;
        update();
        followPointer();
        pictureDrawn();
    }
    if (m_outOfDate)
        invalidate();
    else if (drawn && m_job == Job::Draft)
        m_refineTimer.start();
}

void Viewport::initializeGL()
{
    m_composer = std::make_unique<Composer>();
    m_driverDetails = Renderer::driverDetails();
}

void Viewport::resizeGL(int /*width*/, int /*height*/)
{
    followDisplay();
}

void Viewport::paintGL()
{
    if (const EyePictures* pictures = m_worker.pictures()) {
        // Pictures from before a resize stand on the bottom edge.
        const QPoint origin =
            m_place.repaintsOnMove
                ? m_place.origin() + QPoint(0, pictureSize().height() - pictures->outputSize().height())
                : QPoint();
        m_composer->compose(*pictures, defaultFramebufferObject(), origin, arrow(*pictures));
        Renderer::finish(); // the worker may draw into these textures next
    }
}

} // namespace knotwork
