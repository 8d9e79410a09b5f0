#include "engine/gl/objects.hpp"

#include <cstddef>

namespace engine::gl {

Texture make_texture(int unit, GLenum format, int width, int height) {
    Texture texture;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

Target::Target(int unit, GLenum format, int its_width, int its_height)
    : width(its_width), height(its_height), texture(make_texture(unit, format, width, height)) {
    const GLenum attachment = format == GL_DEPTH_COMPONENT16 ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
}

void Target::draw_into() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
}

Renderbuffer attach_storage(GLenum attachment, GLenum format, int samples, int width, int height) {
    Renderbuffer storage;
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    return storage;
}

void MeshBuffer::load(const mesh::Mesh& mesh) {
    using mesh::Vertex;
    const auto fill = [](GLenum kind, GLuint buffer, const auto& items) {
        glBindBuffer(kind, buffer);
        glBufferData(kind, static_cast<GLsizeiptr>(items.size() * sizeof(items[0])), items.data(),
                     GL_STATIC_DRAW);
    };
    const auto attribute = [](GLuint index, int count, GLenum type, std::size_t at) {
        glEnableVertexAttribArray(index);
        glVertexAttribPointer(index, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(Vertex),
                              offset(at));
    };
    bind();
    fill(GL_ARRAY_BUFFER, vertices_, mesh.vertices);
    fill(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices);
    // Four bytes each, on a boundary of four: some drivers would convert anything else on the CPU.
    attribute(0, 3, GL_FLOAT, offsetof(Vertex, position));
    attribute(1, 4, GL_BYTE, offsetof(Vertex, normal));
    attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, material));
    index_count_ = static_cast<int>(mesh.indices.size());
}

}  // namespace engine::gl
