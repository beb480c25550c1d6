#pragma once

#include "core/simulation/Frame.h"
#include "ui/render/EyePass.h"
#include "ui/render/SkinDrawer.h"
#include "ui/render/UploadCache.h"

namespace knotwork {

class NetDrawer {
public:
    /// Works out, once for both eyes, the values that colour the nets. Returns the top of their scale.
    double prepare(const Scene& scene, const Frame& frame);
    /// `selected` may be null.
    void draw(const EyePass& pass, const Net& net, const NetFrame& frame, const std::vector<Knot>* selected);
    void drawTranslucent(const EyePass& pass, const Net& net, const NetFrame& frame);
    void sweep()
    {
        m_nets.sweep();
        m_skins.sweep();
    }

private:
    /// The threads of one kind of rope.
    struct Strand {
        std::uint32_t group;
        std::vector<std::pair<Thread, ThreadNumber>> pieces;
        gl::Buffer ends;
    };
    /// Each buffer is filled when a style first needs it, and both eyes draw from the same ones.
    struct UploadedNet {
        explicit UploadedNet(const Topology& /*topology*/) {}

        gl::VertexArray array, colouredArray;
        gl::Buffer positions, normals, triangles, marked, knotValues, colouredEnds;
        std::shared_ptr<const Pose> pose, poseOfNormals;
        std::shared_ptr<const std::vector<ThreadNumber>> severedOfThreads, severedOfTriangles;
        std::vector<Strand> strands;
        std::vector<ThreadGroup> groupsOfStrands;
        std::vector<RingSeat> seatsOfStrands;
        std::vector<float> values; ///< of each thread, until they have been uploaded
    };

    void drawSurface(const EyePass& pass, Colour colour, const NetFrame& net, UploadedNet& uploaded) const;
    static void uploadThreads(const Net& net, const NetFrame& frame, UploadedNet& uploaded);
    enum class Strands : std::uint8_t { All, Outlines, Sewn };

    void drawThreads(const EyePass& pass, const Net& net, const NetFrame& frame, UploadedNet& uploaded,
                     Strands which) const;
    void drawStrands(const EyePass& pass, const Net& net, const NetFrame& frame, const UploadedNet& uploaded,
                     Strands which) const;

    UploadCache<Topology, UploadedNet> m_nets;
    SkinDrawer m_skins;
    double m_scaleTop = 1;
};

} // namespace knotwork
