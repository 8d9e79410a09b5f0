#include "afterglass/sound/bank/bank.hpp"
#include "engine/synth/worklet/worklet.hpp"

engine::synth::Bank engine::synth::worklet_bank() { return afterglass::sound::bank(); }
