#include "firelight/view/later/room/weather.hpp"

#include <algorithm>

namespace firelight::view::nights {
namespace {

constexpr float kTurnsIn = 3;  // seconds

struct Mood {
    Color ambient;  // at a burning fire
    Color sky;      // the light from the window
    float sky_strength;
    Color firelight;
    Color cast;
};

constexpr Mood kAurora{rgb(0x24545c), rgb(0x58f0b0), 0.55F, rgb(0xffcc84), {}};
constexpr Mood kWhiteOut{rgb(0x4c6498), rgb(0xb4d4ff), 0.75F, rgb(0xffd0a4), {}};
constexpr Mood kBuried{rgb(0x2e2c60), rgb(0x8c84f0), 0.35F, rgb(0xf0b080), {}};
constexpr Mood kStill{rgb(0x38486c), rgb(0xc8e0ff), 0.7F, rgb(0xf0d0b4), faded(rgb(0xc0d4f0), 0.3F)};
constexpr Mood kRedMoon{rgb(0x4c1834), rgb(0xff2034), 0.9F, rgb(0xe0a888), faded(rgb(0xf05060), 0.12F)};
constexpr Mood kBlackMoon{rgb(0x400c1c), rgb(0xff1020), 0.4F, rgb(0xd85850), faded(rgb(0xff2028), 0.42F)};

Mood blend(const Mood& from, const Mood& to, float share) {
    return {mix(from.ambient, to.ambient, share), mix(from.sky, to.sky, share),
            mix(from.sky_strength, to.sky_strength, share), mix(from.firelight, to.firelight, share),
            mix(from.cast, to.cast, share)};
}

Mood mood_of(const Sight& sight) {
    const Weather weather = weather_of(sight);
    switch (sight.percept.night) {
        case 2: return kAurora;
        case 3: return kWhiteOut;
        case 4: return blend(kBuried, kStill, weather.calm);
        default: return blend(kRedMoon, kBlackMoon, weather.eclipse);
    }
}

// 1 while `holds`, easing in from one event and out from the other.
float spell(const Sight& sight, bool holds, EventKind began, EventKind ended) {
    const float turned = ease(progress(sight.since(holds ? began : ended), 0, kTurnsIn));
    return holds ? turned : 1 - turned;
}

Color scaled(Color color, float by) {
    const auto channel = [by](std::uint8_t value) {
        return static_cast<std::uint8_t>(std::min(255.0F, static_cast<float>(value) * by));
    };
    return {channel(color.r), channel(color.g), channel(color.b), color.a};
}

}  // namespace

Weather weather_of(const Sight& sight) {
    const Sky sky = sight.percept.sky;
    const float calm = spell(sight, sky == Sky::Calm, EventKind::WindDropped, EventKind::WindRose);
    return {
        .wind = is_wintry(sky) ? 1 - calm : 0,
        .calm = calm,
        .eclipse = spell(sight, sky == Sky::BloodHour, EventKind::BloodHourBegan, EventKind::BloodHourEnded),
        .swarm = sky == Sky::Swarm ? progress(sight.since(EventKind::SwarmCame), 0, kTurnsIn) : 0};
}

float night_shown(const Stage& stage) {
    return mix(0.15F, 1, progress(stage.fire, 0, 2)) * stage.moonlight * (1 - stage.daylight);
}

float window_clear(const Percept& percept) {
    if (percept.window.curtains_shut && percept.phase == Phase::Night) return 0;
    return 1 - 0.18F * static_cast<float>(percept.window.boards);
}

void light_weather(Frame& frame, const Sight& sight, const Stage& stage) {
    constexpr float kFirstNightBlue = 110;  // of its ambient light at a burning fire
    const Mood mood = mood_of(sight);
    const float dark = 1 - stage.daylight;
    Lighting& lighting = frame.lighting;
    const float brightness = static_cast<float>(lighting.ambient.b) / kFirstNightBlue;
    lighting.ambient = mix(lighting.ambient, scaled(mood.ambient, brightness), dark);
    lighting.key.color = mix(lighting.key.color, mood.firelight, dark * (1 - stage.salt_blue));
    frame.effects.cast = faded(mood.cast, dark);

    // So far there are only the window's light and the open door's.
    for (Light& light : lighting.lights) light.color = mix(light.color, mood.sky, dark);
    Light& window = lighting.lights.front();
    const float gusting = 1 + 0.18F * wobble(sight.moment.seconds * 0.6F, 40);
    window.strength = std::max(window.strength, mood.sky_strength * gusting * night_shown(stage));
    window.strength *= mix(0.2F, 1, window_clear(sight.percept));
}

}  // namespace firelight::view::nights
