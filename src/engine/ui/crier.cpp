#include "engine/ui/crier.hpp"

#include <algorithm>

namespace engine::ui {

void Crier::say(std::string_view words, Voice voice, int topic) {
    if (topic != kNoTopic) std::erase_if(waiting_, [topic](const Line& line) { return line.mark == topic; });
    if (words.empty() || voice == Voice::Silent) return;
    if (voice >= Voice::Speech) return utter(words, voice);
    waiting_.push_back({.words = std::string(words), .voice = voice, .mark = topic});
}

void Crier::revise(int topic, std::string_view words) {
    for (Line& line : waiting_) {
        if (line.mark == topic) line.words = words;
    }
}

void Crier::utter(std::string_view words, Voice voice) {
    talking_for_ += static_cast<double>(words.size()) / kLettersPerSecond;
    said_.push_back({.words = std::string(words), .voice = voice, .mark = ++serial_});
}

void Crier::pass(double seconds) {
    talking_for_ = std::max(0.0, talking_for_ - seconds);
    for (Line& line : said_) line.age += seconds;
    for (Line& line : waiting_) line.age += seconds;
    std::erase_if(said_, [](const Line& line) { return line.age > kLineStays; });
    std::erase_if(waiting_, [](const Line& line) {
        return line.age > (line.voice == Voice::News ? kNewsWaits : kAsideWaits);
    });
    if (talking_for_ > 0 || waiting_.empty()) return;
    const auto next = std::ranges::max_element(waiting_, {}, &Line::voice);
    utter(next->words, next->voice);
    waiting_.erase(next);
}

Node Crier::regions() const {
    Node all = panel("crier");
    all.css("unseen").add(alarm("crier-warnings")).add(news("crier-news"));
    for (const Line& line : said_) {
        Node& region = all.children[line.voice == Voice::Warning ? 0 : 1];
        region.add(span(line.words).id("cried-" + std::to_string(line.mark)).css("names-keys"));
    }
    return all;
}

}  // namespace engine::ui
