import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { prepareChromium, prepareEngines } from '../../tools/setup/browsers.js';
import { packagesAreCurrent, preparePackages } from '../../tools/setup/packages.js';
import { projectRoot } from '../../tools/setup/process.js';
import { prepareSdl } from '../../tools/setup/sdl.js';
import {
  chooseRoute,
  pinnedPackages,
  prepareApart,
  preparePyTorch,
  prepareToolchain,
  requireModernNode,
} from '../../tools/setup/toolchain.js';
import { Sandbox } from './sandbox.ts';

const hasCondaRoute = process.platform === 'linux' && process.arch === 'x64';

function withEmsdk(box: Sandbox, version: string) {
  box.write('sdk/upstream/emscripten/emscripten-version.txt', `"${version}"\n`);
  return { ...box.env, EMSDK: box.path('sdk') };
}

function fakeHostPrograms(box: Sandbox): void {
  for (const name of ['cmake', 'ninja', 'c++', 'python3']) box.fake(name);
}

describe('choosing a route', () => {
  test('an active SDK comes first, then conda, then a clone', () => {
    const box = new Sandbox();
    expect(chooseRoute(box.root, box.env, 'linux-x64')).toBe('cloned emsdk');
    box.fake('mamba');
    expect(chooseRoute(box.root, box.env, 'linux-x64')).toBe('conda');
    expect(chooseRoute(box.root, withEmsdk(box, '4.0.9'), 'linux-x64')).toBe('active emsdk');
  });

  test('an old SDK is passed over, with the reason', () => {
    const box = new Sandbox();
    expect(chooseRoute(box.root, withEmsdk(box, '3.1.6'), 'linux-x64')).toBe('cloned emsdk');
    expect(box.said()).toContain('Emscripten 4 or newer');
  });

  test('conda is used only where the pins solve', () => {
    const box = new Sandbox();
    box.fake('conda');
    expect(chooseRoute(box.root, box.env, 'darwin-arm64')).toBe('cloned emsdk');
    expect(() => chooseRoute(box.root, box.env, 'win32-x64')).toThrow(/WSL/);
  });
});

describe('PyTorch', () => {
  test('has a pinned environment of its own, made once', async () => {
    const box = new Sandbox();
    box.lend('mkdir');
    box.fake('micromamba', 'mkdir "$4"');
    await preparePyTorch(box.root, box.env);
    const env = await preparePyTorch(box.root, box.env);
    expect(box.calls()).toEqual([expect.stringMatching(/--channel conda-forge .*pytorch=\d/)]);
    expect(env.FIRELIGHT_PYTHON).toBe(box.path('pytorch/bin/python'));
    expect(pinnedPackages().join(' ')).not.toContain('torch');
  });

  test('is not installed if a Python is named', async () => {
    const box = new Sandbox();
    box.fake('micromamba');
    const env = await preparePyTorch(box.root, { ...box.env, FIRELIGHT_PYTHON: 'python3' });
    expect(env.FIRELIGHT_PYTHON).toBe('python3');
    expect(box.calls()).toEqual([]);
  });
});

describe('the compilers', () => {
  test.runIf(hasCondaRoute).each(['micromamba', 'mamba', 'conda'])(
    '%s makes two pinned environments from conda-forge alone, once',
    async (conda) => {
      const box = new Sandbox();
      box.lend('mkdir');
      box.fake(conda, 'mkdir "$4"');
      await prepareToolchain(box.root, box.env);
      const { node, env } = await prepareToolchain(box.root, box.env);

      const create = (name: string) =>
        `${conda} create --yes --prefix ${box.path(name)} --override-channels --channel conda-forge`;
      expect(box.calls()).toEqual([
        `${create('env')} ${pinnedPackages().join(' ')}`,
        `${create('binaryen')} binaryen=121`,
      ]);
      expect(node).toBe(box.path('env/bin/node'));
      expect(env).toMatchObject({ CONDA_PREFIX: box.path('env'), EM_BINARYEN_ROOT: box.path('binaryen') });
    },
  );

  test('an active SDK is used as it is, with downloaded libraries', async () => {
    const box = new Sandbox();
    fakeHostPrograms(box);
    const { env } = await prepareToolchain(box.root, { ...withEmsdk(box, '4.0.9'), CONDA_PREFIX: '/other' });
    expect(env.EMSCRIPTEN_ROOT).toBe(box.path('sdk/upstream/emscripten'));
    expect(env.CONDA_PREFIX).toBeUndefined();
    expect(box.calls()).toEqual([]);
  });

  test('with neither, the pinned SDK is cloned, installed and activated', async () => {
    const box = new Sandbox();
    fakeHostPrograms(box);
    box.lend('mkdir', 'cp');
    box.fake('git', `mkdir "$7" && cp "${box.fake('emsdk')}" "$7"`);
    const { env } = await prepareToolchain(box.root, box.env);
    expect(box.calls()).toEqual([
      expect.stringMatching(/^git clone --depth 1 --branch 4\.0\.9 /),
      'emsdk install 4.0.9',
      'emsdk activate 4.0.9',
    ]);
    expect(env.EMSCRIPTEN_ROOT).toBe(box.path('emsdk/upstream/emscripten'));
  });

  test('whatever the SDK routes lack is named before anything is downloaded', async () => {
    const box = new Sandbox();
    box.fake('git');
    box.fake('python3');
    await expect(prepareToolchain(box.root, box.env)).rejects.toThrow('cmake, ninja, c++.');
    expect(box.calls()).toEqual([]);
    expect(() => requireModernNode('20.20.2')).toThrow(/Install Node 24/);
    expect(() => requireModernNode('22.18.0')).not.toThrow();
  });

  test('CMake downloads the versions that environment.yml pins', () => {
    const cmake = readFileSync(`${projectRoot}/cmake/libraries.cmake`, 'utf8');
    const downloads = [...cmake.matchAll(/ \w+\/(\w+) v?([\d.]+)\)/g)];
    expect(downloads).toHaveLength(5);
    for (const [, name = '', version = ''] of downloads) {
      expect(pinnedPackages()).toContainEqual(expect.stringContaining(`${name.toLowerCase()}=${version}`));
    }
  });
});

