import { showAddress } from './parting';

/** Safari refuses more than a few changes of the address in a second. */
const SETTLE_MS = 200;

/** The options after the `?` of the page's address. A change shows in the address bar a moment later. */
export class Address {
  private readonly options = new URLSearchParams(location.search);
  private timer: ReturnType<typeof setTimeout> | undefined;

  get(name: string): string | null {
    return this.options.get(name);
  }

  /** Null removes the option, and an empty value leaves its bare name. */
  set(name: string, value: string | null): void {
    if (value === this.get(name)) return;
    if (value === null) this.options.delete(name);
    else this.options.set(name, value);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const query = this.options.toString().replace(/=(?=&|$)/g, '');
      showAddress(location.pathname + (query && `?${query}`) + location.hash);
    }, SETTLE_MS);
  }
}
