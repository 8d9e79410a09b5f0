#include <fmt/format.h>

#include <cstdint>
#include <nlohmann/json.hpp>
#include <vector>

#include "core/json.hpp"
#include "core/text.hpp"

namespace core {
namespace {

// Builds the document from the library's parser, stopping at the first thing that a reader must refuse.
class Builder {
  public:
    explicit Builder(Json& root) : next_(&root) {}

    [[nodiscard]] const std::string& problem() const { return problem_; }

    bool null() { return put(nullptr) != nullptr; }
    bool boolean(bool value) { return put(value) != nullptr; }
    bool number_integer(std::int64_t value) { return put(value) != nullptr; }
    bool number_unsigned(std::uint64_t value) { return put(value) != nullptr; }
    bool number_float(double value, const std::string& /*spelling*/) { return put(value) != nullptr; }
    bool string(std::string& value) { return put(std::move(value)) != nullptr; }
    bool binary(Json::binary_t& /*value*/) { return refuse("it is not text"); }
    bool start_object(std::size_t /*size*/) { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) { return open(Json::array()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& key) {
        if (open_.back()->contains(key))
            return refuse(fmt::format("the key {} appears twice", core::quoted(key)));
        next_ = &(*open_.back())[key];
        return true;
    }

    // The library's message is "[id] parse error at PLACE: REASON", and may go on to quote raw bytes.
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) {
        std::string_view message = error.what();
        message.remove_prefix(message.find(' ') + 1);
        message = message.substr(0, message.find("; last read"));
        if (message.find("end of input;") != std::string_view::npos || message.ends_with("closing quote")) {
            return refuse("it is cut short");
        }
        if (message.ends_with("'{'; expected end of input")) return refuse("it holds more than one file");
        constexpr std::size_t kLongestMessage = 200;
        return refuse(fmt::format("it is not JSON ({})", message.substr(0, kLongestMessage)));
    }

  private:
    bool refuse(std::string problem) {
        problem_ = std::move(problem);
        return false;
    }

    Json* put(Json value) {
        if (++values_ > kMostJsonValues) {
            refuse(fmt::format("it holds more than {} values", kMostJsonValues));
            return nullptr;
        }
        if (!open_.empty() && open_.back()->is_array()) return &open_.back()->emplace_back(std::move(value));
        *next_ = std::move(value);
        return next_;
    }

    bool open(Json container) {
        if (open_.size() == kMostJsonDepth)
            return refuse(fmt::format("it nests deeper than {}", kMostJsonDepth));
        open_.push_back(put(std::move(container)));
        return open_.back() != nullptr;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    Json* next_;
    std::vector<Json*> open_;
    std::size_t values_ = 0;
    std::string problem_;
};

}  // namespace

Result<Json> parse_json(std::string_view text, std::size_t most_bytes) {
    if (text.size() > most_bytes) return Error{fmt::format("it is larger than {} bytes", most_bytes)};
    const std::string decoded = as_utf8(text);
    text = decoded;
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return Error{"it is empty"};
    // The parser would take a zero byte for the end, and overlook what follows.
    if (text.find('\0') != std::string_view::npos) return Error{"it is not text"};

    Json root;
    Builder builder(root);
    if (!Json::sax_parse(text, &builder)) return Error{builder.problem()};
    return root;
}

}  // namespace core
