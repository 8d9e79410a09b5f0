#pragma once

#include <utility>
#include <vector>

namespace afterglass {

/// Keeps the first of each two.
template <class Item>
void drop_every_other(std::vector<Item>& items) {
    for (std::size_t kept = 1; 2 * kept < items.size(); ++kept) items[kept] = std::move(items[2 * kept]);
    items.resize((items.size() + 1) / 2);
}

/// Holds a bounded number of what it is offered, evenly spaced from the first on.
template <class Item>
class Thinned {
  public:
    std::vector<Item> items{};

    explicit Thinned(std::size_t most) : most_(most) {}

    /// `make` is called only if its item is kept.
    template <class Make>
    void offer(Make make) {
        if (offered_++ % stride_ != 0) return;
        items.push_back(make());
        if (items.size() <= most_) return;
        drop_every_other(items);
        stride_ *= 2;
    }

  private:
    std::size_t most_;
    int offered_ = 0;
    int stride_ = 1;
};

}  // namespace afterglass
