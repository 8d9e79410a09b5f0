import { messageSW } from 'workbox-window';
import type { Order, Reply } from './release';

/** The browser may end a worker in the middle of a task, and then no reply comes. */
const PATIENCE_MS = 5 * 60_000;

export function ask(worker: ServiceWorker, order: Order): Promise<Reply | undefined> {
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([
    messageSW(worker, order) as Promise<Reply>,
    reaches(worker).then(() => undefined),
    silence,
  ]);
}

/** Waits until a worker is in one of the states, or has been discarded, which answers false. */
export function reaches(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<boolean> {
  return new Promise((resolve) => {
    const look = () => {
      if (worker.state !== 'redundant' && !states.includes(worker.state)) return;
      worker.removeEventListener('statechange', look);
      resolve(worker.state !== 'redundant');
    };
    worker.addEventListener('statechange', look);
    look();
  });
}

/** Answers nothing where there can be no worker: on plain http, in a sandbox, or with storage blocked. */
export async function register(script: string): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return await navigator.serviceWorker.register(script, { updateViaCache: 'none' });
  } catch {
    return undefined;
  }
}
