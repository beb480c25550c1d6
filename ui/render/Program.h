#pragma once

#include "ui/render/GlObject.h"

#include <QByteArray>
#include <map>

namespace knotwork {

/// Which files of resources/shaders make a program, and the text that goes before each.
struct ProgramSource {
    std::string vertex;
    std::string fragment;
    std::string prelude;
    bool ribbon = false; ///< widens lines in a geometry shader

    auto operator<=>(const ProgramSource&) const = default;
};

class Program {
public:
    explicit Program(const ProgramSource& source);
    ~Program() { glDeleteProgram(m_name); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { glUseProgram(m_name); }

    void set(const char* name, int v) const { glUniform1i(find(name), v); }
    void set(const char* name, double v) const { glUniform1f(find(name), static_cast<float>(v)); }
    void set(const char* name, const glm::ivec2& v) const { glUniform2i(find(name), v.x, v.y); }
    void set(const char* name, const glm::vec2& v) const { glUniform2f(find(name), v.x, v.y); }
    void set(const char* name, const glm::vec3& v) const { glUniform3f(find(name), v.x, v.y, v.z); }
    void set(const char* name, const glm::vec4& v) const { glUniform4f(find(name), v.x, v.y, v.z, v.w); }
    void set(const char* name, const glm::mat3& m) const
    {
        glUniformMatrix3fv(find(name), 1, GL_FALSE, &m[0][0]);
    }
    void set(const char* name, const glm::dmat4& m) const
    {
        const glm::mat4 single(m);
        glUniformMatrix4fv(find(name), 1, GL_FALSE, &single[0][0]);
    }

private:
    [[nodiscard]] GLint find(const char* name) const { return glGetUniformLocation(m_name, name); }

    GLuint m_name;
};

/// Compiles each program when it is first needed.
class Programs {
public:
    const Program& use(const ProgramSource& source)
    {
        const Program& program = m_programs.try_emplace(source, source).first->second;
        program.use();
        return program;
    }

private:
    std::map<ProgramSource, Program> m_programs;
};

} // namespace knotwork
