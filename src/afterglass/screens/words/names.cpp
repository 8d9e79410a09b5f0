#include "afterglass/screens/words/names.hpp"

#include <array>
#include <cmath>
#include <cstdint>

#include "core/names.hpp"
#include "engine/ui/phrase.hpp"

namespace afterglass::screens {
namespace {

// Women and men by turns. The first ten found the keep, and raiders follow the ninety-sixth.
// clang-format off
constexpr std::array<std::string_view, kKeepNames + kRaiderNames> kPeoplesNames{
    "Hedra",  "Joren",  "Ulmeth", "Brask",  "Pell",   "Eskel",  "Ketta",  "Odrun",  "Maren",  "Tavish",
    "Aila",   "Anund",  "Berrit", "Bodvar", "Dagny",  "Corm",   "Edda",   "Davin",  "Elsin",  "Dunn",
    "Fenna",  "Eddric", "Frith",  "Errol",  "Gerda",  "Falk",   "Gunnel", "Finnar", "Halla",  "Garrow",
    "Hesper", "Gellir", "Idony",  "Hamm",   "Ilsa",   "Harl",   "Inge",   "Hovik",  "Isken",  "Ivo",
    "Jessa",  "Jarl",   "Jorun",  "Kell",   "Kaisa",  "Kolben", "Lind",   "Leif",   "Lisken", "Lorn",
    "Lovis",  "Mattis", "Maud",   "Mekkel", "Merrin", "Nils",   "Minna",  "Norr",   "Neve",   "Olm",
    "Norna",  "Orrin",  "Oda",    "Osk",    "Orla",   "Pader",  "Ragna",  "Rasmun", "Rinn",   "Rolle",
    "Runa",   "Sefton", "Saga",   "Sivert", "Selk",   "Sten",   "Signe",  "Teodar", "Sunne",  "Tolle",
    "Tekla",  "Torvel", "Tirril", "Ulven",  "Tove",   "Varr",   "Una",    "Vidrik", "Vesna",  "Wend",
    "Wrenna", "Wystan", "Ylva",   "Yorl",   "Ysolt",  "Yngve",

    "Aska",   "Brogg",  "Brakka", "Carn",   "Crake",  "Dregg",  "Drusk",  "Ferk",   "Etcha",  "Gant",
    "Flint",  "Gorse",  "Gritta", "Grym",   "Hagg",   "Hask",   "Harrow", "Hrolk",  "Irka",   "Jagg",
    "Jutta",  "Karsk",  "Kesh",   "Knapp",  "Kroya",  "Krull",  "Lash",   "Lurk",   "Marl",   "Mord",
    "Murka",  "Nagg",   "Nettle", "Okker",  "Orsk",   "Pike",   "Quill",  "Rask",   "Rakka",  "Rook",
    "Rime",   "Scaur",  "Shrike", "Skarn",  "Skua",   "Snorr",  "Sleet",  "Stoat",  "Sloe",   "Tarn",
    "Tansy",  "Thrall", "Teasel", "Tusk",   "Urda",   "Ulk",    "Vetch",  "Vrang",  "Vixa",   "Warg",
    "Whin",   "Wrack",  "Yarrow", "Zarn",
};
// clang-format on
static_assert(!kPeoplesNames.back().empty());

/// One title for each value of the enum, in its order.
template <class Enum, std::size_t kSize>
std::string_view title_among(Enum value, const char* const (&titles)[kSize]) {
    static_assert(kSize == core::kCountOf<Enum>);
    // A log that was loaded from a file may hold any number as a kind.
    return titles[static_cast<std::size_t>(value) % kSize];
}

std::string portrait_name(std::string_view sort, const Life& life, std::string_view last) {
    return engine::ui::fill(
        "{sort}-{name}-{age}-{last}",
        {{"sort", sort}, {"name", life.name}, {"age", core::name_of(life.age)}, {"last", last}});
}

}  // namespace

std::string_view spelled(int name) {
    return kPeoplesNames[static_cast<std::size_t>(name) % kPeoplesNames.size()];
}

std::string_view title_of(RoomKind kind) {
    return title_among(kind, {"Hearth", "Chapel", "Glazier", "Chandlery", "Infirmary", "Barracks", "Forge",
                              "Quarters", "Granary", "Cellar", "Crypt", "Bare hall"});
}

std::string_view twin_of(RoomKind kind) {
    return title_among(kind,
                       {"Cold Hearth", "Choir", "Silvering", "Wick Room", "Threshold", "Watch", "Cold Forge",
                        "Dreamwell", "Empty Granary", "Empty Cellar", "Waking Room", "Empty Hall"});
}

std::string_view title_of(Job job) {
    return title_among(
        job, {"Cook", "Priest", "Glazier", "Chandler", "Healer", "Guard", "Smith", "Mason", "No job"});
}

std::string_view workplace_of(Job job) { return has_room(job) ? title_of(room_for(job)) : "Yard"; }

std::string_view title_of(Age age) { return title_among(age, {"Young", "Adult", "Old"}); }

std::string_view title_of(Trait trait) {
    return title_among(
        trait, {"Brave", "Coward", "Devout", "Diligent", "Gentle", "Greedy", "Stubborn", "Cheerful", ""});
}

std::string_view title_of(DeadTrait trait) {
    return title_among(trait, {"Reckless", "Lurker", "Bitter", "Tireless", "Keening", "Hoarding", "Anchored",
                               "Wistful", ""});
}

std::string_view title_of(ShadeKind kind) {
    return title_among(kind, {"Loyal", "Serene", "Pale", "Stranger", "Restless", "Wraith"});
}

std::string_view title_of(MirrorKind kind) {
    return title_among(kind, {"Hand mirror", "Pier glass", "Great glass"});
}

std::string_view title_of(UnlitKind kind) {
    return title_among(kind, {"Creeper", "Wraith", "Weeper", "Maw", "The Hollow"});
}

std::string_view title_of(Season season) {
    return title_among(season, {"Spring", "Summer", "Autumn", "Winter"});
}

std::string_view title_of(Phase phase) {
    return title_among(phase, {"Day", "Dusk", "Dusk", "Night", "Dawn", "Season's end", "Fallen"});
}

std::string_view title_of(Death death) {
    return title_among(
        death, {"Fell at the gate", "Killed in the breach", "Burned", "Died of age", "Died of sickness",
                "Starved", "Died raiding", "Taken by the Hollow", "Died long ago"});
}

std::string_view title_of(Ending ending) {
    return title_among(ending, {"Remains", "Buried", "Covered", "Released", "Freed", "Faded", "Drained",
                                "Banished", "Confiscated", "Taken"});
}

std::string_view title_of(Choice choice) {
    return title_among(choice, {"Keep", "Cover", "Release", "Leave", "Bind", "Banish"});
}

std::string_view title_of(Help help) { return title_among(help, {"No help", "Whisper", "Step through"}); }

std::string_view title_of(Verdict verdict) {
    return title_among(verdict, {"None", "Blessed", "Warned", "Censured"});
}

std::string_view title_of(HollowOutcome outcome) {
    return title_among(outcome, {"Not met", "Crossed", "Driven back", "Withdrew"});
}

std::string_view kin_of(const Life& life) {
    return is_woman(life.name)
               ? title_among(life.bond, {"", "sister", "friend", "wife", "daughter", "mother"})
               : title_among(life.bond, {"", "brother", "friend", "husband", "son", "father"});
}

std::string bond_of(const Life& life, std::string_view partner) {
    if (life.bond == Bond::None) return {};
    return engine::ui::fill("{kin} of {partner}", {{"kin", kin_of(life)}, {"partner", partner}});
}

std::string about(int name, std::string_view phrase) {
    const bool woman = is_woman(name);
    return engine::ui::fill(phrase, {{"name", spelled(name)},
                                     {"he", woman ? "she" : "he"},
                                     {"He", woman ? "She" : "He"},
                                     {"him", woman ? "her" : "him"},
                                     {"his", woman ? "her" : "his"},
                                     {"His", woman ? "Her" : "His"}});
}

std::string_view side_of(int side) { return side == 0 ? "left" : "right"; }

std::string lowered(std::string_view title) {
    std::string words(title);
    if (!words.empty() && words[0] >= 'A' && words[0] <= 'Z')
        words[0] = static_cast<char>(words[0] - 'A' + 'a');
    return words;
}

std::string capitalised(std::string_view words) {
    std::string title(words);
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z')
        title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return title;
}

std::string figure(double amount, int decimals) {
    std::int64_t unit = 1;
    for (int place = 0; place < decimals; ++place) unit *= 10;
    const std::int64_t parts = std::llround(std::fabs(amount) * static_cast<double>(unit));
    std::string words = (amount < 0 && parts > 0 ? "-" : "") + std::to_string(parts / unit);
    if (parts % unit == 0) return words;
    words += '.' + std::to_string(unit + (parts % unit)).substr(1);
    words.erase(words.find_last_not_of('0') + 1);
    return words;
}

std::string face_picture(const Life& life) { return portrait_name("face", life, core::name_of(life.job)); }

std::string body_picture(const Life& life) { return portrait_name("body", life, core::name_of(life.job)); }

std::string shade_picture(const Life& life, ShadeKind kind, double memory) {
    constexpr double kFadedBelow = 40;
    return portrait_name("shade", life, core::name_of(kind)) + (memory < kFadedBelow ? "-faded" : "");
}

}  // namespace afterglass::screens
