// The part of a crash that every page starts with. The report and the ways out come on demand, from web/crash.

import type { Game } from './bridge';
import type { Failure } from './failure';
import type { Library } from './library';
import { showNotice } from './notice';
import { leaveWord } from './parting';
import type { GameStorage } from './storage';

/** What is left of a page that has crashed. The later parts are absent if it had not got so far. */
export interface Wreck {
  name: string;
  version: string;
  /** The keys of its games in progress. */
  saves: readonly string[];
  storage?: GameStorage;
  library?: Library;
  game?: Game;
}

export function showCrash(failure: Failure, wreck: Wreck): void {
  leaveWord({ crashed: true });
  document.querySelector('dialog')?.close(); // a modal one would lie over the notice
  showNotice('crash', { detail: failure.message });
  // Without it, the notice still names the error and offers to try again.
  import('../crash/report').then(
    ({ showReport }) => {
      showReport(failure, wreck);
    },
    () => undefined,
  );
}

/** Reports what our own scripts throw and nothing catches. What an extension throws is none of our business. */
export function watchScriptErrors(report: (thrown: Error) => void): void {
  const ourScripts = import.meta.url.replace(/[^/]*$/, '');
  const hear = (thrown: unknown) => {
    if (thrown instanceof Error && thrown.stack?.replace(thrown.message, '').includes(ourScripts))
      report(thrown);
  };
  addEventListener('error', (event) => {
    hear(event.error);
  });
  addEventListener('unhandledrejection', (event) => {
    hear(event.reason);
  });
}
