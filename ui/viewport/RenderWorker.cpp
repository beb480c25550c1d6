#include "ui/viewport/RenderWorker.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "ui/render/HeadlessContext.h"

#include <QElapsedTimer>
#include <QOpenGLContext>
#include <future>

namespace knotwork {

RenderWorker::RenderWorker() : m_context(std::make_unique<QOpenGLContext>())
{
    m_surface.create();
    m_context->setShareContext(QOpenGLContext::globalShareContext());
    m_context->create();
    m_context->moveToThread(&m_thread);
    m_thread.start();
}

RenderWorker::~RenderWorker()
{
    cancel();
    QMetaObject::invokeMethod(m_context.get(), [this] {
        m_resources.reset();
        m_context->doneCurrent();
        m_context->moveToThread(thread());
        m_thread.quit();
    });
    m_thread.wait();
}

RenderWorker::Resources& RenderWorker::resources()
{
    if (!m_resources) {
        if (!m_context->makeCurrent(&m_surface))
            throw noOpenGl();
        m_resources = std::make_unique<Resources>();
    }
    return *m_resources;
}

void RenderWorker::draw(RenderRequest request)
{
    m_job = std::make_shared<Progress>();
    QMetaObject::invokeMethod(m_context.get(), [this, request = std::move(request), job = m_job,
                                                front = m_front] {
        QElapsedTimer timer;
        timer.start();
        const EyePictures* drawn = nullptr;
        try {
            auto& [renderer, pictures] = resources();
            EyePictures& back = pictures[front == pictures.data() ? 1 : 0];
            renderer.draw(request, back, *job);
            Renderer::finish();
            drawn = &back;
        } catch (const Cancelled&) {
            drawn = nullptr;
        } catch (const std::exception& exception) {
            failed(describe(exception));
        }
        QMetaObject::invokeMethod(this,
                                  [this, drawn, seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9] {
                                      m_job = nullptr;
                                      m_front = drawn ? drawn : m_front;
                                      finished(drawn != nullptr, seconds);
                                  });
    });
}

void RenderWorker::cancel()
{
    if (m_job)
        m_job->cancel();
}

void RenderWorker::probe(const EyeArea& eye, QPointF point,
                         const std::function<void(std::optional<double>)>& answer)
{
    QMetaObject::invokeMethod(m_context.get(), [=, this] {
        QMetaObject::invokeMethod(this, [answer, distance = m_resources
                                                                ? m_resources->renderer.distanceAt(eye, point)
                                                                : std::nullopt] { answer(distance); });
    });
}

QImage RenderWorker::picture(const RenderRequest& request, const Progress& progress)
{
    std::packaged_task<QImage()> task([&] { return resources().renderer.picture(request, progress); });
    QMetaObject::invokeMethod(m_context.get(), [&] { task(); }, Qt::BlockingQueuedConnection);
    return task.get_future().get();
}

} // namespace knotwork
