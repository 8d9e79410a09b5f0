import type { GameStorage } from '../../shell/storage';

const KEY = 'gamenet-attempt';
const NOTE = '{"format":1}';

/**
 * A note in storage for as long as the network is being built, which is when a phone may run out of memory and
 * end the tab. A note that outlives its page shows that this happened. Only its presence counts.
 */
export class Attempt {
  private noted = false;

  constructor(private readonly storage: Pick<GameStorage, 'read' | 'write' | 'remove'>) {}

  get wasKilled(): boolean {
    return !this.noted && this.storage.read(KEY).text !== null;
  }

  begin(): void {
    this.noted = true;
    this.storage.write(KEY, NOTE);
  }

  /** Leaves an earlier page's note, so that loading the page once more does not start GameNet either. */
  end(): void {
    if (this.noted) this.storage.remove(KEY);
    this.noted = false;
  }
}
