// Everything that the app says of installing, playing offline and updating.

export const missing = {
  title: (game: string) => `${game} is not on this device yet`,
  text: 'It could not be reached. Open it once with a connection, and it will play offline from then on.',
  retry: 'Try again',
  play: (game: string) => `Play ${game}`,
};

/** On the title, which has room for about 22 letters. */
export const offers = {
  update: 'New version: update',
  updating: 'Updating…',
  install: 'Install the games',
};

export const installing = {
  title: 'Install',
  button: 'Install',
  ways: {
    button: 'One icon for all three games, on the whole screen.',
    installed: 'The games are installed.',
    share: 'The app cannot see this browser’s saves, so take them along:',
    menu: 'Look for Install or Add to Home screen in the browser’s menu. Not every browser has it.',
    framed: 'The games cannot be installed from inside another site’s page.',
  },
  steps: [
    'Export your progress first.',
    'Tap Share, then Add to Home Screen.',
    'Open the app, and import your progress.',
  ],
  toExport: 'Export progress',
};

export const keeping = {
  title: 'Play offline',
  gamenet: 'GameNet',
  standings: {
    kept: 'Ready offline.',
    keeping: 'Downloading…',
    full: 'There is no room for it on this device.',
    failed: 'The download failed.',
    absent: 'Not on this device yet.',
  },
  gamenetAbsent: 'Play it once in Candles to keep it.',
  keep: 'Download',
  keepNamed: (game: string) => `Download ${game}`,
  unsupported:
    'This browser is not keeping the games for offline play. It may be blocking storage, or be offline.',
  safari:
    'Safari clears a site after a week without a visit, saves included. It leaves the installed app alone.',
};

export const updating = {
  title: (version: string) => `Version ${version}`,
  states: {
    checking: 'Looking for a new version…',
    none: 'This is the newest version.',
    unknown: 'A new version could not be fetched. This one still plays.',
    ready: 'A new version is ready. Your saves carry over.',
    taking: 'Updating…',
  },
  inRun: 'A new version is ready. You can take it on the title screen.',
  check: 'Check now',
  take: 'Update',
};
