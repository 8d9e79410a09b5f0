import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Sandbox } from './sandbox.js';
import { printed, refusal, report, sim, wordsOf } from './sim.js';

interface Score {
  runs: number;
  caught: number;
  won: number;
  timed_out: number;
}

interface Episode {
  game: number;
  split: string;
  drill?: string;
  outcome: string;
  steps: number;
  hash: string;
  state_offset: number;
  input_offset: number;
  rule_counts: Record<string, number>;
}

interface Layout {
  width: number;
  fields: { piece: string; name: string; at: number; scale: number[] }[];
}

const candles = (line: string, ...more: string[]) => report('candles', ...wordsOf(line), ...more);
const untimed = (found: object) => ({ ...found, seconds: 0 });

function linesOf<Line>(file: string): Line[] {
  const lines = readFileSync(file, 'utf8').trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line) as Line);
}

function floatsOf(file: string): Float32Array {
  return new Float32Array(new Uint8Array(readFileSync(file)).buffer);
}

test('C-DEV-6: measure sorts every game by style, skill, start and house, on any number of threads', () => {
  const line = 'measure --persona hound --runs 60 --house random:attic --houses 3';
  const alone = candles(line, '--threads', '1');
  expect(untimed(candles(line, '--threads', '5'))).toEqual(untimed(alone));

  const { caught, won, timed_out } = alone as unknown as Score;
  expect(caught + won + timed_out).toBeCloseTo(1);
  expect(Math.min(caught, won, alone.ticks as number)).toBeGreaterThan(0);
  for (const by of ['by_style', 'by_skill', 'by_start', 'by_house']) {
    const groups = Object.values(alone[by] as Record<string, Score>);
    expect(groups.length).toBeGreaterThan(2);
    expect(groups.reduce((sum, group) => sum + group.runs * group.won, 0)).toBeCloseTo(60 * won);
  }
});

test('measure compares personas on the same games, for people and as CSV', () => {
  const words = wordsOf('candles measure --persona classic,brute --runs 20 --style hider,greedy --skill 1');
  expect(printed(...words)).toMatch(/by style\n +Runs +classic +brute\n +hider +\d+ +[\d.]+ \/ +[\d.]+/);
  expect(printed(...words, '--csv')).toMatch(/^persona,by,group,runs,caught,.*\nclassic,all,,20,/);
  const { results } = report(...words) as { results: Score[] };
  const brute = candles('measure --persona brute --runs 20 --style hider,greedy --skill 1');
  expect(brute).toMatchObject(results[1] ?? {});
});

test.each(['measure --persona warden,nightmare --runs 9', 'coverage --runs 9'])(
  'shards of %s merge',
  (line) => {
    const sandbox = new Sandbox();
    const shard = (part: string, ...more: string[]) =>
      sandbox.write(part + more.join(), printed('candles', ...wordsOf(line), '--shard', part, ...more));
    expect(untimed(report('merge', shard('2/2'), shard('1/2')))).toEqual(untimed(candles(line)));
    expect(refusal('merge', shard('1/2'), shard('2/2', '--keyboard', '1'))).toContain('keyboard is 1');
  },
);

test('a recording is the game that measure plays, and replays to the same end without its house file', () => {
  const sandbox = new Sandbox();
  const [file, house] = [sandbox.path('a game.json'), sandbox.path('a.house')];
  candles('house --house random:cellar --out', house);
  const recorded = candles('record --seed 7 --out', file, '--house', house);
  expect(recorded).toMatchObject({ game: 'candles', persona: 'nightmare', drifts: [] });
  expect(recorded.ticks).toBe(candles('measure --batch 7 --runs 1 --house random:cellar').ticks);
  sandbox.write('a.house', 'gone');
  expect(report('replay', file)).toEqual(recorded);

  const edited = sandbox.write('edited.json', readFileSync(file, 'utf8').replace('nightmare', 'brute'));
  expect(refusal('replay', edited)).toContain('checksum');
});

