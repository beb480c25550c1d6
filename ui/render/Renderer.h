#pragma once

#include "core/base/Progress.h"
#include "core/simulation/Picking.h"
#include "ui/render/EyePictures.h"
#include "ui/render/Strokes.h"

#include <QImage>

namespace knotwork {

/// An image laid over each eye's picture, at the depth of the screen.
struct Overlay {
    QImage image;
    QPoint topLeft;                   ///< in pixels
    std::optional<glm::dvec3> anchor; ///< if set, it lies beside this point of the world and at its depth, if
                                      ///< those before it leave room
    int side = 0;                     ///< -1 or 1 if only the left or the right eye is to see it
    bool isSolid = true;              ///< labels keep clear of it
};

struct RenderRequest {
    Scene scene;
    std::shared_ptr<const Frame> frame;
    Stereo stereo;
    QSize size;            ///< of the output, in pixels
    double pixelRatio = 1; ///< pixels to a logical one
    bool draft = false;    ///< skips antialiasing
    bool transparent = false;
    std::vector<Overlay> overlays;
    KnotSelection selection;
    std::optional<MaterialOf> lit; ///< its meshes are tinted
    std::vector<Strokes> strokes;
};

/// Draws scenes with OpenGL 3.3 core, in whichever context is current. It must always be the same one.
class Renderer {
public:
    Renderer();
    ~Renderer();

    void draw(const RenderRequest& request, EyePictures& pictures, const Progress& progress = {});

    /// Draws, composes and reads back.
    QImage picture(const RenderRequest& request, const Progress& progress = {});
    /// How far from the viewer the nearest thing lies that was last drawn near a point of an eye's picture.
    [[nodiscard]] std::optional<double> distanceAt(const EyeArea& eye, QPointF point) const;

    /// Waits until all that has been drawn is there for another context to use.
    static void finish();
    /// The driver's vendor, renderer and version, a line each.
    static QString driverDetails();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace knotwork
