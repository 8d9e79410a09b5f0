export const controlsWords = {
  howTo: 'Choose an action, then press its new key. Esc always backs out, or opens the menu.',
  keyOf: (action: string, key: string) => `${action}: ${key}`,
  noKey: 'No key',
  press: 'Press a key',
  waiting: (action: string) => `Press a key for “${action}”. Esc leaves it as it is.`,
  bound: (action: string, key: string) => `“${action}” is now ${key}.`,
  swapped: (action: string, key: string, other: string, otherKey: string) =>
    `“${action}” is now ${key}. That was the key of “${other}”, which is now ${otherKey}.`,
  refused: 'That key belongs to the browser. Press another, or Esc.',
  kept: 'Nothing has changed.',
  reset: 'Reset the keys',
  wasReset: 'The keys are as they were at first.',
  unsaved: 'Your controls are not being saved. They last until you leave.',

  notLoaded: 'The list of keys did not load. Load the page again.',
  toggleHint: 'Press once to begin, and again to stop.',

  pad: 'Gamepad',
  padAbsent: 'Connect a gamepad, then press one of its buttons.',
  padPresent: 'A gamepad is connected.',
  padStrange: 'This browser does not know which button is which on your gamepad. Try another browser.',
  padMenus: [
    ['D-pad', 'Move about'],
    ['A', 'Press'],
    ['B', 'Back out'],
    ['Start', 'Pause'],
    ['Right stick', 'Scroll'],
  ],
  sensitivity: 'Stick sensitivity',
  sensitivityHint: 'Higher makes a small push go faster.',
  deadZone: 'Stick dead zone',
  deadZoneHint: 'Raise it if things move by themselves.',
  percent: (value: number) => `${value}%`,
} as const;

export const spellerWords = { title: 'Text', space: 'Space', delete: 'Delete', done: 'Done' };