test('record --won finds a game that the kid wins', () => {
  const file = new Sandbox().path('won.json');
  expect(candles('record --persona classic --won --out', file)).toMatchObject({ outcome: 'won', score: 6 });
  const hopeless = wordsOf('candles record --won --runs 3 --start fresh --limit 1 --out');
  expect(refusal(...hopeless, file)).toContain('raise --runs');
  expect(refusal(...hopeless, file, '--game', '3')).toContain('above --game');
  const said = printed(...wordsOf('candles record --persona classic --won --out'), file);
  const game = /game (\d+) of the batch/.exec(said)?.[1] ?? '';
  expect(candles(`record --persona classic --game ${game} --out`, file)).toMatchObject({ outcome: 'won' });
});

test('C-DEV-6: check passes a fair house, fails an unfair one, and names the line of a broken one', () => {
  const sandbox = new Sandbox();
  expect(candles('check')).toMatchObject({ house: 'ours', passes: true, failures: [] });
  expect(printed('candles', 'check', '--house', 'random:any key')).toContain('The house passes.');

  const ours = printed('candles', 'house');
  const near = sandbox.write('near.house', ours.replace('# M', '# .').replace('. K .', '. K M'));
  const { status, stdout } = sim('candles', 'check', '--house', near);
  expect(status).toBe(1);
  expect(stdout).toContain('The house fails.');
  const broken = sandbox.write('broken.house', ours.replace('# M', '# ?'));
  expect(refusal('candles', 'check', '--house', broken)).toMatch(/broken.house, line \d+: /);
});

test('G-DATA-2: gen writes rows that its schema and offsets read back', () => {
  const sandbox = new Sandbox();
  const found = candles('gen --batch first --runs 6 --out', sandbox.root);
  const shard = (name: string) => sandbox.path(`shard-000/${name}`);
  expect(readdirSync(sandbox.root)).toEqual(['errors.jsonl', 'schema.json', 'shard-000']);

  const { state } = JSON.parse(readFileSync(sandbox.path('schema.json'), 'utf8')) as { state: Layout };
  const [states, kid] = [floatsOf(shard('states.f32')), floatsOf(shard('ki.f32'))];
  expect(states.length).toBe((found.rows as number) * state.width);
  expect([kid.length / 6, floatsOf(shard('gi.f32')).length / 13]).toEqual([found.steps, found.steps]);
  const column = (piece: string, name: string) =>
    state.fields.find((field) => field.piece === piece && field.name === name)?.at ?? NaN;

  const logs = linesOf<{ events: [number, string][] }>(shard('events.jsonl'));
  for (const episode of linesOf<Episode>(shard('episodes.jsonl'))) {
    const at = (step: number, index: number) => states[(episode.state_offset + step) * state.width + index];
    const status = ['timedOut', 'won', 'caught'].indexOf(episode.outcome);
    expect(at(episode.steps, column('game', 'status') + status)).toBe(1);

    const blows = logs[episode.game]?.events.filter(([, type]) => type === 'candleOut') ?? [];
    expect(blows.length).toBe(episode.rule_counts.candleOut ?? 0);
    for (const [step] of blows) {
      expect(kid[(episode.input_offset + step) * 6 + 3]).toBe(1);
      const out = column('game', 'candles_out');
      expect(at(step + 1, out)).toBeGreaterThan(at(step, out) ?? NaN);
    }
  }
  const watched = candles('record --mix data --batch first --game 4 --out', sandbox.path('4.json'));
  expect(watched.hash).toBe(linesOf<Episode>(shard('episodes.jsonl'))[4]?.hash);
});

