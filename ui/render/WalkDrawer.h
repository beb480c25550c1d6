#pragma once

#include "core/simulation/Frame.h"
#include "ui/render/EyePass.h"
#include "ui/render/UploadCache.h"

namespace knotwork {

/// A path is uploaded once. Its gradient, its reveal and the glow of its tip all come from uniforms.
class WalkDrawer {
public:
    void drawOpaque(const EyePass& pass, const Object& object, const WalkFrame& frame);
    void drawTranslucent(const EyePass& pass, const Object& object, const WalkFrame& frame);
    void sweep() { m_paths.sweep(); }

private:
    struct UploadedPath {
        explicit UploadedPath(const std::vector<glm::vec3>& path);

        gl::VertexArray array;
        gl::Buffer points;
    };

    enum class Part : std::uint8_t { Line, Halo };

    void drawPath(const EyePass& pass, const Object& object, const WalkFrame& frame, Part part);
    void drawGlobe(const EyePass& pass, const Object& object);
    void drawSparks(const EyePass& pass, const Object& object, const WalkFrame& frame);

    UploadCache<std::vector<glm::vec3>, UploadedPath> m_paths;
    gl::VertexArray m_globeArray, m_sparkArray;
    gl::Buffer m_globePoints, m_globeTriangles, m_sparks;
};

} // namespace knotwork
