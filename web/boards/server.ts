// Every request that leaves the page. tools/board/openapi.json describes the other end.

import type { Board, Catalogue, Page, Problem, Receipt, Records } from '../../tools/board/schemas.ts';
import { testing } from '../shell/prefix';
import { account, keepAccount, type Account } from './account';

/** A free host sleeps, and takes about a minute to wake. */
const PATIENCE_MS = 90_000;

/** The server's own refusal, or `silent` for anything else: no network, or a balancer's error page. */
export class Setback extends Error {
  constructor(
    readonly reason: Problem['reason'] | 'silent',
    message = '',
    readonly waitMs = 0,
  ) {
    super(message);
  }
}

async function setbackIn(response: Response): Promise<Setback> {
  const problem = (await response.json().catch(() => undefined)) as Partial<Problem> | null | undefined;
  const waitMs = 1000 * (Number(response.headers.get('Retry-After')) || 0);
  return new Setback(problem?.reason ?? 'silent', problem?.message, waitMs);
}

async function request(method: string, path: string, code?: string, body?: object): Promise<Response> {
  const response = await fetch(`${BOARD_URL}v1/${path}`, {
    method,
    headers: {
      ...(code ? { Authorization: `Bearer ${code}` } : {}),
      ...(body ? { 'Content-Type': 'application/json' } : {}),
    },
    body: body && JSON.stringify(body),
    credentials: 'omit',
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(silence);
  if (response.ok) return response;
  const setback = await setbackIn(response);
  if (setback.reason === 'unknownCode' && code && code === account.get()?.code) keepAccount(undefined, true);
  throw setback;
}

function silence(): never {
  throw new Setback('silent');
}

async function ask<Answer>(...what: Parameters<typeof request>): Promise<Answer> {
  return (await (await request(...what)).json().catch(silence)) as Answer;
}

/** Which page of a board. With none of these, the first. */
export interface Turn {
  after?: string;
  before?: string;
  own?: boolean;
}

function queryOf({ rules, difficulty, challenges, day }: Board, turn: Turn, size: number): string {
  const all = { rules, difficulty, challenges: challenges.join(), day, size, ...turn };
  const given = Object.entries(all).filter(([, value]) => value);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

export const server = {
  catalogue: () => ask<Catalogue>('GET', 'boards'),
  records: () => ask<Records>('GET', 'records/firelight'),
  page: (board: Board, turn: Turn, size: number, code?: string) =>
    ask<Page>('GET', `boards/${board.game}?${queryOf(board, turn, size)}`, code),
  replay: async (id: string) =>
    new Uint8Array(await (await request('GET', `entries/${id}/replay`)).arrayBuffer().catch(silence)),
  enter: (code: string, replay: string) => ask<Receipt>('POST', 'entries', code, { replay, test: testing }),
  join: (initials: string) => ask<Account>('POST', 'accounts', undefined, { initials }),
  signIn: (code: string) => ask<{ initials: string }>('GET', 'account', code),
  rename: (code: string, initials: string) => ask<unknown>('PUT', 'account', code, { initials }),
  erase: (code: string) => request('DELETE', 'account', code),
  pool: (code: string, progress: string) =>
    ask<{ progress: string }>('POST', 'account/progress', code, { progress }),
};
