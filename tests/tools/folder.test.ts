import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { chooseFolder, installOnce, withLock } from '../../tools/setup/folder.js';
import { Sandbox } from './sandbox.ts';

describe('where the toolchain goes', () => {
  test('inside the project, unless FIRELIGHT_TOOLCHAIN says otherwise', () => {
    expect(chooseFolder('/src/game', { HOME: '/home/a' })).toBe('/src/game/.toolchain');
    expect(chooseFolder('/src/game', { FIRELIGHT_TOOLCHAIN: '/opt/tools' })).toBe('/opt/tools');
  });

  test("in the user's cache when the project's path has a space", () => {
    expect(chooseFolder('/my games/game', { HOME: '/home/a' })).toBe('/home/a/.cache/firelight/toolchain');
  });

  test('nowhere that the compilers cannot work from', () => {
    expect(() => chooseFolder('/a b', { HOME: '/home/a b' })).toThrow(/Set FIRELIGHT_TOOLCHAIN/);
    expect(() => chooseFolder('/a', { FIRELIGHT_TOOLCHAIN: '/x,y' })).toThrow('/x,y');
  });
});

describe('installing a step', () => {
  function step(inputs = ['1.0']) {
    const install = vi.fn((destination: string) => {
      mkdirSync(destination);
      return Promise.resolve();
    });
    return { name: 'part', title: 'a part', inputs, install };
  }

  test('happens once, and silently the second time', async () => {
    const box = new Sandbox();
    const part = step();
    await installOnce(box.root, part);
    await installOnce(box.root, part);
    expect(part.install).toHaveBeenCalledOnce();
    expect(box.said().match(/Set-up: a part/g)).toHaveLength(1);
  });

  test('starts clean after an interruption', async () => {
    const box = new Sandbox();
    const interrupted = (destination: string) => {
      mkdirSync(destination);
      writeFileSync(path.join(destination, 'half'), '');
      return Promise.reject(new Error('interrupted'));
    };
    await expect(installOnce(box.root, { ...step(), install: interrupted })).rejects.toThrow('interrupted');
    await installOnce(box.root, step());
    expect(existsSync(box.path('part'))).toBe(true);
    expect(existsSync(box.path('part/half'))).toBe(false);
  });

  test('happens again when a pin changes, the part is deleted or the folder moves', async () => {
    const box = new Sandbox();
    const newer = step(['2.0']);
    mkdirSync(box.path('here'));
    await installOnce(box.path('here'), step());
    await installOnce(box.path('here'), newer);
    rmSync(box.path('here/part'), { recursive: true });
    await installOnce(box.path('here'), newer);
    renameSync(box.path('here'), box.path('there'));
    await installOnce(box.path('there'), newer);
    expect(newer.install).toHaveBeenCalledTimes(3);
  });

  test('never deletes a folder that it did not make', async () => {
    const box = new Sandbox();
    const precious = box.write('part/precious');
    await expect(installOnce(box.root, step())).rejects.toThrow(/not made by this set-up/);
    expect(existsSync(precious)).toBe(true);
  });
});

describe('the lock', () => {
  test('is taken over from a set-up that died', async () => {
    const box = new Sandbox();
    box.write('lock', String(spawnSync('true').pid));
    await expect(withLock(box.root, () => Promise.resolve('done'))).resolves.toBe('done');
    expect(existsSync(box.path('lock'))).toBe(false);
  });

  test('makes a second set-up wait, and say so', async () => {
    const box = new Sandbox();
    const lock = box.write('lock', String(process.ppid));
    const work = vi.fn(() => Promise.resolve());
    const waiting = withLock(box.root, work);
    await vi.waitUntil(() => box.said().includes('Waiting for another set-up'), { timeout: 30_000 });
    expect(work).not.toHaveBeenCalled();
    rmSync(lock);
    await waiting;
    expect(work).toHaveBeenCalledOnce();
  });

  test('names the cause when the folder cannot be made', async () => {
    const box = new Sandbox();
    const folder = path.join(box.write('a-file'), 'toolchain');
    await expect(withLock(folder, () => Promise.resolve())).rejects.toThrow(/Cannot write.*ENOTDIR/);
  });
});