test('G-DATA-1: gen writes the same bytes however it is split, and never into another batch', () => {
  const [whole, split] = [new Sandbox(), new Sandbox()];
  const words = wordsOf('candles gen --runs 260 --limit 1 --out');
  const alone = report(...words, whole.root, '--threads', '1');
  const parts = ['1/2', '2/2'].map((part) =>
    whole.write(part, printed(...words, split.root, '--shard', part)),
  );
  expect(untimed(report('merge', ...parts))).toEqual(untimed(alone));
  for (const shard of ['shard-000', 'shard-001']) {
    for (const name of readdirSync(whole.path(shard))) {
      const file = `${shard}/${name}`;
      expect(readFileSync(split.path(file)).equals(readFileSync(whole.path(file)))).toBe(true);
    }
  }
  expect(linesOf(whole.path('shard-001/episodes.jsonl')).length).toBe(4);
  expect(refusal(...words, whole.root, '--seed', '2')).toContain('holds another batch');
});

test('G-DATA-7: of every 20 games, 18 are to train on, one to check and one for the exam', () => {
  const sandbox = new Sandbox();
  candles('gen --runs 40 --limit 1 --out', sandbox.root);
  const episodes = linesOf<Episode>(sandbox.path('shard-000/episodes.jsonl'));
  const gamesOf = (split: string) => episodes.filter((each) => each.split === split).map((each) => each.game);
  expect([gamesOf('train').length, gamesOf('check'), gamesOf('exam')]).toEqual([36, [18, 38], [19, 39]]);
  expect(readFileSync(sandbox.path('schema.json'), 'utf8')).not.toContain('drill');
  expect(episodes.some((each) => 'drill' in each)).toBe(false);
});

test('G-DATA-4 G-DATA-5: gen starts every game from a drill, and keeps such a batch apart', () => {
  const [crawl, tools] = [new Sandbox(), new Sandbox()];
  const line = (drill: string) => wordsOf(`candles gen --runs 30 --limit 5 --drill ${drill} --out`);
  const played = (sandbox: Sandbox, drill: string, ...events: string[]) => {
    const shard = sandbox.write(drill, printed(...line(drill), sandbox.root, '--shard', '1/1'));
    expect(report('merge', shard).runs).toBe(30);
    const episodes = linesOf<Episode>(sandbox.path('shard-000/episodes.jsonl'));
    expect(episodes.map((each) => each.drill)).toEqual(Array(30).fill(drill));
    return episodes.filter((each) => events.some((event) => event in each.rule_counts)).length;
  };
  expect(played(crawl, 'crawl', 'leftPassage', 'caught')).toBeGreaterThan(15);
  expect(played(tools, 'tools', 'lightWarning', 'handShadow')).toBeGreaterThan(15);
  expect(refusal(...line('tools'), crawl.root)).toContain('holds another batch');
});

test('G-DATA-6: coverage counts events and refusals by rule, and names what never came up', () => {
  const found = candles('coverage --runs 20 --persona classic --limit 10 --start fresh');
  const events = found.events as Record<string, { rule: string; count: number }>;
  expect(events.woke).toMatchObject({ rule: 'C-MON-1', count: 20 });
  expect(events.throwRefused?.count).toBeGreaterThan(0);
  expect(found.never).toContain('handDown');
  expect(Object.values(found.modes as Record<string, number>).reduce((a, b) => a + b)).toBeCloseTo(1);
});

test.each([
  ['measure --persona ghost', 'ghost not in'],
  ['measure --skill 0.9:0.1', '--skill is "0.9:0.1"'],
  ['measure --chaos 2', '--chaos is "2"'],
  ['measure --start fresh --mid-game 1', 'cannot both'],
  ['measure --houses 4', '--houses needs'],
  ['measure --house random:', 'the key of --house must be'],
  [`measure --batch ${'x'.repeat(101)}`, '--batch must be'],
  ['check --house no.house', 'cannot read no.house'],
  ['record', '--out is required'],
  ['coverage --persona brute,hound', 'only measure compares'],
  ['gen --out unwritten --drill crawl --start fresh', '--drill starts every game'],
  ['gen --out package.json', 'cannot write in package.json'],
])('sim candles %s exits 2 with one line that names the cause', (line, cause) => {
  expect(refusal('candles', ...wordsOf(line))).toContain(cause);
});
