// What all jobs share: threads, shards, CSV, pages and plots.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Sandbox } from './sandbox.js';
import { SIM, printed, refusal, report, sim, wordsOf } from './sim.js';

const JOBS = [
  'measure --bot reference,strong --difficulty normal,hard --nights 5 --runs 10',
  'report --runs 20 --seed 18446744073709551610',
  'runTwo --runs 2 --challenges noAxe',
  'sweep --nights 2 --runs 10 --set hunger=1.5,2',
  'stress --runs 16',
];
const SMALL = wordsOf('firelight measure --runs 6');

const timeless = (found: object) => ({ ...found, seconds: 0 });
const read = (file: string) => readFileSync(file, 'utf8');

function shard(sandbox: Sandbox, job: string[], part: string, name = part.replace('/', ' of ')): string {
  return sandbox.write(`${name}.json`, printed(...job, '--shard', part));
}

describe.each(JOBS)('%s', (line) => {
  const job = ['firelight', ...wordsOf(line)];

  test('gives the same result on any number of threads', () => {
    expect(timeless(report(...job, '--threads', '7'))).toEqual(timeless(report(...job, '--threads', '1')));
  });

  test('gives the same result in shards, merged in any order', () => {
    const sandbox = new Sandbox();
    const merge = ['merge', ...['2/3', '3/3', '1/3'].map((part) => shard(sandbox, job, part))];
    expect(timeless(report(...merge))).toEqual(timeless(report(...job)));
    const forms = (command: string[], page: string) =>
      line.startsWith('stress')
        ? printed(...command, '--csv')
        : printed(...command, '--csv', '--html', page) + read(page);
    expect(forms(merge, sandbox.path('merged.html'))).toBe(forms(job, sandbox.path('whole.html')));
  });
});

test('merge names what is missing, repeated, foreign or damaged', () => {
  const sandbox = new Sandbox();
  const first = shard(sandbox, SMALL, '1/2');
  const second = shard(sandbox, SMALL, '2/2');
  const beside = (job: string, part = '2/2') =>
    refusal('merge', first, shard(sandbox, wordsOf(`firelight ${job}`), part, 'other'));
  const edited = (text: string) => refusal('merge', first, sandbox.write('edited.json', text));

  expect(refusal('merge', first)).toContain('shard 2/2 is missing');
  expect(refusal('merge', first, second, first)).toContain('shard 1/2 is repeated');
  expect(beside('measure --runs 7')).toContain('runs is 7, not 6');
  expect(beside('measure --runs 6 --seed 5')).toContain('seed is "5", not "1"');
  expect(beside('measure --runs 6 --bot skilled')).toContain('bot is "skilled", not "strong"');
  expect(beside('measure --runs 6', '2/3')).toContain('one of 3 shards, not of 2');
  expect(beside('report --runs 6')).toContain('its command is firelight report');
  expect(edited(read(second).replace('"stalled":0', '"stalled":1'))).toContain('damaged or edited');
  expect(edited(read(second).replace('"format":1', '"format":2'))).toContain('its format is 2');
  expect(edited(read(second).slice(0, 200))).toContain('cannot merge');
  expect(edited('')).toContain('it is empty');
  expect(edited(printed(...SMALL, '--json'))).toContain('it is not a shard');
});

test('a shard that an editor or a shell has re-spelled still merges', () => {
  const sandbox = new Sandbox();
  const entries = Object.entries(JSON.parse(printed(...SMALL, '--shard', '1/1')) as object).reverse();
  const text = '\uFEFF' + JSON.stringify(Object.fromEntries(entries), null, 2).replaceAll('\n', '\r\n');
  expect(timeless(report('merge', sandbox.write('a.json', text)))).toEqual(timeless(report(...SMALL)));
});