describe('SDL', () => {
  const MIRROR = 'if [ "$1" = indextargets ]; then echo file:/mirror/debian/; exit; fi';

  test.each([
    ['there is no Debian mirror', 'echo file:/mirror/ubuntu/', 'Set-up: SDL2'],
    ['apt fails', `${MIRROR}; exit 100`, 'apt-get failed'],
    ['the archive is another', `${MIRROR}; echo x > libsdl2.orig.tar.gz`, 'not the pinned SDL'],
  ])("is left to the build's download when %s", async (_, apt, explanation) => {
    const box = new Sandbox();
    box.fake('apt-get', apt);
    const env = await prepareSdl(box.root, box.env);
    expect(env.FIRELIGHT_SDL).toBeUndefined();
    expect(box.said()).toContain(explanation);
    expect(existsSync(box.path('sdl/download'))).toBe(false);
  });

  test('is named to the build once it is there', async () => {
    const box = new Sandbox();
    box.fake('apt-get');
    await prepareSdl(box.root, box.env);
    box.write('sdl/src/SDL.c', '');
    expect((await prepareSdl(box.root, box.env)).FIRELIGHT_SDL).toBe(box.path('sdl'));
  });
});

describe('Chromium', () => {
  const mayFindAnApplication = process.platform === 'darwin';

  test('CHROME wins over the PATH, and must be a program', async () => {
    const box = new Sandbox();
    const [onPath, chosen] = [box.fake('chromium'), box.fake('my browser')];
    expect((await prepareChromium(box.env)).CHROME).toBe(onPath);
    expect((await prepareChromium({ ...box.env, CHROME: chosen })).CHROME).toBe(chosen);
    await expect(prepareChromium({ ...box.env, CHROME: box.root })).rejects.toThrow(/not a program/);
  });

  test.skipIf(mayFindAnApplication)('is installed through apt', async () => {
    const box = new Sandbox();
    box.lend('cp');
    box.fake('sudo', 'exec "$@"');
    box.fake('apt-get', '[ "$1" = update ] || cp "$0" "$SANDBOX/bin/chromium"');
    expect((await prepareChromium(box.env)).CHROME).toBe(box.path('bin/chromium'));
  });

  test.skipIf(mayFindAnApplication)('otherwise the user is told what to install', async () => {
    const box = new Sandbox();
    await expect(prepareChromium(box.env)).rejects.toThrow(/Install Chromium/);
    box.fake('apt-get', 'exit 100');
    await expect(prepareChromium(box.env)).rejects.toThrow(/Install Chromium/);
  });
});

describe('a program with an environment to itself', () => {
  test('is installed on the conda route alone, and not if one is named', async () => {
    const box = new Sandbox();
    box.fake('micromamba');
    const conda = { ...box.env, CONDA_PREFIX: box.root };
    const tidyOf = async (env: NodeJS.ProcessEnv) =>
      (await prepareApart(box.root, env, 'CLANG_TIDY')).CLANG_TIDY;
    expect(await tidyOf(box.env)).toBeUndefined();
    expect(await tidyOf({ ...conda, CLANG_TIDY: 'mine' })).toBe('mine');
    expect(await tidyOf(conda)).toBe(box.path('clang-tidy/bin/clang-tidy'));
  });
});

describe('the other engines', () => {
  test('only what is missing is installed through apt', async () => {
    const box = new Sandbox();
    box.lend('cp');
    for (const name of ['WebKitWebDriver', 'xvfb-run', 'xauth']) box.fake(name);
    box.fake('sudo', 'exec "$@"');
    box.fake(
      'apt-get',
      '[ "$1" = update ] || { [ "$4$5" = firefox-esr ] && cp "$0" "$SANDBOX/bin/firefox-esr"; }',
    );
    expect((await prepareEngines(box.env)).FIREFOX).toBe(box.path('bin/firefox-esr'));
  });

  test('otherwise the user is told what to install', async () => {
    const box = new Sandbox();
    box.fake('firefox');
    await expect(prepareEngines(box.env)).rejects.toThrow('Install webkit2gtk-driver, xvfb, xauth,');
  });
});

describe('the npm packages', () => {
  const lock = (version: string, more = {}) =>
    JSON.stringify({ packages: { 'node_modules/a': { version }, ...more } });

  test('are installed when missing, damaged or out of date, and not otherwise', async () => {
    const box = new Sandbox();
    box.fake('npm');
    box.write(
      'package-lock.json',
      lock('2', { '': {}, 'node_modules/mac': { version: '1', optional: true } }),
    );
    await preparePackages(box.root, box.env);
    for (const stale of ['{"pack', lock('1')]) {
      box.write('node_modules/.package-lock.json', stale);
      expect(packagesAreCurrent(box.root)).toBe(false);
    }
    box.write('node_modules/.package-lock.json', lock('2'));
    await preparePackages(box.root, box.env);
    expect(box.calls()).toEqual([expect.stringMatching(/^npm ci /)]);
  });

  test('are locked without the address of any registry', () => {
    const places = readFileSync(`${projectRoot}/package-lock.json`, 'utf8').match(/"resolved".*/g);
    expect(places).toEqual(['"resolved": "tools/board",']); // the link to our own workspace
  });
});
