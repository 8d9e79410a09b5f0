#include "clerk/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "clerk/keys.hpp"
#include "clerk/standings.hpp"
#include "core/digits.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "firelight/records/files.hpp"

namespace clerk {
namespace {

using core::Json;
using firelight::Challenge;
using firelight::Death;
using firelight::Difficulty;

constexpr std::string_view kPrefix = "firelight-";

// P-DATA-2. A label that stands for two causes is put down to the first.
constexpr std::array<std::pair<const char*, Death>, 17> kDeathLabels{{
    {"the dark", Death::Dark},
    {"hunger", Death::Starve},
    {"the fire", Death::Burn},
    {"the mimic", Death::Mimic},
    {"her, at the window", Death::Hand},
    {"the thing in the trees", Death::Hunter},
    {"the stranger's body", Death::Risen},
    {"the false stranger", Death::FalseStranger},
    {"the thing under the floor", Death::Cellar},
    {"the cold", Death::Freeze},
    {"the white", Death::Lost},
    {"no sleep", Death::Sleep},
    {"a goblin", Death::Guest},
    {"the goblins", Death::Goblins},
    {"the blood hour", Death::BloodHour},
    {"the swarm", Death::Flood},
    {"her ash", Death::Ash},
}};

/// JavaScript reads 1e999 as infinity, which costs its entry alone. Our parser would refuse the whole text.
std::string without_infinities(std::string text) {
    constexpr std::uint64_t kLargestExponent = 299;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') in_string = !in_string;
        if (in_string && text[at] == '\\') ++at;
        if (in_string || text[at] < '-' || text[at] > '9') continue;
        const std::size_t end = std::min(text.find_first_not_of("0123456789+-./eE", at), text.size());
        const std::string_view number = std::string_view(text).substr(at, end - at);
        const std::size_t mark = number.find_last_of("eE+");
        if (mark != std::string_view::npos &&
            core::whole_number_in(number.substr(mark + 1)) > kLargestExponent)
            text.replace(at, end - at, std::string("null").append(end - at - 4, ' '));
        at = end - 1;
    }
    return text;
}

core::Result<Json> parsed(std::string_view text) {
    return core::parse_json(without_infinities(std::string(text)), kMostProgressBytes);
}

/// A browser's console shows the storage as a string, in either kind of quotes.
core::Result<Json> storage_in(std::string_view bytes) {
    if (bytes.size() > kMostProgressBytes) return core::parse_json(bytes, kMostProgressBytes);
    const std::string text = core::as_utf8(bytes);
    const std::size_t first = text.find_first_not_of(" \t\r\n'`");
    if (first == std::string::npos) return core::Error{"it is empty"};
    const std::string_view bare =
        std::string_view(text).substr(first, text.find_last_not_of(" \t\r\n'`") + 1 - first);
    if (bare.find_first_of("{[\"") != 0) return Json();
    core::Result<Json> storage = parsed(bare);
    return storage && storage->is_string() ? parsed(storage->get_ref<const std::string&>()) : storage;
}

const Json& member(const Json& object, std::string_view key) {
    static const Json kAbsent;
    const auto found = object.find(key);
    return found == object.end() ? kAbsent : *found;
}

std::string_view text_of(const Json& value) {
    return value.is_string() ? std::string_view(value.get_ref<const std::string&>()) : std::string_view();
}

/// P-DATA-1: rounded as JavaScript does it, and floored at 0.
int count_of(const Json& value) {
    const double number = value.is_number() ? std::floor(value.get<double>() + 0.5) : 0;
    return static_cast<int>(std::clamp<double>(number, 0, kMostCount));
}

std::int64_t time_of(const Json& value) {
    return value.is_number() && kAnyMoment.holds(value.get<double>())
               ? static_cast<std::int64_t>(value.get<double>())
               : 0;
}

class Reference {
  public:
    explicit Reference(const Json& storage) : storage_(storage) {}

    [[nodiscard]] const Json& plain(std::string_view name) const {
        return member(storage_, fmt::format("{}{}", kPrefix, name));
    }

    /// P-DATA-1: what cannot be parsed counts as empty.
    [[nodiscard]] Json data(std::string_view name) const {
        if (!plain(name).is_string()) return plain(name);
        core::Result<Json> value = parsed(text_of(plain(name)));
        return value ? std::move(*value) : Json();
    }

