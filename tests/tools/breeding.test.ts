import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { Sandbox } from './sandbox.js';
import { SIM, wordsOf } from './sim.js';

const SLOW = { timeout: 120_000 };
/** Two contests in which the reference bot often finishes. */
const TWO = '--bot reference --difficulty normal --challenges noAxe,noLantern';
const CERTIFY = `firelight certify ${TWO} --genomes 4 --generations 2 --keys 2 --validate 3 --tries 6`;

type Json = Record<string, unknown>;

/** Runs command lines in a folder of their own. */
class Lab extends Sandbox {
  sim(line: string) {
    return spawnSync(path.resolve(SIM), wordsOf(line), { encoding: 'utf8', cwd: this.root });
  }

  start(line: string) {
    return spawn(path.resolve(SIM), wordsOf(line), { stdio: 'ignore', cwd: this.root });
  }

  /** The report, without its timing. */
  report(line: string): Json {
    const { status, stdout, stderr } = this.sim(`${line} --json`);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return { ...(JSON.parse(stdout) as Json), seconds: 0 };
  }

  refusal(line: string): string {
    const { status, stdout, stderr } = this.sim(line);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr.trimEnd()).not.toContain('\n');
    return stderr;
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }
}

describe.each(['mutation', 'cma'])('evolve by %s', (method) => {
  const evolve = `firelight evolve --bot reference --method ${method} --nights 1 --genomes 4 --keys 2`;

  test('B-TOOL-1, B-API-4: killed and resumed, it ends as an unbroken run does', SLOW, async () => {
    const lab = new Lab();
    const endless = lab.start(`${evolve} --generations 1000 --checkpoint work`);
    const ended = once(endless, 'exit');
    await vi.waitUntil(() => existsSync(lab.path('work')), { interval: 2, timeout: 60_000 });
    endless.kill('SIGKILL');
    await ended;

    const kept = (JSON.parse(lab.read('work')) as { generations: unknown[] }).generations.length;
    const whole = `${evolve} --generations ${Math.min(kept + 3, 1000)}`;
    const resumed = lab.report(`${whole} --checkpoint work --out resumed.json --threads 3`);
    expect(resumed).toEqual({ ...lab.report(`${whole} --out unbroken.json --threads 1`), resumed: kept });
    expect(lab.read('resumed.json')).toBe(lab.read('unbroken.json'));
    expect(JSON.parse(lab.read('resumed.json'))).toEqual(resumed.genome);
  });

  test('a checkpoint of other options, or a damaged one, is refused and left as it was', SLOW, () => {
    const lab = new Lab();
    lab.report(`${evolve} --generations 1 --checkpoint work`);
    const text = lab.read('work');
    expect(lab.refusal(`${evolve} --checkpoint work --seed 9`)).toContain('made with seed "1", not "9"');
    expect(lab.read('work')).toBe(text);
    lab.write('work', text.slice(0, 200));
    expect(lab.refusal(`${evolve} --checkpoint work`)).toContain('cannot use the checkpoint work');
    expect(lab.read('work')).toBe(text.slice(0, 200));
  });
});

test.each(['mutation', 'cma'])('B-TOOL-1, B-TOOL-2: %s mends a genome that starves', SLOW, (method) => {
  const lab = new Lab();
  lab.write('poor.json', '{"trapMax": 1, "trapFood": 2, "dayHunt": 0, "dayChop": 0, "dayScav": 0}');
  const who = '--bot reference --nights 3';
  const recipe = `--method ${method} --fitness survival --genomes 12 --keys 12 --generations 8`;
  lab.report(`firelight evolve ${who} ${recipe} --genome poor.json --out bred.json`);
  const survival = (file: string) =>
    (lab.report(`firelight measure ${who} --runs 100 --genome ${file}`).dawns as number[])[2] ?? 0;
  expect(survival('bred.json')).toBeGreaterThan(survival('poor.json') + 0.3);
});

test('pickBest writes the leader with the best mean on the unseen keys', SLOW, () => {
  const lab = new Lab();
  const evolve = 'firelight evolve --bot reference --nights 1 --genomes 4 --keys 2 --checkpoint work';
  lab.report(`${evolve} --generations 4`);
  const pick = lab.report('firelight pickBest --checkpoint work --keys 8 --out pick.json');
  const fitness = (pick.leaders as { fitness: number }[]).map((leader) => leader.fitness);
  const generation = fitness.indexOf(Math.max(...fitness)) + 1;
  expect([fitness.length, pick.generation]).toEqual([4, generation]);
  expect(JSON.parse(lab.read('pick.json'))).toEqual(
    lab.report(`${evolve} --generations ${generation}`).genome,
  );
});

test('B-API-4: what certify stores plays again, and replayBest notices a score that is not so', SLOW, () => {
  const lab = new Lab();
  const found = lab.report(`${CERTIFY} --store book`).records as { score: number; seed: number }[];
  expect(lab.report('firelight replayBest --store book')).toMatchObject({
    matches: true,
    runs: found.map(({ score, seed }) => ({ score, seed, nights: 5, tries: 6 })),
  });
  lab.write('book', lab.read('book').replace(/\d+ 6$/m, '1 6'));
  const { status, stdout } = lab.sim('firelight replayBest --store book');
  expect([status, stdout]).toEqual([1, expect.stringContaining('1 of 2 do not match')]);
});

