#include "firelight/app/lab/lab.hpp"

#include <cstdlib>

#include "core/maths.hpp"
#include "core/names.hpp"
#include "firelight/screens/words/ending_lines.hpp"
#include "firelight/screens/words/menus_lab.hpp"

namespace firelight::lab {
namespace {

using screens::fill;
using screens::Pick;
namespace words = screens::words;

constexpr double kSlowest = 0.25;
constexpr std::string_view kEerie = "eerie";
constexpr std::string_view kTerrifying = "terrifying";

double seconds_at(int frame) { return static_cast<double>(frame) / kFramesPerSecond; }

/// To the thousandth, which tells every frame apart, and without trailing zeros.
std::string time_of(int frame) {
    constexpr int kThousand = 1000;
    const int thousandths = core::round_half_up(seconds_at(frame) * kThousand);
    std::string text = std::to_string(thousandths / kThousand) + "." +
                       std::to_string(kThousand + (thousandths % kThousand)).substr(1);
    while (text.back() == '0') text.pop_back();
    if (text.back() == '.') text.pop_back();
    return text;
}

std::optional<int> frame_at(const std::string& time, int last_frame) {
    if (time.empty() || time.find_first_not_of("0123456789.") != std::string::npos) return std::nullopt;
    char* end = nullptr;
    const double frame = std::strtod(time.c_str(), &end) * kFramesPerSecond;
    if (*end != '\0' || frame >= last_frame + 0.5) return std::nullopt;
    return core::round_half_up(frame);
}

/// As much of a link's words as a message can quote.
std::string quotable(std::string_view text) {
    constexpr std::size_t kMost = 24;
    std::string shown;
    for (const char letter : text.substr(0, kMost)) shown += letter >= ' ' && letter <= '~' ? letter : '?';
    return text.size() > kMost ? shown + "..." : shown;
}

const screens::Exhibit& exhibit_for(const Link& link) {
    const screens::Exhibit* named = exhibit_named(link.scene.value_or(""));
    return named != nullptr ? *named : exhibits().front();
}

}  // namespace

Link link_in(const engine::Host& host) {
    return {host.option("scene"), host.option("t"), host.option("scares")};
}

void put_in_address(engine::Host& host, const std::optional<Link>& link) {
    const Link parts = link.value_or(Link{});
    host.set_option("lab", link ? std::optional<std::string_view>("") : std::nullopt);
    host.set_option("scene", parts.scene);
    host.set_option("t", parts.time);
    host.set_option("scares", parts.scares);
}

Lab::Lab(const Link& link, bool terrifying, bool forewarned)
    : reel_(exhibit_for(link)), terrifying_(terrifying), forewarned_(forewarned) {
    follow(link);
}

void Lab::follow(const Link& link) {
    // A link means the same frame to everyone, whatever their own setting.
    if (link.scene || link.scares) terrifying_ = link.scares == kTerrifying;
    put_at(0, link.scene && !link.time);

    if (link.scene != reel_.exhibit().name) {
        choosing_ = screens::Wing::Deaths;
        if (link.scene) complaint_ = fill(words::kNoSuchScene, {{"scene", quotable(*link.scene)}});
    } else if (link.scares && link.scares != kTerrifying && link.scares != kEerie) {
        complaint_ = fill(words::kNoSuchScares, {{"scares", quotable(*link.scares)}});
    } else if (link.time) {
        const std::optional<int> frame = frame_at(*link.time, reel_.last_frame());
        put_at(frame.value_or(0), false);
        if (frame) return;
        complaint_ =
            fill(words::kNoSuchTime, {{"t", quotable(*link.time)}, {"all", time_of(reel_.last_frame())}});
    }
    if (!complaint_.empty()) playing_ = false;
}

void Lab::pass(double seconds, sound::Director& director) {
    if (!playing()) return;
    frames_ += seconds * speed_ * kFramesPerSecond;
    reel_.seek(core::round_half_up(frames_), terrifying_, &director);
    playing_ = reel_.frame() < reel_.last_frame();
}

void Lab::use(screens::Picked picked) {
    const int frame = reel_.frame();
    if (picked.pick != Pick::Scenes || picked.which.empty()) complaint_.clear();
    switch (picked.pick) {
        case Pick::Scenes: choosing_ = core::named<screens::Wing>(picked.which); break;
        case Pick::Scene:
            reel_ = Reel(exhibit_for({.scene = std::string(picked.which)}));
            choosing_.reset();
            [[fallthrough]];
        case Pick::Restart: put_at(0, true); break;
        case Pick::Play:
            if (frame == reel_.last_frame()) {
                put_at(0, true);
            } else {
                playing_ = !playing_;
            }
            break;
        case Pick::Earlier: put_at(frame - 1, false); break;
        case Pick::Later: put_at(frame + 1, false); break;
        case Pick::Speed: speed_ = speed_ > kSlowest ? speed_ / 2 : 1; break;
        case Pick::Scares:
            terrifying_ = !terrifying_;
            put_at(frame, playing_);
            break;
        case Pick::Forewarned: forewarned_ = true; break;
        case Pick::Eerie:
            terrifying_ = false;
            put_at(frame, playing_);
            if (withheld()) choosing_ = screens::Wing::Deaths;  // It is a jump scare in any setting.
            break;
        default: break;
    }
}

void Lab::scrub(double fraction) {
    complaint_.clear();
    put_at(core::round_half_up(fraction * reel_.last_frame()), false);
}

void Lab::put_at(int frame, bool playing) {
    reel_.seek(frame, terrifying_);
    frames_ = reel_.frame();
    playing_ = playing;
    jolted_ = true;
}

Shot Lab::shot() const {
    Shot shot = reel_.shot();
    if (withheld()) shot.moment = {.scene = view::Scene::Title};
    return shot;
}

screens::LabShown Lab::shown() const {
    const Shot now = shot();
    const bool subtitled = now.moment.scene == view::Scene::Ending && now.seen.ending;
    return {.exhibits = exhibits(),
            .exhibit = &reel_.exhibit(),
            .choosing = choosing_,
            .complaint = complaint_,
            .seconds = seconds_at(reel_.frame()),
            .length = seconds_at(reel_.last_frame()),
            .speed = speed_,
            .playing = playing_,
            .subtitle = subtitled ? screens::ending_line_at(*now.seen.ending, now.moment.scene_seconds) : "",
            .warning = withheld()};
}

Link Lab::link() const {
    Link link;
    if (choosing_) return link;
    link.scene = reel_.exhibit().name;
    if (!playing_) link.time = time_of(reel_.frame());
    if (terrifying_) link.scares = kTerrifying;
    return link;
}

}  // namespace firelight::lab
