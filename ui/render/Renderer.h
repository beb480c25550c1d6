#pragma once

#include "core/base/Progress.h"
#include "core/simulation/Picking.h"
#include "ui/render/Strokes.h"

#include <QImage>

namespace knotwork {

/// An image laid over each eye's picture, at the depth of the screen.
struct Overlay {
    QImage image;
    QPoint topLeft; ///< in pixels
    std::optional<glm::dvec3>
        anchor; ///< if set, it is centred just over this point of the world, at its depth
};

struct RenderRequest {
    Scene scene;
    std::shared_ptr<const Frame> frame;
    Stereo stereo;
    QSize size;            ///< of the output, in pixels
    double pixelRatio = 1; ///< pixels to a logical one
    bool draft = false;    ///< skips antialiasing
    std::vector<Overlay> overlays;
    KnotSelection selection;
    std::vector<Strokes> strokes;
};

/// A picture for each eye, in textures. They can be drawn in one context and composed in one that shares with
/// it.
class EyePictures {
public:
    EyePictures();
    ~EyePictures();

    /// Sets the size, which loses the contents.
    void prepare(const Stereo& stereo, QSize output);

    [[nodiscard]] unsigned texture(std::size_t eye) const;
    [[nodiscard]] const Stereo& stereo() const { return m_stereo; }
    [[nodiscard]] QSize outputSize() const { return m_output; }

    double scaleTop = 1; ///< the value that the last colour of the scale stands for

private:
    struct Textures;
    std::unique_ptr<Textures> m_textures;
    Stereo m_stereo;
    QSize m_output;
};

/// Draws scenes with OpenGL 3.3 core, in whichever context is current. It must always be the same one.
class Renderer {
public:
    Renderer();
    ~Renderer();

    void draw(const RenderRequest& request, EyePictures& pictures, const Progress& progress = {});

    /// Makes the output from the eyes' pictures, in a framebuffer. `screenOrigin` is where that
    /// framebuffer's top left pixel lies on the physical screen.
    void compose(const EyePictures& pictures, unsigned framebuffer, QPoint screenOrigin = {});

    /// Draws, composes and reads back.
    QImage picture(const RenderRequest& request);

    /// Waits until all that has been drawn is there for another context to use.
    static void finish();
    /// The driver's vendor, renderer and version, a line each.
    static QString driverDetails();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace knotwork
