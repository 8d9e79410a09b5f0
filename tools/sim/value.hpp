#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace sim {

/// A JSON value, held as it will be printed. Pass a seed or a hash as a string: JavaScript would round it.
class Value {
  public:
    Value() = default;  ///< Null.
    Value(bool flag) : json_(flag ? "true" : "false") {}
    template <std::integral Whole>
    Value(Whole number) : json_(std::to_string(number)) {}
    Value(double number);
    Value(std::string_view text);
    Value(const std::string& text) : Value(std::string_view(text)) {}
    Value(const char* text) : Value(std::string_view(text)) {}

    template <class Item>
    Value(const std::optional<Item>& item) : Value(item ? Value(*item) : Value()) {}

    template <class Item>
    Value(const std::vector<Item>& items) : json_("[") {
        for (const Item& item : items) json_.append(json_.size() > 1 ? "," : "") += Value(item).json();
        json_ += ']';
    }

    /// For what is JSON already, such as the result of `core::write_fields`.
    [[nodiscard]] static Value spelled(std::string json);

    [[nodiscard]] const std::string& json() const { return json_; }

  private:
    std::string json_ = "null";
};

/// A JSON object that keeps its keys in order.
class Object {
  public:
    using Member = std::pair<std::string, Value>;

    Object() = default;
    Object(std::initializer_list<Member> members) : members_(members) {}

    /// One that begins with the members of an object that is JSON already.
    [[nodiscard]] static Object spelled(std::string_view json);

    /// A key that is there already keeps its place.
    Object& set(std::string_view key, Value value);
    Object& add(const Object& more);

    operator Value() const;

  private:
    std::string opening_ = "{";
    std::vector<Member> members_;
};

}  // namespace sim
