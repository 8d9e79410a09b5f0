/** A failure whose message is written for the player. */
export class Trouble extends Error {}

/** What went wrong, in one line that ends with a full stop. ONNX Runtime can throw a bare number. */
export function detailOf(thrown: unknown): string {
  const MOST_LETTERS = 200;
  const text = (thrown instanceof Error ? thrown.message : String(thrown)).replace(/\s+/g, ' ').trim();
  return text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}...` : text.replace(/\.?$/, '.');
}

/** Does the work. Unless what it throws is already a `Trouble`, that becomes one, opening with `words`. */
export async function explained<T>(words: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (thrown) {
    throw thrown instanceof Trouble ? thrown : new Trouble(`${words}: ${detailOf(thrown)}`);
  }
}
