#pragma once

#include <epoxy/gl.h>
#include <glm/glm.hpp>
#include <span>
#include <utility>

// epoxy's header and Qt's OpenGL headers cannot share a file, so only the renderer includes this one.
namespace knotwork::gl {

/// Owns one OpenGL name. Its context must be current from construction to destruction.
template <auto& Generate, auto& Delete>
class Object {
public:
    Object() { Generate(1, &m_name); }
    ~Object() { Delete(1, &m_name); }
    Object(Object&& other) noexcept : m_name(std::exchange(other.m_name, 0)) {}
    Object& operator=(Object&& other) noexcept
    {
        std::swap(m_name, other.m_name);
        return *this;
    }

    [[nodiscard]] GLuint name() const { return m_name; }

private:
    GLuint m_name = 0;
};

using Texture = Object<glGenTextures, glDeleteTextures>;
using Sampler = Object<glGenSamplers, glDeleteSamplers>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;

class Buffer : public Object<glGenBuffers, glDeleteBuffers> {
public:
    template <class List>
    void upload(const List& list, GLenum usage = GL_STATIC_DRAW)
    {
        const auto bytes = std::as_bytes(std::span(list));
        m_words = static_cast<GLsizei>(bytes.size() / 4);
        glBindBuffer(GL_ARRAY_BUFFER, name());
        glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), usage);
    }

    /// Feeds an attribute of the bound vertex array with floats. Stride and offset are in floats.
    void feed(GLuint location, int components, int stride = 0, std::intptr_t offset = 0) const
    {
        glBindBuffer(GL_ARRAY_BUFFER, name());
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
        const auto* start = reinterpret_cast<const void*>(offset * 4);
        glVertexAttribPointer(location, components, GL_FLOAT, GL_FALSE, stride * 4, start);
        glEnableVertexAttribArray(location);
    }

    /// Draws the bound vertex array with this buffer's 32-bit indices.
    void drawIndexed(GLenum mode) const
    {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, name());
        // A software renderer keeps all that it has not yet drawn, at 200 bytes a triangle, and serves every
        // context from one queue. So it is never let more than a batch ahead.
        constexpr GLsizei batch = 6 * 16'384;
        GLsync last = nullptr;
        for (GLsizei first = 0; first < m_words; first += batch) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
            const auto* start = reinterpret_cast<const void*>(std::intptr_t{4} * first);
            glDrawElements(mode, std::min(batch, m_words - first), GL_UNSIGNED_INT, start);
            if (GLsync before = std::exchange(last, first + batch < m_words
                                                        ? glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)
                                                        : nullptr)) {
                glClientWaitSync(before, 0, UINT64_MAX);
                glDeleteSync(before);
            }
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_words == 0; }

private:
    GLsizei m_words = 0;
};

/// Switches a capability on for one scope.
class Enabled {
public:
    explicit Enabled(GLenum capability) : m_capability(capability) { glEnable(capability); }
    ~Enabled() { glDisable(m_capability); }
    Enabled(const Enabled&) = delete;
    Enabled& operator=(const Enabled&) = delete;

private:
    GLenum m_capability;
};

/// Binds the texture to unit 0 and gives it one level, read without filtering.
inline void fillTexture(const Texture& texture, GLint format, int width, int height, const void* rgba)
{
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

} // namespace knotwork::gl
