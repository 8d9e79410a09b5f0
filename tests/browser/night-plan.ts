// One plain way through Firelight's first night, for players who take their notes by different senses.

export interface Notes {
  /** Since 10 pm. */
  minutes: number;
  /** From 0, out, to 4, roaring. */
  fire: number;
  hungry: boolean;
  pile: number;
  cooked: number;
  raw: number;
  boards: boolean;
  traps: number;
  outside: boolean;
  hunter: boolean;
  woman: 'away' | 'coming' | 'pulling';
  redEyes: boolean;
  /** The words of the open dialogue, its choices included. */
  dialogue: string | undefined;
}

export const firstNotes = (): Notes => ({
  minutes: 0,
  fire: 2,
  hungry: false,
  pile: 0,
  cooked: 0,
  raw: 0,
  boards: false,
  traps: 0,
  outside: false,
  hunter: false,
  woman: 'away',
  redEyes: false,
  dialogue: undefined,
});

export type Move = { key: string } | { build: 'Trap' | 'Boards' } | { choose: string };

const MIDNIGHT = 120;
/** From then on, footsteps prove nothing. */
const THREE_AM = 300;

export function minutesOn(clock: string): number | undefined {
  const [, hour, minutes] = /(\d+):(\d0) [ap]m/.exec(clock) ?? [];
  return hour === undefined ? undefined : 60 * ((Number(hour) + 2) % 12) + Number(minutes);
}

function answer(words: string, notes: Notes): string {
  const walked = /You heard footsteps|You saw footprints/.test(words) && notes.minutes < THREE_AM - 20;
  const her = words.includes("A woman's voice");
  const lastPlea = words.includes('not ask again');
  const wishes: [string, boolean][] = [
    ['Open the door', her ? notes.minutes < MIDNIGHT : walked],
    ['Keep it shut', true],
    ['Nod', true],
    ['Give cooked meat', !notes.redEyes && notes.cooked > (lastPlea ? 0 : 2)],
    ['Send her away', notes.redEyes || lastPlea],
    ['Not now', true],
    ['His supper', notes.cooked < 2 && notes.pile >= 14],
    ['See him out', true],
  ];
  const wish = wishes.find(([choice, wanted]) => wanted && words.includes(choice));
  if (!wish) throw new Error(`No answer suits: ${words}`);
  return wish[0];
}

export function nextMove(notes: Notes): Move | undefined {
  const { fire, pile, woman } = notes;
  if (notes.dialogue !== undefined) return { choose: answer(notes.dialogue, notes) };
  if (notes.outside) return notes.hunter || woman !== 'away' ? { key: 'r' } : undefined;
  const safe = !notes.hunter && woman === 'away' && (fire >= 3 || pile === 0);
  const wishes: [Move, boolean][] = [
    [{ key: 'f' }, woman === 'pulling' && pile > 0 && fire > 0],
    [{ build: 'Boards' }, !notes.boards && notes.minutes >= MIDNIGHT && pile >= (woman === 'away' ? 11 : 8)],
    [{ key: 's' }, fire <= 2 && pile > 0],
    [{ key: 'c' }, notes.raw > 0],
    [{ key: 'e' }, notes.hungry && notes.cooked > 0],
    [{ build: 'Trap' }, notes.traps < 3 && pile >= (notes.minutes < 60 ? 7 : 12)],
    [{ key: 'g' }, safe && pile < 20],
    // With no meat the traps must be checked, so a log goes to make room for the next load.
    [{ key: 's' }, safe && notes.cooked === 0],
  ];
  return wishes.find(([, wanted]) => wanted)?.[0];
}
