#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "candles/gamenet/worker/dreamer.hpp"
#include "candles/screens/dreams.hpp"
#include "candles/trials/exam/exam.hpp"

namespace candles {

/// The developer's page: one house's exam, and a sitting of it through the worker.
class Lab {
  public:
    Lab(std::string house_key, bool raw);

    /// Goes on from where it stopped, or starts again once it has finished. The dreamer must be ready.
    void sit(gamenet::Dreamer& dreamer);
    /// Takes the worker's answer, if it has come, and asks for the next.
    void attend(gamenet::Dreamer& dreamer);
    /// Leaves the worker to others. The run in hand is dropped.
    void stop() { run_.reset(); }
    [[nodiscard]] bool sitting() const { return run_ != nullptr; }

    /// "drills", "failed", or a category of the exam.
    void open_shelf(std::string_view name) { shelf_ = name; }
    /// The key that it failed on, or else the first.
    [[nodiscard]] std::uint64_t key_for(std::string_view moment) const;

    [[nodiscard]] const std::string& house_key() const { return house_key_; }
    [[nodiscard]] screens::Lab shown() const;

  private:
    /// G-EXAM-4: of the first run that failed, or of the last.
    struct Mark {
        trials::exam::Verdict verdict;
        int key = 0;
    };

    void begin_run(gamenet::Dreamer& dreamer);

    std::string house_key_;
    bool raw_;
    Atlas atlas_;
    trials::exam::Paper paper_;
    std::vector<Mark> marks_;  ///< Of the paper's first so many.
    int key_ = 1;
    std::unique_ptr<trials::exam::Run> run_;
    std::string shelf_{screens::kDrillShelf};
};

}  // namespace candles
