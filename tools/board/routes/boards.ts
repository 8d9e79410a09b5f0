import Type, { type Static } from 'typebox';
import type { Terms } from '../referee/referee.ts';
import { Refusal } from '../refusal.ts';
import { Catalogue, Cursor, exactly, Game, Page, PROBLEMS, Records, type Board } from '../schemas.ts';
import { pastRulesOf, readPage, readRecords } from '../store/pages.ts';
import { BY_CODE, callerOf, type Routes } from './context.ts';

const USUAL_SIZE = 20;

const Query = exactly({
  rules: Type.Optional(Type.Integer({ minimum: 1, maximum: 1e9, description: "The default is today's" })),
  difficulty: Type.Optional(
    Type.String({ pattern: '^[A-Za-z]{0,32}$', description: 'The default is the first' }),
  ),
  challenges: Type.Optional(
    Type.String({ pattern: '^[A-Za-z,]{0,200}$', description: 'With commas between' }),
  ),
  day: Type.Optional(Type.String({ format: 'date' })),
  size: Type.Optional(Type.Integer({ minimum: 1, maximum: 100, default: USUAL_SIZE })),
  after: Type.Optional(Cursor),
  before: Type.Optional(Cursor),
  own: Type.Optional(Type.Boolean({ description: "Turn to the caller's own entry" })),
});

const challengesIn = ({ contests }: Terms) => contests.at(-1)?.chosen ?? [];

function mustBeAmong(what: string, given: string, known: string[]): void {
  if (known.includes(given)) return;
  const wanted = known.length > 0 ? `It must be one of: ${known.join(', ')}.` : 'This game has none.';
  throw new Refusal('malformed', `There is no ${what} "${given}". ${wanted}`);
}

/** Challenges may come in any order, and with those that another makes moot. */
function boardAsked(game: Game, terms: Terms, query: Static<typeof Query>): Board {
  const { rules = terms.rules, day = '' } = query;
  const difficulty = query.difficulty || (terms.difficulties[0] ?? '');
  const asked = new Set(query.challenges?.split(',').filter(Boolean));
  if (difficulty) mustBeAmong('difficulty', difficulty, terms.difficulties);
  for (const challenge of asked) mustBeAmong('challenge', challenge, challengesIn(terms));
  const contest = terms.contests.find(
    ({ chosen }) => chosen.length === asked.size && chosen.every((each) => asked.has(each)),
  );
  return { game, rules, difficulty, challenges: contest?.counts ?? [], day };
}

export const boardRoutes: Routes = (app, { db, referee }, done) => {
  const shelfOf = async (game: Game) => {
    const terms = referee.terms[game];
    const { rules, difficulties } = terms;
    return {
      rules,
      pastRules: await pastRulesOf(db, game, rules),
      difficulties,
      challenges: challengesIn(terms),
    };
  };

  app.get(
    '/v1/boards',
    { schema: { summary: 'What boards there can be', response: { 200: Catalogue, ...PROBLEMS } } },
    async () => ({
      firelight: await shelfOf('firelight'),
      candles: await shelfOf('candles'),
      afterglass: await shelfOf('afterglass'),
    }),
  );

  app.get(
    '/v1/boards/:game',
    {
      schema: {
        summary: "A page of a board. With a recovery code, it has the caller's own entry too",
        security: [{}, ...BY_CODE],
        params: exactly({ game: Game }),
        querystring: Query,
        response: { 200: Page, ...PROBLEMS },
      },
    },
    async (request) => {
      const { game } = request.params;
      const { size = USUAL_SIZE, after, before, own } = request.query;
      if ([after, before, own].filter(Boolean).length > 1)
        throw new Refusal('malformed', 'A page takes only one of after, before and own.');
      const board = boardAsked(game, referee.terms[game], request.query);
      const reader = own || request.headers.authorization ? await callerOf(db, request) : undefined;
      return readPage(db, board, { size, after, before, own }, reader?._id);
    },
  );

  app.get(
    '/v1/records/firelight',
    {
      schema: {
        summary: "The best five-night finish of each contest, by today's rules",
        response: { 200: Records, ...PROBLEMS },
      },
    },
    () => readRecords(db, 'firelight', referee.terms.firelight.rules),
  );
  done();
};
