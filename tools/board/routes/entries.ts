import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import Type from 'typebox';
import { Refusal } from '../refusal.ts';
import { EntryId, exactly, PROBLEMS, Receipt } from '../schemas.ts';
import { enter, remove, replayOf } from '../store/entries.ts';
import { readPage } from '../store/pages.ts';
import { atMost, BY_CODE, callerOf, WITH_FILE, requireOperator, type Routes } from './context.ts';

/** A day begins first in the Line Islands. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

const OneEntry = exactly({ id: EntryId });
const noSuchEntry = () => new Refusal('notFound', 'The boards have no such entry.');
const latestDay = (now: number) => new Date(now + EARLIEST_ZONE_MS).toISOString().slice(0, 10);

export const entryRoutes: Routes = (app, { db, referee, settings }, done) => {
  app.post(
    '/v1/entries',
    {
      ...WITH_FILE,
      config: atMost(settings, 30, '1 minute'),
      schema: {
        summary: 'Enter a run. The server plays it, and works out its board and its score',
        description:
          'A new run gets 201. One that this account has entered before gets 200, and changes nothing.',
        security: BY_CODE,
        body: exactly({
          replay: Type.String({ description: 'The text of a replay file. Any snapshots are passed over' }),
          test: Type.Optional(Type.Boolean({ description: 'It was played under ?test' })),
        }),
        response: { 200: Receipt, 201: Receipt, ...PROBLEMS },
      },
    },
    async (request, reply) => {
      const { _id: account } = await callerOf(db, request);
      if (request.body.test && !settings.acceptTests)
        throw new Refusal('unranked', 'A test run ranks only on a server started with --accept-tests.');
      const ruling = await referee.judge(request.body.replay);
      const { board, score } = ruling;
      if (board.day > latestDay(Date.now()))
        throw new Refusal('early', `The replay must wait: it is not yet ${board.day} anywhere.`);
      const { id, fresh } = await enter(db, account, ruling, Date.now());
      const { total, own } = await readPage(db, board, { size: 0 }, account);
      return reply.code(fresh ? 201 : 200).send({ id, score, board, total, own });
    },
  );

  app.get(
    '/v1/entries/:id/replay',
    {
      schema: {
        summary: "An entry's replay file, for the game's viewer or for `sim replay`",
        params: OneEntry,
        response: { 200: Type.Unknown({ description: 'The file' }), ...PROBLEMS },
      },
    },
    async ({ params, headers }, reply) => {
      const packed = await replayOf(db, params.id);
      if (!packed) throw noSuchEntry();
      reply.type('application/json').header('Vary', 'Accept-Encoding');
      if (!/\bgzip\b/.test(headers['accept-encoding'] ?? ''))
        return reply.send(await promisify(gunzip)(packed));
      return reply.header('Content-Encoding', 'gzip').send(Buffer.from(packed));
    },
  );

  app.delete(
    '/v1/entries/:id',
    {
      schema: {
        summary: 'Remove an entry, for good',
        security: [{ operator: [] }],
        params: OneEntry,
        response: { 204: Type.Null({ description: 'Removed' }), ...PROBLEMS },
      },
    },
    async (request, reply) => {
      requireOperator(settings, request);
      if (!(await remove(db, request.params.id))) throw noSuchEntry();
      return reply.code(204).send(null);
    },
  );
  done();
};
