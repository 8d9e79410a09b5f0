#pragma once

#include "firelight/rules/percept.hpp"
#include "firelight/sound/beat.hpp"
#include "firelight/sound/outbox.hpp"

namespace firelight::sound {

/// For a player who goes by ear: a sound for each tell that is otherwise only seen, from where it is and
/// only while it shows (docs/by-ear.md).
class Sightings {
  public:
    void play(const Percept& seen, float seconds, Outbox& outbox);

  private:
    void at_the_door(const Percept& seen, bool looking, float seconds, Outbox& outbox);
    void at_the_window(const Percept& seen, bool looking, float seconds, Outbox& outbox);
    void in_the_room(const Percept& seen, bool looking, float seconds, Outbox& outbox);

    Beat feet_, face_, trees_, double_, watchers_, stranger_, goblins_, ways_;
};

}  // namespace firelight::sound
