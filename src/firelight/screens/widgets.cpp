#include <algorithm>

#include "core/names.hpp"
#include "firelight/rules/challenges.hpp"
#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"

namespace firelight::screens {

Node control(Control control, Phrase label) { return ui::button(id_of(control), label); }

Node menu_button() { return control(Control::Menu, {}).label(words::kMenu); }

bool floods(Command command, const Percept& seen) {
    return std::find(seen.flooding.begin(), seen.flooding.end(), command) != seen.flooding.end();
}

Node command_button(Command command, const Percept& seen) {
    Node button = ui::button(id_of(command), label_of(command, seen));
    button.key(key_of(command)).disabled(reason_for(command, seen.refusals[command]));
    if (floods(command, seen)) button.css("flooding danger").add(ui::span(words::kFloods).css("floods"));
    return button;
}

double share_left(const Timer& timer) { return timer.running() ? 1 - timer.progress() : 0; }

std::string number_key(int index) { return std::to_string(index + 1); }

Node icon(Icon icon, Phrase label) {
    return ui::picture(std::string(kIconPrefix).append(core::name_of(icon)), label).css("icon");
}

Node portrait(Portrait portrait, std::string_view expression) {
    std::string name = std::string(kPortraitPrefix).append(core::name_of(portrait));
    append(name, "-", expression);
    return ui::picture(name).css("portrait");
}

std::string clock_at(Ticks time) {
    constexpr int kStepsInHour = 6;
    constexpr int kFirstHour = 10;
    constexpr int kHoursOnDial = 12;
    const int steps = time * kStepsInHour / kHourLength;
    const int hour = kFirstHour + (steps / kStepsInHour);
    return fill(hour < kHoursOnDial ? words::kEvening : words::kMorning,
                {{"hour", ((hour - 1) % kHoursOnDial) + 1}, {"tens", steps % kStepsInHour}});
}

// A new id for each message starts its animation afresh.
Node message(const Message& message) {
    return ui::span(message.words)
        .id("message-" + std::to_string(message.serial))
        .css("refusal", message.refusal)
        .css("urgent", message.urgency == Urgency::Urgent);
}

Node passing(const Situation& now, std::string_view id, std::string_view text) {
    Node words = ui::live(id, text);
    if (!now.watched) words.traits.kind = ui::Kind::Panel;
    return words;
}

Node notices(const Situation& now) {
    std::string trouble;
    std::string damage;
    for (const Notice notice : now.notices)
        append(lasts(notice) ? trouble : damage, " ", words::kNotices[notice]);
    Node all = ui::live("notices", {});
    if (!trouble.empty()) all.add(ui::text(trouble).id("storage-trouble"));
    if (!damage.empty()) all.add(ui::text(damage).id("storage-damage"));
    return all;
}

std::string names_of(const std::vector<Challenge>& challenges) {
    std::string names;
    for (const Challenge challenge : challenges) append(names, ", ", words::kChallenges[challenge]);
    return names;
}

std::string briefly(const std::vector<Challenge>& challenges) {
    Challenges set;
    for (const Challenge challenge : challenges) set[challenge] = true;
    std::vector<Challenge> counted = challenges;
    std::erase_if(counted, [&set](Challenge challenge) { return is_moot(challenge, set); });
    const auto many = static_cast<int>(counted.size());
    return many > 1 ? fill(words::kManyChallenges, {{"n", many}}) : names_of(counted);
}

}  // namespace firelight::screens
