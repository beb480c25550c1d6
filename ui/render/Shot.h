#pragma once

#include "ui/render/Renderer.h"

namespace knotwork {

/// How a picture or a film is taken, in the window and on the command line alike.
struct Shot {
    enum class Subject : std::uint8_t { Simulation, Turntable };

    Stereo stereo;
    int width = 1280;
    int height = 960;
    bool transparent = false;
    bool narrows =
        false; ///< zooms a given view out, if that keeps the scene in each eye's part of the picture
    // Of a film.
    Subject subject = Subject::Simulation;
    int frames = 300;    ///< of 1/60 s
    int framesShown = 0; ///< in a second; a divisor of 60, or 0 for what suits the format

    /// As the file's name demands: a JPS is cross-eyed, NAME_qs8x6a0.75 a quilt, and only a PNG transparent.
    [[nodiscard]] Shot suitedTo(const QString& path) const;
    [[nodiscard]] double aspect() const { return eyeAreas(stereo, {width, height})[0].aspect(); }
    /// Of a film.
    [[nodiscard]] int pictureCount() const
    {
        return (frames * framesShown + framesPerSecond - 1) / framesPerSecond;
    }
    /// Frames the view for a scene that fills these bounds.
    void frame(View& view, const Bounds& bounds) const;
    /// The view is framed, and its depth adjusted if that is automatic.
    [[nodiscard]] RenderRequest request(Scene scene, Frame shown) const;
    /// The same for a view that has been framed.
    [[nodiscard]] RenderRequest framedRequest(Scene scene, Frame frame) const;
    /// What a quilt's name should end in, before the extension; otherwise empty.
    [[nodiscard]] QString nameEnding() const;
};

Parameters parametersOf(Shot& shot, bool isFilm);

/// Simulates and draws every frame, however long that takes. `draw` is Renderer::picture, in its context.
void recordFilm(Scene scene, const Shot& shot, const QString& path,
                const std::function<QImage(const RenderRequest&)>& draw, Progress& progress);

} // namespace knotwork
