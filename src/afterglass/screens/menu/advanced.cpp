#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "afterglass/rules/harrowing.hpp"
#include "afterglass/screens/ledger/ledger.hpp"
#include "afterglass/screens/menu/menu.hpp"
#include "afterglass/screens/words/menu.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/tunables.hpp"

// A-SET-2. The page is made from the tuning's field list, so it cannot leave a figure out.
namespace afterglass::screens {
namespace {

constexpr int kTunableDecimals = 6;
constexpr int kMostTyped = 12;
/// `desk.chosen` holds the open group of figures, or `kNone` for the list of them.
constexpr std::string_view kOpenGroup = "tunables";
constexpr std::string_view kOpenSubject = "tunables-of";

struct Listed : Tunable {
    TunableName name{};
    double usual = 0;

    [[nodiscard]] bool changed() const { return value != usual; }
    [[nodiscard]] std::string id(std::string_view verb) const {
        std::string words = std::string(verb) + '-' + path;
        std::erase(words, ']');
        std::ranges::replace_if(
            words, [](char letter) { return letter == '.' || letter == '_' || letter == '['; }, '-');
        return words;
    }
};

std::vector<Listed> list_tunables(const Tuning& tuning) {
    const std::vector<Tunable> usual = tunables_of({});
    std::vector<Listed> all;
    for (const Tunable& tunable : tunables_of(tuning)) {
        all.push_back({tunable, name_of_tunable(tunable.path), usual[all.size()].value});
    }
    return all;
}

/// Not a number, unless all of the text is one. A comma may stand for the point.
double typed_number(std::string text) {
    std::erase(text, ' ');
    std::ranges::replace(text, ',', '.');
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    return text.empty() || end != text.c_str() + text.size() ? NAN : number;
}

std::string objection_in_words(Objection objection, core::Range range) {
    return ui::fill(menu_words::kObjections[objection], {{"least", figure(range.least, kTunableDecimals)},
                                                         {"most", figure(range.most, kTunableDecimals)}});
}

/// A refusal stays beside its figure, with what was typed, until that is mended.
void settle_tunable(Desk& desk, Steward& steward, const Tunable& tunable, Objection objection) {
    Jottings& jottings = desk.jottings;
    if (objection == Objection::None) return jottings.tunable.clear();
    if (jottings.tunable != tunable.path) jottings.typed = figure(tunable.value, kTunableDecimals);
    jottings.tunable = tunable.path;
    jottings.objection = objection_in_words(objection, tunable.range);
    steward.refused();
}

ui::Node tunable_switch(Draft& draft, const Listed& listed, std::string_view lock) {
    const auto flip = [path = listed.path, on = listed.value == 0, back = listed.changed()](
                          Desk& desk, Steward& steward) {
        const Objection objection =
            back ? steward.unset_tunable(path) : steward.set_tunable({path, on ? 1.0 : 0.0});
        if (objection != Objection::None) refuse(desk, steward, objection_in_words(objection, {0, 1}));
    };
    return toggle(draft, listed.id("switch"), listed.name.label, listed.value != 0, flip).disabled(lock);
}

ui::Node harrowing_switch(Draft& draft, std::string_view lock) {
    const bool on = is_harrowed(draft.now.tuning);
    const auto flip = [on](Desk&, Steward& steward) {
        for (const Setting& setting : harrowing()) {
            if (on) {
                steward.unset_tunable(setting.path);
            } else {
                steward.set_tunable(setting);
            }
        }
    };
    return toggle(draft, "switch-harrowing", menu_words::kHarrowing, on, flip).disabled(lock);
}

ui::Node tunable_row(Draft& draft, const Listed& listed, bool locked) {
    using namespace menu_words;
    const Jottings& jottings = draft.desk.jottings;
    const Tunable& tunable = listed;
    const std::string held = figure(listed.value, kTunableDecimals);
    if (locked) return row(draft, listed.name.label, held);

    const bool editing = jottings.tunable == listed.path;
    const Deed set = [tunable](Desk& desk, Steward& steward) {
        if (desk.jottings.tunable != tunable.path) return;
        settle_tunable(desk, steward, tunable,
                       steward.set_tunable({tunable.path, typed_number(desk.jottings.typed)}));
    };
    const auto edit = [path = listed.path](Desk& desk, Steward&, std::string_view text) {
        desk.jottings.tunable = path;
        desk.jottings.typed = text;
        desk.jottings.objection.clear();
    };
    const auto reset = [tunable](Desk& desk, Steward& steward) {
        settle_tunable(desk, steward, tunable, steward.unset_tunable(tunable.path));
    };
    const std::string id = listed.id("figure");
    ui::Node box =
        draft.editable(ui::input(id, listed.name.label, editing ? jottings.typed : held, kMostTyped), edit);
    draft.button(id, {}, set);  // Enter in an input is a press of its id.

    ui::Node node = ui::panel(listed.id("tunable")).css("tunable").css("changed", listed.changed());
    node.add({ui::text(listed.name.label), std::move(box)});
    if (editing && !jottings.objection.empty())
        node.add(ui::live("objection", jottings.objection).css("bad"));
    if (editing) {
        node.add(draft.button(listed.id("set"), kSet, set).css("primary"));
    } else if (listed.changed()) {
        node.add(draft.button(listed.id("reset"),
                              ui::fill(kResetTo, {{"n", figure(listed.usual, kTunableDecimals)}}), reset));
    }
    return node;
}

Deed opening_group(int group) {
    return [group](Desk& desk, Steward&) {
        desk.choose(kOpenGroup, group);
        desk.choose(kOpenSubject, 0);
        desk.jottings.tunable.clear();
    };
}

void write_tunable_group(Draft& draft, std::vector<Listed> all, int group, bool locked, Leaf& leaf) {
    std::erase_if(all, [group](const Listed& listed) { return listed.flag || listed.name.group != group; });
    ui::Node subjects = ui::panel().css("buttons");
    ui::Node rows = ui::panel("tunables").css("section");
    const int open = draft.desk.chosen(kOpenSubject);
    int subject = -1;
    for (const Listed& listed : all) {
        if (subject < 0 || listed.name.subject != (&listed - 1)->name.subject) {
            const auto choose = [index = ++subject](Desk& desk, Steward&) {
                desk.choose(kOpenSubject, index);
            };
            subjects.add(draft.button("subject-" + std::to_string(subject), listed.name.subject, choose)
                             .pressed(subject == open));
        }
        if (subject == open) rows.add(tunable_row(draft, listed, locked));
    }
    leaf.title = tunable_groups()[group].title;
    leaf.page = static_cast<int>(MenuPage::Count) + group;
    if (subject > 0) leaf.body.push_back(std::move(subjects));
    leaf.body.push_back(std::move(rows));
    leaf.foot.push_back(draft.button("menu-back", menu_words::kBack, opening_group(kNone)));
}

ui::Node reset_all_button(Draft& draft, const std::vector<Listed>& all) {
    using namespace menu_words;
    std::vector<std::string> paths;
    for (const Listed& listed : all) {
        if (listed.changed()) paths.push_back(listed.path);
    }
    const auto reset = [paths](Desk& desk, Steward& steward) {
        // One end of a span may not go back until the other has.
        std::vector<std::string> again;
        for (const std::string& path : paths) {
            if (steward.unset_tunable(path) != Objection::None) again.push_back(path);
        }
        for (const std::string& path : again) {
            const Objection objection = steward.unset_tunable(path);
            if (objection != Objection::None) refuse(desk, steward, objection_in_words(objection, {}));
        }
    };
    return draft
        .ask("reset-all", kResetAll,
             {std::string(kResetAllTitle), std::string(kResetAllText), std::string(kResetAll), reset})
        .disabled(paths.empty() ? kNothingChanged : "");
}

ui::Node list_of_groups(Draft& draft, const std::vector<Listed>& all) {
    ui::Node groups = section("figures", menu_words::kFigures);
    for (int group = 0; group < std::ssize(tunable_groups()); ++group) {
        const auto changed = std::ranges::count_if(all, [group](const Listed& listed) {
            return !listed.flag && listed.name.group == group && listed.changed();
        });
        const auto [key, title] = tunable_groups()[group];
        ui::Node button =
            draft.button("group-" + std::string(key.empty() ? "main" : key), title, opening_group(group));
        if (changed > 0)
            button.add(ui::span(ui::count(menu_words::kChanged, static_cast<int>(changed))).css("good"));
        groups.add(button.css("onward"));
    }
    return groups;
}

}  // namespace

void write_advanced(Draft& draft, Leaf& leaf) {
    using namespace menu_words;
    const bool locked = !history_in(draft.now).daily.empty();
    const std::string_view lock = locked ? kObjections[Objection::Locked] : "";
    if (locked) leaf.body.push_back(ui::text(lock).id("locked").css("notice"));

    const std::vector<Listed> all = list_tunables(draft.now.tuning);
    const int group = draft.desk.chosen(kOpenGroup, kNone);
    if (group != kNone) return write_tunable_group(draft, all, group, locked, leaf);

    leaf.title = kAdvanced;
    if (!locked) leaf.body.push_back(ui::text(kAdvancedAside).css("aside"));
    ui::Node switches = section("switches", kSwitches);
    switches.add({harrowing_switch(draft, lock), ui::text(kHarrowingAside).css("aside")});
    for (const Listed& listed : all) {
        if (listed.flag)
            switches.add({tunable_switch(draft, listed, lock), ui::text(listed.name.aside).css("aside")});
    }
    leaf.body.push_back(std::move(switches));
    leaf.body.push_back(list_of_groups(draft, all));
    leaf.foot.push_back(ui::panel().css("buttons").add(
        {draft.button("menu-back", kBack, opening(MenuPage::Settings)), reset_all_button(draft, all)}));
}

}  // namespace afterglass::screens
