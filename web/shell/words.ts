export interface Notice {
  title: string;
  text: string;
  /** The button's label. A notice without one goes away by itself. */
  action?: string;
}

/** Everything that the shell says, in any game. */
export const notices = {
  wasm: {
    title: 'This browser cannot run the game',
    text: 'The game needs WebAssembly. Update the browser, or open this page in a recent Chrome, Firefox or Safari.',
    action: 'Try again',
  },
  graphics: {
    title: 'There is no light to draw by',
    text: 'The game needs WebGL2. Switch on graphics acceleration in the browser’s settings, or try another browser.',
    action: 'Try again',
  },
  download: {
    title: 'The game did not arrive',
    text: 'The download failed. Check your connection, then try again.',
    action: 'Try again',
  },
  annexComing: {
    title: 'The rest of the dark is on its way',
    text: 'This part of the game is still downloading. Nothing moves until it is here.',
  },
  annexFailed: {
    title: 'The rest of the game did not arrive',
    text: 'The download failed. Nothing is lost, and nothing moves until it is here. Check your connection: the game keeps trying.',
    action: 'Try again',
  },
  annexGone: {
    title: 'The rest of the game did not arrive',
    text: 'The game may have been updated since you opened it. Load it again to go on from your last save.',
    action: 'Load again',
  },
  crash: {
    title: 'Something broke',
    text: 'The game has stopped. Load it again to go on from your last save.',
    action: 'Try again',
  },
  otherTab: {
    title: 'The game is open in another tab',
    text: 'Only one tab plays at a time, so that nothing is saved over. The other tab will save and stop.',
    action: 'Play here',
  },
  movedAway: {
    title: 'The game has moved to another tab',
    text: 'Only one tab plays at a time, so that nothing is saved over. You can bring it back.',
    action: 'Play here',
  },
  pictureLost: {
    title: 'The picture went out',
    text: 'The browser took the graphics away. The game is paused until they return.',
    action: 'Load again',
  },
  upright: { title: 'Turn your screen sideways', text: 'Nothing moves until you do.' },
  narrow: { title: 'Widen the window, or turn it sideways', text: 'Nothing moves until you do.' },
} as const satisfies Record<string, Notice>;

export type NoticeName = keyof typeof notices;
