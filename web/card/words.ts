export const cardWords = {
  share: 'Share',
  save: 'Save image',
  copy: 'Copy as text',
  text: 'The card as text',
  saved: (name: string) => `Saved as ${name}.`,
  copied: 'Copied, with a link.',
  notCopied: 'The browser would not copy it. Select it here.',
  survived: (nights: number) => `${nights} ${nights === 1 ? 'night' : 'nights'} survived`,
  burning: (candles: number) => `${candles} still ${candles === 1 ? 'burns' : 'burn'}`,
  points: (points: string) => `${points} points`,
};