  private:
    const Json& storage_;
};

// P-DATA-1. A score of 0 has no place on a board (P-BOARD-1), nor has a challenge that the game lacks.
std::optional<firelight::BoardEntry> row_from(const Json& entry) {
    const Json& nights = member(entry, "nights");
    firelight::BoardEntry row{.initials = firelight::clean_initials(text_of(member(entry, "name"))),
                              .score = count_of(member(entry, "score")),
                              .at = time_of(member(entry, "t"))};
    if (!member(entry, "name").is_string() || row.score == 0) return std::nullopt;
    if (nights.is_number() && core::Range{1, firelight::kNightsInRun}.holds(nights.get<double>()))
        row.nights = count_of(nights);
    if (const auto challenge = core::named<Challenge>(text_of(member(entry, "ch"))))
        row.challenges = {*challenge};
    return row;
}

/// Its runs have no id. This one is the same at each import, so that no row is entered twice.
std::uint64_t run_id_of(const firelight::BoardEntry& row) {
    return core::hash_bytes(fmt::format("{} {} {} {}", row.initials, row.score, row.nights, row.at));
}

firelight::Board board_from(const Json& entries) {
    firelight::Board rows;
    if (!entries.is_array()) return rows;
    std::map<std::uint64_t, std::uint64_t> twins;
    for (const Json& entry : entries) {
        auto row = row_from(entry);
        if (!row) continue;
        row->run = run_id_of(*row);
        row->run += twins[row->run]++;
        rows.push_back(std::move(*row));
    }
    return joined(std::move(rows), {});
}

// What its server had been told is unknown to ours, so none is synced.
std::vector<firelight::Unlock> unlocks_from(const Json& held) {
    std::vector<firelight::Unlock> unlocks;
    for (const auto achievement : core::every<firelight::Achievement>()) {
        const Json& unlock = member(held, firelight::id_of(achievement));
        if (unlock.is_object()) unlocks.push_back({achievement, time_of(member(unlock, "t"))});
    }
    return unlocks;
}

firelight::Tally tally_from(const Json& stats) {
    firelight::Tally tally{.nights = count_of(member(stats, "nights")),
                           .dawns = count_of(member(stats, "dawns"))};
    for (const auto& [label, death] : kDeathLabels)
        tally.deaths[death] = count_of(member(member(stats, "deaths"), label));
    return tally;
}

std::optional<firelight::Finish> finish_from(const Json& record, Difficulty difficulty, Challenge challenge) {
    const auto row = row_from(record);
    const Json& mine = member(record, "mine");
    if (!row || (mine.is_boolean() && !mine.get<bool>())) return std::nullopt;
    const bool is_signed = text_of(member(record, "name")) != "you";
    firelight::Finish finish{
        .difficulty = difficulty,
        .initials = is_signed ? row->initials : firelight::clean_initials({}),
        .score = row->score,
        .at = row->at,
        .run = core::mix(static_cast<std::uint64_t>(row->at), static_cast<std::uint64_t>(row->score))};
    finish.challenges[challenge] = true;
    return finish;
}

void take_settings(firelight::Settings& settings, const Reference& reference) {
    const std::string_view fright = text_of(reference.plain("fright"));
    if (fright == "eerie" || fright == "terrifying") settings.terrifying = fright == "terrifying";
    if (text_of(reference.plain("dev")) == "on") settings.playtests = true;
    settings.difficulty =
        core::named<Difficulty>(text_of(reference.plain("diff"))).value_or(settings.difficulty);
    if (!reference.plain("ch").is_string()) return;
    settings.challenges = {};
    if (const auto challenge = core::named<Challenge>(text_of(reference.plain("ch"))))
        settings.challenges[*challenge] = true;
}

firelight::Profile profile_from(const Reference& reference) {
    firelight::Profile profile{.tally = tally_from(reference.data("stats-v1")),
                               .unlocks = unlocks_from(reference.data("achievements-v1")),
                               .last_night = 1};  // With 0 it would be read as a profile of format 1.
    const Json records = reference.data("challenge-records");
    for (const Difficulty difficulty : core::every<Difficulty>()) {
        const std::string_view name = core::name_of(difficulty);
        profile.boards[difficulty] = board_from(reference.data(
            difficulty == Difficulty::Normal ? "scores-v2" : fmt::format("scores-v2-{}", name)));
        for (const Challenge challenge : core::every<Challenge>()) {
            const Json& record = member(records, fmt::format("{}:{}", name, core::name_of(challenge)));
            if (const auto finish = finish_from(record, difficulty, challenge))
                profile.finishes.push_back(*finish);
        }
    }
    return profile;
}

bool is_reference(const Json& storage) {
    if (!storage.is_object()) return false;
    for (auto entry = storage.begin(); entry != storage.end(); ++entry) {
        if (entry.key().starts_with(kPrefix)) return true;
    }
    return false;
}

}  // namespace

core::Result<Progress> read_reference(std::string_view text, const Progress& here) {
    const core::Result<Json> storage = storage_in(text);
    if (!storage) return storage.error();
    if (!is_reference(*storage)) return core::Error{"it is not progress from these games"};
    const Reference reference(*storage);

    Progress progress{.device = kReferenceDevice};
    for (const keys::SiteSetting& setting : keys::kSiteSettings) {
        if (const auto held = here.texts.find(setting.key); held != here.texts.end())
            progress.texts.insert(*held);
    }
    firelight::Profile profile = profile_from(reference);
    if (const auto held = here.texts.find(keys::kFirelightProfile); held != here.texts.end()) {
        if (const auto own = firelight::read_profile(held->second)) profile.settings = own->settings;
    }
    take_settings(profile.settings, reference);
    if (const std::string_view music = text_of(reference.plain("music")); music == "on" || music == "off") {
        profile.settings.music = music == "on";
        progress.texts[std::string(keys::kMusic)] = music;
    }
    progress.texts[std::string(keys::kFirelightProfile)] = firelight::write_profile(std::move(profile));
    return progress;
}

}  // namespace clerk