test("replayBest writes a record's genome, with which the run can be played again", SLOW, () => {
  const lab = new Lab();
  const [record] = lab.report('firelight replayBest --difficulty hard --plain --out record.json')
    .runs as Json[];
  const run = `--bot best --difficulty hard --nights 5 --seed ${String(record?.seed)} --genome record.json`;
  expect(lab.report(`firelight replay ${run}`)).toMatchObject({ nights: 5, score: record?.score });
  expect(lab.refusal('firelight replayBest --out record.json')).toContain('needs one contest');
});

test('certify goes on from its checkpoint to the same end', SLOW, () => {
  const lab = new Lab();
  const whole = lab.report(`${CERTIFY} --checkpoint work`);
  expect(lab.report(`${CERTIFY} --checkpoint work`)).toEqual(whole);
  expect(lab.refusal(`${CERTIFY} --checkpoint work --fitness survival`)).toContain('made with fitness');
});

test.each([
  ['certify', `${CERTIFY} --store book`],
  ['records', `firelight records ${TWO} --plain --tries 7 --store book`],
  ['pickBest', 'firelight pickBest --checkpoint work --keys 5'],
])('%s in shards, merged, equals the whole job', SLOW, (_, job) => {
  const [whole, split] = [new Lab(), new Lab()];
  for (const lab of [whole, split]) {
    lab.write('book', 'bot reference\n');
    lab.report('firelight evolve --bot reference --nights 1 --generations 3 --keys 1 --checkpoint work');
  }
  for (const part of [1, 2, 3]) split.write(`${part}.json`, split.sim(`${job} --shard ${part}/3`).stdout);
  expect(split.read('book')).toBe('bot reference\n');
  expect(split.report('merge 3.json 1.json 2.json')).toEqual(whole.report(job));
  expect(split.read('book')).toBe(whole.read('book'));
});

test('commands that amend one book at once lose nothing', SLOW, async () => {
  const lab = new Lab();
  const searches = ['normal', 'hard', 'insane'].map((difficulty) =>
    lab.start(`firelight records --bot reference --difficulty ${difficulty} --tries 1 --store book`),
  );
  await Promise.all(searches.map((search) => once(search, 'exit')));
  expect(lab.read('book').match(/^run /gm)).toHaveLength(120);
});

test('a genome that cannot be written does not cost the report', () => {
  const lab = new Lab();
  const noRoom = `trap '' XFSZ; ulimit -f 0; exec "$0" firelight evolve --generations 0 --out genome.json --json`;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', noRoom, path.resolve(SIM)], {
    encoding: 'utf8',
    cwd: lab.root,
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot write genome.json')]);
  expect(JSON.parse(stdout)).toHaveProperty('genome');
});

test('in CSV, a contest with no finish has no score', () => {
  const lean = '--bot beginner --difficulty insane --challenges oneTrap --tries 3';
  expect(new Lab().sim(`firelight records ${lean} --csv`).stdout).toMatch(
    /^contest,tries,finished,finished_low,finished_high,best_score,seed\ninsane\+oneTrap,3,0,0,[\d.]+,,\n$/,
  );
});

test('an adopted genome is the one that records plays', SLOW, () => {
  const lab = new Lab();
  lab.write('genome.json', '{"flee": 41.5, "trapsFirst": 1}');
  lab.report('firelight adopt --bot reference --genome genome.json --store book');
  const records = `firelight records ${TWO} --tries 4`;
  const adopted = lab.report(`${records} --store book`);
  expect(adopted).toEqual(lab.report(`${records} --genome genome.json`));
  expect(adopted).not.toEqual(lab.report(records));
});

test('records has a row for each of the 120 contests, with the keys that it always had', SLOW, () => {
  const { records, ...rest } = new Lab().report('firelight records --tries 1');
  expect(rest).toMatchObject({ game: 'firelight', tries: 1 });
  const anyNumber = expect.any(Number) as number;
  expect(records).toHaveLength(120);
  expect((records as Json[])[1]).toMatchObject({
    difficulty: 'normal',
    challenges: ['noAxe'],
    score: anyNumber,
    seed: anyNumber,
  });
});

test.each([
  ['evolve --bot strong', 'the strong bot has no genes'],
  ['evolve --keep 12', 'must be less than --genomes'],
  ['evolve --method cma --genomes 5', 'must be even'],
  ['evolve --shard 1/2', 'evolve takes no --shard'],
  ['evolve --checkpoint same --out ./same', 'name the same file'],
  ['evolve --bot reference --genome typo.json', '"bald" is not a known'],
  ['measure --bot reference --genome wild.json', 'bold is 99, but must be a number from 0 to 40'],
  ['pickBest --checkpoint none', 'cannot read none: No such file'],
  ['certify --stacked', '--stacked needs --challenges'],
  ['records --store typo.json', 'cannot use the store typo.json: line 1'],
  ['records --store book', "it is the reference bot's, not the best bot's"],
  ['replayBest --store book', 'no run is stored'],
])('sim firelight %s exits 2 with one line that names the cause', (line, cause) => {
  const lab = new Lab();
  lab.write('typo.json', '{"bald": 1}');
  lab.write('wild.json', '{"bold": 99}');
  lab.write('book', 'bot reference\n');
  expect(lab.refusal(`firelight ${line}`)).toContain(cause);
});
