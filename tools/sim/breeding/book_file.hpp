#pragma once

#include <functional>

#include "firelight/bots/champions.hpp"
#include "flags.hpp"

// The record book as a file: src/firelight/bots/champions.inc, or another like it.
namespace sim {

using firelight::RecordBook;

inline constexpr std::string_view kBookPath = "src/firelight/bots/champions.inc";

/// The longest that a job's plan holds.
inline constexpr std::size_t kMostPathBytes = 4096;

/// One book has one spelling. It holds each genome once, and only those that are in use.
[[nodiscard]] std::string spell_book(RecordBook book);

/// The book in a file, or with no path the one that is built in.
[[nodiscard]] core::Result<RecordBook> read_book(const std::string& path);
/// The same for one bot. If there is no such file, or the bot has no book built in, it is empty.
[[nodiscard]] core::Result<RecordBook> open_book(const std::string& path, firelight::BotName bot);

/// Opens the file afresh, so as to lose nothing that another command has stored meanwhile, and replaces it.
[[nodiscard]] Failure amend_book(const std::string& path, firelight::BotName bot,
                                 const std::function<void(RecordBook&)>& amend);

/// The book's champion for the contest, else the bot's own genome. It is quantised.
[[nodiscard]] firelight::Genome genome_in(const RecordBook& book, const firelight::Contest& contest);
void crown(RecordBook& book, const firelight::Champion& champion);

}  // namespace sim
