#include "firelight/screens/parts.hpp"

namespace firelight::screens {

Node day(const Situation& now) { return ui::panel("day").add(command_button(Command::BeginNight, now.seen)); }

Node village(const Situation& now) {
    return ui::panel("village").add(command_button(Command::LeaveVillage, now.seen));
}

}  // namespace firelight::screens
