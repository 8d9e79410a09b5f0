import { GameStorage, StorageStatus } from '../shell/storage';
import { isRecord, settingsFrom, type Settings } from './fields';

export type { Settings } from './fields';

/** A field may be added without raising it, since a reader keeps the fields that it does not know. */
const ACCESS_VERSION = 1;
const KEY = 'access';
/** The games' own menus have this switch too, so it has a key of its own (`Host::shared_switch`). */
const CAPTIONS = 'captions';

type Listener = (settings: Settings) => void;

function parse(text: string | null): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

/** The access settings. Whatever cannot be stored still holds for the visit. */
export class AccessSettings {
  /** Why the latest change was not stored. */
  trouble: 'storage' | 'newer' | undefined;
  private unsaved: Partial<Settings> = {};
  private settings: Settings;
  private readonly listeners = new Set<Listener>();

  constructor(private readonly storage: GameStorage) {
    this.settings = this.read();
  }

  get(): Readonly<Settings> {
    return this.settings;
  }

  /** A wrong value changes nothing. */
  set(patch: Partial<Settings>): void {
    const checked = settingsFrom(patch, this.settings);
    for (const name of Object.keys(patch) as (keyof Settings)[])
      Object.assign(this.unsaved, { [name]: checked[name] });
    this.trouble = this.write();
    if (!this.trouble) this.unsaved = {};
    this.refresh();
  }

  /** Calls the listener now and after each change. Answers a function that ends this. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    listener(this.settings);
    return () => this.listeners.delete(listener);
  }

  /** Takes up what another tab, or an import, has stored. */
  refresh(): void {
    const settings = this.read();
    if (JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    this.settings = settings;
    for (const listener of this.listeners) listener(settings);
  }

  private read(): Settings {
    const captions = this.storage.read(CAPTIONS).text !== 'off';
    return settingsFrom({ ...parse(this.storage.read(KEY).text), captions, ...this.unsaved });
  }

  private write(): AccessSettings['trouble'] {
    const { captions, ...changes } = this.unsaved;
    const store = (key: string, text: string) => this.storage.write(key, text) === StorageStatus.ok;
    if (captions !== undefined && !store(CAPTIONS, captions ? 'on' : 'off')) return 'storage';
    if (Object.keys(changes).length === 0) return undefined;
    const { status, text } = this.storage.read(KEY);
    const stored = parse(text);
    if (Number(stored.version) > ACCESS_VERSION) return 'newer';
    const value = JSON.stringify({ ...stored, version: ACCESS_VERSION, ...changes });
    return status === StorageStatus.ok && store(KEY, value) ? undefined : 'storage';
  }
}

const inPage = typeof document !== 'undefined';
const testing = inPage && new URLSearchParams(location.search).has('test');

export const access = new AccessSettings(new GameStorage(testing ? 'test:site:' : 'site:'));

if (inPage) for (const type of ['storage', 'pageshow']) addEventListener(type, () => access.refresh());
