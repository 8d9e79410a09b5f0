#pragma once

#include <cstddef>
#include <utility>

// For the few functions that a simulation spends its time in. A build that asks for small code gets plain
// calls and loops instead.

/// Marks a function into which all that it calls is inlined.
#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && !defined(__SANITIZE_ADDRESS__)
#define CORE_FLATTEN [[gnu::flatten]]
#else
#define CORE_FLATTEN
#endif

namespace core {

/// Calls `visit(0)`, `visit(1)` and so on up to `kCount`, until one answers false. Under `CORE_FLATTEN` each
/// call has a constant for its index, so whatever depends only on that is settled by the compiler.
template <std::size_t kCount, class Visit>
constexpr void unrolled(Visit visit) {
#ifdef __OPTIMIZE_SIZE__
    for (std::size_t index = 0; index < kCount; ++index) {
        if (!visit(index)) return;
    }
#else
    [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
        static_cast<void>((visit(kIndex) && ...));
    }(std::make_index_sequence<kCount>{});
#endif
}

}  // namespace core
