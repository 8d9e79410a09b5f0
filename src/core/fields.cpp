#include "core/fields.hpp"

#include <fmt/format.h>

#include <charconv>

namespace core {
namespace {

constexpr std::size_t kMostDigits = 20;

void read_digits(Fields& fields, std::string_view name, std::string digits, int base, std::uint64_t& value) {
    fields.text(name, digits, kMostDigits);
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value, base);
    if (error != std::errc{} || stop != end) {
        fields.require(false, fmt::format("{} is not a 64-bit number in base {}", name, base));
    }
}

}  // namespace

std::string to_hex(std::uint64_t value) { return fmt::format("{:016x}", value); }

void Fields::decimal(std::string_view name, std::uint64_t& value) {
    constexpr int kBase = 10;
    read_digits(*this, name, fmt::format_int(value).str(), kBase, value);
}

void Fields::hex(std::string_view name, std::uint64_t& value) {
    constexpr int kBase = 16;
    read_digits(*this, name, to_hex(value), kBase, value);
}

}  // namespace core
