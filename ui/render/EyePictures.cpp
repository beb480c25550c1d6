#include "ui/render/EyePictures.h"

#include "ui/render/EyeTarget.h"
#include "ui/render/Program.h"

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
    std::vector<gl::Texture> all;
};

EyePictures::EyePictures() : m_textures(std::make_unique<Textures>()) {}

EyePictures::~EyePictures() = default;

void EyePictures::prepare(const Stereo& stereo, QSize output)
{
    if (std::exchange(m_output, output) == output && stereo == m_stereo)
        return;
    m_stereo = stereo;
    m_areas = eyeAreas(stereo, output);
    m_textures->all = std::vector<gl::Texture>(m_areas.size()); // new ones: another context has seen the old
    const EyeArea& first = m_areas[0];
    for (const gl::Texture& texture : m_textures->all) {
        gl::fillTexture(texture, GL_RGBA8, first.size.width(), first.size.height(), nullptr);
        for (const GLenum filter :
             {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) // squeezing averages two pixels
            glTexParameteri(GL_TEXTURE_2D, filter, first.size == first.area.size() ? GL_NEAREST : GL_LINEAR);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
    }
}

unsigned EyePictures::texture(std::size_t eye) const
{
    return m_textures->all.at(eye).name();
}

struct Composer::Parts {
    Programs programs;
    gl::VertexArray noAttributes;
};

Composer::Composer() : m_parts(std::make_unique<Parts>()) {}

Composer::~Composer() = default;

void Composer::compose(const EyePictures& pictures, unsigned framebuffer, QPoint screenOrigin,
                       const Arrow& arrow)
{
    const StereoOutputInfo info = pictures.stereo().info();
    const std::vector<EyeArea>& areas = pictures.areas();
    const std::size_t together = info.composition == Composition::Tiles ? 1 : 2;
    const int height = pictures.outputSize().height();
    const auto limit = [&](auto set, const QRect& area) {
        set(area.left(), height - area.top() - area.height(), area.width(), area.height());
    };
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindVertexArray(m_parts->noAttributes.name());
    if (pictures.stereo().output == StereoOutput::Quilt) {
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    for (std::size_t first = 0; first < areas.size(); first += together) {
        const auto draw = [&](const char* extra) -> const Program& {
            const Program& program =
                m_parts->programs.use({"square", "compose", compositionPrelude(info) + extra});
            program.set("first", 0);
            program.set("second", 1);
            program.set("counted", info.grid);
            program.set("screenOrigin", glm::ivec2(screenOrigin.x(), screenOrigin.y() + height - 1));
            program.set("rectangle", glm::vec4(-1, -1, 1, 1));
            return program;
        };
        for (std::size_t unit = 0; unit < together; ++unit) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, pictures.texture(first + unit));
            glBindSampler(unit, 0);
        }
        limit(glViewport, areas[first].area);
        draw("");
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        if (arrow.tips.size() != areas.size())
            continue;
        // Only the few pixels round the pointer pay for it.
        const QPointF a = arrow.tips[first];
        const QPointF b = arrow.tips[first + together - 1];
        const Program& program = draw("#define ARROW\n");
        program.set("tips", glm::vec4(a.x(), a.y(), b.x(), b.y()));
        program.set("pixelRatio", arrow.pixelRatio);
        const gl::Enabled scissor(GL_SCISSOR_TEST);
        const QRectF around = QRectF(areas[first].toOutput(a), areas[first].toOutput(b)).normalized();
        limit(glScissor, (around + QMarginsF(4, 4, 24, 24) * arrow.pixelRatio).toAlignedRect());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
    for (const GLenum unit : {GL_TEXTURE1, GL_TEXTURE0}) { // the context that drew them may replace them next
        glActiveTexture(unit);
        glBindTexture(GL_TEXTURE_2D, 0);
    }
}

QImage Composer::read(const EyePictures& pictures, bool transparent)
{
    const QSize size = pictures.outputSize();
    const gl::Texture texture;
    const gl::Framebuffer framebuffer;
    if (pictures.stereo().hasTwoEyes()) {
        gl::fillTexture(texture, GL_RGBA8, size.width(), size.height(), nullptr);
        drawInto(framebuffer, texture.name());
        compose(pictures, framebuffer.name());
    } else {
        drawInto(framebuffer, pictures.texture(0));
    }
    QImage image(size, transparent ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_RGBX8888);
    if (image.isNull())
        throw std::bad_alloc();
    uchar* bytes = image.bits();
    glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    for (const uchar* end = bytes + image.sizeInBytes(); transparent && bytes != end; bytes += 4)
        bytes[3] = *std::max_element(
            bytes, bytes + 4); // a glow adds light without covering, which a file cannot hold
    return std::move(image).mirrored();
}

} // namespace knotwork
