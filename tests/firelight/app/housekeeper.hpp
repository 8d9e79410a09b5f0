#pragma once

#include <map>
#include <optional>
#include <vector>

#include "firelight/app/player.hpp"

// One plain strategy for every night. It knows the room only by its notes, so that two ways of taking them
// can be compared, and it works the game by keys and by buttons' names.
namespace firelight {

struct Notes {
    int minutes = 0;  ///< Since 10 pm.
    bool red_moon = false;
    int fire = 0;
    double hunger = 0;
    double cold = 0;

    int pile = 0, shed_logs = 0, cooked = 0, raw = 0, blood = 0, salt = 0, boards = 0, traps = 0;
    bool lantern = false, shed = false, beam = false, plank = false, slot = false, door_salt = false;

    bool hunter = false;
    bool woman = false;
    bool hatch = false;
    bool leaning = false;
    int goblins = 0;

    // Of the open dialogue.
    bool womans_voice = false;
    bool walked = false;
    std::optional<int> feet;
    bool true_face = false;
    bool red_eyes = false;
    bool last_plea = false;
};

class Housekeeper {
  public:
    Housekeeper(const Player& player, int night) : player_(player), night_(night), met_her_(night > 1) {}

    /// Does one thing at most, and answers with its button's name.
    std::string_view act(const engine::ui::Node& tree, const Notes& notes) {
        buttons_ = Buttons(tree);
        done_ = {};
        ++turn_;
        if (engine::ui::find(tree, "dialogue") != nullptr) {
            answer(notes);
        } else if (buttons_.named("Run back") != nullptr) {
            press("Run back",
                  notes.hunter || notes.cold >= 85 || notes.woman || (notes.hatch && !notes.beam));
        } else {
            stay_alive(notes);
            keep_house(notes);
            go_out(notes);
        }
        return done_;
    }

  private:
    static constexpr int kThreeOClock = 300, kLastTrip = 390;
    static constexpr int kTurnsBetweenTries = 8;

    /// Those of a screen that are not greyed.
    class Buttons {
      public:
        Buttons() = default;
        explicit Buttons(const engine::ui::Node& tree) { gather(tree); }

        [[nodiscard]] const engine::ui::Traits* named(std::string_view name) const {
            for (const Button& button : all_) {
                if (button.name[0] == name[0] && button.name.starts_with(name)) return button.traits;
            }
            return nullptr;
        }

      private:
        struct Button {
            std::string_view name;
            const engine::ui::Traits* traits;
        };

        void gather(const engine::ui::Node& node) {
            const engine::ui::Traits& traits = node.traits;
            if (traits.kind == engine::ui::Kind::Button && traits.refusal.empty()) {
                const std::string& name = traits.label.empty() ? traits.text : traits.label;
                if (!name.empty()) all_.push_back({name, &traits});
            }
            for (const engine::ui::Node& child : node.children) gather(child);
        }

        std::vector<Button> all_;
    };

    void press(std::string_view name, bool wanted = true) {
        const engine::ui::Traits* found = wanted && done_.empty() ? buttons_.named(name) : nullptr;
        if (found == nullptr) return;
        player_.app->press(found->id);
        done_ = name;
    }

    /// Opens the build list, and turns its tabs until the card is there. It is not looked for again
    /// until the notes have had time to catch up.
    void build(std::string_view name, bool wanted) {
        if (!wanted || !done_.empty() || buttons_.named("Get wood") == nullptr) return;
        int& next_look = next_looks_[name];
        if (turn_ < next_look) return;
        next_look = turn_ + kTurnsBetweenTries;
        player_.key("b");
        for (const std::string_view turn : {"left", "left", "left", "right", "right", "right", "escape"}) {
            const engine::ui::Node list = player_.app->ui();
            if (const engine::ui::Traits* card = Buttons(list).named(name)) {
                player_.key(card->key);
                done_ = name;
                return;
            }
            player_.key(turn);
        }
    }

    bool trusts_caller(const Notes& notes) {
        if (notes.womans_voice) return !met_her_;
        if (notes.red_moon) return notes.true_face;
        return notes.feet ? notes.feet == 2 : notes.walked && night_ == 1 && notes.minutes < kThreeOClock;
    }

    void answer(const Notes& notes) {
        const bool may_answer = !notes.red_moon || notes.minutes < kThreeOClock;
        press("Look through the slot", may_answer && !notes.womans_voice);
        press("Open the door", may_answer && trusts_caller(notes));
        press("Keep it shut");
        press("Nod");
        met_her_ = met_her_ || done_ == "Nod" || notes.red_eyes;
        press("Give cooked meat", !notes.red_eyes && (notes.last_plea || notes.cooked > 2));
        press("Send her away", notes.red_eyes || notes.last_plea);
        press("Not now");
        press("Drag her out");
        press("An armful", notes.cooked > 2 && notes.pile < 10);
        press("His supper", notes.cooked < 2 && notes.pile >= 14);
        press("Grate");
        press("See him out");
    }

    void stay_alive(const Notes& notes) {
        const bool swarm = notes.red_moon && notes.minutes >= kLastTrip + 20;
        press("Slam it");
        press("Burn her");
        press("Swat it", !swarm);
        press("Douse it");
        build("Boards", notes.boards == 0 && notes.pile >= (notes.woman ? 8 : 11) &&
                            (night_ > 1 || notes.minutes >= 120));
        press("Light");
        press("Stoke", notes.fire <= 2 || notes.leaning || (notes.fire == 3 && notes.cold >= 30));
        press("Throw salt in", !swarm);
    }

    void keep_house(const Notes& notes) {
        const bool shuts_up = notes.red_moon && notes.minutes >= kLastTrip;
        press("Cook");
        press("Eat", notes.hunger >= (notes.cooked > 0 ? 45 : 90));
        build("Hatch beam", night_ > 1 && !notes.beam && notes.pile >= (shuts_up ? 4 : 12));
        build("Plank cabinet", shuts_up && notes.shed && !notes.plank && notes.pile >= 3);
        build("Trap", notes.traps < 3 && !shuts_up && notes.pile >= (notes.minutes < 60 ? 7 : 12));
        build("Salt the door", night_ > 3 && !notes.door_salt && notes.salt >= 2);
        build("Lantern", !notes.lantern && notes.blood >= 4 && notes.pile >= 16);
        build("Door slot", notes.red_moon && !notes.slot && notes.pile >= 20 && notes.minutes < kThreeOClock);
    }

    void go_out(const Notes& notes) {
        const bool safe = !notes.hunter && !notes.woman && !notes.hatch && notes.cold < 30 &&
                          (notes.fire >= 3 || notes.pile == 0) && (notes.goblins < 2 || notes.door_salt) &&
                          !(notes.red_moon && notes.minutes >= kLastTrip);
        const int room = notes.shed ? 60 - notes.shed_logs : 19;
        press("Get wood", safe && notes.pile < room);
        // With no meat, the traps must be checked, and a log must go to make room for the next load.
        press("Stoke", safe && notes.cooked + notes.raw == 0);
    }

    const Player& player_;
    int night_;
    bool met_her_;
    Buttons buttons_;
    std::string_view done_;
    int turn_ = 0;
    std::map<std::string_view, int> next_looks_;
};

}  // namespace firelight
