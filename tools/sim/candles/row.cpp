#include "candles/row.hpp"

#include <algorithm>
#include <span>

#include "candles/minds/tactics.hpp"
#include "core/names.hpp"

// Each `lay_out` is walked in two ways, for a row's values and for its layout, so the two cannot disagree.
namespace candles::exported {
namespace {

constexpr Vec2 kMapSize{kHouseWidth, kHouseDepth};
using Names = std::span<const std::string_view>;

class Filler {
  public:
    explicit Filler(std::span<float> zeros) : row_(zeros) {}

    void piece(std::string_view /*name*/, int /*slot*/ = 0) {}
    void number(std::string_view /*name*/, double value, double scale) { put(value / scale); }
    void pair(std::string_view /*name*/, Vec2 value, Vec2 scale) {
        put(value.x / scale.x);
        put(value.z / scale.z);
    }
    void flag(std::string_view /*name*/, bool value) { put(value ? 1 : 0); }
    void choice(std::string_view /*name*/, int index, int width, Names /*names*/ = {}) {
        row_[at_ + index] = 1;
        at_ += width;
    }

  private:
    void put(double value) { row_[at_++] = static_cast<float>(std::clamp(value, -2.0, 2.0)); }

    std::span<float> row_;
    std::size_t at_ = 0;
};

class Describer {
  public:
    explicit Describer(std::vector<Column>& columns) : columns_(columns) {}

    void piece(std::string_view name, int slot = 0) {
        piece_ = name;
        slot_ = slot;
    }
    void number(std::string_view name, double /*value*/, double scale) {
        add(name, Kind::Number, 1).scale = {scale};
    }
    void pair(std::string_view name, Vec2 /*value*/, Vec2 scale) {
        add(name, Kind::Number, 2).scale = {scale.x, scale.z};
    }
    void flag(std::string_view name, bool /*value*/) { add(name, Kind::Flag, 1); }
    void choice(std::string_view name, int /*index*/, int width, Names names = {}) {
        add(name, Kind::Choice, width).names.assign(names.begin(), names.end());
    }

  private:
    Column& add(std::string_view name, Kind kind, int width) {
        const int at = columns_.empty() ? 0 : columns_.back().at + columns_.back().width;
        return columns_.emplace_back(Column{piece_, slot_, name, kind, at, width});
    }

    std::vector<Column>& columns_;
    std::string_view piece_;
    int slot_ = 0;
};

/// The kinds of field, in terms of what a walker knows.
template <class Walker>
struct Pen : Walker {
    using Walker::Walker;

    void point(std::string_view name, Vec2 place) { this->pair(name, place, kMapSize); }
    void vector(std::string_view name, Vec2 way, double most = 1) { this->pair(name, way, {most, most}); }
    void time(std::string_view name, Ticks ticks, double most) {
        this->number(name, to_seconds(ticks), most);
    }
    /// It stops at 1, which is also "never".
    void age(std::string_view name, Ticks ticks, double most) {
        time(name, std::min(ticks, to_ticks(most)), most);
    }
    void one_of(std::string_view name, int id, int count) { this->choice(name, id + 1, count + 1); }
    /// 0 for none.
    void counted(std::string_view name, int id, int count) { this->number(name, id + 1, count); }

