// The part of the app that is in every page's first load. The rest comes once the game is ready.

import { lockOf } from './release';

/** Chromium's offer to install, which no standard names yet. It can be used once. */
export interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const pageBuild = document.documentElement.dataset.build ?? '';

/** The browser may make its offer before the rest has come, and must not show it in the middle of a run. */
export const installPrompt = new Promise<InstallPrompt>((resolve) => {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    resolve(event as InstallPrompt);
  });
});

/** Keeps this page's files from being removed while it is open. Where locks are refused, so are caches. */
export async function holdBuild(): Promise<void> {
  try {
    await navigator.locks.request(lockOf(pageBuild), { mode: 'shared' }, () => new Promise(() => undefined));
  } catch {
    // nothing is kept, so nothing can be removed
  }
}

/** Keeps a game or GameNet for offline play, once the page has fetched what it would anyway. */
export function keepOffline(kit: string, fetched?: Promise<unknown>): void {
  import('./app').then(
    ({ app }) => app.keep(kit, fetched),
    () => undefined, // the next visit tries again
  );
}
