// Dates, spelled YYYY-MM-DD.

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

const dateAt = (milliseconds: number) => new Date(milliseconds).toISOString().slice(0, 10);

/** By the player's own clock. */
export const today = () => dateAt(Date.now() - new Date().getTimezoneOffset() * MINUTE_MS);

export const daysAfter = (date: string, days: number) => dateAt(Date.parse(date) + days * DAY_MS);

export const dateIn = (text: string) => /\d{4}-\d\d-\d\d/.exec(text)?.[0];

export const isDate = (text: string) => Number.isFinite(Date.parse(text)) && daysAfter(text, 0) === text;
