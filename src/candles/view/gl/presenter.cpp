#include "candles/view/gl/presenter.hpp"

#include <optional>

#include "candles/view/culling.hpp"
#include "candles/view/easing.hpp"
#include "candles/view/gl/programs.hpp"
#include "candles/view/gl/uniforms.hpp"
#include "engine/gl/objects.hpp"

namespace candles::view {
namespace {

namespace gl = engine::gl;
using engine::mesh::Pose;
using models::Model;

constexpr int kPatternSize = 256;
constexpr int kShadowSize = 512;  // for each candle, three across and two down
constexpr int kBloomHeight = 120;

// The poses follow those of the models in one buffer.
constexpr int kDoorsPose = core::kCountOf<Model>;
constexpr int kStillPose = kDoorsPose + 1;
constexpr int kGhostPoses = kStillPose + 1;  // Sent only while there are ghosts.
constexpr std::array kGhostModels{Model::Kid, Model::Monster, Model::Eye};

// `how.x` of solids.glsl.
constexpr float kAsScenery = 0;
constexpr float kAsWardrobe = 1;
constexpr float kAsFigure = 2;
constexpr float kAsMonster = 3;
constexpr float kAsEye = 4;
constexpr float kAsGiant = 5;
constexpr float kAsGhost = 6;

// All that has the size of the picture. It is grey, so each has one channel.
struct Film {
    explicit Film(Resolution wanted)
        : resolution(wanted),
          picture(kPicture, GL_R8, wanted.width, wanted.height),
          bright(kBright, GL_R8, std::clamp(kBloomHeight * wanted.width / wanted.height, 1, 512),
                 kBloomHeight),
          bloom(kBloom, GL_R8, bright.width, bright.height) {
        const int samples = wanted.smoothed ? 4 : 0;
        glBindFramebuffer(GL_FRAMEBUFFER, first());
        depth = gl::attach_storage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples, wanted.width,
                                   wanted.height);
        if (samples > 0)
            greys = gl::attach_storage(GL_COLOR_ATTACHMENT0, GL_R8, samples, wanted.width, wanted.height);
    }

    // What the scene is drawn into.
    [[nodiscard]] GLuint first() const { return resolution.smoothed ? multisampled : picture.framebuffer; }

    Resolution resolution;
    gl::Target picture;
    gl::Target bright;
    gl::Target bloom;
    gl::Framebuffer multisampled;
    gl::Renderbuffer depth;
    gl::Renderbuffer greys;
};

// `how.y` of solids.glsl: those of the candles with these bits that burn.
float list_of_lamps(const Scene& scene, unsigned bits) {
    int list = 0;
    for (int i = 0; i < kCandleCount; ++i) {
        if ((bits >> i & 1U) != 0 && scene.lamps[i].strength > 0) list = (list * 8) + i + 1;
    }
    return real(list);
}

// Replaces a buffer's store, so that the driver need not wait for the last frame to be done with it.
void stream(GLenum kind, GLuint buffer, std::size_t bytes, const void* data) {
    glBindBuffer(kind, buffer);
    glBufferData(kind, static_cast<GLsizeiptr>(bytes), data, GL_DYNAMIC_DRAW);
}

}  // namespace

class Presenter::Passes {
  public:
    Passes();
    void present(const Scene& scene, Resolution resolution, int width, int height);

    Programs programs;
    int draw_calls = 0;
    int triangles = 0;

  private:
    void bake_patterns();
    void upload(const Scene& scene, const Uniforms& uniforms);
    void draw_shadows(const Scene& scene);
    void draw_solids(const Scene& scene, const mat4& projection);
    void draw_sprites(const Scene& scene);
    void draw_ghosts(const Ghosts& ghosts);
    void develop(int width, int height);

    void take(const gl::MeshBuffer& mesh, int pose) const;
    void draw(int first_index, int index_count);
    void draw(Model model);
    void draw_doors();
    void cover(Program program, vec4 how);

    gl::Texture patterns_;
    gl::Target shadows_{kShadows, GL_DEPTH_COMPONENT16, 3 * kShadowSize, 2 * kShadowSize};
    gl::Texture tiles_ = gl::make_texture(kTiles, GL_RGBA8, kHouseWidth, kHouseDepth);
    gl::Texture sight_ = gl::make_texture(kSight, GL_R8, kSightWidth, kSightDepth);
    std::optional<Film> film_;

    gl::Buffer uniforms_;
    gl::Buffer poses_;
    gl::Buffer sprites_;
    gl::VertexArray sprite_layout_;
    core::PerEnum<Model, gl::MeshBuffer> models_;
    gl::MeshBuffer fixed_;
    gl::MeshBuffer doors_;

    std::shared_ptr<const Scenery> scenery_;  // what `fixed_` and `doors_` hold
    std::array<int, kCandleCount> shadows_drawn_{};
    std::array<Pose, kGhostPoses + kGhostModels.size()> all_poses_{};
};

