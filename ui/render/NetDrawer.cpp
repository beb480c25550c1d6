#include "ui/render/NetDrawer.h"

#include "core/results/Measures.h"
#include "core/simulation/Colouring.h"
#include "core/simulation/Picking.h"

namespace knotwork {
namespace {

constexpr Colour freeColour{0xf03c32};
constexpr Colour pinnedColour{0x2f6bff};
constexpr Colour grabbedColour{0x2fd657};
constexpr Colour loadedColour{0xc13cf0};
constexpr Colour weightColour{0x9a7fc0};
constexpr Colour ringColour{0xf2a93b};
constexpr Colour barColour{0xa9b1bc};
constexpr Colour selectedColour{0xffc21f};
constexpr std::array<Colour, 3> ownRopeColours{{{0x14b8c4}, {0x8fb82a}, {0xe069b0}}};

bool showsSkin(const View& view, const Net& net)
{
    return net.skin.data && showsSurface(view.style) && view.colouring == Colouring::Plain;
}

const Program& useColoured(const EyePass& pass, ProgramSource source, double scaleTop)
{
    if (pass.view.colouring != Colouring::Plain)
        source.prelude += "#define VALUES\n";
    const Program& program = pass.programs.use(source);
    program.set("perValue", 1 / scaleTop);
    program.set("pushed", compressionColour.encoded());
    for (std::size_t i = 0; i < colourScale.size(); ++i)
        program.set(("stops[" + std::to_string(i) + ']').c_str(), colourScale[i].encoded());
    return program;
}

std::vector<Knot> loadedKnots(const Net& settings, const NetFrame& net, bool byMasses)
{
    std::vector<Knot> loaded;
    for (const KnotLoad& load : settings.loads)
        if (settings.isPhysical() && (load.mass > 0) == byMasses && load.knot < net.pose->positions.size())
            loaded.push_back(load.knot);
    return loaded;
}

void drawKnots(const EyePass& pass, const Net& settings, const NetFrame& net, gl::Buffer& marked,
               const std::vector<Knot>* selected)
{
    const double radius = KnotSize::perSpacing * net.topology->shape.typicalSpacing();
    const auto use = [&](const std::string& form, Colour colour, double growth, double smallest) {
        const char* coverage = pass.draft ? "#define COVERAGE_CUTOFF 0.5\n#define COVERAGE(x) 1.0\n"
                                          : "#define COVERAGE_CUTOFF 0.0\n#define COVERAGE(x) x\n";
        const Program& program = pass.programs.use({"knot", "knot", "#define " + form + '\n' + coverage});
        program.set("modelViewProjection", pass.projection * pass.modelView(net.origin));
        program.set("radius", growth * radius * pass.camera.focalLength());
        program.set("radiusRange", glm::vec2(smallest, growth * KnotSize::largest * pass.pixelRatio));
        // Towards the viewer by a diameter.
        program.set("liftPerPixel", 2 * pass.camera.liftPerPixel(pass.projection));
        program.set("colour", colour.encoded());
    };
    // The more there are of a kind, the less each has to stand out.
    const auto mark = [&](const std::vector<Knot>& knots, const std::string& form, Colour colour,
                          double growth) {
        if (knots.empty())
            return;
        marked.upload(knots, GL_STREAM_DRAW);
        use(form, colour, growth, growth * (knots.size() > 100 ? 1.5 : 3.6) * pass.pixelRatio);
        marked.drawIndexed(GL_POINTS);
    };

    const gl::Enabled coverage(GL_SAMPLE_ALPHA_TO_COVERAGE);
    const gl::Enabled solid(GL_SAMPLE_ALPHA_TO_ONE);
    if (showsKnots(pass.view.style)) {
        use(pass.largestPixels(radius, net.bounds) < 1.5 ? "SPECK" : "BALL", freeColour, 1,
            KnotSize::smallest);
        glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(net.pose->positions.size()));
    }
    if (showsKnots(pass.view.style) || pass.view.pins) {
        mark(*net.pinned, "PIN", pinnedColour, 1.4);
        mark(loadedKnots(settings, net, false), "BALL", loadedColour, 1.45);
    }
    // Rings and masses are part of the scene, so they always show.
    std::vector<Knot> rings(net.pose->seats.size());
    std::ranges::transform(net.pose->seats, rings.begin(), &RingSeat::knot);
    mark(rings, "RING", ringColour, 2.2);
    mark(loadedKnots(settings, net, true), "WEIGHT", weightColour, 5);
    if (selected)
        mark(*selected, "BALL", selectedColour, 1.5);
    if (net.grabbed)
        mark({*net.grabbed}, std::ranges::count(*net.pinned, *net.grabbed) > 0 ? "PIN" : "BALL",
             grabbedColour, 1.8);
}

} // namespace

