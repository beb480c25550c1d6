#include "ui/render/EyeTarget.h"

#include "core/base/Error.h"
#include "core/base/Text.h"

namespace knotwork {
namespace {

void requireComplete()
{
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error(Text::tr("The graphics driver cannot draw a picture of this size."));
}

} // namespace

void drawInto(const gl::Framebuffer& framebuffer, GLuint texture)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    requireComplete();
}

void EyeTarget::begin(GLuint texture, QSize size)
{
    drawInto(m_resolved, texture);
    if (m_antialiased)
        glBindFramebuffer(GL_FRAMEBUFFER, m_sampled.name());
    if (std::exchange(m_size, size) != size) {
        const auto attach = [&](const gl::Renderbuffer& buffer, GLenum format, GLenum attachment) {
            glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, m_antialiased ? 4 : 0, format, size.width(),
                                             size.height());
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
        };
        attach(m_depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        if (m_antialiased)
            attach(m_samples, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    }
    requireComplete();
    glViewport(0, 0, size.width(), size.height());
}

std::vector<float> EyeTarget::depths(int firstRow, int rows) const
{
    // Samples cannot be read, only resolved into a buffer of the same size.
    const gl::Framebuffer plain;
    const gl::Renderbuffer depth;
    glBindRenderbuffer(GL_RENDERBUFFER, depth.name());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, m_size.width(), m_size.height());
    glBindFramebuffer(GL_FRAMEBUFFER, plain.name());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth.name());
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (m_antialiased ? m_sampled : m_resolved).name());
    glBlitFramebuffer(0, firstRow, m_size.width(), firstRow + rows, 0, firstRow, m_size.width(),
                      firstRow + rows, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, plain.name());
    std::vector<float> values(static_cast<std::size_t>(m_size.width()) * rows, 1);
    glReadPixels(0, firstRow, m_size.width(), rows, GL_DEPTH_COMPONENT, GL_FLOAT, values.data());
    return values;
}

void EyeTarget::end()
{
    if (!m_antialiased)
        return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_resolved.name());
    glBlitFramebuffer(0, 0, m_size.width(), m_size.height(), 0, 0, m_size.width(), m_size.height(),
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace knotwork
