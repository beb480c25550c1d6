#pragma once

#include "core/stereo/StereoOutput.h"

#include <QImage>

#include <memory>

namespace knotwork {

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
    [[nodiscard]] const std::vector<EyeArea>& areas() const { return m_areas; }

    double scaleTop = 1; ///< the value that the last colour of the scale stands for

private:
    struct Textures;
    std::unique_ptr<Textures> m_textures;
    Stereo m_stereo;
    QSize m_output;
    std::vector<EyeArea> m_areas;
};

/// Makes one output from the eyes' pictures, in whichever context is current. It must always be the same one.
class Composer {
public:
    /// A pointer to draw in each eye's picture.
    struct Arrow {
        std::vector<QPointF> tips;
        double pixelRatio;
    };

    Composer();
    ~Composer();

    /// `screenOrigin` is where the output's top left pixel lies on the physical screen.
    void compose(const EyePictures& pictures, unsigned framebuffer, QPoint screenOrigin = {},
                 const Arrow& arrow = {});
    /// RGBX8888, or with `transparent` RGBA8888_Premultiplied.
    QImage read(const EyePictures& pictures, bool transparent);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace knotwork
