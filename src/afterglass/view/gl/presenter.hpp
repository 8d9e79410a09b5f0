#pragma once

#include <optional>

#include "afterglass/view/painting.hpp"
#include "engine/gl/objects.hpp"

namespace afterglass::view {

/// Shows a `Painting`. It needs a current WebGL2 context for its whole life, and keeps nothing but GL
/// objects: after a lost context, destroy it and make another.
class Presenter {
  public:
    Presenter();
    ~Presenter();
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;

    /// False when a shader did not build. The driver's reason has gone to stderr.
    [[nodiscard]] bool ok() const { return compose_ != 0 && blur_ != 0 && show_ != 0; }

    /// The lens's window is stretched over the whole drawable.
    void present(const Painting& painting, int drawable_width, int drawable_height);

  private:
    /// Each stays bound to the texture unit of its number.
    enum Unit : std::uint8_t {
        KeepPaint,
        KeepLight,
        KeepGlow,
        TainPaint,
        TainLight,
        TainGlow,
        Ripples,
        Picture,
        Smeared,
        Bloom
    };

    struct Upload {
        engine::gl::Texture texture;
        int width = 0;
        int height = 0;
    };

    void upload(int unit, const void* pixels, int width, int height);
    void compose(const Painting& painting);
    void smear() const;
    void show(const Painting& painting, Vec drawable) const;

    GLuint compose_;
    GLuint blur_;
    GLuint show_;
    struct {
        GLint boxes, ambients, world, source, along, to_picture, display, vignette, fade;
    } uniforms_{};
    std::array<Upload, Picture> uploads_{};
    std::optional<engine::gl::Target> picture_;
    std::optional<engine::gl::Target> smeared_;
    std::optional<engine::gl::Target> bloom_;
};

}  // namespace afterglass::view
