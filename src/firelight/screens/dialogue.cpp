#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/talk.hpp"

// P-UI-5
namespace firelight::screens {
namespace {

constexpr int kTwoColumnsHold = 8;

bool dealing(Talk talk) { return talk == Talk::Woodcutter || talk == Talk::Trader; }

// Whoever knocks is only a door until it opens.
Portrait face_of(const Percept& seen) {
    switch (seen.dialogue.talk) {
        case Talk::Knock: return Portrait::Door;
        case Talk::Woodcutter: return Portrait::Woodcutter;
        case Talk::Trader: return Portrait::Trader;
        case Talk::Body: return Portrait::Corpse;
        default: return seen.stranger.red_eyed ? Portrait::FalseStranger : Portrait::Stranger;
    }
}

void add_terms(Node& button, Command deal, const Situation& now) {
    const std::string price = words_for(price_of(now.tuning, now.seen.difficulty, deal));
    if (price.empty()) return;
    const std::string goods = words_for(now.tuning.bargains[deal].goods);
    const bool overfills = now.seen.overfilling.contains(deal);  // F-CUT-2
    const std::string effect = goods.empty()
                                   ? std::string(effect_of(deal))
                                   : fill(overfills ? words::kOverfills : words::kYouGet, {{"goods", goods}});
    button.add({ui::span(price).css("price"), ui::span(effect).css("effect").css("alarm", overfills)});
}

Node choices(const Situation& now) {
    const Percept& seen = now.seen;
    Node all = ui::panel("choices");
    int index = 0;
    for (const Command choice : seen.dialogue.choices) {
        Node button = command_button(choice, seen).key(number_key(index++)).css("choice");
        if (dealing(seen.dialogue.talk)) add_terms(button, choice, now);
        if (!seen.can(choice)) button.add(ui::span(reason_for(choice, seen.refusals[choice])).css("why"));
        all.add(std::move(button));
    }
    return all;
}

Node reply(const Narrator& narrator) {
    Node line = ui::live("reply", {});
    if (const Message* reply = narrator.reply()) line.add(message(*reply));
    return line;
}

}  // namespace

Node dialogue(const Situation& now) {
    const Percept& seen = now.seen;
    const Speech speech = speech_of(seen, now.memory);
    Node header = ui::panel().css("speaker").add(ui::heading(speech.speaker));
    header.add(reply(now.narrator));
    if (seen.dialogue.talk == Talk::Knock && seen.door.approach != Approach::Unheard) {
        header.add(ui::span(recollection_of(seen.door.approach)).id("approach"));
    }
    return ui::dialog("dialogue", speech.speaker)
        .css("dealing", dealing(seen.dialogue.talk))
        .css("laden", seen.dialogue.choices.size() > kTwoColumnsHold)
        .css("listening", seen.dialogue.choices.size() == 1)
        .add({portrait(face_of(seen), now.expression),
              ui::panel("speech").add({std::move(header), ui::live("said", speech.words)}), choices(now)});
}

}  // namespace firelight::screens
