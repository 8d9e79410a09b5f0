#pragma once

#include <functional>
#include <string>

#include "core/document.hpp"

namespace core {

struct TuningFigure {
    std::string path;  ///< As a replay stores it: "fire.burn.base", "door.mimic[2]".
    double value = 0;
    Range range;
    bool whole = false;
    bool flag = false;  ///< Held as 0 or 1.
};

/// Shows `visit` each figure, in the order of the field list. It may change the value, within the range.
void walk_figures(const FieldList& tuning, const std::function<void(TuningFigure&)>& visit);

}  // namespace core
