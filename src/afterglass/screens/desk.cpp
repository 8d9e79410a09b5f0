#include "afterglass/screens/desk.hpp"

#include <algorithm>

#include "afterglass/screens/steward.hpp"
#include "afterglass/screens/words/refusals.hpp"

namespace afterglass::screens {
namespace {

// A-UI-6. The style sheet shows one fewer on a phone.
constexpr double kAlertSeconds = 5.5;
constexpr std::size_t kMostAlerts = 3;

}  // namespace

void Desk::alert(std::string text, Alert::Mood mood) {
    // A refusal is about the latest press, so it replaces the one before.
    std::erase_if(alerts, [&](const Alert& shown) {
        return shown.text == text || (mood == Alert::Mood::Refused && shown.mood == mood);
    });
    if (alerts.size() == kMostAlerts) alerts.erase(alerts.begin());
    alerts.push_back({std::move(text), mood, ++alerts_raised});
}

bool Desk::pass(double seconds) {
    for (Alert& shown : alerts) shown.age += seconds;
    return std::erase_if(alerts, [](const Alert& shown) { return shown.age >= kAlertSeconds; }) > 0;
}

int Desk::chosen(std::string_view group, int otherwise) const {
    for (const auto& [name, index] : choices) {
        if (name == group) return index;
    }
    return otherwise;
}

void Desk::choose(std::string_view group, int index) {
    for (auto& [name, chosen] : choices) {
        if (name != group) continue;
        chosen = index;
        return;
    }
    choices.emplace_back(group, index);
}

bool give(Desk& desk, Steward& steward, const Command& command) {
    const Refusal refusal = steward.order(command);
    if (refusal != Refusal::None) refuse(desk, steward, reason_for(refusal, verb_of(command)));
    return refusal == Refusal::None;
}

void refuse(Desk& desk, Steward& steward, std::string_view reason) {
    desk.alert(std::string(reason), Alert::Mood::Refused);
    steward.refused();
}

}  // namespace afterglass::screens
