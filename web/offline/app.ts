// The page's end of the service worker: what is kept, and whether a newer release is ready.

import { offer } from '../menu/menu';
import { element } from '../shell/dom';
import { pages } from '../site/pages';
import { Copies } from './copies';
import { Installer } from './installer';
import { GAMENET_KIT, WORKER_FILE, type Reply } from './release';
import { pageBuild } from './start';
import { ask, reaches, register } from './workers';
import { offers } from './words';

const KITS = [...pages.map(({ game }) => game), GAMENET_KIT];
/** An installed app may stay open for weeks, so it looks for a release by itself too. */
const CHECK_EVERY_MS = 60 * 60_000;
const INSTALLED = ['installed', 'activating', 'activated'] as const;

export type Standing = 'kept' | 'keeping' | 'full' | 'failed' | 'absent';

/** `unknown` until the server has answered, and after a download of the update has failed. */
export type Update = 'unknown' | 'checking' | 'none' | 'ready' | 'taking';

class App {
  /** False where the browser gives the page no worker. */
  supported = true;
  update: Update = 'checking';
  readonly installer = new Installer(() => this.changed());
  private readonly copies = new Copies(new URL('.', element('shell-manifest', HTMLLinkElement).href).href);
  private readonly listeners = new Set<() => void>();
  private readonly wanted = new Set<string>();
  private readonly troubles = new Map<string, Reply['trouble']>();
  private kept: string[] = [];
  /** The game of this page, which is the first thing that it asks to keep. */
  private game: string | undefined;
  private registration: ServiceWorkerRegistration | undefined;
  private checking: Promise<void> | undefined;
  private checkedAt = 0;
  /** Whether the newest worker is known to be the server's. If not, it may be older than this page. */
  private fresh = false;
  /** The latest build that was found to be newer than this page's. */
  private newer: string | undefined;

  constructor() {
    addEventListener('online', () => void this.check());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && Date.now() - this.checkedAt > CHECK_EVERY_MS) void this.check();
    });
    void this.check();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    void this.look();
    return () => this.listeners.delete(listener);
  }

  standing(kit: string): Standing {
    if (this.kept.includes(kit)) return 'kept';
    const trouble = this.troubles.get(kit);
    if (trouble) return trouble.full ? 'full' : 'failed';
    return this.wanted.has(kit) ? 'keeping' : 'absent';
  }

  troubleWith(kit: string): string | undefined {
    return this.troubles.get(kit)?.detail;
  }

  async keep(kit: string, fetched?: Promise<unknown>): Promise<void> {
    this.game ??= kit;
    await fetched;
    this.wanted.add(kit);
    this.troubles.delete(kit);
    this.changed();
    await this.check();
  }

  /** Asks the server for its release, waits until that is here whole, and keeps what is wanted. */
  check(): Promise<void> {
    const next = (this.checking ?? Promise.resolve()).then(async () => {
      await this.askServer();
      await this.settle();
    });
    return (this.checking = next.catch(() => undefined));
  }

  /** Loads the page again, unless the player has left the title in the meantime. */
  async takeUpdate(): Promise<void> {
    const worker = this.newest();
    if (this.update !== 'ready' || !worker) return;
    this.update = 'taking';
    this.changed();
    void ask(worker, { type: 'SKIP_WAITING' });
    if ((await reaches(worker, 'activated')) && document.getElementById('site-menu')) {
      location.reload();
      return;
    }
    this.update = 'ready';
    this.changed();
  }

  private newest(): ServiceWorker | undefined {
    return this.registration?.waiting ?? this.registration?.active ?? undefined;
  }

  private async connect(): Promise<ServiceWorkerRegistration | undefined> {
    const registration = await register(this.copies.address(WORKER_FILE));
    // The browser looks for a new worker at each visit, and another tab may find one.
    registration?.addEventListener('updatefound', () => {
      const { installing } = registration;
      if (installing) void this.arrival(installing).then(() => this.settle());
    });
    return registration;
  }

  private async askServer(): Promise<void> {
    this.checkedAt = Date.now();
    if (this.update === 'unknown' || this.update === 'none') this.update = 'checking';
    this.changed();
    this.registration ??= await this.connect();
    this.supported = this.registration !== undefined;
    this.fresh = false;
    if (!this.registration) return;
    const answered =
      this.registration.installing ?? (await this.registration.update().catch(() => undefined));
    if (this.registration.installing) await this.arrival(this.registration.installing);
    else this.fresh = answered !== undefined;
  }

  private async arrival(worker: ServiceWorker): Promise<void> {
    this.fresh = await reaches(worker, ...INSTALLED);
  }

  private async settle(): Promise<void> {
    const worker = this.newest();
    const build = worker && (await ask(worker, { type: 'BUILD' }))?.build;
    const holders = () => this.copies.holders(this.game ?? '');
    if (build !== pageBuild && (this.fresh || (await holders()).includes(pageBuild))) this.newer = build;
    const behind = build !== undefined && build === this.newer;
    // The player is in the new release already, so there is nothing to offer, and the other games should follow.
    if (worker?.state === 'installed' && build === pageBuild) void ask(worker, { type: 'SKIP_WAITING' });
    for (const kit of this.wanted) {
      const reply = worker && (behind || build === pageBuild) && (await ask(worker, { type: 'KEEP', kit }));
      this.troubles.set(kit, reply ? reply.trouble : { full: false, detail: '' });
    }
    const whole = behind && (await holders()).includes(build);
    if (this.update !== 'taking') this.update = whole ? 'ready' : this.fresh && !behind ? 'none' : 'unknown';
    await this.look();
  }

  private async look(): Promise<void> {
    this.kept = await this.copies.kept(KITS).catch(() => []);
    this.changed();
  }

  private changed(): void {
    const text = this.update === 'taking' ? offers.updating : offers.update;
    const stands = this.update === 'ready' || this.update === 'taking';
    offer('update', stands ? { text, press: () => void this.takeUpdate() } : undefined);
    for (const listener of this.listeners) listener();
  }
}

export const app = new App();
