// The routes, and what stands before all of them.

import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import fastify, { type FastifyInstance } from 'fastify';
import Type from 'typebox';
import manifest from './package.json' with { type: 'json' };
import { answerProblem, explainSchemaError } from './problems.ts';
import { Refusal } from './refusal.ts';
import { accountRoutes } from './routes/account.ts';
import { boardRoutes } from './routes/boards.ts';
import { atMost, type Context } from './routes/context.ts';
import { entryRoutes } from './routes/entries.ts';
import { exactly, PROBLEMS } from './schemas.ts';

const DAY_SECONDS = 86_400;

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description }) as const;

const DESCRIPTION = {
  openapi: '3.1.0',
  info: { title: "Firelight's boards", description: manifest.description, version: manifest.version },
  components: {
    securitySchemes: { code: bearer("An account's recovery code"), operator: bearer('BOARD_OPERATOR_KEY') },
  },
};

export async function makeApp(context: Context): Promise<FastifyInstance> {
  const { db, settings } = context;
  const app = fastify({
    logger: { level: 'warn' }, // Requests are not logged, so no address is.
    trustProxy: settings.proxies,
    bodyLimit: 1024,
    requestTimeout: 60_000,
    // The driver never answers a command that it wrote just as the database went away.
    handlerTimeout: 10_000,
    ajv: { customOptions: { removeAdditional: false, coerceTypes: true } },
    schemaErrorFormatter: explainSchemaError,
    frameworkErrors: answerProblem,
    return503OnClosing: false,
  });
  app.setErrorHandler(answerProblem);
  app.addHook('onSend', (_request, reply, _payload, done) => {
    reply.headers({ 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' });
    done();
  });

  // There are no cookies, so any site may ask.
  await app.register(cors, {
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: ['Retry-After'],
    maxAge: DAY_SECONDS,
  });
  await app.register(rateLimit, {
    ...atMost(settings, 240, '1 minute').rateLimit,
    errorResponseBuilder: (_request, { after }) =>
      new Refusal('tooMany', `Too many requests. Try again in ${after}.`),
  });
  await app.register(swagger, { openapi: DESCRIPTION });
  app.setNotFoundHandler(() => {
    throw new Refusal('notFound', 'There is no such route. /openapi.json lists them.');
  });

  app.get(
    '/health',
    {
      config: { rateLimit: false },
      schema: {
        summary: 'Whether the server is up, and can reach its database',
        response: { 200: exactly({ ok: Type.Boolean() }), ...PROBLEMS },
      },
    },
    () => db.ping().then(() => ({ ok: true })),
  );
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
  for (const routes of [boardRoutes, entryRoutes, accountRoutes]) await app.register(routes, context);
  await app.ready();
  return app;
}
