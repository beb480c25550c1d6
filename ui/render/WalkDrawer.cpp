#include "ui/render/WalkDrawer.h"

#include <glm/gtc/matrix_transform.hpp>

namespace knotwork {
namespace {

/// Longer paths get no halo, which would only be a haze, and are drawn thin while anything moves.
constexpr std::size_t longPath = 50'000;

void setWalkUniforms(const Program& program, const EyePass& pass, const Object& object)
{
    const Walk& walk = std::get<Walk>(object.body);
    program.set("modelViewProjection", pass.projection * pass.modelView(object.position));
    program.set("firstColour", walk.firstColour.linear());
    program.set("secondColour", walk.secondColour.linear());
    program.set("covering", pass.view.background.isLight() ? 1.0 : 0.0);
}

} // namespace

WalkDrawer::UploadedPath::UploadedPath(const std::vector<glm::vec3>& path)
{
    glBindVertexArray(array.name());
    points.upload(path);
    points.feed(0, 3);
}

void WalkDrawer::drawOpaque(const EyePass& pass, const Object& object, const WalkFrame& frame)
{
    drawPath(pass, object, frame, Part::Line);
}

void WalkDrawer::drawTranslucent(const EyePass& pass, const Object& object, const WalkFrame& frame)
{
    const Walk& walk = std::get<Walk>(object.body);
    if (frame.path->size() <= longPath)
        drawPath(pass, object, frame, Part::Halo);
    if (walk.globe)
        drawGlobe(pass, object);
    if (walk.sparks)
        drawSparks(pass, object, frame);
}

void WalkDrawer::drawPath(const EyePass& pass, const Object& object, const WalkFrame& frame, Part part)
{
    const double width = std::get<Walk>(object.body).width * pass.pixelRatio;
    const auto last = static_cast<double>(frame.path->size() - 1);
    const bool halo = part == Part::Halo;
    const bool ribbon = halo || (width > 1 && !(pass.draft && frame.path->size() > longPath));
    const Program& program = pass.programs.use({"line", "walk", halo ? "#define HALO\n" : "", ribbon});
    setWalkUniforms(program, pass, object);
    program.set("valuePerVertex", 1 / last);
    program.set("appear", frame.playhead.appear < 1 ? frame.playhead.appear : 1.000001); // u is rounded
    program.set("haloStrength", std::clamp(12 / std::sqrt(last), 0.06, 0.5));
    const double haloRadius = width + 4 * pass.pixelRatio;
    program.set("lineShare", width / 2 / haloRadius);
    program.set("viewport", pass.size);
    program.set("halfWidthRange", glm::vec2(static_cast<float>(halo ? haloRadius : width / 2)));

    glBindVertexArray(m_paths.get(frame.path).array.name());
    const auto segments = static_cast<GLsizei>(std::ceil(frame.playhead.appear * last));
    // A software renderer serves all contexts from one queue. Short batches let the window's own drawing in.
    constexpr GLsizei batch = 10'000;
    for (GLsizei first = 0; first < segments; first += batch) {
        glDrawArrays(GL_LINE_STRIP, first, std::min(batch, segments - first) + 1);
        if (first > 0)
            glFinish();
        pass.progress.throwIfCancelled();
    }
}

void WalkDrawer::drawGlobe(const EyePass& pass, const Object& object)
{
    glBindVertexArray(m_globeArray.name());
    if (m_globePoints.isEmpty()) {
        const Mesh sphere = Solid{{.radius = 1}}.model().meshes[0];
        m_globePoints.upload(sphere.positions);
        m_globePoints.feed(0, 3);
        m_globeTriangles.upload(sphere.indices);
    }

    // The path's segments are chords, so the globe stays just beneath the deepest of them.
    const Walk& walk = std::get<Walk>(object.body);
    const double angle =
        std::atan((walk.steps.stride * (1 + walk.steps.turn) + walk.steps.jitter) / walk.steps.radius);
    const double radius = 0.995 * walk.steps.radius * std::cos(angle / 2);
    const Program& program = pass.programs.use({"globe", "globe"});
    program.set("modelView", glm::scale(pass.modelView(object.position), glm::dvec3(radius)));
    program.set("projection", pass.projection);
    program.set("background", pass.view.background.encoded());
    program.set("colour", glm::mix(walk.firstColour.encoded(), pass.ink().encoded(), 0.4F));
    const gl::Enabled nearSideOnly(GL_CULL_FACE);
    m_globeTriangles.drawIndexed(GL_TRIANGLES);
}

void WalkDrawer::drawSparks(const EyePass& pass, const Object& object, const WalkFrame& frame)
{
    std::vector<Spark> sparks = frame.sparks;
    const double appear = frame.playhead.appear;
    sparks.push_back({pointAlong(*frame.path, appear), 1, static_cast<float>(appear)});
    glBindVertexArray(m_sparkArray.name());
    m_sparks.upload(sparks, GL_STREAM_DRAW);
    m_sparks.feed(0, 3, 5);
    m_sparks.feed(1, 2, 5, 3);

    const Program& program = pass.programs.use({"spark", "spark"});
    setWalkUniforms(program, pass, object);
    const auto count = static_cast<GLsizei>(frame.sparks.size());
    program.set("size", 9 * pass.pixelRatio);
    program.set("core", 0.35);
    glDrawArrays(GL_POINTS, 0, count);
    if (appear > 0) { // the bloom is one large spark at the tip, over the line that leads to it
        program.set("size", (50 + 6 * std::get<Walk>(object.body).width) * pass.pixelRatio);
        program.set("core", 0.14);
        glDepthRange(0, 0.99);
        glDrawArrays(GL_POINTS, count, 1);
        glDepthRange(0, 1);
    }
}

} // namespace knotwork
