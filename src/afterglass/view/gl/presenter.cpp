#include "afterglass/view/gl/presenter.hpp"

#include "afterglass/view/gl/shaders.hpp"
#include "engine/gl/program.hpp"

namespace afterglass::view {
namespace {

constexpr const char* kPreamble = "#version 300 es\nprecision highp float;\nprecision highp int;\n";
constexpr const char* kOneTriangle =
    "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";
constexpr int kSpareRows = 64;

GLuint program_of(std::string_view fragment) {
    return engine::build_program({kPreamble, kOneTriangle}, {kPreamble, fragment.data()});
}

void cover_viewport() { glDrawArrays(GL_TRIANGLES, 0, 3); }

constexpr float share_of(std::uint8_t channel) { return static_cast<float>(channel) / 255; }

void set_color(GLint uniform, Color color) {
    glUniform4f(uniform, share_of(color.r), share_of(color.g), share_of(color.b), share_of(color.a));
}

}  // namespace

Presenter::Presenter()
    : compose_(program_of(shaders::compose())),
      blur_(program_of(shaders::blur())),
      show_(program_of(shaders::show())) {
    if (!ok()) return;
    int unit = KeepPaint;
    for (const char* name :
         {"keep_paint", "keep_light", "keep_glow", "tain_paint", "tain_light", "tain_glow", "ripples"})
        engine::set_sampler(compose_, name, unit++);
    engine::set_sampler(show_, "picture", Picture);
    engine::set_sampler(show_, "bloom", Bloom);
    const auto find = glGetUniformLocation;
    uniforms_ = {find(compose_, "boxes"), find(compose_, "ambients"), find(compose_, "world"),
                 find(blur_, "source"),   find(blur_, "along"),       find(show_, "to_picture"),
                 find(show_, "display"),  find(show_, "vignette"),    find(show_, "fade")};
}

Presenter::~Presenter() {
    for (const GLuint program : {compose_, blur_, show_}) glDeleteProgram(program);
}

void Presenter::upload(int unit, const void* pixels, int width, int height) {
    Upload& to = uploads_[static_cast<std::size_t>(unit)];
    if (to.width < width || to.height < height) {
        to = {engine::gl::make_texture(unit, GL_RGBA8, width, height + kSpareRows), width,
              height + kSpareRows};
    }
    if (height <= 0) return;
    glActiveTexture(GL_TEXTURE0 + unit);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void Presenter::compose(const Painting& painting) {
    std::array<Rect, Ripples> boxes{};
    std::array<float, 6> ambients{};
    std::size_t unit = KeepPaint;
    std::size_t channel = 0;
    for (const Plate* plate : {&painting.keep, &painting.tain}) {
        for (const Layer* layer : {&plate->paint, &plate->light, &plate->glow}) {
            // Most of the glow is blank.
            const engine::Rows rows =
                layer == &plate->glow ? layer->pixels.touched() : engine::Rows{0, layer->box.h};
            const Rect box{layer->box.x, layer->box.y + rows.first, layer->box.w, rows.last - rows.first};
            upload(static_cast<int>(unit), layer->pixels.row(rows.first), box.w, box.h);
            boxes[unit++] = box;
        }
        for (const std::uint8_t amount : {plate->ambient.r, plate->ambient.g, plate->ambient.b})
            ambients[channel++] = share_of(amount);
    }
    upload(Ripples, painting.ripples.data(), sizeof(Ripple) / sizeof(Color),
           static_cast<int>(painting.ripples.size()));

    const Rect world = painting.lens.world();
    if (!picture_ || picture_->width != world.w || picture_->height != world.h) {
        picture_.emplace(Picture, GL_RGBA8, world.w, world.h);
        smeared_.emplace(Smeared, GL_RGBA8, world.w, world.h);
        bloom_.emplace(Bloom, GL_RGBA8, world.w, world.h);
    }
    picture_->draw_into();
    glUseProgram(compose_);
    glUniform4iv(uniforms_.boxes, boxes.size(), &boxes[0].x);
    glUniform3fv(uniforms_.ambients, 2, ambients.data());
    glUniform3i(uniforms_.world, world.x, world.y, kVeilRow);
    cover_viewport();
}

void Presenter::smear() const {
    glUseProgram(blur_);
    for (const bool across : {true, false}) {
        (across ? smeared_ : bloom_)->draw_into();
        glUniform1i(uniforms_.source, across ? Picture : Smeared);
        glUniform2i(uniforms_.along, across ? 1 : 0, across ? 0 : 1);
        cover_viewport();
    }
}

void Presenter::show(const Painting& painting, Vec drawable) const {
    const Lens& lens = painting.lens;
    // GL counts rows from the bottom.
    const Vec first = lens.to_world({0, lens.window.y});
    const Vec across = lens.to_world({lens.window.x, 0}) - first;
    const Vec offset = first - lens.world().corner();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, static_cast<int>(drawable.x), static_cast<int>(drawable.y));
    glUseProgram(show_);
    glUniform4f(uniforms_.to_picture, across.x / drawable.x, across.y / drawable.y, offset.x, offset.y);
    glUniform2f(uniforms_.display, drawable.x, drawable.y);
    set_color(uniforms_.vignette, painting.vignette);
    set_color(uniforms_.fade, painting.fade);
    cover_viewport();
}

void Presenter::present(const Painting& painting, int drawable_width, int drawable_height) {
    if (painting.keep.paint.box.w == 0) return;  // Nothing has been drawn yet.
    compose(painting);
    smear();
    show(painting, {drawable_width, drawable_height});
}

}  // namespace afterglass::view
