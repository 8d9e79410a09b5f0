#include "engine/synth/voice.hpp"

namespace engine::synth {
namespace {

constexpr float kSteerSeconds = 0.25F;
constexpr float kOpenAirHz = 16000;
constexpr float kThickWallHz = 400;
constexpr float kNoiseBandHz = 24000;

// What brings filtered noise back to the loudness of a full sine.
float noise_makeup(const Filter& filter, float hz) {
    constexpr float kUniformToSine = 1.22F;
    if (filter.pass == Pass::All || filter.pass == Pass::High) return kUniformToSine;
    const float width = 0.5F * kPi * hz * (filter.pass == Pass::Band ? 1 / filter.q : filter.q);
    return kUniformToSine * std::sqrt(kNoiseBandHz / std::min(width, kNoiseBandHz));
}

}  // namespace

Voice::Voice(const Cue& cue, const Layer& layer, const Voicing& voicing, float sample_rate,
             std::uint32_t seed)
    : cue_(&cue),
      layer_(&layer),
      voicing_(voicing),
      sample_rate_(sample_rate),
      block_seconds_(kBlockFrames / sample_rate),
      age_(-voicing.delay / voicing.stretch),
      dice_(seed),
      drift_(dice_),
      gust_(dice_),
      babble_(dice_),
      generator_(layer, sample_rate, voicing.pitch, dice_) {
    const float angle = 0.25F * kPi * (1 + std::clamp(voicing.pan, -1.0F, 1.0F));
    left_ = std::cos(angle);
    right_ = std::sin(angle);
    wall_.tune(kOpenAirHz * std::pow(kThickWallHz / kOpenAirHz, voicing.muffle) / sample_rate, 0.6F);
    if (cue.held) level_ = 0;
}

float Voice::weight() const {
    const bool rising = layer_->backward || age_ < layer_->envelope.attack;
    return voicing_.gain * release_ * level_target_ * (rising ? 1 : envelope());
}

void Voice::steer(float level, float pitch) {
    if (level_ == 0) bend_ = pitch;
    level_target_ = level;
    bend_target_ = pitch;
}

void Voice::release(float seconds) {
    release_step_ = std::max(release_step_, block_seconds_ / seconds);
    if (waiting()) cut();
}

void Voice::render(float bus_gain, Mixdown& mixdown) {
    const bool starting = age_ <= 0;
    age_ += block_seconds_ / voicing_.stretch;
    if (age_ <= 0) return;
    // A blow needs no ramp in: its body starts from rest.
    if (starting && layer_->source == Source::Strike && !layer_->backward)
        gain_ = voicing_.gain * bus_gain * release_;
    level_ = mix(level_, level_target_, block_seconds_ / kSteerSeconds);
    bend_ = mix(bend_, bend_target_, block_seconds_ / kSteerSeconds);
    release_ = std::max(0.0F, release_ - release_step_);

    const float gain = voicing_.gain * bus_gain * level_ * smooth_step(release_) * envelope() * waver();
    if (gain > 0 || gain_ > 0) {
        Block signal;
        make_tone(signal);
        if (layer_->drive > 0) apply_drive(signal);
        if (voicing_.muffle > 0) apply_muffle(signal);
        add_to(mixdown, signal, gain);
    }
    if (release_ == 0 || (!cue_->held && age_ >= layer_->envelope.seconds())) cut();
}

float Voice::envelope() const {
    const Envelope& shape = layer_->envelope;
    const float age = layer_->backward ? std::max(0.0F, shape.seconds() - age_) : age_;
    if (age < shape.attack) return smooth_step(age / shape.attack);
    const float falling_for = age - shape.attack - shape.hold;
    if (cue_->held || falling_for <= 0) return 1;
    const float left = std::max(0.0F, 1 - falling_for / shape.decay);
    return left * left * left;
}

float Voice::waver() {
    const Layer& layer = *layer_;
    tremolo_phase_ = wrapped(tremolo_phase_ + layer.tremolo.hz * block_seconds_);
    const float tremolo = 1 - layer.tremolo.depth * 0.5F * (1 - sine_of(tremolo_phase_));
    const float gust =
        1 - layer.gust.depth * 0.5F * (1 - gust_.advance(layer.gust.hz * block_seconds_, dice_));
    return tremolo * gust * gust;
}

void Voice::make_tone(Block& signal) {
    const Layer& layer = *layer_;
    const float progress = cue_->held ? 0 : age_ / layer.envelope.seconds();
    vibrato_phase_ = wrapped(vibrato_phase_ + layer.vibrato.hz * block_seconds_);
    const float drift = 1 + layer.drift.depth * drift_.advance(layer.drift.hz * block_seconds_, dice_);
    const float vibrato = 1 + layer.vibrato.depth * sine_of(vibrato_phase_);
    const float turns_per_hz = voicing_.pitch * bend_ * drift * vibrato / sample_rate_;
    const float filter_turns = layer.filter.hz.at(progress) * turns_per_hz;

    generator_.render(layer.hz.at(progress) * turns_per_hz, filter_turns, dice_, signal);
    if (!layer.vowel.empty()) {
        const float babble = layer.babble.depth * babble_.advance(layer.babble.hz * block_seconds_, dice_);
        // A throat changes its note far more than its size.
        const float size = layer.mouth * std::sqrt(std::sqrt(voicing_.pitch));
        mouth_.shape(layer.vowel.at(progress) + babble, size / sample_rate_, signal);
    }
    if (layer.filter.pass != Pass::All && layer.source != Source::Grains) apply_filter(filter_turns, signal);
}

void Voice::apply_filter(float turns, Block& signal) {
    const Filter& shape = layer_->filter;
    const bool plain_noise = layer_->source == Source::Noise && layer_->vowel.empty();
    const float makeup = plain_noise ? noise_makeup(shape, turns * sample_rate_) : 1;
    const float low = shape.pass == Pass::Low ? makeup : 0;
    const float band = shape.pass == Pass::Band ? makeup : 0;
    const float high = shape.pass == Pass::High ? makeup : 0;
    StateFilter filter = filter_;
    filter.tune(turns, shape.q);
    for (float& sample : signal) {
        const StateFilter::Outputs outputs = filter.step(sample + kDenormalGuard);
        sample = low * outputs.low + band * outputs.band + high * outputs.high;
    }
    filter_ = filter;
}

void Voice::apply_drive(Block& signal) const {
    const float drive = layer_->drive;
    for (float& sample : signal) sample = sample * (1 + drive) / (1 + drive * std::abs(sample));
}

void Voice::apply_muffle(Block& signal) {
    StateFilter wall = wall_;
    for (float& sample : signal) sample = wall.step(sample + kDenormalGuard).low;
    wall_ = wall;
}

void Voice::add_to(Mixdown& mixdown, const Block& signal, float gain) {
    const float from = gain_;
    const float step = (gain - from) / kBlockFrames;
    const Place place = cue_->place;
    for (std::size_t i = 0; i < kBlockFrames; ++i) {
        const float sample = signal[i] * (from + step * static_cast<float>(i + 1));
        mixdown.dry.left[i] += sample * left_;
        mixdown.dry.right[i] += sample * right_;
        mixdown.room[i] += sample * place.room;
        mixdown.distance[i] += sample * place.distance;
    }
    gain_ = gain;
}

}  // namespace engine::synth
