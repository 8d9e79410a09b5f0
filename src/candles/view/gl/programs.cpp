#include "candles/view/gl/programs.hpp"

#include <algorithm>

#include "candles/view/gl/shaders.hpp"
#include "engine/gl/program.hpp"

namespace candles::view {
namespace {

struct Recipe {
    std::string_view (*text)();
    const char* defines;
};

constexpr core::PerEnum<Program, Recipe> kRecipes{{{
    {shaders::patterns, "#define COVER\n"},
    {shaders::solids, "#define SHADOW\n"},
    {shaders::solids, ""},
    {shaders::solids, "#define DISSOLVING\n"},
    {shaders::solids, "#define EFFECTS\n"},
    {shaders::solids, "#define DISSOLVING\n#define EFFECTS\n"},
    {shaders::solids, "#define OUTDOORS\n"},
    {shaders::solids, "#define OUTLINE\n"},
    {shaders::sprites, ""},
    {shaders::lens, "#define COVER\n#define BRIGHTEN\n"},
    {shaders::lens, "#define COVER\n#define BLUR\n"},
    {shaders::lens, "#define COVER\n"},
}}};

// In the order of `Unit`.
constexpr std::array kSamplers{"patterns", "shadows", "tiles", "sight", "picture", "bright", "bloom"};

void bind_block(GLuint program, const char* name, Binding binding) {
    const GLuint index = glGetUniformBlockIndex(program, name);
    if (index != GL_INVALID_INDEX) glUniformBlockBinding(program, index, binding);
}

}  // namespace

Programs::Programs() {
    for (const Program program : core::every<Program>()) {
        const auto& [text, defines] = kRecipes[program];
        const char* common = shaders::common().data();
        const GLuint name =
            engine::build_program({"#version 300 es\n#define VERTEX\n", defines, common, text().data()},
                                  {"#version 300 es\n", defines, common, text().data()});
        if (name == 0) return;
        names_[program] = name;
        how_[program] = glGetUniformLocation(name, "how");
        for (int unit = 0; const char* sampler : kSamplers) engine::set_sampler(name, sampler, unit++);
        bind_block(name, "Frame", kFrameBlock);
        bind_block(name, "Pose", kPoseBlock);
    }
}

Programs::~Programs() {
    for (const GLuint name : names_.values) glDeleteProgram(name);
}

bool Programs::ok() const { return std::ranges::count(names_.values, 0U) == 0; }

void Programs::use(Program program, engine::mesh::vec4 how) const {
    glUseProgram(names_[program]);
    glUniform4f(how_[program], how.x, how.y, how.z, how.w);
}

}  // namespace candles::view