double NetDrawer::prepare(const Scene& scene, const Frame& frame)
{
    float largest = 0;
    for (const NetFrame& net : frame.nets) {
        const Object* object = scene.find(net.id);
        if (!object || !object->visible || scene.view.colouring == Colouring::Plain)
            continue;
        std::vector<float>& values = m_nets.get(net.topology).values;
        values = threadValues(*object->as<Net>(), net, scene.view.colouring);
        for (const float value : values)
            largest = std::max(largest, value);
    }
    return m_scaleTop = scaleTopFor(scene.view, largest);
}

void NetDrawer::draw(const EyePass& pass, const Net& net, const NetFrame& frame,
                     const std::vector<Knot>* selected)
{
    UploadedNet& uploaded = m_nets.get(frame.topology);
    glBindVertexArray(uploaded.array.name());
    if (std::exchange(uploaded.pose, frame.pose) != frame.pose) {
        uploaded.positions.upload(frame.pose->positions, GL_STREAM_DRAW);
        uploaded.positions.feed(0, 3);
    }
    const bool isRigged =
        net.material.kind == MaterialKind::Cord && (net.hasBars() || !frame.pose->seats.empty());
    const bool isSurface = showsSkin(pass.view, net) ||
                           (showsSurface(pass.view.style) && !frame.topology->faces.empty() && !isRigged);
    std::vector<float> values = isSurface && net.hasSewnRopes() ? uploaded.values : std::vector<float>();
    if (showsSkin(pass.view, net))
        m_skins.drawOpaque(pass, net.skin, frame);
    else if (isSurface)
        drawSurface(pass, net.colour, frame, uploaded);
    if (isSurface && net.hasSewnRopes()) {
        uploaded.values = std::move(values);
        glBindVertexArray(uploaded.array.name());
        drawThreads(pass, net, frame, uploaded, Strands::Sewn);
    } else if (!isSurface && pass.view.style != Style::Knots) {
        drawThreads(pass, net, frame, uploaded, Strands::All);
    }
    glBindVertexArray(uploaded.array.name());
    drawKnots(pass, net, frame, uploaded.marked, selected);
}

void NetDrawer::drawTranslucent(const EyePass& pass, const Net& net, const NetFrame& frame)
{
    if (showsSkin(pass.view, net))
        m_skins.drawTranslucent(pass, net.skin, frame);
}

void NetDrawer::drawSurface(const EyePass& pass, Colour colour, const NetFrame& net,
                            UploadedNet& uploaded) const
{
    if (std::exchange(uploaded.severedOfTriangles, net.severed) != net.severed)
        uploaded.triangles.upload(net.topology->triangles(*net.severed));
    if (std::exchange(uploaded.poseOfNormals, net.pose) != net.pose) {
        uploaded.normals.upload(net.topology->normals(net.pose->positions), GL_STREAM_DRAW);
        uploaded.normals.feed(1, 3);
    }
    if (const std::vector<float> values = std::exchange(uploaded.values, {}); !values.empty()) {
        std::vector<float> atKnots(net.pose->positions.size());
        for (std::size_t thread = 0; thread < values.size(); ++thread)
            for (const Knot knot : {net.topology->threads[thread].a, net.topology->threads[thread].b})
                atKnots[knot] = std::max(atKnots[knot], values[thread]);
        uploaded.knotValues.upload(atKnots, GL_STREAM_DRAW);
        uploaded.knotValues.feed(2, 1);
    }
    const Program& program = useColoured(pass, {"plain", "plain"}, m_scaleTop);
    program.set("modelViewProjection", pass.projection * pass.modelView(net.origin));
    program.set("normalToView", glm::mat3(glm::dmat3(pass.camera.worldToView()) / pass.view.scale));
    program.set("colour", colour.encoded());
    uploaded.triangles.drawIndexed(GL_TRIANGLES);
}

