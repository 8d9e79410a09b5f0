#include "core/figure_walker.hpp"

namespace core {
namespace {

class FigureWalker final : public Fields {
  public:
    explicit FigureWalker(const std::function<void(TuningFigure&)>& visit) : visit_(&visit) {}

    void text(std::string_view /*name*/, std::string& /*value*/, std::size_t /*most_bytes*/) override {}
    void require(bool /*holds*/, std::string_view /*problem*/) override {}

  private:
    struct Open {
        std::string path;
        int items = 0;
    };

    std::string path_of(std::string_view name) {
        Open& open = open_.back();
        if (name.empty()) return open.path + '[' + std::to_string(open.items++) + ']';
        return (open.path.empty() ? "" : open.path + '.').append(name);
    }

    double visited(TuningFigure figure) {
        (*visit_)(figure);
        return figure.value;
    }

    void number(std::string_view name, double& value, Range range, bool whole) override {
        value = visited({path_of(name), value, range, whole});
    }
    void flag(std::string_view name, bool& value) override {
        value = visited({path_of(name), value ? 1.0 : 0.0, {0, 1}, true, true}) != 0;
    }
    void choice(std::string_view /*name*/, std::size_t& /*index*/,
                std::span<const std::string_view> /*names*/) override {}
    bool present(std::string_view /*name*/, bool held) override { return held; }
    bool enter_object(std::string_view name) override {
        open_.push_back({path_of(name)});
        return true;
    }
    bool enter_list(std::string_view name, std::size_t& /*size*/, Range /*sizes*/) override {
        return enter_object(name);
    }
    void leave() override { open_.pop_back(); }

    const std::function<void(TuningFigure&)>* visit_;
    std::vector<Open> open_{Open{}};
};

}  // namespace

void walk_figures(const FieldList& tuning, const std::function<void(TuningFigure&)>& visit) {
    FigureWalker walker(visit);
    tuning(walker);
}

}  // namespace core
