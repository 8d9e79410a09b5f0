#include "engine/gl/presenter.hpp"

#include <GLES3/gl3.h>

#include <algorithm>

#include "engine/gl/program.hpp"
#include "engine/gl/shaders.hpp"

namespace engine {
namespace {

constexpr int kBloomWidth = kFrameWidth / 2;
constexpr int kBloomHeight = kFrameHeight / 2;

// A shader's vec4 parameters, in the order of the #defines at its top. One upload sets them all.
class Parameters {
  public:
    void add(float x, float y, float z = 0, float w = 0) {
        for (const float value : {x, y, z, w}) values_[size_++] = value;
    }
    void add(Color color, float last) { add(share(color.r), share(color.g), share(color.b), last); }
    void add(Color color) { add(color, share(color.a)); }
    void add(const Light& light) {
        add(light.at.x, light.at.y, 1 / std::max(light.radius, 1.0F));
        add(light.color, light.strength);
    }
    void use_in(GLuint program) const {
        glUseProgram(program);
        glUniform4fv(glGetUniformLocation(program, "p"), static_cast<GLsizei>(size_ / 4), values_.data());
    }

  private:
    static float share(std::uint8_t channel) { return static_cast<float>(channel) / 255; }
    std::array<float, 128> values_{};
    std::size_t size_ = 0;
};

GLuint build_pass(const char* fragment_shader) {
    return build_program({shaders::kPreamble, shaders::kCoverTarget}, {shaders::kPreamble, fragment_shader});
}

void upload_rows(unsigned unit, const Surface& layer, Rows rows) {
    if (rows.empty()) return;
    glActiveTexture(GL_TEXTURE0 + unit);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.first, layer.width(), rows.last - rows.first, GL_RGBA,
                    GL_UNSIGNED_BYTE, layer.row(rows.first));
}

}  // namespace

Rect fit_frame(int drawable_width, int drawable_height) {
    const int width =
        std::min(drawable_width, (drawable_height * kFrameWidth + kFrameHeight - 1) / kFrameHeight);
    const int height =
        std::min(drawable_height, (drawable_width * kFrameHeight + kFrameWidth - 1) / kFrameWidth);
    return {(drawable_width - width) / 2, (drawable_height - height) / 2, width, height};
}

Presenter::Presenter()
    : light_program_(build_pass(shaders::kLightMap)),
      bright_program_(build_pass(shaders::kBright)),
      smear_program_(build_pass(shaders::kSmear)),
      compose_program_(build_pass(shaders::kCompose)) {
    if (!ok()) return;
    make_texture(Lit, kFrameWidth, kFrameHeight);
    make_texture(Glow, kFrameWidth * kGlowScale, kFrameHeight * kGlowScale);
    make_texture(LightMap, kFrameWidth, kFrameHeight);
    for (const Texture texture : {Bright, Smeared, Bloom}) make_texture(texture, kBloomWidth, kBloomHeight);

    set_sampler(light_program_, "lit", Lit);
    set_sampler(bright_program_, "glow", Glow);
    set_sampler(compose_program_, "lit", Lit);
    set_sampler(compose_program_, "glow", Glow);
    set_sampler(compose_program_, "light_map", LightMap);
    set_sampler(compose_program_, "bloom", Bloom);
}

Presenter::~Presenter() {
    glDeleteFramebuffers(TextureCount, framebuffers_.data());
    glDeleteTextures(TextureCount, textures_.data());
    for (const GLuint program : {light_program_, bright_program_, smear_program_, compose_program_}) {
        glDeleteProgram(program);
    }
}

bool Presenter::ok() const {
    return light_program_ != 0 && bright_program_ != 0 && smear_program_ != 0 && compose_program_ != 0;
}

void Presenter::present(const Frame& frame, int drawable_width, int drawable_height) {
    if (!ok() || drawable_width <= 0 || drawable_height <= 0) return;
    upload(frame);
    draw_light_map(frame);
    draw_bloom();
    compose(frame.effects, drawable_width, drawable_height);
}

void Presenter::make_texture(Texture texture, int width, int height) {
    glGenTextures(1, &textures_[texture]);
    glActiveTexture(GL_TEXTURE0 + texture);
    glBindTexture(GL_TEXTURE_2D, textures_[texture]);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, width, height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenFramebuffers(1, &framebuffers_[texture]);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[texture]);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, textures_[texture], 0);
}

void Presenter::upload(const Frame& frame) {
    upload_rows(Lit, frame.lit_layer(), {0, kFrameHeight});
    const Rows touched = frame.glow_layer().touched();
    upload_rows(Glow, frame.glow_layer(), touched.joined(stale_glow_));
    stale_glow_ = touched;
}

void Presenter::draw_into(Texture target, int width, int height) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[target]);
    glViewport(0, 0, width, height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Presenter::draw_light_map(const Frame& frame) const {
    const Lighting& lighting = frame.lighting;
    const Shadows& shadows = lighting.shadows;
    const std::span<const float> casters = frame.caster_rows();
    const std::size_t lights = std::min(lighting.lights.size(), kMostLights);

    Parameters parameters;
    parameters.add(lighting.ambient);
    parameters.add(shadows.source.x, shadows.source.y, shadows.height, shadows.wall_row);
    parameters.add(shadows.darkness, static_cast<float>(casters.size()), static_cast<float>(lights));
    parameters.add(lighting.key);
    for (std::size_t i = 0; i < kMostCasters; ++i) parameters.add(i < casters.size() ? casters[i] : 0, 0);
    for (std::size_t i = 0; i < lights; ++i) parameters.add(lighting.lights[i]);
    parameters.use_in(light_program_);
    draw_into(LightMap, kFrameWidth, kFrameHeight);
}

void Presenter::draw_bloom() const {
    glUseProgram(bright_program_);
    draw_into(Bright, kBloomWidth, kBloomHeight);

    const auto smear = [this](Texture source, Texture target, Vec step) {
        set_sampler(smear_program_, "source", source);
        Parameters parameters;
        parameters.add(step.x / kBloomWidth, step.y / kBloomHeight);
        parameters.use_in(smear_program_);
        draw_into(target, kBloomWidth, kBloomHeight);
    };
    smear(Bright, Smeared, {1, 0});
    smear(Smeared, Bloom, {0, 1});
}

void Presenter::compose(const Effects& effects, int drawable_width, int drawable_height) const {
    const Rect box = fit_frame(drawable_width, drawable_height);
    const Camera& camera = effects.camera;
    const float zoom = std::max(camera.zoom, 0.01F);
    const Vec focus = camera.focus - camera.shake;
    const Vec across = rotated({1 / zoom, 0}, -camera.tilt);
    const std::size_t vignettes = std::min(effects.vignettes.size(), kMostVignettes);

    Parameters parameters;
    parameters.add(focus.x, focus.y, across.x, across.y);
    parameters.add(zoom * static_cast<float>(box.w) / kFrameWidth, effects.blur, effects.bloom,
                   static_cast<float>(vignettes));
    parameters.add(effects.cast);
    parameters.add(effects.fade);
    for (std::size_t i = 0; i < vignettes; ++i) {
        parameters.add(effects.vignettes[i].color);
        parameters.add(effects.vignettes[i].reach, 0);
    }
    parameters.use_in(compose_program_);

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glViewport(box.x, box.y, box.w, box.h);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace engine
