#include "school/classroom.hpp"

#include <algorithm>

#include "candles/rules/house/generator.hpp"

namespace train {

std::string school_house(std::uint64_t number) { return "school-" + std::to_string(number); }

Classroom::Classroom(std::uint64_t key, int houses, bool whole_steps)
    : random_(core::Random::seeded(key)), lessons_(whole_steps) {
    for (int house = 0; house < houses; ++house)
        atlases_.emplace_back(candles::generate_house(school_house(random_.next())));
}

Pupil Classroom::new_pupil() {
    const candles::Atlas& atlas = atlases_[random_.between(0, static_cast<int>(atlases_.size()) - 1)];
    return {atlas, random_.next()};
}

void Classroom::teach(Pupil& pupil) {
    constexpr double kWhatIfs = 0.4;
    pupil.take_turn();
    lessons_.teach(candles::gamenet::begin_step(pupil.house(), pupil.state, pupil.kid, pupil.giant), random_);
    if (random_.chance(kWhatIfs)) lessons_.teach(what_if(pupil, random_), random_);
}

void Classroom::study(int steps) {
    while (steps > 0) {
        for (Pupil pupil = new_pupil(); !pupil.done() && steps > 0; --steps) {
            teach(pupil);
            candles::Events unread;
            candles::trials::step_by_rules(pupil.state, pupil.house(), pupil.kid, pupil.giant, unread);
        }
    }
}

void Classroom::seat(int pupils) {
    pupils_.clear();
    dreams_.assign(pupils, std::nullopt);
    for (int seat = 0; seat < pupils; ++seat) {
        pupils_.push_back(new_pupil());
        begin_dream(seat);
    }
}

void Classroom::begin_dream(int seat) {
    Pupil& pupil = pupils_[seat];
    if (pupil.done()) pupil = new_pupil();
    teach(pupil);
    dreams_[seat].emplace(pupil.house(), pupil.state, pupil.kid, pupil.giant);
}

void Classroom::ask(std::span<float> questions) {
    auto row = questions.begin();
    for (auto& dream : dreams_) row = std::ranges::copy(dream->question().subspan(1), row).out;
}

void Classroom::take(std::span<const float> answers) {
    const std::size_t width = answers.size() / dreams_.size();
    for (int seat = 0; seat < std::ssize(dreams_); ++seat) {
        candles::gamenet::Dream& dream = *dreams_[seat];
        dream.take(answers.subspan(seat * width, width));
        if (!dream.done()) continue;
        pupils_[seat].state = dream.state();
        begin_dream(seat);
    }
}

}  // namespace train