Presenter::Passes::Passes() {
    if (!programs.ok()) return;
    glActiveTexture(GL_TEXTURE0 + kShadows);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    stream(GL_UNIFORM_BUFFER, uniforms_, sizeof(Uniforms), nullptr);
    glBindBufferBase(GL_UNIFORM_BUFFER, kFrameBlock, uniforms_);
    bake_patterns();
    all_poses_[kStillPose][0] = engine::mesh::kUnmoved;
    for (const Model model : core::every<Model>()) models_[model].load(models::build(model));

    glBindVertexArray(sprite_layout_);
    glBindBuffer(GL_ARRAY_BUFFER, sprites_);
    for (GLuint i = 0; i < 3; ++i) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, i < 2 ? 4 : 2, GL_FLOAT, GL_FALSE, sizeof(Sprite),
                              gl::offset(i * sizeof(vec4)));
        glVertexAttribDivisor(i, 1);
    }
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Presenter::Passes::bake_patterns() {
    constexpr int kLevels = 9;
    constexpr int kLayers = core::kCountOf<Material>;
    glActiveTexture(GL_TEXTURE0 + kPatterns);
    glBindTexture(GL_TEXTURE_2D_ARRAY, patterns_);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, kLevels, GL_RGBA8, kPatternSize, kPatternSize, kLayers);
    const gl::Framebuffer framebuffer;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, kPatternSize, kPatternSize);
    for (int layer = 0; layer < kLayers; ++layer) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, patterns_, 0, layer);
        cover(Program::Pattern, {layer, 0, 0, 0});
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void Presenter::Passes::take(const gl::MeshBuffer& mesh, int pose) const {
    constexpr GLsizeiptr kPoseBytes = sizeof(Pose);
    mesh.bind();
    glBindBufferRange(GL_UNIFORM_BUFFER, kPoseBlock, poses_, pose * kPoseBytes, kPoseBytes);
}

void Presenter::Passes::draw(int first_index, int index_count) {
    glDrawElements(GL_TRIANGLES, index_count, GL_UNSIGNED_INT, gl::offset(first_index * sizeof(GLuint)));
    ++draw_calls;
    triangles += index_count / 3;
}

void Presenter::Passes::draw(Model model) {
    take(models_[model], static_cast<int>(model));
    draw(0, models_[model].index_count());
}

void Presenter::Passes::draw_doors() {
    take(doors_, kDoorsPose);
    draw(0, doors_.index_count());
}

void Presenter::Passes::cover(Program program, vec4 how) {
    programs.use(program, how);
    glBindVertexArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ++draw_calls;
}

void Presenter::Passes::upload(const Scene& scene, const Uniforms& uniforms) {
    if (scenery_ != scene.scenery) {
        scenery_ = scene.scenery;
        fixed_.load(scenery_->fixed);
        doors_.load(scenery_->doors);
        shadows_drawn_.fill(-1);
    }
    std::ranges::copy(scene.poses.of.values, all_poses_.begin());
    all_poses_[kDoorsPose] = scene.doors;
    int poses = kGhostPoses;
    if (scene.ghosts) {
        for (const Model model : kGhostModels) all_poses_[poses++] = scene.ghosts->poses.of[model];
    }
    stream(GL_UNIFORM_BUFFER, poses_, poses * sizeof(Pose), all_poses_.data());
    stream(GL_UNIFORM_BUFFER, uniforms_, sizeof uniforms, &uniforms);
    glActiveTexture(GL_TEXTURE0 + kTiles);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kHouseWidth, kHouseDepth, GL_RGBA, GL_UNSIGNED_BYTE,
                    scene.tiles.values.data());
    glActiveTexture(GL_TEXTURE0 + kSight);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kSightWidth, kSightDepth, GL_RED, GL_UNSIGNED_BYTE,
                    scene.sight.data());
}

void Presenter::Passes::draw_shadows(const Scene& scene) {
    glBindFramebuffer(GL_FRAMEBUFFER, shadows_.framebuffer);
    glEnable(GL_CULL_FACE);
    glEnable(GL_SCISSOR_TEST);
    for (int i = 0; i < kCandleCount; ++i) {
        const Lamp& lamp = scene.lamps[i];
        if (lamp.strength <= 0 || std::exchange(shadows_drawn_[i], lamp.shadows) == lamp.shadows) continue;
        glViewport(i % 3 * kShadowSize, i / 3 * kShadowSize, kShadowSize, kShadowSize);
        glScissor(i % 3 * kShadowSize, i / 3 * kShadowSize, kShadowSize, kShadowSize);
        glClear(GL_DEPTH_BUFFER_BIT);
        programs.use(Program::Shadow, {i, 0, 0, 0});
        take(fixed_, kStillPose);
        draw(scenery_->casters[i].first, scenery_->casters[i].count);
        draw_doors();
        for (const Model model : {Model::Wardrobes, Model::Kid, Model::Monster}) draw(model);
    }
    glDisable(GL_SCISSOR_TEST);
}

