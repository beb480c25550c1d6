#pragma once

#include "ui/render/MaterialShader.h"

namespace knotwork {

/// A mesh on the graphics card.
struct UploadedMesh {
    explicit UploadedMesh(const Mesh& source);
    void place(const std::vector<glm::vec3>& positions, const std::vector<glm::vec3>& normals);

    template <class Vector>
    void feed(GLuint location, const std::vector<Vector>& values)
    {
        if (values.empty())
            return;
        attributes.at(location).upload(values);
        attributes.at(location).feed(location, Vector::length());
    }

    SurfaceTraits traits;
    GLsizei vertexCount = 0;
    Bounds bounds;
    gl::VertexArray array;
    std::array<gl::Buffer, 5> attributes;
    gl::Buffer indices;
};

/// Draws those of the meshes that are blended, from back to front.
void drawSeeThrough(const EyePass& pass, std::span<const UploadedMesh> meshes,
                    std::span<const Material> materials, TextureSet& textures, const glm::dmat4& modelView);

} // namespace knotwork
