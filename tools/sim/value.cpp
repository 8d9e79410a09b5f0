#include "value.hpp"

#include <cmath>

#include "core/json.hpp"

namespace sim {

Value::Value(double number) {
    if (!std::isfinite(number)) return;
    json_.clear();
    core::write_number(json_, number);
    // A reader with two kinds of number then gets the same kind whatever the value.
    if (json_.find_first_of(".e") == std::string::npos) json_ += ".0";
}

Value::Value(std::string_view text) : json_() { core::write_string(json_, text); }

Value Value::spelled(std::string json) {
    Value value;
    value.json_ = std::move(json);
    return value;
}

Object Object::spelled(std::string_view json) {
    Object object;
    object.opening_ = json.substr(0, json.rfind('}'));
    return object;
}

Object& Object::set(std::string_view key, Value value) {
    for (Member& member : members_) {
        if (member.first != key) continue;
        member.second = std::move(value);
        return *this;
    }
    members_.emplace_back(key, std::move(value));
    return *this;
}

Object& Object::add(const Object& more) {
    if (more.opening_.size() > 1) opening_.append(opening_.size() > 1 ? "," : "").append(more.opening_, 1);
    for (const auto& [key, value] : more.members_) set(key, value);
    return *this;
}

Object::operator Value() const {
    std::string json = opening_;
    for (const auto& [key, value] : members_)
        json.append(json.size() > 1 ? "," : "").append(Value(key).json()).append(":") += value.json();
    return Value::spelled(json + '}');
}

}  // namespace sim
