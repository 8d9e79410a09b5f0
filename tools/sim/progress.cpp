#include "progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

namespace sim {
namespace {

constexpr double kSecondsBetweenBars = 0.1;
constexpr double kSecondsBetweenLines = 60;

std::string duration_text(double seconds) {
    const auto whole = static_cast<std::int64_t>(seconds) + 1;
    if (whole < 60) return fmt::format("{} s", whole);
    if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
    return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

/// A line that wrapped could not be drawn over.
std::size_t longest_line() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 ? size.ws_col - 1U : 79U;
}

void write_status(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

Progress::Progress(std::int64_t total, std::string unit)
    : total_(std::max<std::int64_t>(total, 1)),
      unit_(std::move(unit)),
      on_terminal_(isatty(STDERR_FILENO) != 0),
      due_(on_terminal_ ? kSecondsBetweenBars : kSecondsBetweenLines) {}

Progress::~Progress() {
    if (drawn_) write_status("\r\x1b[K");
}

void Progress::advance(std::int64_t steps) {
    const std::int64_t done = done_ += steps;
    const double seconds = watch_.seconds();
    if (seconds < due_ || done == 0) return;
    const std::unique_lock lock(showing_, std::try_to_lock);
    if (!lock || seconds < due_) return;
    due_ = seconds + (on_terminal_ ? kSecondsBetweenBars : kSecondsBetweenLines);
    show(std::min(done, total_), seconds);
}

void Progress::label(std::string words) {
    const std::lock_guard lock(showing_);
    label_ = std::move(words);
}

void Progress::show(std::int64_t done, double seconds) {
    constexpr std::int64_t kWidth = 20;
    const double rate = static_cast<double>(done) / seconds;
    const std::string figures = fmt::format(
        "{} of {} {}, {:.{}f}/s, {} left{}{}", done, total_, unit_, rate, rate < 10 ? 2 : 0,
        duration_text(static_cast<double>(total_ - done) / rate), label_.empty() ? "" : ", ", label_);
    if (!on_terminal_) return write_status(figures + '\n');
    const std::string bar(static_cast<std::size_t>(kWidth * done / total_), '#');
    write_status('\r' + fmt::format("[{:<{}}] {}", bar, kWidth, figures).substr(0, longest_line()) +
                 "\x1b[K");
    drawn_ = true;
}

}  // namespace sim
