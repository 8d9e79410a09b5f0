export const cardWords = {
  share: 'Share',
  save: 'Save image',
  copy: 'Copy as text',
  text: 'The card as text',
  saved: (name: string) => `Saved as ${name}.`,
  copied: 'Copied, with a link.',
  notCopied: 'The browser would not copy it. Select it here.',
  points: (points: string) => `${points} points`,
};
