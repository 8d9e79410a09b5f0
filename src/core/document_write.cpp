#include <algorithm>
#include <vector>

#include "core/document.hpp"
#include "core/hash.hpp"

namespace core {
namespace {

// Writes straight to text, since a game saves within a frame and building a document takes several.
// Every member ends with a comma, and each object puts its members in order as it closes.
class Writer final : public Fields {
  public:
    Writer() { open('{'); }

    std::string finish() {
        leave();
        out_.pop_back();
        return std::move(out_);
    }

    void text(std::string_view name, std::string& value, std::size_t /*most_bytes*/) override {
        put_string(name, value);
    }
    void require(bool /*holds*/, std::string_view /*problem*/) override {}

  private:
    struct Member {
        std::string_view name;
        std::size_t start = 0;
        std::size_t length = 0;
    };

    struct Open {
        bool is_object = false;
        std::size_t first_member = 0;
    };

    void begin_member(std::string_view name) {
        if (!open_.back().is_object) return;
        members_.push_back({.name = name, .start = out_.size()});
        out_.append(1, '"').append(name).append("\":");  // A field's name needs no escapes.
    }

    void put(std::string_view name, std::string_view spelling) {
        begin_member(name);
        out_.append(spelling) += ',';
    }

    void put_string(std::string_view name, std::string_view value) {
        begin_member(name);
        write_string(out_, value);
        out_ += ',';
    }

    void open(char bracket) {
        out_ += bracket;
        open_.push_back({.is_object = bracket == '{', .first_member = members_.size()});
    }

    void put_in_order(std::span<Member> members) {
        if (members.empty()) return;
        const std::size_t start = members.front().start;
        for (std::size_t i = 0; i < members.size(); ++i) {
            members[i].length =
                (i + 1 < members.size() ? members[i + 1].start : out_.size()) - members[i].start;
        }
        std::ranges::sort(members, {}, &Member::name);
        sorted_.clear();
        for (const Member& member : members) sorted_.append(out_, member.start, member.length);
        out_.replace(start, sorted_.size(), sorted_);
    }

    void number(std::string_view name, double& value, Range /*range*/, bool /*whole*/) override {
        begin_member(name);
        write_number(out_, value);
        out_ += ',';
    }

    void flag(std::string_view name, bool& value) override { put(name, value ? "true" : "false"); }

    void choice(std::string_view name, std::size_t& index, std::span<const std::string_view> names) override {
        put_string(name, names[index]);
    }

    bool present(std::string_view name, bool held) override {
        if (!held) put(name, "null");
        return held;
    }

    bool enter_object(std::string_view name) override {
        begin_member(name);
        open('{');
        return true;
    }

    bool enter_list(std::string_view name, std::size_t& /*size*/, Range /*sizes*/) override {
        begin_member(name);
        open('[');
        return true;
    }

    void leave() override {
        const Open closing = open_.back();
        open_.pop_back();
        put_in_order(std::span(members_).subspan(closing.first_member));
        members_.resize(closing.first_member);
        if (out_.back() == ',') out_.pop_back();
        out_ += closing.is_object ? "}," : "],";
    }

    std::string out_;
    std::string sorted_;
    std::vector<Open> open_;
    std::vector<Member> members_;
};

}  // namespace

std::string write_fields(const FieldList& list) {
    Writer writer;
    list(writer);
    return writer.finish();
}

std::uint64_t hash_fields(const FieldList& list) { return hash_bytes(write_fields(list)); }

}  // namespace core
