#include "ui/render/NetDrawer.h"

#include "core/simulation/Picking.h"

namespace knotwork {

void NetDrawer::draw(const EyePass& pass, const NetFrame& net)
{
    UploadedNet& uploaded = m_nets.get(net.topology);
    glBindVertexArray(uploaded.array.name());
    if (std::exchange(uploaded.pose, net.pose) != net.pose) {
        uploaded.positions.upload(net.pose->positions, GL_STREAM_DRAW);
        uploaded.positions.feed(0, 3);
    }
    const Style style = pass.view.style;
    const bool hasSurface = !net.topology->triangles.empty();
    if (showsSurface(style) && hasSurface)
        drawSurface(pass, net, uploaded);
    else if (style != Style::Knots)
        drawThreads(pass, net, uploaded);
    drawKnots(pass, net, uploaded);
}

void NetDrawer::drawSurface(const EyePass& pass, const NetFrame& net, UploadedNet& uploaded)
{
    if (uploaded.triangles.isEmpty())
        uploaded.triangles.upload(net.topology->triangles);
    if (std::exchange(uploaded.poseOfNormals, net.pose) != net.pose) {
        uploaded.normals.upload(net.topology->normals(net.pose->positions), GL_STREAM_DRAW);
        uploaded.normals.feed(1, 3);
    }
    const Program& program = pass.programs.use({"plain", "plain"});
    program.set("modelViewProjection", pass.projection * pass.modelView(net.origin));
    program.set("normalToView", glm::mat3(glm::dmat3(pass.camera.worldToView()) / pass.view.scale));
    program.set("colour", Colour{0xe6c78f}.encoded());
    uploaded.triangles.drawIndexed(GL_TRIANGLES);
}

void NetDrawer::drawThreads(const EyePass& pass, const NetFrame& net, UploadedNet& uploaded)
{
    if (uploaded.threads.isEmpty())
        uploaded.threads.upload(net.topology->threads);
    // Plain lines are one pixel wide and cost far less, so they serve wherever that is wide enough.
    const double radius = 0.045 * net.topology->shape.spacing;
    const bool ribbon = pass.largestPixels(radius, net.bounds) > 0.65;
    const Program& program = pass.programs.use({.vertex = "line", .fragment = "thread", .ribbon = ribbon});
    program.set("modelViewProjection", pass.projection * pass.modelView(net.origin));
    program.set("colour", pass.ink().encoded());
    program.set("viewport", pass.size);
    program.set("halfWidth", radius * pass.camera.pixelsPerMetre(1));
    program.set("halfWidthRange", glm::vec2(0.5, 2.5 * pass.pixelRatio));
    uploaded.threads.drawIndexed(GL_LINES);
}

void NetDrawer::drawKnots(const EyePass& pass, const NetFrame& net, UploadedNet& uploaded)
{
    const double radius = KnotSize::perSpacing * net.topology->shape.spacing;
    const auto use = [&](const std::string& form, Colour colour, double growth, double smallest) {
        const char* coverage = pass.draft ? "#define COVERAGE_CUTOFF 0.5\n#define COVERAGE(x) 1.0\n"
                                          : "#define COVERAGE_CUTOFF 0.0\n#define COVERAGE(x) x\n";
        const Program& program = pass.programs.use({"knot", "knot", "#define " + form + '\n' + coverage});
        program.set("modelViewProjection", pass.projection * pass.modelView(net.origin));
        program.set("radius", growth * radius * pass.camera.pixelsPerMetre(1));
        program.set("radiusRange", glm::vec2(smallest, growth * KnotSize::largest * pass.pixelRatio));
        program.set("liftPerPixel", 2 * pass.projection[3][2] * pass.view.scale /
                                        pass.camera.pixelsPerMetre(1)); // by a diameter
        program.set("colour", colour.encoded());
    };

    const gl::Enabled coverage(GL_SAMPLE_ALPHA_TO_COVERAGE);
    const gl::Enabled solid(GL_SAMPLE_ALPHA_TO_ONE);
    if (showsKnots(pass.view.style)) {
        use(pass.largestPixels(radius, net.bounds) < 1.5 ? "SPECK" : "BALL", freeColour, 1,
            KnotSize::smallest);
        glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(net.pose->positions.size()));
        if (std::exchange(uploaded.pinned, net.pinned) != net.pinned)
            uploaded.pins.upload(*net.pinned);
        use("PIN", pinnedColour, 1.4, (net.pinned->size() > 100 ? 2.5 : 5) * pass.pixelRatio);
        uploaded.pins.drawIndexed(GL_POINTS);
    }
    if (net.grabbed) {
        const bool pinned = std::ranges::count(*net.pinned, *net.grabbed) > 0;
        use(pinned ? "PIN" : "BALL", grabbedColour, 1.7, 6.5 * pass.pixelRatio);
        glDrawArrays(GL_POINTS, static_cast<GLint>(*net.grabbed), 1);
    }
}

} // namespace knotwork
