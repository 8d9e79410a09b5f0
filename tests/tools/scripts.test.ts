import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { select } from '../../tools/scripts/linters.ts';
import { thirdPartyNotices } from '../../tools/scripts/notices.ts';
import { parseOptions, parsePort } from '../../tools/scripts/options.ts';
import { runStages, summarise } from '../../tools/scripts/stages.ts';
import { fingerprint, sourcesIn } from '../../tools/scripts/tidy.ts';
import { versionBadge } from '../../tools/scripts/version.ts';
import { capture, Failure, projectRoot } from '../../tools/setup/process.js';
import { Sandbox } from './sandbox.ts';

describe('the version badge', () => {
  function repositoryOfThreeCommits() {
    const box = new Sandbox();
    box.lend('git');
    const git = (...args: string[]) =>
      execFileSync('git', args, { cwd: box.root, env: box.env, stdio: 'ignore' });
    git('init');
    for (const subject of ['one', 'two', 'three']) {
      git('-c', 'user.name=test', '-c', 'user.email=test', 'commit', '--allow-empty', '-m', subject);
    }
    return { box, git };
  }

  test('counts the commits, unless it is given', () => {
    const { box } = repositoryOfThreeCommits();
    expect(versionBadge(box.root, box.env)).toBe('v0.3');
    expect(versionBadge(box.root, { ...box.env, FIRELIGHT_VERSION: 'v9' })).toBe('v9');
  });

  test('never shows a wrong count', () => {
    const { box, git } = repositoryOfThreeCommits();
    git('clone', '--depth=1', `file://${box.root}`, 'shallow');
    box.write('unpacked/README.md');
    expect(versionBadge(box.path('shallow'), box.env)).toBe('v0.dev');
    expect(versionBadge(box.path('unpacked'), box.env)).toBe('v0.dev');
    expect(versionBadge(box.root, { PATH: box.path('no-git') })).toBe('v0.dev');
  });
});

test('a failed stage stops only those that need it, and fails the run', async () => {
  const box = new Sandbox();
  const succeed = () => Promise.resolve();
  const outcomes = await runStages([
    { name: 'build', run: () => Promise.reject(new Failure('no compiler')) },
    { name: 'tests', needs: ['build'], run: succeed },
    { name: 'lint', run: succeed },
  ]);
  expect(outcomes.map(({ result }) => result)).toEqual(['FAILED', 'NOT RUN', 'passed']);
  expect(box.said()).toContain('no compiler');
  expect([0, 1, 2].map((first) => summarise(outcomes.slice(first)))).toEqual([1, 1, 0]);
});

test('a stage that runs aside holds up no other, and still counts', async () => {
  const box = new Sandbox();
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  const outcomes = await runStages([
    { name: 'lint', aside: true, run: () => released.then(() => Promise.reject(new Failure('untidy'))) },
    { name: 'tests', run: () => Promise.resolve().then(release) },
  ]);
  expect(Object.fromEntries(outcomes.map(({ name, result }) => [name, result]))).toEqual({
    lint: 'FAILED',
    tests: 'passed',
  });
  expect(box.said()).toContain('untidy');
});

test('a mistyped option is named, with the usage', () => {
  expect(() => parseOptions('npm start', {}, ['--prot'])).toThrow(/--prot.*\nUsage: npm start/);
  for (const port of ['', '-1', '80a', '1.5', '65536']) expect(() => parsePort(port)).toThrow(`"${port}"`);
  expect(parsePort('8080')).toBe(8080);
});

test('lint takes files and whole folders', () => {
  const files = ['src/a/x.cpp', 'src/ab/y.cpp', 'web/z.ts'];
  expect(select(files, ['src/a', 'web/z.ts'])).toEqual(['src/a/x.cpp', 'web/z.ts']);
  expect(select(files, [])).toEqual(files);
  expect(select(files, [''])).toEqual(files);
});

test('clang-tidy looks again when a header that a file reaches changes, or the settings do', () => {
  const tree = { 'src/a.cpp': '#include "b.hpp"', 'src/b.hpp': '#include "c.hpp"', 'src/c.hpp': '' };
  const after = (edit: object, settings = '') =>
    fingerprint(new Map(Object.entries({ ...tree, ...edit })), 'src/a.cpp', settings);
  expect(after({ 'src/c.hpp': 'int n;' })).not.toBe(after({}));
  expect(after({}, '-DNEW')).not.toBe(after({}));
  expect(after({ 'src/unrelated.hpp': 'int n;' })).toBe(after({}));
});

test('clang-tidy is given each source of a unity build', () => {
  const entry = (file: string) => ({ file, command: `c++ -O2 -c ${file}` });
  const read = () => '/* generated */\n#include "/src/a.cpp"\n\n#include "/src/b.cpp"\n';
  const sources = [entry('/src/a.cpp'), entry('/src/b.cpp')];
  expect(sourcesIn(entry('/build/rules.dir/Unity/unity_0_cxx.cxx'), read)).toEqual(sources);
  expect(sourcesIn(entry('/src/c.cpp'), read)).toEqual([entry('/src/c.cpp')]);
});

test('the notices hold the licences of the packages and of the compiled libraries', () => {
  const notices = thirdPartyNotices();
  const runtime = ['onnxruntime-web', 'Microsoft Corporation', 'Mozilla Public License'];
  for (const words of [
    'preact',
    'SIL Open Font License',
    'Sam Lantinga',
    'Niels Lohmann',
    'musl',
    ...runtime,
  ]) {
    expect(notices).toContain(words);
  }
});

describe('deploying', () => {
  const secrets = { VERCEL_TOKEN: 't', VERCEL_ORG_ID: 'o', VERCEL_PROJECT_ID: 'p' };

  function project() {
    const box = new Sandbox();
    box.lend('bash', 'dirname', 'mktemp', 'cp', 'rm', 'ls');
    box.fake('npx', 'ls "$4" "$4/dist"');
    box.write('vercel.json');
    cpSync(`${projectRoot}/.ci/deploy`, box.path('.ci/deploy'));
    const deploy = (env: object) => capture(box.path('.ci/deploy'), [], { env: { ...box.env, ...env } });
    return { box, deploy };
  }

  test('without a secret, says which and succeeds', () => {
    const { box, deploy } = project();
    expect(deploy({ ...secrets, VERCEL_ORG_ID: '' })).toContain(
      'Nothing was deployed. Not set: VERCEL_ORG_ID.',
    );
    expect(box.calls()).toEqual([]);
  });

  test('uploads the built site with its headers, and fails without one', () => {
    const { box, deploy } = project();
    expect(deploy(secrets)).toBeUndefined();
    box.write('dist/index.html');
    expect(deploy(secrets)).toMatch(/dist\nvercel\.json\n.*index\.html/s);
    expect(box.calls()).toEqual([expect.stringMatching(/ deploy \S+ --prod /)]);
  });
});
