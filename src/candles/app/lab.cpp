#include "candles/app/lab.hpp"

#include "candles/records/config.hpp"
#include "candles/trials/drills/rehearsal.hpp"
#include "core/names.hpp"

namespace candles {

namespace exam = trials::exam;

Lab::Lab(std::string house_key, bool raw)
    : house_key_(std::move(house_key)),
      raw_(raw),
      atlas_(house_of(house_key_)),
      paper_(exam::set_paper(atlas_)) {}

void Lab::sit(gamenet::Dreamer& dreamer) {
    if (marks_.size() == paper_.moments.size()) marks_.clear();
    shelf_ = screens::kFailedShelf;
    begin_run(dreamer);
}

void Lab::begin_run(gamenet::Dreamer& dreamer) {
    if (marks_.size() == paper_.moments.size()) return stop();
    run_ = std::make_unique<exam::Run>(paper_.moments[marks_.size()], atlas_, key_);
    dreamer.begin({.house = atlas_.house(), .state = run_->opening(), .mind = run_->mind(), .raw = raw_});
    dreamer.step({run_->kid(), run_->giant()});
}

void Lab::attend(gamenet::Dreamer& dreamer) {
    const std::optional<gamenet::Dreamt> dreamt = run_ ? dreamer.take() : std::nullopt;
    if (!dreamt) return;
    run_->observe(dreamt->state, {dreamt->events.begin(), dreamt->events.end()});
    if (!run_->done()) return dreamer.step({run_->kid(), run_->giant()});

    exam::Verdict verdict = run_->verdict();
    if (verdict.passed && key_ < exam::kExamKeys) {
        ++key_;
    } else {
        marks_.push_back({std::move(verdict), std::exchange(key_, 1)});
    }
    begin_run(dreamer);
}

std::uint64_t Lab::key_for(std::string_view moment) const {
    for (std::size_t i = 0; i < marks_.size(); ++i) {
        if (paper_.moments[i].id == moment && !marks_[i].verdict.passed) return marks_[i].key;
    }
    return 1;
}

screens::Lab Lab::shown() const {
    screens::Lab lab{.raw = raw_, .sitting = sitting(), .shelf = shelf_};
    for (const exam::Category category : core::every<exam::Category>())
        lab.categories.push_back({.name = core::name_of(category)});

    for (std::size_t i = 0; i < paper_.moments.size(); ++i) {
        const exam::Moment& moment = paper_.moments[i];
        const exam::Verdict* verdict = i < marks_.size() ? &marks_[i].verdict : nullptr;
        const bool failed = verdict != nullptr && !verdict->passed;
        screens::Shelf& category = lab.categories.at(static_cast<std::size_t>(moment.category));
        for (screens::Shelf* shelf : {&category, &lab.all}) {
            ++shelf->moments;
            shelf->marked += verdict != nullptr ? 1 : 0;
            shelf->failed += failed ? 1 : 0;
        }
        if (shelf_ == category.name || (failed && shelf_ == screens::kFailedShelf)) {
            lab.entries.push_back({.name = moment.id,
                                   .sentence = verdict != nullptr ? verdict->sentence : std::string_view(),
                                   .failed = failed});
        }
    }
    if (shelf_ != screens::kDrillShelf) return lab;
    for (const trials::Drill drill : core::every<trials::Drill>())
        lab.entries.push_back({.name = core::name_of(drill), .sentence = description_of(drill)});
    return lab;
}

}  // namespace candles
