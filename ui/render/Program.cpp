#include "ui/render/Program.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

namespace knotwork {
namespace {

std::string shaderFile(const std::string& name)
{
    return readFile(":/shaders/" + QString::fromStdString(name) + ".glsl", INT_MAX).toStdString();
}

std::string infoLog(PFNGLGETSHADERINFOLOGPROC read, GLuint object)
{
    std::array<char, 2048> text{};
    read(object, text.size(), nullptr, text.data());
    return text.data();
}

} // namespace

Program::Program(const ProgramSource& source) : m_name(glCreateProgram())
{
    const std::string head = std::string("#version 330 core\n") + (source.ribbon ? "#define RIBBON\n" : "") +
                             source.prelude + shaderFile("common");
    std::string log;
    const auto attach = [&](GLenum stage, const std::string& file) {
        const std::string text = head + shaderFile(file);
        const char* start = text.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &start, nullptr);
        glCompileShader(shader);
        glAttachShader(m_name, shader);
        log += infoLog(glGetShaderInfoLog, shader);
        glDeleteShader(shader);
    };
    attach(GL_VERTEX_SHADER, source.vertex + ".vert");
    if (source.ribbon)
        attach(GL_GEOMETRY_SHADER, "ribbon.geom");
    attach(GL_FRAGMENT_SHADER, source.fragment + ".frag");
    glLinkProgram(m_name);

    GLint linked = GL_FALSE;
    glGetProgramiv(m_name, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        log += infoLog(glGetProgramInfoLog, m_name);
        glDeleteProgram(m_name);
        throw Error(Text::tr("The graphics driver refused a shader: %1").arg(QString::fromStdString(log)));
    }
}

} // namespace knotwork
