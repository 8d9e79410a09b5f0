#include "engine/synth/synth.hpp"

#include <algorithm>

#include "engine/synth/stock/instruments.hpp"

namespace engine::synth {
namespace {

constexpr Space kRoom{.longest_echo = 0.037F, .fade_seconds = 0.55F, .brightness_hz = 5200};
constexpr Space kDistance{.longest_echo = 0.21F, .fade_seconds = 3.4F, .brightness_hz = 3400};

constexpr float kStealSeconds = 0.008F;
constexpr float kStopSeconds = 0.08F;
constexpr float kLetGoSeconds = 0.6F;
constexpr float kGateSeconds = 0.04F;
constexpr float kLevelSeconds = 0.5F;
constexpr float kHushInSeconds = 0.12F;
constexpr float kHushOutSeconds = 1.1F;
constexpr float kMuffleSeconds = 0.25F;
constexpr float kStoppedEarHz = 620;
constexpr float kTooLateSeconds = 0.5F;  // a hit that a seek has passed by more than this is skipped
constexpr float kFaderSeconds = 0.06F;

constexpr Cue kChime{.bus = kMaxBuses,
                     .db = -12,
                     .variation = stock::kInTune,
                     .hits = {{.sound = &stock::kMusicBoxNote, .stretch = 0.4F}}};

bool addresses_cue(Op op) { return op == Op::Play || op == Op::Hold || op == Op::Stop || op == Op::Seek; }

}  // namespace

Synth::Synth(const Bank& bank, float sample_rate, std::uint32_t seed)
    : bank_(bank),
      sample_rate_(sample_rate),
      block_seconds_(kBlockFrames / sample_rate),
      dice_(seed),
      room_(kRoom, sample_rate),
      distance_(kDistance, sample_rate),
      limiter_(sample_rate) {
    left_ear_.tune(kStoppedEarHz / sample_rate, 0.6F);
    right_ear_ = left_ear_;
}

template <typename Predicate>
void Synth::stop_if(Predicate matches, float seconds) {
    for (Play& play : plays_) {
        if (play.cue != nullptr && matches(*play.cue)) play = {};
    }
    for (Hold& hold : holds_) {
        if (hold.cue != nullptr && matches(*hold.cue)) hold = {};
    }
    for (Voice& voice : voices_) {
        if (voice.active() && matches(voice.cue())) voice.release(seconds);
    }
}

void Synth::receive(std::span<const float> batch) {
    for (; batch.size() >= kMessageFloats; batch = batch.subspan(kMessageFloats)) {
        if (const auto message = decode(batch.first<kMessageFloats>())) receive(*message);
    }
}

void Synth::receive(const Message& message) {
    if (message.op == Op::Switch) {
        if (message.manner.gain == 0) stop_if([](const Cue&) { return true; }, kStopSeconds);
    } else if (message.op == Op::Muffle) {
        muffle_target_ = std::min(message.manner.gain, 1.0F);
    } else if (message.op == Op::Fade || message.op == Op::Chime) {
        if (message.target >= 0 && message.target < static_cast<int>(Fader::Count))
            address_desk(static_cast<Fader>(message.target), message);
    } else if (addresses_cue(message.op)) {
        if (const Cue* cue = bank_.find(message.target)) address_cue(*cue, message);
    } else if (message.target >= 0 && message.target < kMaxBuses) {
        address_bus(message.target, message);
    }
}

void Synth::address_cue(const Cue& cue, const Message& message) {
    if (message.op == Op::Play && !cue.held) play(cue, message.manner);
    if (message.op == Op::Hold && cue.held) hold(cue, message.manner);
    if (message.op == Op::Stop) stop_if([&](const Cue& other) { return &other == &cue; }, kStopSeconds);
    for (Play& play : plays_) {
        if (message.op == Op::Seek && play.cue == &cue) play.age = message.manner.delay;
    }
}

void Synth::address_bus(int bus, const Message& message) {
    Bus& state = buses_[static_cast<std::size_t>(bus)];
    if (message.op == Op::Level) state.target = message.manner.gain;
    if (message.op == Op::Run) state.running = message.manner.gain > 0;
    if (message.op == Op::Silence) stop_if([bus](const Cue& cue) { return cue.bus == bus; }, kStopSeconds);
}

void Synth::address_desk(Fader fader, const Message& message) {
    if (message.op == Op::Fade) {
        desk_.set(fader, message.manner.gain);
        if (voices_in_use() == 0) desk_.settle();
        return;
    }
    stop_if([](const Cue& cue) { return &cue == &kChime; }, kStopSeconds);
    chime_fader_ = fader < Fader::All ? fader : Fader::Effects;
    play(kChime, message.manner);
}

Fader Synth::fader_of(const Cue& cue) const {
    if (&cue == &kChime) return chime_fader_;
    if (cue.music) return Fader::Music;
    if (cue.bus == 0) return Fader::Ambience;
    return cue.bus <= bank_.music_buses ? Fader::Music : Fader::Effects;
}

// With every slot taken, the oldest play loses the hits it had left.
void Synth::play(const Cue& cue, Manner manner) {
    auto slot = std::ranges::find(plays_, nullptr, &Play::cue);
    if (slot == plays_.end()) slot = std::ranges::max_element(plays_, {}, &Play::age);
    manner.pitch *= 1 + cue.variation.pitch * dice_.either_way();
    *slot = {.cue = &cue, .manner = manner, .age = -manner.delay};
}

void Synth::hold(const Cue& cue, const Manner& manner) {
    if (manner.gain == 0) {
        stop_if([&](const Cue& other) { return &other == &cue; }, kLetGoSeconds);
        return;
    }
    auto slot = std::ranges::find(holds_, &cue, &Hold::cue);
    if (slot == holds_.end()) {
        slot = std::ranges::find(holds_, nullptr, &Hold::cue);
        if (slot == holds_.end()) return;
        for (const Hit& hit : cue.hits) sound_hit(cue, hit, {.pan = manner.pan, .muffle = manner.muffle}, 0);
    }
    *slot = {.cue = &cue, .seconds_left = kHoldSeconds};
    for (Voice& voice : voices_) {
        if (voice.active() && !voice.releasing() && &voice.cue() == &cue)
            voice.steer(manner.gain, manner.pitch);
    }
}

void Synth::sound_hit(const Cue& cue, const Hit& hit, const Manner& manner, float delay) {
    const float pitch = manner.pitch * hit.pitch * (1 + 0.5F * cue.variation.pitch * dice_.either_way());
    for (const Layer& layer : *hit.sound) {
        const float db = cue.db + hit.db + layer.db + cue.variation.db * dice_.either_way();
        const Voicing voicing{.gain = manner.gain * gain_of(db),
                              .pitch = pitch,
                              .pan = cue.place.pan + hit.pan + layer.pan + manner.pan,
                              .muffle = std::clamp(cue.place.muffle + hit.muffle + manner.muffle, 0.0F, 1.0F),
                              .stretch = hit.stretch,
                              .delay = delay + layer.at * hit.stretch};
        spare_voice() = Voice(cue, layer, voicing, sample_rate_, dice_.bits());
    }
}

// A stolen voice fades in one of the extra slots. Only when those are full too is a voice cut short.
Voice& Synth::spare_voice() {
    const auto sounding = [](const Voice& voice) { return voice.active() && !voice.releasing(); };
    const auto worth = [&](const Voice& voice) {
        constexpr float kNeverStolen = 1e9F;
        return sounding(voice) && !voice.cue().held ? voice.weight() : kNeverStolen;
    };
    if (static_cast<std::size_t>(std::ranges::count_if(voices_, sounding)) >= kMaxVoices) {
        Voice& faintest = *std::ranges::min_element(voices_, {}, worth);
        if (faintest.active()) faintest.release(kStealSeconds);
    }
    return *std::ranges::min_element(voices_, {}, [&](const Voice& voice) {
        if (!voice.active()) return -1.0F;
        return voice.releasing() ? voice.weight() : worth(voice);
    });
}

std::size_t Synth::voices_in_use() const {
    return static_cast<std::size_t>(std::ranges::count_if(voices_, &Voice::active));
}

void Synth::render(std::span<float> left, std::span<float> right) {
    for (std::size_t frame = 0; frame < left.size(); ++frame) {
        if (frames_taken_ == kBlockFrames) render_block();
        left[frame] = output_.left[frames_taken_];
        right[frame] = output_.right[frames_taken_];
        ++frames_taken_;
    }
}

void Synth::render_block() {
    advance_plays();
    advance_holds();
    advance_hush();
    Mixdown mixdown;
    Mixdown inner;
    for (Voice& voice : voices_) {
        if (!voice.active()) continue;
        const Bus& bus = bus_of(voice.cue());
        if (bus.frozen()) {
            if (voice.releasing()) voice.cut();
            continue;
        }
        const float hush = voice.cue().bus < bank_.background_buses ? hush_ : 0;
        voice.render(bus.level * smooth_step(bus.gate) * (1 - hush) * desk_.gain(fader_of(voice.cue())),
                     voice.cue().bus < bank_.outer_buses ? mixdown : inner);
    }
    advance_buses();
    room_.add(mixdown.room, mixdown.dry);
    distance_.add(mixdown.distance, mixdown.dry);
    apply_muffle(mixdown.dry);
    for (std::size_t i = 0; i < kBlockFrames; ++i) {
        mixdown.dry.left[i] += inner.dry.left[i];
        mixdown.dry.right[i] += inner.dry.right[i];
    }
    limiter_.process(mixdown.dry);
    desk_.finish(mixdown.dry, block_seconds_ / kFaderSeconds);
    output_ = mixdown.dry;
    frames_taken_ = 0;
}

void Synth::apply_muffle(StereoBlock& block) {
    const float from = muffle_;
    muffle_ = approach(muffle_, muffle_target_, block_seconds_ / kMuffleSeconds);
    if (from == 0 && muffle_ == 0) return;
    for (std::size_t i = 0; i < kBlockFrames; ++i) {
        const float share = mix(from, muffle_, static_cast<float>(i + 1) / kBlockFrames);
        block.left[i] = mix(block.left[i], left_ear_.step(block.left[i] + kDenormalGuard).low, share);
        block.right[i] = mix(block.right[i], right_ear_.step(block.right[i] + kDenormalGuard).low, share);
    }
}

void Synth::advance_buses() {
    for (Bus& bus : buses_) {
        bus.level = approach(bus.level, bus.target, block_seconds_ / kLevelSeconds);
        bus.gate = approach(bus.gate, bus.running ? 1 : 0, block_seconds_ / kGateSeconds);
    }
}

// A hit is handed to its voices early by the cue's timing variation, and then waits a random while in them.
void Synth::advance_plays() {
    for (Play& play : plays_) {
        if (play.cue == nullptr || bus_of(*play.cue).frozen()) continue;
        const Cue& cue = *play.cue;
        const std::span<const Hit> hits(cue.hits);
        for (; play.next_hit < hits.size(); ++play.next_hit) {
            const Hit& hit = hits[play.next_hit];
            const float early = std::min(hit.at, cue.variation.timing);
            if (hit.at - early > play.age) break;
            if (play.age - hit.at < kTooLateSeconds)
                sound_hit(cue, hit, play.manner, 2 * early * dice_.unit());
        }
        play.age += block_seconds_;
        if (play.next_hit == hits.size()) play = {};
    }
}

void Synth::advance_holds() {
    for (Hold& held : holds_) {
        if (held.cue == nullptr) continue;
        held.seconds_left -= block_seconds_;
        if (held.seconds_left <= 0) hold(*held.cue, {.gain = 0});
    }
}

void Synth::advance_hush() {
    float asked = 0;
    for (const Voice& voice : voices_) {
        if (voice.active() && !bus_of(voice.cue()).frozen()) asked = std::max(asked, voice.cue().hush);
    }
    const float seconds = asked > hush_ ? kHushInSeconds : kHushOutSeconds;
    hush_ = approach(hush_, asked, block_seconds_ / seconds);
}

}  // namespace engine::synth
