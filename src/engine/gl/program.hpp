#pragma once

#include <initializer_list>

namespace engine {

using ShaderText = std::initializer_list<const char*>;

// Each shader is its parts, joined. Gives 0 on failure, and the driver's reason goes to stderr.
[[nodiscard]] unsigned build_program(ShaderText vertex_shader, ShaderText fragment_shader);

// Leaves the program in use.
void set_sampler(unsigned program, const char* name, int unit);

}  // namespace engine
