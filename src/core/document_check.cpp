#include "core/document.hpp"

namespace core {
namespace {

class Checker final : public Fields {
  public:
    [[nodiscard]] bool satisfied() const { return satisfied_; }

    void text(std::string_view /*name*/, std::string& value, std::size_t most_bytes) override {
        check(value.size() <= most_bytes);
    }
    void require(bool holds, std::string_view /*problem*/) override { check(holds); }

  private:
    void check(bool holds) { satisfied_ = satisfied_ && holds; }

    void number(std::string_view /*name*/, double& value, Range range, bool /*whole*/) override {
        check(range.holds(value));
    }
    void flag(std::string_view /*name*/, bool& /*value*/) override {}
    void choice(std::string_view /*name*/, std::size_t& index,
                std::span<const std::string_view> names) override {
        check(index < names.size());
    }
    bool present(std::string_view /*name*/, bool held) override { return held; }
    bool enter_object(std::string_view /*name*/) override { return true; }
    bool enter_list(std::string_view /*name*/, std::size_t& size, Range sizes) override {
        check(sizes.holds(static_cast<double>(size)));
        return true;
    }
    void leave() override {}

    bool satisfied_ = true;
};

}  // namespace

bool in_range(const FieldList& list) {
    Checker checker;
    list(checker);
    return checker.satisfied();
}

}  // namespace core