void Presenter::Passes::draw_solids(const Scene& scene, const mat4& projection) {
    const bool effects = scene.searchlight.strength + scene.hand.strength + scene.dawn > 0;
    const Program solid = effects ? Program::SolidWithEffects : Program::Solid;
    const Program dissolving = effects ? Program::DissolvingWithEffects : Program::Dissolving;
    const float all_lamps = list_of_lamps(scene, ~0U);
    // A monster that chases the kid north passes through the camera.
    const float thins = scene.kid_outlined ? 1 : 0;

    take(fixed_, kStillPose);
    for (const Chunk& chunk : scenery_->chunks) {
        if (!may_show(chunk, scene, projection)) continue;
        const Program indoors = dissolves(chunk, scene) ? dissolving : solid;
        programs.use(chunk.tiles.area() > 0 ? indoors : Program::Outdoors,
                     {kAsScenery, list_of_lamps(scene, chunk.lamps), 0, 0});
        draw(chunk.indices.first, chunk.indices.count);
    }
    programs.use(dissolving, {kAsScenery, all_lamps, 0, 0});
    draw_doors();
    programs.use(dissolving, {kAsWardrobe, all_lamps, 0, 0});
    draw(Model::Wardrobes);

    programs.use(dissolving, {kAsMonster, all_lamps, thins, 0});
    if (scene.monster_shows > 0) draw(Model::Monster);

    // C-VIEW-3: the kid and the eye show through whatever hides them.
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    programs.use(Program::Outline, {kAsFigure, 0, 0, 0});
    if (scene.kid_outlined) draw(Model::Kid);
    programs.use(Program::Outline, {kAsEye, 0, 0, 0});
    draw(Model::Eye);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);

    programs.use(solid, {kAsFigure, all_lamps, 0, 0});
    if (scene.kid_shows) draw(Model::Kid);
    draw(Model::Toys);
    programs.use(dissolving, {kAsEye, all_lamps, thins, 0});
    draw(Model::Eye);
    programs.use(Program::Outdoors, {kAsGiant, 0, 0, 0});
    draw(Model::Giant);
}

void Presenter::Passes::draw_sprites(const Scene& scene) {
    if (scene.sprites.empty()) return;
    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    programs.use(Program::Sprite);
    glBindVertexArray(sprite_layout_);
    stream(GL_ARRAY_BUFFER, sprites_, scene.sprites.size() * sizeof(Sprite), scene.sprites.data());
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(scene.sprites.size()));
    ++draw_calls;
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

// They show through everything but themselves: their depths go first, so that only the nearest skin is laid
// on.
void Presenter::Passes::draw_ghosts(const Ghosts& ghosts) {
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glDepthFunc(GL_LEQUAL);
    for (const float shows : {0.0F, 1.0F}) {
        for (int pose = kGhostPoses; const Model model : kGhostModels) {
            programs.use(Program::Outline,
                         {kAsGhost, shows * (model == Model::Kid ? ghosts.kid : ghosts.monster), 0, 0});
            take(models_[model], pose++);
            draw(0, models_[model].index_count());
        }
    }
    glDepthFunc(GL_LESS);
    glDisable(GL_BLEND);
}

void Presenter::Passes::develop(int width, int height) {
    const Film& film = *film_;
    const gl::Target& picture = film.picture;
    // A phone then need not write the depths back to memory.
    constexpr GLenum kDepth = GL_DEPTH_ATTACHMENT;
    glInvalidateFramebuffer(GL_FRAMEBUFFER, 1, &kDepth);
    if (film.resolution.smoothed) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, picture.framebuffer);
        glBlitFramebuffer(0, 0, picture.width, picture.height, 0, 0, picture.width, picture.height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glDisable(GL_DEPTH_TEST);
    film.bright.draw_into();
    cover(Program::Brighten, {1 / real(film.bright.width), 1 / real(film.bright.height), 0, 0});
    film.bloom.draw_into();
    cover(Program::Blur, {1 / real(film.bright.width), 1 / real(film.bright.height), 0, 0});
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, width, height);
    cover(Program::Compose, {});
}

void Presenter::Passes::present(const Scene& scene, Resolution resolution, int width, int height) {
    draw_calls = triangles = 0;
    if (!film_ || film_->resolution != resolution) film_.emplace(resolution);
    const Uniforms uniforms = uniforms_of(scene, {resolution.width, resolution.height});
    upload(scene, uniforms);

    glEnable(GL_DEPTH_TEST);
    draw_shadows(scene);
    glBindFramebuffer(GL_FRAMEBUFFER, film_->first());
    glViewport(0, 0, resolution.width, resolution.height);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_solids(scene, uniforms.projection);
    draw_sprites(scene);
    if (scene.ghosts) draw_ghosts(*scene.ghosts);
    develop(width, height);
}

Presenter::Presenter() : passes_(std::make_unique<Passes>()) {}
Presenter::~Presenter() = default;

bool Presenter::ok() const { return passes_->programs.ok(); }
int Presenter::draw_calls() const { return passes_->draw_calls; }
int Presenter::triangles() const { return passes_->triangles; }

void Presenter::present(const View& view, int width, int height) {
    if (!ok() || width <= 0 || height <= 0) return;
    glClearColor(0, 0, 0, 1);
    if (view.scene().scenery) {
        passes_->present(view.scene(), view.resolution(width, height), width, height);
    } else {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glClear(GL_COLOR_BUFFER_BIT);
    }
}

}  // namespace candles::view
