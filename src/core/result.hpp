#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace core {

enum class Fault : std::uint8_t {
    Invalid,  ///< Damaged, or never what it should be.
    TooNew,   ///< Written by a later version: leave it untouched.
};

struct Error {
    std::string message;
    Fault fault = Fault::Invalid;
};

/// A value, or the reason why there is none. The web build has no exceptions.
template <class Value>
class [[nodiscard]] Result {
  public:
    Result(Value value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }

    Value& operator*() { return *value_; }
    const Value& operator*() const { return *value_; }
    Value* operator->() { return &*value_; }
    const Value* operator->() const { return &*value_; }

    [[nodiscard]] const Error& error() const {
        assert(!value_);
        return error_;
    }

  private:
    std::optional<Value> value_;
    Error error_;
};

}  // namespace core
