#include "core/io/SceneFiles.h"
#include "core/simulation/Simulation.h"
#include "tests/benchmarks/Compare.h"
#include "tests/support/Pictures.h"
#include "tests/support/Testing.h"
#include "ui/render/EyeTarget.h"
#include "ui/render/HeadlessContext.h"
#include "ui/render/Program.h"

#include <thread>

namespace knotwork::testing {
namespace {

/// One eye's worth of a style's primitives, from buffers that are uploaded already, in one flat colour.
class BareDraw {
public:
    explicit BareDraw(const RenderRequest& request) : m_request(request), m_target(!request.draft)
    {
        const NetFrame& net = request.frame->nets[0];
        gl::fillTexture(m_picture, GL_RGBA8, request.size.width(), request.size.height(), nullptr);
        glBindVertexArray(m_array.name());
        m_positions.upload(net.pose->positions);
        m_positions.feed(0, 3);
        m_threads.upload(net.topology->threads);
        m_triangles.upload(net.topology->triangles());
        const Camera camera = eyeAreas({}, request.size)[0].camera(request.scene.view);
        m_program.use();
        m_program.set("modelViewProjection", camera.projection(net.bounds) * camera.worldToView());
    }

    void draw()
    {
        const Style style = m_request.scene.view.style;
        m_target.begin(m_picture.name(), m_request.size);
        const gl::Enabled depth(GL_DEPTH_TEST);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        m_program.use();
        glBindVertexArray(m_array.name());
        if (showsSurface(style))
            m_triangles.drawIndexed(GL_TRIANGLES);
        if (showsWire(style))
            m_threads.drawIndexed(GL_LINES);
        if (showsKnots(style))
            glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(m_request.scene.knotCount()));
        m_target.end();
        glFinish();
    }

private:
    const RenderRequest& m_request;
    Program m_program{{"line", "thread"}};
    EyeTarget m_target;
    gl::Texture m_picture;
    gl::VertexArray m_array;
    gl::Buffer m_positions, m_threads, m_triangles;
};

/// A whole frame of a moving 316 x 316 net (upload, normals, two eyes, composition) against one bare draw.
void stereoFrame(benchmark::State& state)
{
    std::thread([&] { // a worker of its own, since the window's may hold another context
        const HeadlessContext context;
        Scene scene = sceneFrom(R"({"objects": [{"type": "net", "material": {"weight": 0.0001},
                                    "shape": {"columns": 316, "rows": 316, "spacing": 0.0032}}]})");
        scene.view.style = static_cast<Style>(state.range(0));
        const Stereo stereo{static_cast<StereoOutput>(state.range(1))};
        RenderRequest request = requestFor(scene, stereo, {1280, 960}, 400);
        request.draft = state.range(2) == 0;
        state.SetLabel((std::get<QString>(parametersOf(scene.view)[0].value()) + ' ' + stereo.info().key +
                        (request.draft ? "" : " antialiased"))
                           .toStdString());

        BareDraw bare(request);
        Renderer renderer;
        Composer composer;
        EyePictures pictures;
        const gl::Texture output;
        const gl::Framebuffer framebuffer;
        gl::fillTexture(output, GL_RGBA8, 1280, 960, nullptr);
        drawInto(framebuffer, output.name());
        std::array<std::shared_ptr<const Frame>, 2> frames{request.frame};
        Frame copy = *request.frame;
        copy.nets[0].pose = std::make_shared<const Pose>(*copy.nets[0].pose);
        frames[1] = std::make_shared<const Frame>(copy);
        const auto frame = [&] {
            request.frame = frames[request.frame == frames[0] ? 1 : 0];
            renderer.draw(request, pictures);
            composer.compose(pictures, framebuffer.name());
            glFinish();
        };
        compare(state, frame, [&] { bare.draw(); });
    })
        .join();
}
BENCHMARK(stereoFrame)
    ->ArgsProduct({{0, 1, 2, 3, 4},
                   {static_cast<int>(StereoOutput::Barrier), static_cast<int>(StereoOutput::Anaglyph)},
                   {0, 1}})
    ->Iterations(31);

/// A frame of the window in each two-eye output, against the same in mono.
void twoEyes(benchmark::State& state)
{
    std::thread([&] {
        const HeadlessContext context;
        const Scene scene = sceneIn(sourcePath("resources/examples/net-and-model.knotwork"));
        const Stereo stereo{static_cast<StereoOutput>(state.range(0))};
        state.SetLabel(stereo.info().key.toStdString());
        std::array requests{requestFor(scene, stereo, {1280, 960}, 400),
                            requestFor(scene, {}, {1280, 960}, 400)};
        std::array<Renderer, 2> renderers;
        std::array<EyePictures, 2> pictures;
        Composer composer;
        const gl::Texture output;
        const gl::Framebuffer framebuffer;
        gl::fillTexture(output, GL_RGBA8, 1280, 960, nullptr);
        drawInto(framebuffer, output.name());
        const auto frame = [&](std::size_t which) {
            requests.at(which).draft = state.range(1) == 0;
            renderers.at(which).draw(requests.at(which), pictures.at(which));
            composer.compose(pictures.at(which), framebuffer.name());
            glFinish();
        };
        compare(state, [&] { frame(0); }, [&] { frame(1); });
    }).join();
}
BENCHMARK(twoEyes)
    ->ArgsProduct({benchmark::CreateDenseRange(static_cast<int>(StereoOutput::Anaglyph),
                                               static_cast<int>(StereoOutput::TopBottomHalf), 1),
                   {0, 1}})
    ->Iterations(41);

} // namespace
} // namespace knotwork::testing
