#pragma once

#include <GLES3/gl3.h>

#include <utility>

#include "engine/mesh/mesh.hpp"

// GL objects that delete themselves. Each needs the context that made it to be current, or lost.
namespace engine::gl {

template <class Kind>
class Object {
  public:
    Object() { Kind::make(&name_); }
    ~Object() { Kind::drop(&name_); }
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    operator GLuint() const { return name_; }

  private:
    GLuint name_ = 0;
};

template <auto kMake, auto kDrop>
struct KindOf {
    static void make(GLuint* name) { kMake(1, name); }
    static void drop(const GLuint* name) { kDrop(1, name); }
};

using Buffer = Object<KindOf<glGenBuffers, glDeleteBuffers>>;
using Texture = Object<KindOf<glGenTextures, glDeleteTextures>>;
using Framebuffer = Object<KindOf<glGenFramebuffers, glDeleteFramebuffers>>;
using Renderbuffer = Object<KindOf<glGenRenderbuffers, glDeleteRenderbuffers>>;
using VertexArray = Object<KindOf<glGenVertexArrays, glDeleteVertexArrays>>;

/// Filtered and clamped. It is left bound to `unit`, and that unit active.
[[nodiscard]] Texture make_texture(int unit, GLenum format, int width, int height);

/// A texture to draw into.
struct Target {
    Target(int unit, GLenum format, int its_width, int its_height);

    /// Binds it, with a viewport over all of it.
    void draw_into() const;

    int width;
    int height;
    Texture texture;
    Framebuffer framebuffer;
};

/// Gives the bound framebuffer an attachment that cannot be sampled.
[[nodiscard]] Renderbuffer attach_storage(GLenum attachment, GLenum format, int samples, int width,
                                          int height);

/// A mesh on the graphics card. Its attributes are 0: position; 1: normal and tone; 2: material, joint and
/// tag. Bytes arrive as shares of their range, and the tone as a signed one.
class MeshBuffer {
  public:
    void load(const mesh::Mesh& mesh);
    void bind() const { glBindVertexArray(layout_); }
    [[nodiscard]] int index_count() const { return index_count_; }

  private:
    VertexArray layout_;
    Buffer vertices_;
    Buffer indices_;
    int index_count_ = 0;
};

/// GL takes an offset into a buffer as a pointer.
[[nodiscard]] inline const void* offset(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

}  // namespace engine::gl
