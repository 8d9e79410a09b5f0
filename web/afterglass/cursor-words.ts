export const cursorWords = {
  name: 'Cursor on the picture',
  offer: (key: string) => `${key} gives you a cursor.`,
  arrows: 'The arrows',
  inHand: (arrows: string, key: string) =>
    `${arrows} move the cursor, finely with Shift. Enter presses, and ${key} puts it away.`,
  byPad: 'The left stick moves a cursor, and A presses.',
};
