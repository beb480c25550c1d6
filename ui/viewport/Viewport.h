#pragma once

#include "ui/viewport/FallWatch.h"
#include "ui/viewport/RenderWorker.h"
#include "ui/viewport/ScreenPlace.h"
#include "ui/viewport/ViewportInput.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace knotwork {

/// Shows a workbench's newest frame. It asks for a picture only when something has changed,
/// and all that it does on the window's own thread is compose the eyes.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(Workbench& workbench, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Returns whether there was one.
    bool cancelGesture() { return m_input.cancelGesture(); }

    /// In physical pixels.
    [[nodiscard]] QSize pictureSize() const { return size() * devicePixelRatio(); }

    NoticeStack& notices() { return m_notices; }
    RenderWorker& worker() { return m_worker; }
    /// Whether a picture of the current scene has been drawn, if only a draft.
    [[nodiscard]] bool isUpToDate() const;
    /// Whether the final picture of the current scene has been drawn.
    [[nodiscard]] bool isAtRest() const;
    [[nodiscard]] const QString& driverDetails() const { return m_driverDetails; }

signals:
    void pictureDrawn();

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
    void moveEvent(QMoveEvent* /*event*/) override { update(); }

private:
    enum class Job : std::uint8_t { Draft, Smooth, Refinement };

    [[nodiscard]] EyeArea firstEye() const;
    [[nodiscard]] double aspect() const { return EyeArea{Eye::Centre, {{}, pictureSize()}}.aspect(); }
    void followView();
    /// Does what the view's framing asks for, and fits it to narrow eyes.
    void frameView();
    void followDisplay();
    /// Measures the disparity, and adjusts it if that is automatic. Returns whether it changed the view.
    bool mindComfort();
    /// Asks for the depth under the pointer.
    void probe(const std::function<void(std::optional<double>)>& answer);
    void followPointer();
    [[nodiscard]] Composer::Arrow arrow(const EyePictures& pictures) const;
    void invalidate();
    void start(Job job);
    void takePictures(bool drawn, double seconds);

    Workbench& m_workbench;
    NoticeStack m_notices{this};
    ViewportInput m_input;
    FallWatch m_fallWatch;
    RenderWorker m_worker;
    ScreenPlace m_place{*this};
    std::unique_ptr<Composer> m_composer;
    double m_pointerDistance = Camera::screenDistance; ///< from the viewer; it stays so over empty space
    bool m_probing = false;
    bool m_probesAgain = false;
    bool m_adjusting = false;
    QString m_driverDetails;

    Frame m_lastFrame;
    double m_legendTop = 1;
    bool m_outOfDate = true;
    Job m_job = Job::Draft;
    bool m_smoothIsQuick = false;
    QString m_flash;
    QTimer m_flashTimer;
    QTimer m_refineTimer;
    QTimer m_turntable;
    QElapsedTimer m_turntableClock;
};

} // namespace knotwork
