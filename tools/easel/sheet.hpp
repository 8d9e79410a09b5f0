#pragma once

#include <map>
#include <string>

#include "engine/pixels/surface.hpp"

namespace easel {

/// A page of art that `--sheet NAME` draws. Any file in this folder may add one:
///
///     const easel::Sheet kIcons("icons", [] { engine::Surface page(200, 100); ...; return page; });
struct Sheet {
    using Draw = engine::Surface (*)();

    Sheet(const char* name, Draw draw) { all()[name] = draw; }

    static std::map<std::string, Draw>& all() {
        static std::map<std::string, Draw> sheets;
        return sheets;
    }
};

}  // namespace easel
