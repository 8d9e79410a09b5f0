#pragma once

#include "candles/rules/reveal.hpp"
#include "candles/view/camera.hpp"

namespace candles::view {

/// All that hangs in the air: flames, smoke, dust, the searchlight's beam and the ripples of a noise.
class Air {
  public:
    /// Fills `scene.sprites`. The scene must have its lights and poses.
    void stir(const Moment& moment, const Shot& shot, const Reveal* reveal, Scene& scene);

  private:
    struct Trace {
        Event event{};
        float began = 0;
    };

    core::FixedList<Trace, 16> traces_;
};

}  // namespace candles::view
