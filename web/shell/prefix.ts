export const testing = new URLSearchParams(location.search).has('test');

/** Of the keys that a game, or the site, stores under. */
export const prefixOf = (name: string) => `${testing ? 'test:' : ''}${name}:`;
