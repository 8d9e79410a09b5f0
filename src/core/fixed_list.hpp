#pragma once

#include <array>
#include <cassert>

namespace core {

/// A short list held in place, so that the state around it stays plain and copies as bytes.
template <class Item, int kCapacity>
class FixedList {
  public:
    [[nodiscard]] static constexpr int capacity() { return kCapacity; }
    [[nodiscard]] constexpr int size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr bool full() const { return size_ == kCapacity; }

    [[nodiscard]] constexpr Item* begin() { return items_.data(); }
    [[nodiscard]] constexpr Item* end() { return items_.data() + size_; }
    [[nodiscard]] constexpr const Item* begin() const { return items_.data(); }
    [[nodiscard]] constexpr const Item* end() const { return items_.data() + size_; }

    [[nodiscard]] constexpr Item& operator[](int index) {
        assert(index >= 0 && index < size_);
        return begin()[index];
    }
    [[nodiscard]] constexpr const Item& operator[](int index) const {
        assert(index >= 0 && index < size_);
        return begin()[index];
    }

    /// A full list drops the item.
    constexpr void push_back(const Item& item) {
        if (!full()) begin()[size_++] = item;
    }

    constexpr void erase(int index) {
        assert(index >= 0 && index < size_);
        --size_;
        for (int i = index; i < size_ && i + 1 < kCapacity; ++i) begin()[i] = begin()[i + 1];
    }

    constexpr void clear() { size_ = 0; }

    constexpr void resize(int size) {
        assert(size >= 0 && size <= kCapacity);
        for (int i = size_; i < size; ++i) begin()[i] = {};
        size_ = size;
    }

    [[nodiscard]] constexpr bool contains(const Item& wanted) const {
        for (int i = 0; i < size_; ++i) {
            if (begin()[i] == wanted) return true;
        }
        return false;
    }

    [[nodiscard]] constexpr bool operator==(const FixedList& other) const {
        if (size_ != other.size_) return false;
        for (int i = 0; i < size_; ++i) {
            if (!(begin()[i] == other.begin()[i])) return false;
        }
        return true;
    }

  private:
    std::array<Item, kCapacity> items_{};
    int size_ = 0;
};

}  // namespace core
