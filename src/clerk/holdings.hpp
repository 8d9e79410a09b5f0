#pragma once

#include <utility>

#include "afterglass/screens/preferences.hpp"
#include "candles/app/profile.hpp"
#include "clerk/desk.hpp"
#include "firelight/records/profile.hpp"

namespace clerk {

/// A file that is merged field by field.
template <class File>
struct Holding : Pair<File> {
    /// `fresh` is what the game starts from when it finds none.
    Holding(Pair<File> found, File fresh)
        : Pair<File>(std::move(found)), before(this->here.file.value_or(std::move(fresh))), after(before) {}

    /// What is offered, or null if there is nothing or it may not be taken.
    [[nodiscard]] const File* offered() const {
        return this->offer.file && !this->here.newer ? &*this->offer.file : nullptr;
    }

    File before;
    File after;
};

/// All that outlasts a run, from both sides.
struct Holdings {
    Holding<firelight::Profile> firelight;
    Holding<candles::Profile> candles;
    Holding<afterglass::screens::Preferences> afterglass;
};

}  // namespace clerk
