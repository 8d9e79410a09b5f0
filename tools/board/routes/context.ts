// What every route has at hand, and who is asking.

import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyPluginCallbackTypebox } from '@fastify/type-provider-typebox';
import type { FastifyRequest } from 'fastify';
import type { Referee } from '../referee/referee.ts';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';
import { accountWith, unknownCode, type Account } from '../store/accounts.ts';
import type { Database } from '../store/database.ts';

export interface Context {
  db: Database;
  referee: Referee;
  settings: Settings;
}

export type Routes = FastifyPluginCallbackTypebox<Context>;

export const BY_CODE = [{ code: [] }];
/** For a route that takes a file, which may come slowly and then wait for the referee. */
export const WITH_FILE = { bodyLimit: 2 ** 21, handlerTimeout: 60_000 };

/** A limit on each address's requests to one route. */
export const atMost = ({ rateScale }: Settings, max: number, timeWindow: string) => ({
  rateLimit: { max: max * rateScale, timeWindow },
});

function bearerOf({ headers }: FastifyRequest): string {
  const token = /^Bearer +(\S.*)$/i.exec(headers.authorization ?? '')?.[1];
  if (token) return token;
  throw new Refusal('unknownCode', 'This needs the header "Authorization: Bearer CODE".');
}

/** A request can name no account but by its code, so none can reach another's. */
export async function callerOf(db: Database, request: FastifyRequest, evenLeaving = false): Promise<Account> {
  const account = await accountWith(db, bearerOf(request));
  if (!account || (account.leaving && !evenLeaving)) throw unknownCode();
  return account;
}

export function requireOperator({ operatorKey }: Settings, request: FastifyRequest): void {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  const given = digest(bearerOf(request));
  if (!operatorKey || !timingSafeEqual(given, digest(operatorKey)))
    throw new Refusal('forbidden', 'Only the operator can remove an entry, with BOARD_OPERATOR_KEY.');
}
