// Draws Afterglass without a browser. See docs/afterglass/art.md.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <memory>

#include "sheet.hpp"
#include "sitting.hpp"

namespace easel {
namespace {

using namespace afterglass::view;

constexpr float kFrameSeconds = 1.0F / 60;
constexpr Insets kBars{.top = 56, .bottom = 60};

/// `first` is the picture's point in the file's corner.
int write_picture(const std::string& path, const engine::Surface& picture, Vec size, Vec first, float scale) {
    std::ofstream file(path, std::ios::binary);
    file << "P6\n" << size.x << ' ' << size.y << "\n255\n";
    for (int y = 0; y < engine::whole(size.y); ++y) {
        std::string row;
        for (int x = 0; x < engine::whole(size.x); ++x) {
            const Vec at = first + ((Vec{x, y} + Vec{0.5F, 0.5F}) * (1 / scale));
            const Color color = picture.at(engine::whole(at.x), engine::whole(at.y));
            for (const std::uint8_t channel : {color.r, color.g, color.b}) row += static_cast<char>(channel);
        }
        file << row;
    }
    if (file.flush()) return 0;
    std::fprintf(stderr, "Could not write %s.\n", path.c_str());
    return 1;
}

int draw_sheet(const Options& options) {
    const auto found = Sheet::all().find(options.sheet);
    if (found == Sheet::all().end()) {
        std::fprintf(stderr, "No sheet is called %s. These are:\n", options.sheet.c_str());
        for (const auto& [name, draw] : Sheet::all()) std::fprintf(stderr, "  %s\n", name.c_str());
        return 1;
    }
    const engine::Surface page = found->second();
    const auto scale = static_cast<float>(options.zoom > 0 ? options.zoom : 4);
    return write_picture(options.out, page, Vec{page.width(), page.height()} * scale, {}, scale);
}

void time_frames(int frames, const auto& draw_next) {
    std::vector<double> times;
    for (int frame = 0; frame < frames; ++frame) {
        const std::clock_t start = std::clock();
        draw_next();
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    std::printf("A frame takes %.3f ms of CPU at the median, and %.3f ms at the 95th percentile.\n",
                times[times.size() / 2], times[times.size() * 95 / 100]);
}

int draw_scene(const Options& options) {
    const auto sitting = std::make_unique<Sitting>(options);
    const afterglass::Percept& seen = sitting->seen();
    if (!sitting->arrived()) {
        std::fprintf(stderr, "That moment never came: this is season %d, day %d.\n", seen.calendar.season,
                     seen.calendar.day);
    }
    Scene& scene = sitting->scene;
    Camera camera;
    camera.set_window({static_cast<float>(options.size[0]), static_cast<float>(options.size[1])});
    camera.set_insets(kBars);
    camera.set_flipped(options.flip);
    if (options.after <= 0) scene.skip();
    camera.frame(scene.subject(), seen.floors);
    for (int frame = 0; frame < engine::nearest(options.after / kFrameSeconds); ++frame) {
        scene.pass(kFrameSeconds);
        camera.frame(scene.subject(), seen.floors);
        camera.pass(kFrameSeconds);
    }
    if (scene.interlude() == Interlude::None) camera.settle();
    if (options.zoom > 0) camera.zoom_by(options.zoom - camera.scale());
    camera.pan({options.pan[0], options.pan[1]});

    const Moment moment{seen, sitting->preview ? &*sitting->preview : nullptr, {.labels = options.labels}};
    const Lens lens = camera.lens();
    Painting painting;
    scene.draw(moment, lens, painting);
    const Rect world = lens.world();
    const Vec corner = lens.to_world({}) - world.corner();
    const Vec first{corner.x, lens.flipped ? static_cast<float>(world.h) - corner.y : corner.y};
    const int status = write_picture(options.out, develop(painting), lens.window, first, lens.step);
    if (options.bench > 0) {
        time_frames(options.bench, [&] {
            scene.pass(kFrameSeconds);
            scene.draw(moment, lens, painting);
        });
    }
    return status;
}

}  // namespace
}  // namespace easel

int main(int count, char** words) {
    easel::Options options;
    if (const auto status = easel::read_options(count, words, options)) return *status;
    return options.sheet.empty() ? easel::draw_scene(options) : easel::draw_sheet(options);
}
