#include "afterglass/screens/words/book.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "afterglass/screens/words/book_lines.hpp"
#include "afterglass/screens/words/dates.hpp"
#include "afterglass/screens/words/names.hpp"

namespace afterglass::screens {
namespace {

/// Writes one person's sentences, each in the wording that is theirs.
class Scribe {
  public:
    Scribe(const Page& page, const Tuning& tuning) : page_(page), tuning_(tuning) {}

    void say(engine::ui::Phrase phrase, std::initializer_list<engine::ui::Blank> blanks = {}) {
        // The wording goes by the sentence, not by its place, so that a page does not change as it grows.
        const auto whim = static_cast<std::uint32_t>((page_.id * kKeepNames) + page_.name);
        const engine::ui::Phrase wording = engine::ui::vary(phrase, whim, static_cast<int>(phrase.size()));
        engine::ui::append(paragraph_, " ", about(page_.name, engine::ui::fill(wording, blanks)));
    }

    /// A date in the same season as the last is told from that one. Season 0 is before any date.
    void say_when(engine::ui::Phrase phrase, int season, int day) {
        std::string when;
        if (season > 0)
            when = season == season_ && day >= day_ ? days_later(day - day_) : on_day(season, day, tuning_);
        season_ = season;
        day_ = day;
        say(phrase, {{"when", when}, {"When", capitalised(when)}});
    }

    /// Nothing, for none.
    void say_count(engine::ui::Counted phrase, int count) {
        if (count == 0) return;
        const std::string number = in_words(count);
        say(phrase.of(count),
            {{"count", number}, {"Count", capitalised(number)}, {"twin", twin_of(commonest_post(page_))}});
    }

    [[nodiscard]] std::string paragraph() { return std::exchange(paragraph_, {}); }

  private:
    const Page& page_;
    const Tuning& tuning_;
    std::string paragraph_;
    int season_ = 0;
    int day_ = 0;
};

void write_life(Scribe& scribe, const Page& page) {
    using namespace book_lines;
    if (is_raider(page.name)) {
        scribe.say(kRaided);
    } else {
        scribe.say(page.job == Job::None ? kIdled[page.age] : kWorked[page.age],
                   {{"job", lowered(title_of(page.job))}});
        scribe.say_when(page.arrived_season == 0 ? kFounded : kArrived, page.arrived_season,
                        page.arrived_day);
    }
    // Only the founders have bonds, and a founder's id is also their name.
    if (page.bond != Bond::None)
        scribe.say(kKin, {{"partner", spelled(page.partner)}, {"kin", kin_of(page)}});
    scribe.say(kLived[page.trait]);
    scribe.say_when(kDied[page.death], page.died_season, page.died_day);
}

void write_afterlife(Scribe& scribe, const Page& page, bool remains) {
    using namespace book_lines;
    if (page.guided) scribe.say(kGuided);
    if (page.overflowed) {
        const Phrase kind = page.kind == ShadeKind::Stranger ? kOfStrangers : kOfKind;
        scribe.say(kOverflowed, {{"kind", engine::ui::fill(kind, {{"kind", title_of(page.kind)}})}});
    } else {
        scribe.say(kWoke[page.kind]);
    }
    if (page.bound) scribe.say(kBound);
    scribe.say(kHaunted[in_death(page.trait)]);
    if (page.turned_wraith) scribe.say(kTurned);

    const bool was_housed = is_housed(page.kind) && (!page.overflowed || page.bound);
    if (was_housed && page.nights == 0 && !remains && page.died_season > 0) scribe.say(kNeverServed);
    scribe.say_count(remains ? kHasServed : kServed, page.nights);
    scribe.say_count(remains ? kHasKilled : kKilled, page.kills);
    scribe.say_count(kHelped, page.days_helped);
    if (page.named) scribe.say(kNamed);
}

void write_present(Scribe& scribe, const Page& page, const Percept& seen) {
    using namespace book_lines;
    const Shade* shade = with_id(seen.shades, page.id);
    if (shade == nullptr) return scribe.say(kInTheCrypt);
    if (seen.phase() == Phase::Over) return scribe.say(kAbandoned);
    if (!shade->housed()) return scribe.say(shade->kind == ShadeKind::Wraith ? kHunting : kPacing);
    const auto third = static_cast<std::size_t>(shade->memory * kRemains.size() / (kFullMemory + 1));
    scribe.say(kRemains[third], {{"n", figure(std::ceil(shade->memory), 0)}});
}

}  // namespace

RoomKind commonest_post(const Page& page) {
    return static_cast<RoomKind>(std::ranges::max_element(page.nights_in.values) -
                                 page.nights_in.values.begin());
}

std::string likeness_of(const Page& page, const Percept& seen) {
    if (const Shade* shade = with_id(seen.shades, page.id))
        return shade_picture(page, shade->kind, shade->memory);
    if (page.ending == Ending::None) return body_picture(page);
    // Those at rest are remembered as they lived.
    if (!page.woke || is_at_rest(page.ending)) return face_picture(page);
    return shade_picture(page, page.turned_wraith ? ShadeKind::Wraith : page.kind, 0);
}

Obituary obituary_of(const Page& page, const Percept& seen, const Tuning& tuning) {
    const bool remains = page.ending == Ending::None;
    Scribe scribe(page, tuning);
    Obituary obituary;
    write_life(scribe, page);
    obituary.life = scribe.paragraph();
    if (page.woke) write_afterlife(scribe, page, remains);
    obituary.afterlife = scribe.paragraph();
    if (remains) {
        write_present(scribe, page, seen);
    } else {
        scribe.say_when(book_lines::kEnded[page.ending], page.ended_season, page.ended_day);
    }
    obituary.end = scribe.paragraph();
    return obituary;
}

}  // namespace afterglass::screens
