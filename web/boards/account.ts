// Which account this browser has joined, if any. It is in no export.

import { prefixOf } from '../shell/prefix';
import { GameStorage, StorageStatus } from '../shell/storage';
import { Watched } from './watched';

const KEY = 'account';

export interface Account {
  code: string;
  initials: string;
}

export function parseAccount(text: string | null): Account | undefined {
  try {
    const { code, initials } = JSON.parse(text ?? '') as Partial<Record<keyof Account, unknown>>;
    const sound = typeof code === 'string' && /^[\w-]+$/.test(code) && typeof initials === 'string';
    return sound ? { code, initials } : undefined;
  } catch {
    return undefined;
  }
}

const site = () => new GameStorage(prefixOf('site'));
const stored = () => parseAccount(site().read(KEY).text);

export const account = /* @__PURE__ */ new Watched<Account | undefined>(undefined);

/** In this visit, the server has said that the account is no more. */
export const lost = { account: false };

/** Answers whether storage took it. If not, it lasts for the visit. */
export function keepAccount(joined: Account | undefined, deletedElsewhere = false): boolean {
  lost.account = deletedElsewhere;
  const status = joined ? site().write(KEY, JSON.stringify({ format: 1, ...joined })) : site().remove(KEY);
  account.set(joined);
  return status === StorageStatus.ok;
}

/** Another tab may join or leave. */
export function followAccount(): void {
  account.set(stored());
  addEventListener('storage', ({ key }) => {
    if (key === null || key === prefixOf('site') + KEY) account.set(stored());
  });
}
