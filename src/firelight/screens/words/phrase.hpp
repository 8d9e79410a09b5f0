#pragma once

#include "engine/ui/phrase.hpp"

// Every word that a player reads is in this folder, as whole sentences.
namespace firelight::screens {

using engine::ui::append;
using engine::ui::Blank;
using engine::ui::count;
using engine::ui::Counted;
using engine::ui::fill;
using engine::ui::Phrase;
using engine::ui::vary;

}  // namespace firelight::screens
