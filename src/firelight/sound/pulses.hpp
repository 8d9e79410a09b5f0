#pragma once

#include "firelight/rules/percept.hpp"
#include "firelight/sound/beat.hpp"
#include "firelight/sound/outbox.hpp"

namespace firelight::sound {

/// Sounds that repeat for as long as something lasts: the heart, blows on the boards, teeth, the hatch.
/// Each is played one beat at a time, so it stops the moment its cause does.
class Pulses {
  public:
    void play(const Percept& seen, float seconds, Outbox& outbox);

  private:
    void beat_heart(const Percept& seen, float seconds, Outbox& outbox);
    void pound_boards(const Percept& seen, float seconds, Outbox& outbox);
    void work_outside(const Percept& seen, float seconds, Outbox& outbox);
    void chatter(const Percept& seen, float seconds, Outbox& outbox);
    void stir_intruders(const Percept& seen, float seconds, Outbox& outbox);

    Beat heart_, boards_, retch_, steps_, tool_, corpse_, teeth_, hatch_, guest_, snicker_;
};

}  // namespace firelight::sound
