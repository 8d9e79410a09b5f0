// The page's side of src/clerk/counter.hpp.

import { deflate, inflate } from './deflate';
import { Refusal, type Device, type Picks, type Reading } from './review';
import { openTrays, type Bytes } from './trays';

/** `kMostProgressBytes` and `kMostLetterBytes`. */
export const MOST_BYTES = 2 ** 23;

const Errand = { keys: 0, pack: 1, seal: 2, unseal: 3, review: 4, share: 5 } as const;

const encode = (text: string) => new TextEncoder().encode(text);
const decode = (bytes: Bytes) => new TextDecoder().decode(bytes);

/** A damaged text may hold half a character, which JSON can spell but no reader takes. Its game never saw it. */
const spell = (paper: object) =>
  encode(
    JSON.stringify(paper, (_, value: unknown) =>
      typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value,
    ),
  );

/** Judges, packs and merges stored files. Each method throws a `Refusal` that names the cause. */
export class Clerk {
  constructor(private readonly module: WebAssembly.Module) {}

  async keys(): Promise<string[]> {
    return decode(await this.run(Errand.keys)).split(' ');
  }

  /** All that the device holds, as text that survives mail. */
  async letterFrom(device: Device): Promise<string> {
    const file = await this.run(Errand.pack, new Uint8Array(), spell(device));
    return decode(await this.run(Errand.seal, await deflate(file)));
  }

  /** What a letter holds. Anything else comes back as it is. */
  async open(handedIn: Bytes): Promise<Bytes> {
    const deflated = await this.run(Errand.unseal, handedIn);
    return deflated.length > 0 ? inflate(deflated, MOST_BYTES) : handedIn;
  }

  async review(offer: Bytes, device: Device, picks: Picks): Promise<Reading> {
    return JSON.parse(decode(await this.run(Errand.review, offer, spell(device), spell(picks)))) as Reading;
  }

  /** What the device has for an account's pool, as a progress file. */
  async shareOf(device: Device): Promise<string> {
    return decode(await this.run(Errand.share, new Uint8Array(), spell(device)));
  }

  /** Each errand has an instance of its own, so its memory goes when it is done. */
  private async run(errand: number, ...papers: Bytes[]): Promise<Bytes> {
    const { outcome, answer } = (await openTrays(this.module))(errand, papers);
    if (outcome === 'done') return answer;
    throw new Refusal(outcome, decode(answer));
  }
}
