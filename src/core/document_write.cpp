#include <nlohmann/json.hpp>
#include <vector>

#include "core/document.hpp"
#include "core/hash.hpp"

namespace core {
namespace {

class Writer final : public Fields {
  public:
    explicit Writer(Json& root) : open_{&root} {}

    void text(std::string_view name, std::string& value, std::size_t /*most_bytes*/) override {
        put(name, value);
    }
    void require(bool /*holds*/, std::string_view /*problem*/) override {}

  private:
    Json& put(std::string_view name, Json value) {
        Json& parent = *open_.back();
        return parent.is_array() ? parent.emplace_back(std::move(value)) : parent[name] = std::move(value);
    }

    void number(std::string_view name, double& value, Range /*range*/, bool /*whole*/) override {
        put(name, value);
    }
    void flag(std::string_view name, bool& value) override { put(name, value); }

    void choice(std::string_view name, std::size_t& index, std::span<const std::string_view> names) override {
        put(name, names[index]);
    }

    bool present(std::string_view name, bool held) override {
        if (!held) put(name, nullptr);
        return held;
    }

    bool enter_object(std::string_view name) override {
        open_.push_back(&put(name, Json::object()));
        return true;
    }

    bool enter_list(std::string_view name, std::size_t& /*size*/, Range /*sizes*/) override {
        open_.push_back(&put(name, Json::array()));
        return true;
    }

    void leave() override { open_.pop_back(); }

    std::vector<Json*> open_;
};

}  // namespace

Json write_fields(const FieldList& list) {
    Json root = Json::object();
    Writer writer(root);
    list(writer);
    return root;
}

std::uint64_t hash_fields(const FieldList& list) { return hash_bytes(canonical_json(write_fields(list))); }

}  // namespace core
