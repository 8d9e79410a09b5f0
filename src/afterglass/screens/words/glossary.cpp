#include "afterglass/screens/words/glossary.hpp"

#include <algorithm>

#include "afterglass/screens/words/glossary_entries.hpp"

namespace afterglass::screens {
namespace {

constexpr bool glossary_is_in_order() {
    return std::ranges::equal(kGlossary, core::every<Term>(), {}, &GlossaryEntry::term);
}
static_assert(glossary_is_in_order());

const GlossaryEntry& entry_for(Term term) { return kGlossary[static_cast<std::size_t>(term)]; }

/// For an enum whose values have a run of terms in the same order.
template <class Enum>
Term term_after(Term first, Enum value) {
    return static_cast<Term>(static_cast<int>(first) + static_cast<int>(value));
}

bool spells(std::string_view words, std::string_view spelling) {
    constexpr int kCaseBit = 'a' - 'A';
    if (words.size() == spelling.size() + 1 && words.back() == 's') words.remove_suffix(1);
    return std::ranges::equal(words, spelling,
                              [](char a, char b) { return (a | kCaseBit) == (b | kCaseBit); });
}

}  // namespace

std::optional<Term> term_spelled(std::string_view words) {
    for (const GlossaryEntry& entry : kGlossary) {
        for (std::string_view rest = entry.spellings; !rest.empty();) {
            const std::size_t bar = std::min(rest.find('|'), rest.size());
            if (spells(words, rest.substr(0, bar))) return entry.term;
            rest.remove_prefix(std::min(bar + 1, rest.size()));
        }
    }
    return std::nullopt;
}

std::string_view title_of(Term term) {
    const std::string_view spellings = entry_for(term).spellings;
    return spellings.substr(0, spellings.find('|'));
}

std::string meaning_of(Term term, const Tuning& tuning) {
    std::string meaning(entry_for(term).meaning);
    for (const Amendment& amendment : kAmendments) {
        if (amendment.term != term || !amendment.holds(tuning)) continue;
        if (amendment.replaces) meaning.clear();
        engine::ui::append(meaning, " ", amendment.words);
    }
    return with_figures(meaning, tuning);
}

std::string_view picture_of(Term term) { return entry_for(term).picture; }

Term term_of(RoomKind kind) { return term_after(Term::Hearth, kind); }

Term twin_term(RoomKind kind) {
    if (kind == RoomKind::Crypt) return Term::WakingRoom;
    return twin_has_job(kind) ? term_after(Term::ColdHearth, kind) : Term::Twin;
}

Term term_of(ShadeKind kind) {
    return kind == ShadeKind::Wraith ? Term::Wraith : term_after(Term::Loyal, kind);
}

Term term_of(UnlitKind kind) { return term_after(Term::Creeper, kind); }

Term term_of(MirrorKind kind) { return term_after(Term::HandMirror, kind); }

Term term_of(Trait trait) { return trait == Trait::None ? Term::Trait : term_after(Term::Brave, trait); }

Term term_of(DeadTrait trait) {
    return trait == DeadTrait::None ? Term::Trait : term_after(Term::Reckless, trait);
}

Term term_of(Verdict verdict) { return term_after(Term::Church, verdict); }

std::vector<Term> terms_in(engine::ui::Phrase phrase) {
    std::vector<Term> terms;
    for (auto open = phrase.find('['); open != engine::ui::Phrase::npos; open = phrase.find('[', open + 1)) {
        const std::string_view mark = phrase.substr(open + 1, phrase.find(']', open) - open - 1);
        const auto term = term_spelled(mark.substr(mark.find('|') + 1));
        if (term) terms.push_back(*term);
    }
    return terms;
}

std::string unmarked(engine::ui::Phrase phrase) {
    std::string words;
    bool in_mark = false;
    bool past_bar = false;
    for (const char letter : phrase) {
        if (letter == '[' || letter == ']') {
            in_mark = letter == '[';
            past_bar = false;
        } else if (in_mark && letter == '|') {
            past_bar = true;
        } else if (!past_bar) {
            words += letter;
        }
    }
    return words;
}

}  // namespace afterglass::screens
