#include "candles/gamenet/worker/browser/page_dreamer.hpp"

#include <emscripten/em_macros.h>

#include <array>
#include <cstddef>

namespace candles::gamenet {

// page_dreamer.js forwards these to web/candles/gamenet/calls.ts.
extern "C" {
void dreamer_load(const char* model, std::size_t size);
void dreamer_cancel();
/// Writes the three numbers of a `Loading` and as much of the cause as fits, and answers with that length.
std::size_t dreamer_loading(int* numbers, char* cause, std::size_t room);
void dreamer_begin(const Beginning* beginning, std::size_t size);
void dreamer_step(const Turn* turn, std::size_t size);
/// Answers with the step's milliseconds, or less than 0 if it has not come.
double dreamer_take(Dreamt* dreamt, std::size_t size);
}

namespace {

class PageDreamer final : public Dreamer {
  public:
    void load(std::string_view model) override { dreamer_load(model.data(), model.size()); }
    void cancel() override { dreamer_cancel(); }

    [[nodiscard]] Loading loading() const override {
        std::array<int, 3> numbers{};
        std::array<char, 1024> cause{};
        const std::size_t length = dreamer_loading(numbers.data(), cause.data(), cause.size());
        const auto [phase, bytes, total_bytes] = numbers;
        const std::string words(cause.data(), length);
        return {static_cast<Loading::Phase>(phase), bytes, total_bytes, words};
    }

    void begin(const Beginning& beginning) override { dreamer_begin(&beginning, sizeof beginning); }
    void step(const Turn& turn) override { dreamer_step(&turn, sizeof turn); }

    [[nodiscard]] std::optional<Dreamt> take() override {
        Dreamt dreamt;
        const double milliseconds = dreamer_take(&dreamt, sizeof dreamt);
        if (milliseconds < 0) return std::nullopt;
        dreamt.milliseconds = milliseconds;
        return dreamt;
    }
};

}  // namespace

Dreamer& page_dreamer() {
    static PageDreamer dreamer;
    return dreamer;
}

extern "C" EMSCRIPTEN_KEEPALIVE void dreamer_news() {
    if (page_dreamer().on_news) page_dreamer().on_news();
}

}  // namespace candles::gamenet
