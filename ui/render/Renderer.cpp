#include "ui/render/Renderer.h"

#include "ui/render/EyeTarget.h"
#include "ui/render/Floor.h"
#include "ui/render/ModelDrawer.h"
#include "ui/render/NetDrawer.h"
#include "ui/render/WalkDrawer.h"

namespace knotwork {

namespace {

/// The matrices are constants, since a software renderer fetches uniforms anew for every few pixels.
std::string compositionPrelude(const StereoOutputInfo& info)
{
    const auto matrix = [](const glm::mat3& mix) {
        QStringList numbers;
        for (int i = 0; i < 9; ++i)
            numbers << QString::number(mix[i / 3][i % 3]);
        return "mat3(" + numbers.join(", ") + ')';
    };
    return QString("#define COMPOSITION %1\n#define FIRST_MIX %2\n#define SECOND_MIX %3\n")
        .arg(QString::number(static_cast<int>(info.composition)), matrix(info.mix[0]), matrix(info.mix[1]))
        .toStdString();
}

} // namespace

struct EyePictures::Textures {
    std::array<gl::Texture, 2> textures;
    std::array<QSize, 2> sizes;
};

EyePictures::EyePictures() : m_textures(std::make_unique<Textures>()) {}
EyePictures::~EyePictures() = default;

void EyePictures::prepare(const Stereo& stereo, QSize output)
{
    m_stereo = stereo;
    m_output = output;
    const std::vector<EyeArea> areas = eyeAreas(stereo, output);
    for (std::size_t eye = 0; eye < areas.size(); ++eye) {
        const QSize size = areas[eye].area.size();
        if (std::exchange(m_textures->sizes.at(eye), size) != size)
            gl::fillTexture(m_textures->textures.at(eye), GL_RGBA8, size.width(), size.height(), nullptr);
    }
}

unsigned EyePictures::texture(std::size_t eye) const
{
    return m_textures->textures.at(eye).name();
}

struct Renderer::Parts {
    void drawScene(const EyePass& pass, const RenderRequest& request, const std::optional<Floor>& floor);
    void drawStrokes(const EyePass& pass, const Strokes& strokes);
    void drawOverlay(const Overlay& overlay, const Camera& camera, QSize size);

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

void Renderer::Parts::drawScene(const EyePass& pass, const RenderRequest& request,
                                const std::optional<Floor>& floor)
{
    std::vector<const Object*> objects;
    for (const Object& object : request.scene.objects)
        if (object.visible)
            objects.push_back(&object);

    const gl::Enabled depthTest(GL_DEPTH_TEST);
    const gl::Enabled pointSize(GL_PROGRAM_POINT_SIZE);
    for (const Object* object : objects) {
        if (const NetFrame* net = request.frame->net(object->id))
            nets.draw(pass, *object->as<Net>(), *net,
                      request.selection.net == object->id && object->as<Net>()->shape == net->topology->shape
                          ? request.selection.knots.get()
                          : nullptr);
        else if (const WalkFrame* walk = request.frame->walk(object->id))
            walks.drawOpaque(pass, *object, *walk);
        else if (const auto meshes = request.frame->meshesOf(object->id))
            models.drawOpaque(pass, *object, meshes);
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
        if (const NetFrame* net = request.frame->net(object->id))
            nets.drawTranslucent(pass, *object->as<Net>(), *net);
        else if (const WalkFrame* walk = request.frame->walk(object->id))
            walks.drawTranslucent(pass, *object, *walk);
        else if (const auto meshes = request.frame->meshesOf(object->id))
            models.drawTranslucent(pass, *object, meshes);
    }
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

void Renderer::Parts::drawOverlay(const Overlay& overlay, const Camera& camera, QSize size)
{
    QPoint topLeft = overlay.topLeft;
    if (overlay.anchor) {
        const glm::dvec3 seen = camera.project(*overlay.anchor);
        if (seen.z <= 0 || !QRectF({}, size).contains(seen.x, seen.y))
            return;
        topLeft = {std::clamp(static_cast<int>(seen.x) - overlay.image.width() / 2, 0,
                              std::max(0, size.width() - overlay.image.width())),
                   std::max(0, static_cast<int>(seen.y) - overlay.image.height() * 4 / 3)};
    }
    const QImage pixels = overlay.image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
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
    pictures.prepare(request.stereo, request.size);
    pictures.scaleTop = m_parts->nets.prepare(request.scene, *request.frame);
    const std::vector<EyeArea> areas = eyeAreas(request.stereo, request.size);
    const QSize size = areas[0].area.size();
    constexpr qint64 mostSampledPixels = 1 << 25; // whose samples take a gigabyte
    const bool draft = request.draft || qint64{size.width()} * size.height() > mostSampledPixels;
    EyeTarget& target = draft ? m_parts->draftTarget : m_parts->smoothTarget;
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); // every shader premultiplies
    for (std::size_t eye = 0; eye < areas.size(); ++eye) {
        target.begin(pictures.texture(eye), size);
        const glm::vec3 background = view.background.encoded();
        glDepthMask(GL_TRUE);
        glClearColor(background.r, background.g, background.b, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        const Camera camera = areas[eye].camera(view);
        m_parts->drawScene({m_parts->programs,
                            progress,
                            view,
                            camera,
                            camera.projection(bounds),
                            {size.width(), size.height()},
                            request.pixelRatio,
                            draft},
                           request, floor);
        target.end();
        for (const Overlay& overlay : request.overlays)
            m_parts->drawOverlay(overlay, camera, size);
    }
    m_parts->nets.sweep();
    m_parts->models.sweep();
    m_parts->walks.sweep();
}

void Renderer::compose(const EyePictures& pictures, unsigned framebuffer, QPoint screenOrigin)
{
    const StereoOutputInfo info = pictures.stereo().info();
    const QSize eyeSize = eyeAreas(pictures.stereo(), pictures.outputSize())[0].area.size();
    const Program& program = m_parts->programs.use({"square", "compose", compositionPrelude(info)});
    for (std::size_t eye = 0; eye < info.eyes.size(); ++eye) {
        glActiveTexture(GL_TEXTURE0 + eye);
        glBindTexture(GL_TEXTURE_2D, pictures.texture(eye));
        glBindSampler(eye, 0);
    }
    program.set("first", 0);
    program.set("second", 1);

    program.set("eyeSize", glm::ivec2(eyeSize.width(), eyeSize.height()));
    program.set("screenOrigin", glm::ivec2(screenOrigin.x(), screenOrigin.y()));
    program.set("rectangle", glm::vec4(-1, -1, 1, 1));

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, pictures.outputSize().width(), pictures.outputSize().height());
    glBindVertexArray(m_parts->noAttributes.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

QImage Renderer::picture(const RenderRequest& request)
{
    EyePictures pictures;
    draw(request, pictures);
    const auto [width, height] = std::pair(request.size.width(), request.size.height());
    const gl::Texture texture;
    const gl::Framebuffer framebuffer;
    if (request.stereo.info().composition == Composition::Single) {
        drawInto(framebuffer, pictures.texture(0));
    } else {
        gl::fillTexture(texture, GL_RGBA8, width, height, nullptr);
        drawInto(framebuffer, texture.name());
        compose(pictures, framebuffer.name());
    }

    QImage image(request.size, QImage::Format_RGBX8888);
    if (image.isNull())
        throw std::bad_alloc();
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    return std::move(image).mirrored();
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
