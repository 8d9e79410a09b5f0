#include "firelight/screens/ear/descriptions.hpp"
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

Node choices(const Situation& now) {
    const Percept& seen = now.seen;
    Node all = ui::panel("choices");
    int index = 0;
    for (const Command choice : seen.dialogue.choices) {
        Node button = command_button(choice, seen).key(number_key(index++)).css("choice");
        if (const auto terms = terms_of(choice, seen, now.tuning)) {
            button.add({ui::span(terms->price).css("price"),
                        ui::span(terms->effect).css("effect").css("alarm", terms->overfills)});
        }
        if (!seen.can(choice)) button.add(ui::span(reason_for(choice, seen.refusals[choice])).css("why"));
        all.add(std::move(button));
    }
    return all;
}

Node reply(const Situation& now) {
    Node line = passing(now, "reply");
    if (const Message* reply = now.narrator.reply()) line.add(message(*reply));
    return line;
}

}  // namespace

std::optional<Terms> terms_of(Command choice, const Percept& seen, const Tuning& tuning) {
    Terms terms{.price = words_for(price_of(tuning, seen.difficulty, choice)),
                .overfills = seen.overfilling.contains(choice)};  // F-CUT-2
    if (!dealing(seen.dialogue.talk) || terms.price.empty()) return std::nullopt;
    const std::string goods = words_for(tuning.bargains[choice].goods);
    terms.effect = goods.empty()
                       ? std::string(effect_of(choice))
                       : fill(terms.overfills ? words::kOverfills : words::kYouGet, {{"goods", goods}});
    return terms;
}

Node dialogue(const Situation& now) {
    const Percept& seen = now.seen;
    const Speech speech = speech_of(seen, now.memory);
    Node header = ui::panel().css("speaker").add(ui::heading(speech.speaker));
    header.add(reply(now));
    if (seen.dialogue.talk == Talk::Knock && seen.door.approach != Approach::Unheard) {
        header.add(ui::span(recollection_of(seen.door.approach)).id("approach"));
    }
    return ui::dialog("dialogue", speech.speaker)
        .css("dealing", dealing(seen.dialogue.talk))
        .css("laden", seen.dialogue.choices.size() > kTwoColumnsHold)
        .css("listening", seen.dialogue.choices.size() == 1)
        .add({portrait(face_of(seen), now.expression),
              ui::panel("speech").add({std::move(header), passing(now, "said", speech.words),
                                       ui::span(sight_in_dialogue(seen)).id("sight").css("unseen")}),
              choices(now)});
}

}  // namespace firelight::screens
