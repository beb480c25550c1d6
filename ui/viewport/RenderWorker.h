#pragma once

#include "ui/render/Renderer.h"

#include <QOffscreenSurface>
#include <QThread>

class QOpenGLContext;

namespace knotwork {

/// Draws the eyes' pictures on a worker, in a context that shares with the window's, so that no scene
/// is heavy enough to freeze the window. It takes one job at a time.
class RenderWorker : public QObject {
    Q_OBJECT

public:
    RenderWorker();
    ~RenderWorker() override;

    [[nodiscard]] bool isBusy() const { return m_job != nullptr; }
    void draw(RenderRequest request);
    /// Gives up the job under way if it can. finished() follows all the same.
    void cancel();

    /// The last pictures finished, or null. They stay untouched until the next are.
    [[nodiscard]] const EyePictures* pictures() const { return m_front; }

    /// Draws a whole picture, and waits for it. Call it from a worker, not from the window.
    QImage picture(const RenderRequest& request, const Progress& progress = {});
    /// Calls back with Renderer::distanceAt, after the job under way.
    void probe(const EyeArea& eye, QPointF point, const std::function<void(std::optional<double>)>& answer);

signals:
    void finished(bool drawn, double seconds);
    void failed(const QString& message);

private:
    struct Resources {
        Renderer renderer;
        std::array<EyePictures, 2> pictures;
    };

    Resources& resources();

    QThread m_thread;
    QOffscreenSurface m_surface;
    std::unique_ptr<QOpenGLContext> m_context; ///< lives on the worker
    std::unique_ptr<Resources> m_resources;    ///< likewise
    std::shared_ptr<Progress> m_job;
    const EyePictures* m_front = nullptr;
};

} // namespace knotwork
