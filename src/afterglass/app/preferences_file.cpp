#include "afterglass/app/preferences_file.hpp"

#include "afterglass/records/files.hpp"
#include "core/stored_file.hpp"

namespace afterglass {
namespace {

constexpr core::FileType kPreferencesFile{.game = kGameName, .kind = "preferences", .format = 1};

}  // namespace

std::string write_preferences(screens::Preferences preferences) {
    return core::write_file(kPreferencesFile, core::fields_of(preferences));
}

core::Result<screens::Preferences> read_preferences(std::string_view text) {
    screens::Preferences preferences;
    if (auto error = core::read_file(text, kPreferencesFile, core::fields_of(preferences))) return *error;
    return preferences;
}

}  // namespace afterglass
