#include "ui/viewport/Viewport.h"

#include "ui/viewport/Handles.h"
#include "ui/viewport/NoticeStack.h"
#include "ui/viewport/Overlays.h"
#include "ui/viewport/ResultMarks.h"

namespace knotwork {

Viewport::Viewport(Workbench& workbench, QWidget* parent)
    : QOpenGLWidget(parent), m_workbench(workbench), m_input(*this, workbench), m_fallWatch(workbench)
{
    setMinimumSize(240, 180);
    auto* notices = new NoticeStack(this);
    connect(&workbench, &Workbench::noticeShown, notices, &NoticeStack::add);
    connect(&workbench, &Workbench::noticeWithdrawn, notices, &NoticeStack::withdraw);
    connect(&m_worker, &RenderWorker::failed, notices,
            [notices](const QString& message) { notices->add({"drawing", message}); });
    connect(&m_worker, &RenderWorker::finished, this, &Viewport::takePictures);

    // A change of scene arrives as a frame.
    connect(&workbench.runner(), &SimulationRunner::frameReady, this, [this] {
        followView();
        m_fallWatch.check(firstEye().camera(m_workbench.scene().view));
    });
    connect(&workbench.document(), &Document::viewChanged, this, &Viewport::followView);
    connect(&workbench.preferences(), &Preferences::stereoChanged, this, &Viewport::invalidate);

    connect(&workbench, &Workbench::knotSelectionChanged, this, &Viewport::invalidate);
    connect(&workbench, &Workbench::marksChanged, this, &Viewport::invalidate);

    connect(&workbench, &Workbench::toolChanged, this, &Viewport::invalidate);
    connect(&workbench, &Workbench::selectionChanged, this, &Viewport::invalidate);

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
    return eyeAreas(m_workbench.preferences().stereo(), pictureSize())[0];
}

RenderRequest Viewport::request() const
{
    return {m_workbench.scene(), m_workbench.runner().frame(), m_workbench.preferences().stereo(),
            pictureSize(), devicePixelRatio()};
}

bool Viewport::isAtRest() const
{
    return !m_outOfDate && !m_worker.isBusy() && !m_refineTimer.isActive() &&
           m_workbench.runner().isUpToDate();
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
    if (scene.view.framing == Framing::Given)
        invalidate();
    else if (m_composer && m_workbench.runner().isUpToDate())
        m_workbench.document().changeView(
            [&](View& view) { view.frame(m_workbench.frame().boundsOf(scene), firstEye().aspect()); });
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
    RenderRequest next = request();
    next.draft = job == Job::Draft;
    next.selection = m_workbench.knotSelection();
    const QSize eye = firstEye().area.size();
    next.overlays = {axisMarker(next.scene.view, eye, next.pixelRatio)};
    if (next.scene.view.colouring != Colouring::Plain)
        next.overlays.push_back(legend(next.scene.view, m_legendTop, eye, next.pixelRatio));
    if (const Settler& settler = m_workbench.settler(); settler.results() && !settler.isStale())
        addResultMarks(*settler.results(), next);
    for (const Handle& handle : handlesOf(m_workbench))
        next.strokes.push_back(handle.strokes);
    if (!m_workbench.sketch().isEmpty())
        next.overlays.push_back(sketch(m_workbench.sketch(), eye, next.pixelRatio));
    if (const Caption& words = m_workbench.caption(); !words.text.isEmpty())
        next.overlays.push_back(caption(words.text, words.beside, eye, next.pixelRatio));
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
        pictureDrawn();
    }
    if (m_outOfDate)
        invalidate();
    else if (drawn && m_job == Job::Draft)
        m_refineTimer.start();
}

void Viewport::initializeGL()
{
    m_composer = std::make_unique<Renderer>();
    m_driverDetails = Renderer::driverDetails();
}

void Viewport::resizeGL(int /*width*/, int /*height*/)
{
    followView();
}

void Viewport::paintGL()
{
    if (const EyePictures* pictures = m_worker.pictures()) {
        m_composer->compose(*pictures, defaultFramebufferObject(),
                            (mapToGlobal(QPointF()) * devicePixelRatio()).toPoint());
        Renderer::finish(); // the worker may draw into these textures next
    }
}

} // namespace knotwork
