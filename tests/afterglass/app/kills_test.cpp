#include "kills.hpp"

#include "afterglass/app/visit.hpp"

namespace afterglass {
namespace {

/// Does nothing for a keep but go on to its next phase, until it falls. A fallen keep is its own record.
struct Doomed : Visit {
    int fallen = 0;

    Doomed() { begin(); }

    void begin() const {
        call("start", R"({"seed":)" + std::to_string(fallen + 1) + "}");
        call("tune", R"({"day_secs": 20, "cracks_max": 1})");
        app->suspend();
    }

    [[nodiscard]] kills::Standing standing() const {
        const nlohmann::json now = ask("state");
        const int earlier = std::stoi(now["seed"].get<std::string>()) - 1;
        return {now["hash"].get<std::string>(), earlier + (now["phase"] == "over" ? 1 : 0)};
    }

    void play(core::Random& random) {
        static const std::map<std::string, std::string> kOnward{
            {"crypt", "cross"}, {"place", "beginNight"}, {"dawn", "beginDay"}, {"end", "nextSeason"}};
        const nlohmann::json now = ask("state");
        if (now["screen"] == "title") {
            // A keep in which no time has passed is begun, not continued.
            press({has("intro-continue") ? "intro-continue" : "intro-unguided"});
        } else if (now["phase"] == "over") {
            if (!random.chance(0.1)) return;
            ++fallen;
            begin();
        } else if (const auto verb = kOnward.find(now["phase"]); verb != kOnward.end()) {
            call("send", '"' + verb->second + '"');
        } else if (now["paused"] == true) {
            app->key("space");
        }
    }
};

TEST_CASE("A-SAVE-1: reloads at random, with writes failing, lose seconds and no fallen keep") {
    kills::check<Doomed>(40, 5);
}

TEST_CASE("A-SAVE-1: so do thousands", "[.][long]") { kills::check<Doomed>(3000, 5); }

}  // namespace
}  // namespace afterglass
