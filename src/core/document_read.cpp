#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <vector>

#include "core/document.hpp"

namespace core {
namespace {

std::string describe(const Json& value) {
    if (value.is_string()) return core::quoted(value.get_ref<const std::string&>());
    if (value.is_object()) return "an object";
    return value.is_array() ? fmt::format("a list of {}", value.size()) : canonical_json(value);
}

std::string is_missing(std::string_view name) { return core::quoted(name) + " is missing"; }

// Stops at the first error: from then on every field reads as missing. Defaults are checked too, even inside
// a missing object or list, since one that is out of range would be written and then refused.
class Reader final : public Fields {
  public:
    explicit Reader(const Json& root) { open_.push_back({.json = &root}); }

    std::optional<Error> finish() {
        leave();
        return error_;
    }

    void text(std::string_view name, std::string& value, std::size_t most_bytes) override {
        const Json* json = take(name);
        if (json == nullptr) return;
        if (!json->is_string() || json->get_ref<const std::string&>().size() > most_bytes) {
            return refuse(*json, fmt::format("a string of at most {} bytes", most_bytes));
        }
        value = json->get_ref<const std::string&>();
    }

    void require(bool holds, std::string_view problem) override {
        if (holds || error_) return;
        const std::string place = path(open_.size() - 1);
        const std::string cause = missing_depth_ > 0 ? is_missing(missing_name_) : std::string(problem);
        error_ = Error{place.empty() ? cause : fmt::format("in {}, {}", place, cause)};
    }

  private:
    struct Open {
        const Json* json = nullptr;
        std::size_t taken = 0;
        std::size_t first_name = 0;  ///< Where this object's names begin in `names_`.
        std::string_view name{};     ///< Of the field taken last.
    };

    [[nodiscard]] std::string path(std::size_t depth) const {
        std::string path;
        for (std::size_t level = 0; level < depth; ++level) {
            const Open& open = open_[level];
            path += open.json->is_array() ? fmt::format("[{}]", open.taken - 1)
                                          : fmt::format("{}{}", level > 0 ? "." : "", open.name);
        }
        return path;
    }

    void refuse(const Json& found, std::string_view wanted) {
        error_ = Error{fmt::format("{} is {}, but must be {}", path(open_.size()), describe(found), wanted)};
    }

    [[nodiscard]] const Json* peek(std::string_view name) const {
        const Open& open = open_.back();
        if (error_ || missing_depth_ > 0) return nullptr;
        if (open.json->is_array()) return &(*open.json)[open.taken];
        const auto found = open.json->find(name);
        return found == open.json->end() ? nullptr : &*found;
    }

    const Json* take(std::string_view name) {
        const Json* json = peek(name);
        if (json == nullptr) return nullptr;
        Open& open = open_.back();
        ++open.taken;
        open.name = name;
        if (open.json->is_object()) names_.push_back(name);
        return json;
    }

    void number(std::string_view name, double& value, Range range, bool whole) override {
        const Json* json = take(name);
        if (json == nullptr) {
            if (!range.holds(value)) require(false, is_missing(name));
            return;
        }
        const double read = json->is_number() ? json->get<double>() : std::nan("");
        if (range.holds(read) && (!whole || read == std::floor(read))) {
            value = read;
        } else {
            refuse(*json,
                   fmt::format("a {}number from {} to {}", whole ? "whole " : "", range.least, range.most));
        }
    }

    void flag(std::string_view name, bool& value) override {
        const Json* json = take(name);
        if (json == nullptr) return;
        if (!json->is_boolean()) return refuse(*json, "true or false");
        value = json->get<bool>();
    }

    void choice(std::string_view name, std::size_t& index, std::span<const std::string_view> names) override {
        const Json* json = take(name);
        if (json == nullptr) return;
        const auto found =
            json->is_string() ? std::ranges::find(names, json->get_ref<const std::string&>()) : names.end();
        if (found != names.end()) {
            index = static_cast<std::size_t>(found - names.begin());
            return;
        }
        std::string known;
        for (const std::string_view each : names)
            known += fmt::format("{}{}", known.empty() ? "" : ", ", each);
        refuse(*json, "one of " + known);
    }

    [[nodiscard]] bool reads() const override { return true; }

    bool present(std::string_view name, bool held) override {
        if (missing_depth_ > 0) return held;
        const Json* json = peek(name);
        if (json != nullptr && !json->is_null()) return true;
        take(name);
        return false;
    }

    bool enter(const Json& json, bool fits, std::string_view wanted) {
        if (fits) {
            open_.push_back({.json = &json, .first_name = names_.size()});
        } else {
            refuse(json, wanted);
        }
        return fits;
    }

    bool enter_missing(std::string_view name) {
        if (error_) return false;
        if (missing_depth_++ == 0) missing_name_ = name;
        return true;
    }

    bool enter_object(std::string_view name) override {
        const Json* json = take(name);
        return json == nullptr ? enter_missing(name) : enter(*json, json->is_object(), "an object");
    }

    bool enter_list(std::string_view name, std::size_t& size, Range sizes) override {
        const Json* json = take(name);
        if (json == nullptr) return enter_missing(name);
        size = json->size();
        return enter(*json, json->is_array() && sizes.holds(static_cast<double>(size)),
                     fmt::format("a list of {} to {}", sizes.least, sizes.most));
    }

    void leave() override {
        if (missing_depth_ > 0) {
            --missing_depth_;
            return;
        }
        const Open& open = open_.back();
        if (!error_ && open.taken < open.json->size()) refuse_unknown_key(open);
        names_.resize(open.first_name);
        open_.pop_back();
    }

    void refuse_unknown_key(const Open& open) {
        const auto known = std::span(names_).subspan(open.first_name);
        for (auto field = open.json->begin(); field != open.json->end(); ++field) {
            if (std::ranges::find(known, field.key()) != known.end()) continue;
            return require(false, fmt::format("{} is not a known field", core::quoted(field.key())));
        }
    }

    std::vector<Open> open_;
    std::vector<std::string_view> names_;
    int missing_depth_ = 0;
    std::string_view missing_name_;  ///< Of the outermost object or list that is missing.
    std::optional<Error> error_;
};

}  // namespace

std::optional<Error> read_fields(const Json& json, const FieldList& list) {
    if (!json.is_object()) return Error{fmt::format("it is {}, but must be an object", describe(json))};
    Reader reader(json);
    list(reader);
    return reader.finish();
}

std::optional<Error> patch_fields(std::string_view patch, const FieldList& list) {
    const Result<Json> changes = parse_json(patch);
    if (!changes) return changes.error();
    Result<Json> patched = parse_json(write_fields(list));
    if (!patched) return patched.error();
    patched->merge_patch(*changes);
    return read_fields(*patched, list);
}

}  // namespace core
