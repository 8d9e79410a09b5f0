/** The menu's words that are shown before its sheet has been fetched. */
export const slotWords = {
  options: 'Options',
  notLoaded: 'The options did not load. Reload',
  noLimiter: 'The flash limiter did not load. Reload',
  card: 'Card',
  import: 'Import',
  warning: 'Less flash and shake?',
};
