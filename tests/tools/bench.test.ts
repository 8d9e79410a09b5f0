import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { savesFigures } from '../../tools/bench/afterglass-saves.ts';
import { downloadFigures } from '../../tools/bench/download.ts';
import { describeFigure, meetsBudget, percentile } from '../../tools/bench/figures.ts';
import { frameFigures, memoryFigures, type Night } from '../../tools/bench/page.ts';
import { NOTICES_FILE } from '../../tools/scripts/notices.ts';
import { Sandbox } from './sandbox.ts';

const MEGABYTE = 1 << 20;

/** Text that brotli cannot shrink below `bytes`. */
function noise(bytes: number): string {
  return createHash('shake256', { outputLength: bytes }).digest('base64');
}

function night(changes: Partial<Night['end']>): Night {
  const times = { frames: 60, rulesMs: 0, uiMs: 0, drawMs: 1, cpuMs: 1, glMs: 0 };
  const memory = { heapBytes: 32 * MEGABYTE, heapUsedBytes: MEGABYTE };
  const end = { ...times, ...memory, drawable: { width: 320, height: 180 }, ...changes };
  return { seconds: [end], end };
}

test('a figure is shown against its budget', () => {
  const frame = { name: 'Frame', unit: 'ms', decimals: 2, atMost: 2 };
  expect(describeFigure({ ...frame, value: 2 })).toMatch(/^Frame +2\.00 ms +at most 2 +met$/);
  expect(describeFigure({ ...frame, value: 2.001 })).toMatch(/MISSED$/);
  expect(describeFigure({ name: 'Dawns', unit: '%', value: 84, atLeast: 85 })).toMatch(
    /at least 85 +MISSED$/,
  );
});

test('a percentile orders by number', () => {
  expect([0.25, 0.5, 0.95].map((share) => percentile([10, 9, 100, 2], share))).toEqual([2, 9, 100]);
});

test('the first load is all that a page names, but for GameNet and what was withheld, compressed', () => {
  const box = new Sandbox();
  box.write('index.html', `${'x'.repeat(1_000_000)} shared.js`);
  box.write('assets/shared.js', `game.wasm annex-1.wasm font.woff2 ort-wasm-1.wasm ${noise(5000)}`);
  box.write('other/index.html', 'shared.js other.wasm');
  box.write('assets/font.woff2', noise(30_000));
  box.write('assets/ort-wasm-1.wasm', noise(30_000));
  box.write('assets/game.wasm', noise(20_000));
  box.write(NOTICES_FILE, noise(20_000));
  box.write('assets/annex-1.wasm', noise(30_000));
  box.write('assets/other.wasm', noise(30_000));
  box.write('models/gamenet.json', noise(30_000));
  const load = { name: 'First load', budgetKb: 450, page: 'index.html', unused: /font/ };
  expect(downloadFigures(box.root, load).map(({ name, value }) => [name, Math.round(value)])).toEqual([
    ['First load, after brotli', 25],
    ['  game.wasm', 20],
    ['  shared.js', 5],
    ['  index.html', 0],
    ['On demand, after brotli', 30],
    ['  annex-1.wasm', 30],
  ]);
});

test("a keep's save misses its budget above 750 kB, and so does a row that cannot be read", () => {
  const met = (row: string) => savesFigures(`Seasons  Actions  Save kB\n${row}\n`).every(meetsBudget);
  expect(met('  12  1869  750  84  409  5.5  27.9  132  1.4')).toBe(true);
  expect(met('  12  1869  751  84  409  5.5  27.9  132  1.4')).toBe(false);
  expect(met('  12  1869  208')).toBe(false);
});

test('slow frames miss the budget, and so does measuring none', () => {
  expect(frameFigures([night({}), night({ cpuMs: 3 })]).every(meetsBudget)).toBe(true);
  expect(frameFigures([night({}), night({ cpuMs: 3.1 })]).every(meetsBudget)).toBe(false);
  expect(frameFigures([]).every(meetsBudget)).toBe(false);
});

test('a leak misses the budget even before the memory grows', () => {
  const afterFirst = (changes: Partial<Night['end']>) => memoryFigures([night({}), night(changes)]);
  expect(afterFirst({}).every(meetsBudget)).toBe(true);
  expect(afterFirst({ heapUsedBytes: 2 * MEGABYTE }).every(meetsBudget)).toBe(false);
  expect(afterFirst({ heapBytes: 33 * MEGABYTE }).every(meetsBudget)).toBe(false);
});
