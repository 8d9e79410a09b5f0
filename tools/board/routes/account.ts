import Type from 'typebox';
import { exactly, Initials, PROBLEMS, Progress } from '../schemas.ts';
import { deleteAccount, openAccount, poolProgress, rename } from '../store/accounts.ts';
import { atMost, BY_CODE, callerOf, WITH_FILE, type Routes } from './context.ts';

const Named = exactly({ initials: Initials });

export const accountRoutes: Routes = (app, { db, referee, settings }, done) => {
  app.post(
    '/v1/accounts',
    {
      config: atMost(settings, 20, '1 hour'),
      schema: {
        summary: 'Open an account. Its recovery code is told this once',
        body: Named,
        response: { 201: exactly({ initials: Initials, code: Type.String() }), ...PROBLEMS },
      },
    },
    async ({ body: { initials } }, reply) =>
      reply.code(201).send({ initials, code: await openAccount(db, initials) }),
  );

  app.get(
    '/v1/account',
    {
      schema: { summary: 'Check a recovery code', security: BY_CODE, response: { 200: Named, ...PROBLEMS } },
    },
    async (request) => ({ initials: (await callerOf(db, request)).initials }),
  );

  app.put(
    '/v1/account',
    {
      schema: {
        summary: 'Change the initials, on every entry',
        security: BY_CODE,
        body: Named,
        response: { 200: Named, ...PROBLEMS },
      },
    },
    async (request) => {
      await rename(db, (await callerOf(db, request))._id, request.body.initials);
      return request.body;
    },
  );

  app.delete(
    '/v1/account',
    {
      schema: {
        summary: 'Delete the account, its progress, its entries and their replays',
        security: BY_CODE,
        response: { 204: Type.Null({ description: 'Deleted' }), ...PROBLEMS },
      },
    },
    async (request, reply) => {
      await deleteAccount(db, (await callerOf(db, request, true))._id);
      return reply.code(204).send(null);
    },
  );

  app.post(
    '/v1/account/progress',
    {
      ...WITH_FILE,
      config: atMost(settings, 30, '1 minute'),
      schema: {
        summary: "Merge a device's achievements, tallies and records into the account's, and get the whole",
        security: BY_CODE,
        body: Progress,
        response: { 200: Progress, ...PROBLEMS },
      },
    },
    async (request) => {
      const { _id } = await callerOf(db, request);
      return {
        progress: await poolProgress(db, _id, (pooled) => referee.pool(pooled, request.body.progress)),
      };
    },
  );
  done();
};
