#include "ui/render/Renderer.h"

#include "ui/render/EyeTarget.h"
#include "ui/render/Floor.h"
#include "ui/render/ModelDrawer.h"
#include "ui/render/NetDrawer.h"
#include "ui/render/OverlayPlaces.h"
#include "ui/render/Rails.h"
#include "ui/render/WalkDrawer.h"

namespace knotwork {

struct Renderer::Parts {
    void drawScene(EyePass pass, const RenderRequest& request, const std::optional<Floor>& floor);
    void drawStrokes(const EyePass& pass, const Strokes& strokes);
    void drawOverlay(const QImage& image, QPoint topLeft, QSize size);

    void drawEye(const RenderRequest& request, const EyeArea& eye, unsigned texture, const Bounds& bounds,
                 const std::optional<Floor>& floor, const Progress& progress);

    /// What the depth buffer holds.
    struct Drawn {
        const EyeTarget* target;
        EyeArea eye;
        View view;
        glm::dmat4 projection;
        double pixelRatio;
    };

    std::optional<Drawn> drawn;
    Composer composer;
    Programs programs;
    EyeTarget draftTarget{false};
    EyeTarget smoothTarget{true};
    NetDrawer nets;
    ModelDrawer models;
    WalkDrawer walks;
    gl::VertexArray noAttributes;
    gl::Texture overlayTexture;
    gl::VertexArray arrowArray;
    gl::Buffer arrowEnds;
};

void Renderer::Parts::drawScene(EyePass pass, const RenderRequest& request, const std::optional<Floor>& floor)
{
    std::vector<const Object*> objects;
    for (const Object& object : request.scene.objects)
        if (object.visible)
            objects.push_back(&object);

    const auto litIn = [&](const Object& object) {
        return request.lit && request.lit->object == object.id ? std::optional(request.lit->material)
                                                               : std::nullopt;
    };
    // Nets come last, so that their outlines can lie on the site.
    const auto firstNet = std::ranges::stable_partition(objects, [](const Object* object) {
                              return !object->as<Net>();
                          }).begin();
    pass.outlinesRopes =
        !request.transparent && std::any_of(objects.begin(), firstNet, [](const Object* object) {
            return object->matter() && !object->isBody();
        });
    const gl::Enabled depthTest(GL_DEPTH_TEST);
    const gl::Enabled pointSize(GL_PROGRAM_POINT_SIZE);
    for (const Object* object : objects) {
        pass.litMaterial = litIn(*object);
        if (const NetFrame* net = request.frame->net(object->id))
            nets.draw(pass, *object->as<Net>(), *net,
                      request.selection.net == object->id && object->as<Net>()->shape == net->topology->shape
                          ? request.selection.knots.get()
                          : nullptr);
        else if (const WalkFrame* walk = request.frame->walk(object->id))
            walks.drawOpaque(pass, *object, *walk);
        else if (const auto meshes = request.frame->meshesOf(object->id))
            models.drawOpaque(pass, *object, request.frame->transformOf(*object), meshes);
    }

    std::ranges::stable_sort(objects, std::greater(), [&](const Object* object) {
        return pass.camera.project(request.frame->boundsOf(*object).centre()).z;
    });
    const gl::Enabled blending(GL_BLEND);
    glDepthMask(GL_FALSE);

    glBindVertexArray(noAttributes.name());
    if (floor)
        floor->draw(pass);
    for (const Object* object : objects) {
        pass.litMaterial = litIn(*object);
        if (const NetFrame* net = request.frame->net(object->id))
            nets.drawTranslucent(pass, *object->as<Net>(), *net);
        else if (const WalkFrame* walk = request.frame->walk(object->id))
            walks.drawTranslucent(pass, *object, *walk);
        else if (const auto meshes = request.frame->meshesOf(object->id))
            models.drawTranslucent(pass, *object, request.frame->transformOf(*object), meshes);
    }
    if (const Strokes edge = floor ? floor->edge(pass) : Strokes(); !edge.ends.empty())
        drawStrokes(pass, edge);
    if (const Strokes rails = railsOf(request.scene, *request.frame); !rails.ends.empty())
        drawStrokes(pass, rails);
    glDepthFunc(GL_ALWAYS);
    for (const Strokes& strokes : request.strokes)
        if (!strokes.ends.empty())
            drawStrokes(pass, strokes);
    glDepthFunc(GL_LESS);
}

void Renderer::Parts::drawStrokes(const EyePass& pass, const Strokes& strokes)
{
    const std::vector<glm::dvec3>& ends = strokes.ends;
    std::vector<glm::vec3> local(ends.size());
    std::ranges::transform(ends, local.begin(),
                           [&](const glm::dvec3& end) { return glm::vec3(end - ends[0]); });
    glBindVertexArray(arrowArray.name());
    arrowEnds.upload(local, GL_STREAM_DRAW);
    arrowEnds.feed(0, 3);
    const Program& program = programs.use({.vertex = "line", .fragment = "thread", .ribbon = true});
    program.set("modelViewProjection", pass.projection * pass.modelView(ends[0]));
    program.set("colour", strokes.colour.encoded());
    program.set("viewport", pass.size);
    program.set("halfWidthRange", glm::vec2(static_cast<float>(1.5 * pass.pixelRatio)));
    glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(ends.size()));
}

