export const percent = (value: number) => `${value}%`;

export const pictureWords = {
  flashing: 'Less flashing',
  flashingHint: 'Softens flashes, blows and sudden scares.',
  motion: 'Motion',
  motionHint: 'Shaking, swaying and sliding.',
  motions: { device: 'As my device', reduced: 'Less', full: 'Full' },
  text: 'Text size',
  textHint: 'A small screen stops at 150%.',
  brightness: 'Brightness',
  brightnessHint: 'Set it so that you can barely see the eyes on the left.',
  brightnessStep: (step: number) => (step > 0 ? `+${step}` : String(step)),
  calibration:
    'Three pairs of eyes in the dark: very faint on the left, dim in the middle, clear on the right.',
};

export const soundWords = {
  volume: 'All sound',
  effectsVolume: 'Effects',
  ambienceVolume: 'Ambience',
  musicVolume: 'Music',
  mono: 'Mono',
  monoHint: 'Both ears hear everything.',
  check: 'Sound check',
  checkHint: 'No sound on an iPhone? Turn its silent switch off and its volume up.',
  sides: { left: 'Left', right: 'Right' },
  checks: { left: 'Sound check: left', right: 'Sound check: right' },
  chimes: {
    left: 'A chime plays on the left.',
    right: 'A chime plays on the right.',
    both: 'Mono is on, so the chime plays on both sides.',
  },
  turnedDown: 'The volume above is at 0%.',
  silences: {
    off: 'Sound is off in the game itself. Close the options and turn it on there.',
    unsupported: 'This browser plays no sound.',
    failed: 'The sound did not start. Wait a moment and try again.',
  },
};

export const playWords = {
  speed: 'Game speed',
  speedHint: 'A score is marked as slowed if you play any of its run below 100%.',
  captions: 'Captions',
  captionsHint: 'Shows each sound that matters, and where it comes from.',
  byEar: 'Play by ear',
  byEarHint: 'Adds sounds, and words for a screen reader, for what is otherwise only seen.',
};