    template <class Enum>
    void among(std::string_view name, Enum value) {
        this->choice(name, static_cast<int>(value), core::kCountOf<Enum>, core::names_of<Enum>());
    }
    void maybe_point(std::string_view flag_name, std::string_view name, const std::optional<Vec2>& place) {
        this->flag(flag_name, place.has_value());
        point(name, place.value_or(Vec2{}));
    }
};

double noise_range(KidNoise noise, const NoiseTuning& tuning) {
    const core::PerEnum<KidNoise, double> ranges{
        {0, tuning.running.range, tuning.blowing.range, tuning.rattling.range}};
    return ranges[noise];
}

// C-MON-3: the lunge has no cooldown but its own three actions.
Ticks until_next_lunge(const Monster& monster, const MonsterTuning& tuning) {
    switch (monster.action) {
        case Action::Crouch: return monster.action_left + tuning.lunge + tuning.recover;
        case Action::Lunge: return monster.action_left + tuning.recover;
        case Action::Recover: return monster.action_left;
        default: return 0;
    }
}

void lay_out(auto& pen, const Kid& kid, const Tuning& tuning) {
    pen.piece("kid");
    pen.point("position", kid.position);
    pen.vector("velocity", kid.velocity, 4);
    pen.vector("facing", kid.facing);
    pen.flag("crawling", kid.crawling);
    pen.flag("running", kid.running);
    pen.number("noise", noise_range(kid.noise, tuning.noise), 10);
    pen.one_of("wardrobe", kid.wardrobe, kWardrobeCount);
    pen.one_of("toy", kid.toy, kToyCount);
    pen.one_of("blowing", kid.blowing, kCandleCount);
    pen.flag("stick_released", kid.stick_released);
    pen.flag("blow_held", kid.blow_held);
    pen.age("hidden_for", kid.hidden_for, 10);
    pen.number("stride", kid.stride, 1);
}

void lay_out(auto& pen, const Monster& monster, const Tuning& tuning) {
    pen.piece("monster");
    pen.point("position", monster.position);
    pen.vector("velocity", monster.velocity, 6);
    pen.vector("heading", monster.heading);
    pen.number("speed", monster.speed, 6);
    pen.among("action", monster.action);
    pen.time("action_left", monster.action_left, 1.5);
    pen.counted("action_target", monster.action_target, kDoorCount);
    pen.flag("awake", monster.awake);
    pen.flag("sees", monster.sees);
    pen.number("bloodlust", monster.bloodlust, 0.45);
    pen.time("rage_left", monster.rage_left, 5);
    pen.time("lunge_cooldown", until_next_lunge(monster, tuning.monster), 2.15);
    pen.time("yell_cooldown", monster.yell_cooldown, 6);
    pen.time("stuck_for", monster.stuck_for, 0.6);
    pen.number("stride", monster.stride, 1.25);
}

void lay_out_senses(auto& pen, const State& state, const House& house) {
    const Ticks unseen_for = state.clock - state.sighting.seen_at;
    pen.piece("senses");
    pen.time("ping_in", state.ping_in, 8.4);
    pen.flag("ever_seen", state.sighting.ever());
    pen.point("last_seen", state.sighting.place);
    pen.age("last_seen_age", unseen_for, 60);
    pen.age("seen_for", state.sighting.seen_for, 20);
    pen.age("unseen_for", unseen_for, 10);
    pen.counted("kid_passage", house.passage_at(state.kid.position), kPassageCount);

    const News& news = state.unread;
    const Noise noise = news.noise.value_or(Noise{});
    pen.piece("unread");
    pen.flag("heard", news.noise.has_value());
    pen.point("noise", noise.place);
    pen.among("noise_kind", noise.kind);
    pen.maybe_point("alerted", "alert", news.alert);
    pen.maybe_point("pinged", "ping", news.ping);
    pen.counted("saw_hide", news.saw_hide, kWardrobeCount);
    pen.counted("saw_passage", news.saw_passage, kPassageCount);
    pen.flag("kicked", news.kicked);
    for (const Feeling feeling : core::every<Feeling>()) pen.flag(core::name_of(feeling), news.felt[feeling]);
}

void lay_out_mind(auto& pen, const minds::Mind& mind) {
    pen.piece("mind");
    pen.among("mode", mind.mode());
    pen.age("time_in_mode", mind.time_in_mode(), 30);
    pen.maybe_point("has_target", "target", mind.target());
    pen.number("anger", mind.moods.anger, 1);
    pen.number("frustration", mind.moods.frustration, 1);
    pen.number("confidence", mind.moods.confidence, 1);
    pen.time("fury_left", mind.fury_left(), to_seconds(minds::kFury));
    pen.time("spent_left", mind.spent_left(), to_seconds(minds::kSpent));
    pen.number("menace", mind.menace, 35);

    for (int rank = 0; rank < minds::kMostGuesses; ++rank) {
        const bool held = rank < mind.guesses.size();
        pen.piece("guess", rank);
        pen.maybe_point("present", "place", held ? std::optional(mind.guesses[rank].place) : std::nullopt);
        pen.number("spread", held ? mind.guesses[rank].spread : 0, 12);
        pen.number("weight", held ? mind.guesses.weight(rank) : 0, 1);
    }
}

void lay_out_things(auto& pen, const State& state, const House& house) {
    for (int id = 0; id < kCandleCount; ++id) {
        pen.piece("candle", id);
        pen.point("place", house.candles[id]);
        pen.flag("lit", state.candles[id].lit);
        pen.number("progress", state.candles[id].progress, 1);
    }
    for (int id = 0; id < kDoorCount; ++id) {
        pen.piece("door", id);
        pen.point("place", house.doors[id].centre);
        pen.flag("open", !is_shut(state.doors.shut, id));
        pen.age("since_change", state.clock - state.doors.changed_at[id], 10);
    }
    for (int id = 0; id < kWardrobeCount; ++id) {
        pen.piece("wardrobe", id);
        pen.point("front", house.wardrobes[id].front);
        pen.age("since_opened", state.clock - state.looked_at[id], 20);
    }
    for (int id = 0; id < kToyCount; ++id) {
        const Toy& toy = state.toys[id];
        pen.piece("toy", id);
        pen.point("place", toy.position);
        pen.flag("held", toy.phase == ToyPhase::Held);
        pen.flag("flying", toy.phase == ToyPhase::Flying);
        pen.vector("direction", toy.direction);
        pen.number("flown", toy.flown, 7.5);
    }
    for (int id = 0; id < kSqueakyCount; ++id) {
        pen.piece("squeaky", id);
        pen.point("place", state.squeakies[id].position);
        pen.time("rest_left", std::max(state.squeakies[id].rests_until - state.clock, 0), 1.5);
    }
    for (int id = 0; id < kPassageCount; ++id) {
        pen.piece("passage", id);
        pen.number("uses", state.passage_uses[id], 10);
    }
}

void lay_out_tools(auto& pen, const Searchlight& light, const Hand& hand) {
    pen.piece("light");
    pen.among("phase", light.phase);
    pen.time("left", light.left, 4.5);
    pen.point("place", light.place);
    pen.vector("direction", light.direction);
    pen.flag("has_spotted", light.has_spotted);
    pen.time("cooldown", light.cooldown, 45);

    pen.piece("hand");
    pen.among("phase", hand.phase);
    pen.time("left", hand.left, 2.2);
    pen.point("place", hand.place);
    pen.flag("armed", hand.armed);
    pen.time("cooldown", hand.cooldown, 50);
}

void lay_out(auto& pen, const State& state, const minds::Mind& mind, const House& house,
             const Tuning& tuning) {
    pen.piece("game");
    pen.time("clock", state.clock, 300);
    pen.among("status", state.status);
    pen.number("candles_out", kCandleCount - count_lit(state.candles), kCandleCount);
    lay_out(pen, state.kid, tuning);
    lay_out(pen, state.monster, tuning);
    lay_out_senses(pen, state, house);
    lay_out_mind(pen, mind);
    lay_out_things(pen, state, house);
    lay_out_tools(pen, state.light, state.hand);
}

// G-ROW-1.
void lay_out(auto& pen, const KidInput& input) {
    pen.piece("kid_input");
    pen.vector("stick", within_limits(input.stick));
    pen.flag("creep", input.creep);
    pen.flag("blow", input.blow);
    pen.flag("use", input.use);
    pen.flag("throw", input.throw_toy);
}

// G-ROW-2.
void lay_out(auto& pen, const GiantInput& input) {
    pen.piece("giant_input");
    pen.vector("stick", within_limits(input.stick));
    pen.flag("run", input.run);
    pen.flag("lunge", input.lunge);
    pen.flag("use", input.use);
    pen.flag("bash", input.bash);
    pen.flag("yell", input.yell);
    pen.flag("light", input.light);
    pen.flag("reach", input.reach);
    pen.point("aim", input.aim);
    pen.vector("light_stick", within_limits(input.light_stick));
}

// G-ROW-3. The temperature is that of a calm mind: Classic draws no tactic, and the nightmare samples at 1.
void lay_out_persona(auto& pen, const minds::Mind& mind) {
    const minds::Traits& traits = mind.traits;
    const double untempered = mind.persona == minds::Persona::Nightmare ? 1 : 0;
    pen.piece("persona");
    pen.number("smart", traits.smart, 1);
    pen.number("aggression", traits.aggression, 1);
    pen.number("patience", traits.patience, 1);
    pen.number("ears", traits.ears, 1);
    pen.number("guard", traits.guard, 1);
    pen.number("thorough", traits.thorough, 1);
    pen.number("temper", traits.temper, 1);
    pen.number("tools", traits.tools, 1);
    pen.number("temperature", is_trait_persona(mind.persona) ? minds::temperature({}) : untempered, 1);
    pen.among("type", mind.persona);
}

template <class Values, class Walk>
Values filled(const Walk& walk) {
    Values values{};
    Pen<Filler> pen(values);
    walk(pen);
    return values;
}

template <class Walk>
std::vector<Column> described(const Walk& walk) {
    std::vector<Column> columns;
    Pen<Describer> pen(columns);
    walk(pen);
    return columns;
}

}  // namespace

Row row_of(const State& state, const minds::Mind& mind, const House& house, const Tuning& tuning) {
    return filled<Row>([&](auto& pen) { lay_out(pen, state, mind, house, tuning); });
}

KidRow row_of(const KidInput& input) {
    return filled<KidRow>([&](auto& pen) { lay_out(pen, input); });
}

GiantRow row_of(const GiantInput& input) {
    return filled<GiantRow>([&](auto& pen) { lay_out(pen, input); });
}

PersonaRow persona_row_of(const minds::Mind& mind) {
    return filled<PersonaRow>([&](auto& pen) { lay_out_persona(pen, mind); });
}

Layout layout() {
    return {.state = described([](auto& pen) { lay_out(pen, State{}, minds::Mind{}, our_house(), kTuning); }),
            .kid_input = described([](auto& pen) { lay_out(pen, KidInput{}); }),
            .giant_input = described([](auto& pen) { lay_out(pen, GiantInput{}); }),
            .persona = described([](auto& pen) { lay_out_persona(pen, minds::Mind{}); })};
}

}  // namespace candles::exported