void Renderer::Parts::drawOverlay(const QImage& image, QPoint topLeft, QSize size)
{
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    gl::fillTexture(overlayTexture, GL_RGBA8, pixels.width(), pixels.height(), pixels.constBits());
    glBindSampler(0, 0);
    const QRectF area(topLeft, pixels.size());
    const glm::vec4 toClip(2.0 / size.width(), -2.0 / size.height(), 2.0 / size.width(),
                           -2.0 / size.height());
    programs.use({"square", "overlay"})
        .set("rectangle", glm::vec4(area.left(), area.bottom(), area.right(), area.top()) * toClip +
                              glm::vec4(-1, 1, -1, 1));
    const gl::Enabled blending(GL_BLEND);
    glBindVertexArray(noAttributes.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

/// A large picture is drawn in tiles, since its samples would take 32 bytes a pixel. They overlap, because a
/// knot is dropped whole when its centre is outside.
void Renderer::Parts::drawEye(const RenderRequest& request, const EyeArea& eye, unsigned texture,
                              const Bounds& bounds, const std::optional<Floor>& floor,
                              const Progress& progress)
{
    const View& view = request.scene.view;
    const Camera camera = eye.camera(view);
    const glm::dmat4 projection = camera.projection(bounds);
    EyeTarget& target = request.draft ? draftTarget : smoothTarget;
    const glm::dvec2 whole(eye.size.width(), eye.size.height());
    const auto drawPart = [&](unsigned into, const QRect& part) { // from the bottom left
        target.begin(into, part.size());
        const glm::vec4 background =
            request.transparent ? glm::vec4(0) : glm::vec4(view.background.encoded(), 1);
        glDepthMask(GL_TRUE);
        glClearColor(background.r, background.g, background.b, background.a);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        const glm::dvec2 size(part.width(), part.height());
        glm::dmat4 crop = glm::scale(glm::dmat4(1), glm::dvec3(whole / size, 1));
        crop[3] = glm::dvec4((whole - size - 2.0 * glm::dvec2(part.x(), part.y())) / size, 0, 1);
        drawScene(
            {programs, progress, view, camera, crop * projection, size, request.pixelRatio, request.draft},
            request, floor);
        target.end();
    };

    drawn.reset();
    if (whole.x * whole.y <= 1 << 24) {
        drawPart(texture, {{}, eye.size});
        drawn = {&target, eye, view, projection, request.pixelRatio};
        return;
    }
    constexpr int side = 2048;
    constexpr int overlap = 256;
    const gl::Texture tile;
    const std::array<gl::Framebuffer, 2> framebuffers;
    gl::fillTexture(tile, GL_RGBA8, side + 2 * overlap, side + 2 * overlap, nullptr);
    drawInto(framebuffers[0], tile.name());
    drawInto(framebuffers[1], texture);
    for (int y = 0; y < eye.size.height(); y += side) {
        for (int x = 0; x < eye.size.width(); x += side) {
            progress.throwIfCancelled();
            drawPart(tile.name(), {x - overlap, y - overlap, side + 2 * overlap, side + 2 * overlap});
            glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffers[0].name());
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers[1].name());
            glBlitFramebuffer(overlap, overlap, overlap + side, overlap + side, x, y, x + side, y + side,
                              GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
    }
}

Renderer::Renderer() : m_parts(std::make_unique<Parts>()) {}
Renderer::~Renderer() = default;

void Renderer::draw(const RenderRequest& request, EyePictures& pictures, const Progress& progress)
{
    const View& view = request.scene.view;
    Bounds bounds = request.frame->boundsOf(request.scene);
    for (const WalkFrame& walk : request.frame->walks)
        if (const Object* object = request.scene.find(walk.id))
            for (const Spark& spark : walk.sparks)
                bounds.include(object->position + glm::dvec3(spark.position));
    std::optional<Floor> floor;
    if (const std::optional<double> height = request.scene.world.floor)
        bounds.include(floor.emplace(*height, view).bounds());

    for (const Strokes& strokes : request.strokes)
        for (const glm::dvec3& end : strokes.ends)
            bounds.include(end);
    for (const glm::dvec3& end : railsOf(request.scene, *request.frame).ends)
        bounds.include(end);
    pictures.prepare(request.stereo, request.size);
    pictures.scaleTop = m_parts->nets.prepare(request.scene, *request.frame);
    const std::vector<EyeArea>& areas = pictures.areas();
    const OverlayPlaces places(request, areas);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); // every shader premultiplies
    for (std::size_t eye = 0; eye < areas.size(); ++eye) {
        m_parts->drawEye(request, areas[eye], pictures.texture(eye), bounds, floor, progress);
        for (std::size_t i = 0; i < request.overlays.size() && m_parts->drawn; ++i)
            if (const std::optional<QPoint> corner = places.cornerOf(i, areas[eye]))
                m_parts->drawOverlay(request.overlays[i].image, *corner, areas[eye].size);
        progress.throwIfCancelled();
    }
    m_parts->nets.sweep();
    m_parts->models.sweep();
    m_parts->walks.sweep();
}

QImage Renderer::picture(const RenderRequest& request, const Progress& progress)
{
    EyePictures pictures;
    draw(request, pictures, progress);
    m_parts->drawn.reset(); // its texture is about to go
    return m_parts->composer.read(pictures, request.transparent);
}

std::optional<double> Renderer::distanceAt(const EyeArea& eye, QPointF point) const
{
    if (!m_parts->drawn || m_parts->drawn->eye.size != eye.size ||
        m_parts->drawn->eye.camera(m_parts->drawn->view).isOrthographic())
        return std::nullopt;
    // The depths are another eye's, so each pixel of the rows is carried over to this one.
    const auto& [target, last, view, projection, pixelRatio] = *m_parts->drawn;
    const int reach = qRound(4 * pixelRatio);
    const int first = std::clamp(eye.size.height() - qRound(point.y()) - reach, 0, eye.size.height() - 1);
    const std::vector<float> depths = target->depths(first, std::min(2 * reach, eye.size.height() - first));
    const double apart =
        (eye.eye.side - last.eye.side) * view.parallax / 2 * eye.size.height() / Camera::screenHeight;
    std::optional<double> nearest;
    for (std::size_t i = 0; i < depths.size(); ++i) {
        const double distance = projection[3][2] / (2 * depths[i] - 1 + projection[2][2]);
        const double x =
            static_cast<double>(i % eye.size.width()) + 0.5 + apart * (1 - Camera::screenDistance / distance);
        if (depths[i] < 1 && std::abs(x - point.x()) <= reach && distance < nearest.value_or(INFINITY))
            nearest = distance;
    }
    return nearest;
}

void Renderer::finish()
{
    glFinish();
}

QString Renderer::driverDetails()
{
    QStringList lines;
    for (const GLenum name : {GL_VENDOR, GL_RENDERER, GL_VERSION})
        lines << QString::fromUtf8(reinterpret_cast<const char*>(glGetString(name)));
    return lines.join('\n');
}

} // namespace knotwork