void NetDrawer::uploadThreads(const Net& net, const NetFrame& frame, UploadedNet& uploaded)
{
    const std::vector<Thread>& threads = frame.topology->threads;
    const std::vector<ThreadGroup> none;
    const std::vector<ThreadGroup>& groups =
        net.isPhysical() && net.shape == frame.topology->shape ? net.groups : none;
    if (std::exchange(uploaded.severedOfThreads, frame.severed) != frame.severed ||
        uploaded.groupsOfStrands != groups || uploaded.seatsOfStrands != frame.pose->seats) {
        uploaded.seatsOfStrands = frame.pose->seats;
        uploaded.groupsOfStrands = groups;
        uploaded.strands.clear();
        for (const auto& [group, numbers] : net.threadsByRope(*frame.topology, *frame.severed)) {
            Strand& strand =
                uploaded.strands.emplace_back(Strand{group, piecesOf(numbers, threads, frame.pose->seats)});
            std::vector<Thread> ends(strand.pieces.size());
            std::ranges::transform(strand.pieces, ends.begin(), &std::pair<Thread, ThreadNumber>::first);
            strand.ends.upload(ends);
        }
    }
    const std::vector<float> values = std::exchange(uploaded.values, {});
    if (values.empty())
        return;
    std::vector<glm::vec4> ends;
    ends.reserve(2 * values.size());
    for (const Strand& strand : uploaded.strands)
        for (const auto& [piece, thread] : strand.pieces)
            for (const Knot knot : {piece.a, piece.b})
                ends.emplace_back(frame.pose->positions[knot], values[thread]);
    uploaded.colouredEnds.upload(ends, GL_STREAM_DRAW);
    uploaded.colouredEnds.feed(0, 3, 4);
    uploaded.colouredEnds.feed(2, 1, 4, 3);
}

void NetDrawer::drawThreads(const EyePass& pass, const Net& net, const NetFrame& frame, UploadedNet& uploaded,
                            Strands which) const
{
    const bool isPlain = pass.view.colouring == Colouring::Plain;
    if (!isPlain)
        glBindVertexArray(uploaded.colouredArray.name());
    uploadThreads(net, frame, uploaded);
    // Outlines of a fine net would only hide what is behind it.
    constexpr double finestOutlined = 6; // logical pixels from knot to knot
    if (pass.outlinesRopes && net.material.kind == MaterialKind::Cord &&
        pass.largestPixels(frame.topology->shape.typicalSpacing(), frame.bounds) >
            finestOutlined * pass.pixelRatio) {
        glDepthMask(GL_FALSE);
        drawStrands(pass, net, frame, uploaded, Strands::Outlines);
        glDepthMask(GL_TRUE);
    }
    drawStrands(pass, net, frame, uploaded, which);
}

void NetDrawer::drawStrands(const EyePass& pass, const Net& net, const NetFrame& frame,
                            const UploadedNet& uploaded, Strands which) const
{
    const bool asOutline = which == Strands::Outlines;
    GLint next = 0;
    for (const Strand& strand : uploaded.strands) {
        const GLint first = next;
        const auto count = static_cast<GLsizei>(2 * strand.pieces.size());
        next += count;
        const bool isOwn = net.ownRopeOf(strand.group) != nullptr;
        if (which == Strands::Sewn && !isOwn)
            continue;
        const bool isBar = net.barOf(strand.group) != nullptr;
        // A border rope must show beside its mesh, even if it is no thicker.
        const bool standsOut = isBar || (isOwn && strand.pieces.size() < frame.topology->threads.size() / 3);
        const Colour ropeColour =
            isOwn ? ownRopeColours.at((strand.group - 1) % ownRopeColours.size()) : pass.ink();
        // Plain lines are one pixel wide and cost far less, so they serve wherever that is wide enough.
        const double radius = net.radiusOf(strand.group);
        const bool ribbon = asOutline || standsOut || pass.largestPixels(radius, frame.bounds) > 0.65 ||
                            (pass.pixelRatio > 1.3 && !pass.draft);
        const ProgramSource source{.vertex = "line",
                                   .fragment = "thread",
                                   .prelude =
                                       asOutline ? "#define OUTLINE\n" : (isBar ? "#define TUBE\n" : ""),
                                   .ribbon = ribbon};
        const Program& program =
            asOutline ? pass.programs.use(source) : useColoured(pass, source, m_scaleTop);
        program.set("modelViewProjection", pass.projection * pass.modelView(frame.origin));
        program.set("colour",
                    (asOutline ? pass.view.background : (isBar ? barColour : ropeColour)).encoded());
        program.set("viewport", pass.size);
        program.set("halfWidth", (asOutline ? 1.4 : 1) * radius * pass.camera.focalLength());
        const double narrowest = (isBar ? 2.5 : (standsOut ? 1.5 : 0.5)) + (asOutline ? 0.8 : 0);
        const double widest = net.material.kind == MaterialKind::Cord || isOwn ? 200 : 2.5;
        program.set("halfWidthRange", glm::vec2(glm::dvec2(narrowest, widest) * pass.pixelRatio));
        if (pass.view.colouring == Colouring::Plain)
            strand.ends.drawIndexed(GL_LINES);
        else
            glDrawArrays(GL_LINES, first, count);
    }
}

} // namespace knotwork
