// GameNet's game as a WebAssembly module of its own, for web/candles/gamenet/sleeper.ts.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <memory>
#include <vector>

#include "candles/gamenet/worker/sleeper.hpp"

#define SLEEPER_EXPORT extern "C" __attribute__((used, visibility("default")))

namespace candles::gamenet {
namespace {

// What an export answers with points into this, and is good until the next step or stage.
struct Bedroom {
    std::array<std::byte, std::max(sizeof(Beginning), sizeof(Turn))> inbox{};
    std::unique_ptr<Sleeper> sleeper;
    std::span<const float> question;
    std::vector<float> answer;
};

Bedroom& bedroom() {
    static Bedroom only;
    return only;
}

Sleeper& sleeper() { return *bedroom().sleeper; }

template <class Message>
Message received() {
    Message copy{};
    std::memcpy(&copy, bedroom().inbox.data(), sizeof copy);
    return copy;
}

}  // namespace

SLEEPER_EXPORT std::uint64_t sleeper_layout() { return layout_hash(); }

SLEEPER_EXPORT std::byte* sleeper_inbox() { return bedroom().inbox.data(); }

SLEEPER_EXPORT void sleeper_begin() { bedroom().sleeper = std::make_unique<Sleeper>(received<Beginning>()); }

SLEEPER_EXPORT void sleeper_turn() { sleeper().turn(received<Turn>()); }

// G-WEB-5: the first step of a game that nobody sees, with the monster awake so that its mind warms up too.
SLEEPER_EXPORT void sleeper_rehearse() {
    Beginning beginning{.house = our_house(), .mind = minds::begin_mind(minds::Persona::Nightmare, 0)};
    beginning.state.kid.position = beginning.house.kid_start;
    beginning.state.monster.position = beginning.house.monster_start;
    beginning.state.monster.awake = true;
    bedroom().sleeper = std::make_unique<Sleeper>(beginning);
    sleeper().turn({});
}

// Puts the next question, and makes room for its answer. It answers with the question's width, or with 0
// once the step is done.
SLEEPER_EXPORT std::size_t sleeper_ask() {
    bedroom().question = sleeper().question();
    bedroom().answer.resize(sleeper().answer_width());
    return bedroom().question.size();
}

SLEEPER_EXPORT const float* sleeper_question() { return bedroom().question.data(); }
SLEEPER_EXPORT float* sleeper_answer() { return bedroom().answer.data(); }
SLEEPER_EXPORT std::size_t sleeper_answer_width() { return bedroom().answer.size(); }
SLEEPER_EXPORT void sleeper_take() { sleeper().take(bedroom().answer); }

SLEEPER_EXPORT const Dreamt* sleeper_dreamt() { return &sleeper().dreamt(); }
SLEEPER_EXPORT std::size_t sleeper_dreamt_size() { return sizeof(Dreamt); }

}  // namespace candles::gamenet