test.each([
  ['--shard 0/2', '--shard is "0/2"'],
  ['--shard 3/2', '--shard is "3/2"'],
  ['--shard 2', '--shard is "2"'],
  ['--shard 1/2 --csv', 'give --csv, --html or --svg to the merge'],
  ['--html no/such/page.html', 'cannot write no/such/page.html: No such file'],
  ['--html tests', 'cannot write tests: Is a directory'],
  ['--svg package.json', 'cannot write in package.json'],
])('%s is refused before any run is played', (line, cause) => {
  expect(refusal(...wordsOf(`firelight measure --runs 10000000 --nights 5 ${line}`))).toContain(cause);
});

test('CSV has a row for each bot, with the figures and intervals of the JSON', () => {
  const job = wordsOf('firelight report --runs 30');
  const [names = [], ...rows] = printed(...job, '--csv')
    .trimEnd()
    .split('\n')
    .map((row) => row.split(','));
  const column = (name: string) => rows.map((row) => row[names.indexOf(name)]);
  const results = report(...job).results as { bot: string; dawns: number[]; dawn_intervals: number[][] }[];
  expect(rows.map((row) => row.length)).toEqual(results.map(() => names.length));
  expect(column('bot')).toEqual(results.map(({ bot }) => bot));
  expect(column('dawn_1').map(Number)).toEqual(results.map(({ dawns }) => dawns[0]));
  expect(column('dawn_1_high').map(Number)).toEqual(results.map((each) => each.dawn_intervals[0]?.[1]));
});

test('CSV quotes a field that holds a comma', () => {
  const csv = printed(...wordsOf('firelight sweep --runs 1 --nights 1 --set hunger=2,chop=2 --csv'));
  expect(csv).toContain('\n"hunger=2,chop=2",reference,normal,');
});

test('the page needs no other file, and its bars hold every death', () => {
  const page = new Sandbox().path('page.html');
  const { deaths } = report(...wordsOf('firelight measure --bot learner --runs 60 --html'), page);
  const html = read(page);
  expect(html).toContain('Runs still alive');
  expect(html).not.toMatch(/<script|src=|href="(?!data:)|url\(|\bnan\b|\binf\b/);

  const wide = html.split('<div class="wide">').at(-1)?.split('</svg>')[0] ?? '';
  const drawn: Record<string, number> = {};
  for (const [, cause = '', runs] of wide.matchAll(/<title>(\w+): (\d+) on night 1/g))
    drawn[cause] = (drawn[cause] ?? 0) + Number(runs);
  expect(drawn).toEqual(deaths);
});

test('--svg makes its folder, with a file for each plot', () => {
  const folder = new Sandbox().path('new/plots');
  printed(...wordsOf('firelight sweep --runs 4 --nights 1 --set hunger=3 --svg'), folder);
  expect(readdirSync(folder)).toEqual(['changes.svg', 'deaths-1.svg', 'deaths-baseline.svg', 'survival.svg']);
  expect(read(`${folder}/survival.svg`)).toMatch(/^<svg xmlns=[^]*prefers-color-scheme:dark[^]*<\/svg>\n$/);
});

test('a write that fails costs neither the older file nor the result', () => {
  const sandbox = new Sandbox();
  const page = sandbox.write('page.html', 'an older page');
  const cramped = ['-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', 'sh', SIM];
  const { status, stdout, stderr } = spawnSync('sh', [...cramped, ...SMALL, '--csv', '--html', page], {
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 2, stdout: printed(...SMALL, '--csv') });
  expect(stderr).toBe(`sim: cannot write ${page}: File too large\n`);
  expect(read(page)).toBe('an older page');
  expect(readdirSync(sandbox.root)).toEqual(['page.html']);
});

test('one plot that cannot be written does not cost the others', () => {
  const sandbox = new Sandbox();
  sandbox.write('survival.svg/in the way');
  expect(sim(...SMALL, '--svg', sandbox.root).status).toBe(2);
  expect(existsSync(sandbox.path('deaths.svg'))).toBe(true);
});
