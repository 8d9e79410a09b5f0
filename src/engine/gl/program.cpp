#include "engine/gl/program.hpp"

#include <GLES3/gl3.h>

#include <array>
#include <cstdio>

namespace engine {
namespace {

constexpr GLsizei kLongestLog = 1024;

void attach_shader(GLuint program, GLenum kind, ShaderText text) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, static_cast<GLsizei>(text.size()), text.begin(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == 0) {
        std::array<char, kLongestLog> log{};
        glGetShaderInfoLog(shader, kLongestLog, nullptr, log.data());
        std::fputs(log.data(), stderr);
    }
    glDeleteShader(shader);
}

}  // namespace

unsigned build_program(ShaderText vertex_shader, ShaderText fragment_shader) {
    const GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, vertex_shader);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != 0) return program;
    std::fputs("A shader did not build.\n", stderr);
    glDeleteProgram(program);
    return 0;
}

void set_sampler(unsigned program, const char* name, int unit) {
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, name), unit);
}

}  // namespace engine
