import type { PageId } from './page';

export const pageTitles: Record<PageId, string> = {
  picture: 'Picture',
  sound: 'Sound',
  controls: 'Controls',
  play: 'Play',
  progress: 'Progress',
  app: 'App',
  card: 'Card',
  boards: 'Boards',
  account: 'Account',
};

export const menuWords = {
  title: 'Options',
  recap: 'Recap',
  shared: 'Shared',
  close: 'Done',
  on: 'On',
  off: 'Off',
  less: (what: string) => `${what}: less`,
  more: (what: string) => `${what}: more`,
  unsaved: {
    storage: 'This browser is not saving your options. They last until you leave.',
    newer: 'A newer version saved your options. Changes here last until you leave.',
  },
};
