import { BAD_INPUT } from '../scripts/options.ts';
import { Failure, messageOf } from '../setup/process.js';
import { makeApp } from './app.ts';
import { Referee } from './referee/referee.ts';
import type { Settings } from './settings.ts';
import { openDatabase, type Database } from './store/database.ts';
import { sweep } from './store/sweep.ts';

const SWEEP_EVERY_MS = 30_000;

export interface BoardServer {
  url: string;
  /** Answers the requests that are under way, and then stops. */
  close(): Promise<void>;
}

/** No sweep waits for the last, which an outage may have left hanging. Any may be cut short. */
function keepSweeping(db: Database, warn: (thrown: unknown) => void): { close(): void } {
  let open = true;
  const run = () => void sweep(db).catch((thrown: unknown) => open && warn(thrown));
  const timer = setInterval(run, SWEEP_EVERY_MS);
  run();
  return {
    close: () => {
      open = false;
      clearInterval(timer);
    },
  };
}

const failing = (what: string, exitCode?: number) => (thrown: unknown) => {
  throw new Failure(`${what}: ${messageOf(thrown)}`, exitCode);
};

export async function startServer(settings: Settings): Promise<BoardServer> {
  const { databaseUri, host, port } = settings;
  if (!databaseUri)
    throw new Failure('MONGODB_URI is not set. `npm run board` starts a local database.', BAD_INPUT);
  const opened: { close(): unknown }[] = [];
  const close = async () => {
    for (const each of opened.splice(0).reverse()) await each.close();
  };
  try {
    const referee = await Referee.start(settings.refereeFile, settings.workers);
    opened.push(referee);
    const db = await openDatabase(databaseUri).catch(failing('Cannot open the database of MONGODB_URI'));
    opened.push(db);
    const app = await makeApp({ db, referee, settings }).catch(
      failing('Cannot start; see BOARD_PROXIES', BAD_INPUT),
    );
    opened.push(app);
    const url = await app.listen({ host, port }).catch(failing(`Cannot listen on port ${port}`));
    opened.push(keepSweeping(db, (err) => app.log.warn({ err })));
    return { url, close };
  } catch (thrown) {
    await close();
    throw thrown;
  }
}

/** Serves until the process is asked to stop. */
export async function serveUntilStopped(settings: Settings, hint?: (url: string) => string): Promise<void> {
  const stopped = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  const server = await startServer(settings);
  console.log(`The boards are at ${server.url}`);
  if (hint) console.log(hint(server.url));
  await stopped;
  await server.close();
}
