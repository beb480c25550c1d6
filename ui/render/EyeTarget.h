#pragma once

#include "ui/render/GlObject.h"

#include <QSize>

namespace knotwork {

/// The depth buffer, and for antialiasing the samples, with which one eye is drawn into a texture.
class EyeTarget {
public:
    explicit EyeTarget(bool antialiased) : m_antialiased(antialiased) {}

    void begin(GLuint texture, QSize size);
    /// Leaves the picture in the texture, and that bound for drawing.
    void end();

    /// Whole rows of the last picture's depth buffer, from the bottom.
    [[nodiscard]] std::vector<float> depths(int firstRow, int rows) const;

private:
    bool m_antialiased;
    QSize m_size;
    gl::Framebuffer m_resolved, m_sampled;
    gl::Renderbuffer m_samples, m_depth;
};

/// Binds a framebuffer that draws into the texture. Throws if the driver cannot hold it.
void drawInto(const gl::Framebuffer& framebuffer, GLuint texture);

} // namespace knotwork
