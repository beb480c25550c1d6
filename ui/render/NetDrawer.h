#pragma once

#include "core/simulation/Frame.h"
#include "ui/render/EyePass.h"
#include "ui/render/UploadCache.h"

namespace knotwork {

class NetDrawer {
public:
    static constexpr Colour freeColour{0xf03c32};
    static constexpr Colour pinnedColour{0x2f6bff};
    static constexpr Colour grabbedColour{0x2fd657};

    void draw(const EyePass& pass, const NetFrame& net);
    void sweep() { m_nets.sweep(); }

private:
    /// Each buffer is filled when a style first needs it, and both eyes draw from the same ones.
    struct UploadedNet {
        explicit UploadedNet(const Topology& /*topology*/) {}

        gl::VertexArray array;
        gl::Buffer positions, normals, threads, triangles, pins;
        std::shared_ptr<const Pose> pose, poseOfNormals;
        std::shared_ptr<const std::vector<Knot>> pinned;
    };

    static void drawSurface(const EyePass& pass, const NetFrame& net, UploadedNet& uploaded);
    static void drawThreads(const EyePass& pass, const NetFrame& net, UploadedNet& uploaded);
    static void drawKnots(const EyePass& pass, const NetFrame& net, UploadedNet& uploaded);

    UploadCache<Topology, UploadedNet> m_nets;
};

} // namespace knotwork
