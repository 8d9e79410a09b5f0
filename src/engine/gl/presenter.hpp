#pragma once

#include <array>

#include "engine/pixels/frame.hpp"

namespace engine {

// The largest box of a frame's shape, centred in a drawable.
[[nodiscard]] Rect fit_frame(int drawable_width, int drawable_height);

// Lights a Frame and shows it. Needs a current OpenGL ES 3.0 or WebGL2 context for its whole life.
// It keeps nothing but GL objects: after a lost context, destroy it and then make another.
class Presenter {
  public:
    Presenter();
    ~Presenter();
    Presenter(const Presenter&) = delete;
    Presenter(Presenter&&) = delete;
    Presenter& operator=(const Presenter&) = delete;
    Presenter& operator=(Presenter&&) = delete;

    // False when a shader did not build; the driver's reason has gone to stderr.
    [[nodiscard]] bool ok() const;

    // Draws into the default framebuffer at fit_frame(), with black around it.
    void present(const Frame& frame, int drawable_width, int drawable_height);

  private:
    // Each has the texture unit of its own number, and stays bound to it.
    enum Texture : unsigned char { Lit, Glow, LightMap, Bright, Smeared, Bloom, TextureCount };

    void make_texture(Texture texture, int width, int height);
    void upload(const Frame& frame);
    void draw_into(Texture target, int width, int height) const;
    void draw_light_map(const Frame& frame) const;
    void draw_bloom() const;
    void compose(const Effects& effects, int drawable_width, int drawable_height) const;

    std::array<unsigned, TextureCount> textures_{};
    std::array<unsigned, TextureCount> framebuffers_{};
    unsigned light_program_;
    unsigned bright_program_;
    unsigned smear_program_;
    unsigned compose_program_;
    Rows stale_glow_{0, kFrameHeight* kGlowScale};  // rows of the texture that may not be blank
};

}  // namespace engine
