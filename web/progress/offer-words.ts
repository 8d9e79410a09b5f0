// Apart from the page's words, since every start loads these.

export const offerWords = { import: 'Played before? Import', export: 'Back up your progress' };
