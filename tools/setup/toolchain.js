// Finds or installs the compilers, and returns the environment in which they run.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { installOnce, readIfPresent } from './folder.js';
import { Failure, findProgram, note, projectRoot, requirePrograms, run } from './process.js';

/** @typedef {import('./process.js').Environment} Environment */

const CONDA_PROGRAMS = ['micromamba', 'mamba', 'conda'];
const CONDA_PLATFORM = 'linux-x64'; // the pins solve nowhere else
// conda-forge's Emscripten comes with a binaryen too old to link optimised builds.
const BINARYEN = 'binaryen=121';
/** clang-tidy 22 passes over system headers, which halves its time. Emscripten holds the main environment to 21. */
const APART = {
  CLANG_TIDY: { program: 'clang-tidy', packages: ['clang-tools=22.1.0', 'clang-22=22.1.0'] },
  GECKODRIVER: { program: 'geckodriver', packages: ['geckodriver=0.37.1'] },
  MONGOD: { program: 'mongod', packages: ['mongodb=8.0.23'] },
};
const EMSDK_REPOSITORY = 'https://github.com/emscripten-core/emsdk.git';
const OLDEST_EMSCRIPTEN = 4;
const HOST_PROGRAMS = ['cmake', 'ninja', 'c++', 'python3'];

/** The `name=version` lines of an environment file. */
export function pinnedPackages(file = 'environment.yml') {
  const text = readFileSync(path.join(projectRoot, file), 'utf8');
  return text.match(/(?<=^\s*- )\S+=\S+/gm) ?? [];
}

function pinnedEmscripten() {
  const version = pinnedPackages()
    .find((pin) => pin.startsWith('emscripten='))
    ?.split('=')[1];
  if (!version) throw new Failure('environment.yml does not pin emscripten.');
  return version;
}

/** @param {string} emsdk */
function emscriptenIn(emsdk) {
  return path.join(emsdk, 'upstream', 'emscripten');
}

/** @param {string} emsdk */
function isUsableEmsdk(emsdk) {
  const version = readIfPresent(path.join(emscriptenIn(emsdk), 'emscripten-version.txt'));
  if (Number(version?.match(/\d+/)?.[0]) >= OLDEST_EMSCRIPTEN) return true;
  note(`Passing over EMSDK=${emsdk}: it holds no Emscripten ${OLDEST_EMSCRIPTEN} or newer.`);
  return false;
}

/**
 * @param {string} folder
 * @param {Environment} env
 * @returns {'active emsdk' | 'conda' | 'cloned emsdk'}
 */
export function chooseRoute(folder, env, platform = `${process.platform}-${process.arch}`) {
  if (platform.startsWith('win32')) throw new Failure('On Windows, build inside WSL: see docs/setup.md.');
  if (env.EMSDK && isUsableEmsdk(env.EMSDK)) return 'active emsdk';
  const hasConda = existsSync(path.join(folder, 'env')) || findProgram(CONDA_PROGRAMS, env) !== undefined;
  return hasConda && platform === CONDA_PLATFORM ? 'conda' : 'cloned emsdk';
}

/**
 * Makes the conda environment `name` of `packages`, unless it is already made, and gives its folder.
 * @param {string} folder
 * @param {Environment} env
 * @param {{ name: string, title: string, packages: string[] }} environment
 */
function createOnce(folder, env, { name, title, packages }) {
  return installOnce(folder, {
    name,
    title,
    inputs: packages,
    install: (prefix) => {
      const conda = findProgram(CONDA_PROGRAMS, env);
      if (!conda) throw new Failure('The toolchain needs installing: put micromamba on the PATH.');
      const channels = ['--override-channels', '--channel', 'conda-forge'];
      return run(conda, ['create', '--yes', '--prefix', prefix, ...channels, ...packages], { env });
    },
  });
}

/**
 * Adds FIRELIGHT_PYTHON: a Python that has PyTorch. One that is already named is used as it is.
 * @param {string} folder
 * @param {Environment} env
 * @returns {Promise<Environment>}
 */
export async function preparePyTorch(folder, env) {
  if (env.FIRELIGHT_PYTHON) return env;
  const packages = pinnedPackages('tools/train/environment.yml');
  const prefix = await createOnce(folder, env, { name: 'pytorch', title: 'PyTorch (about 2 GB)', packages });
  return { ...env, FIRELIGHT_PYTHON: path.join(prefix, 'bin', 'python') };
}

/**
 * On the conda route, sets the variable `name` to a program that has an environment to itself.
 * @param {string} folder
 * @param {Environment} env
 * @param {keyof typeof APART} name
 * @returns {Promise<Environment>}
 */
export async function prepareApart(folder, env, name) {
  if (env[name] || !env.CONDA_PREFIX) return env;
  const { program, packages } = APART[name];
  const prefix = await createOnce(folder, env, { name: program, title: program, packages });
  return { ...env, [name]: path.join(prefix, 'bin', program) };
}

/**
 * @param {string} folder
 * @param {Environment} env
 * @returns {Promise<Environment>}
 */
async function useConda(folder, env) {
  const prefix = await createOnce(folder, env, {
    name: 'env',
    title: 'the compilers and libraries (about 3 GB)',
    packages: pinnedPackages(),
  });
  const binaryen = await createOnce(folder, env, {
    name: 'binaryen',
    title: 'the WebAssembly optimiser',
    packages: [BINARYEN],
  });
  return {
    CCACHE_DIR: path.join(folder, 'ccache'),
    ...env,
    PATH: [path.join(prefix, 'bin'), env.PATH].join(path.delimiter),
    CONDA_PREFIX: prefix,
    CXX: path.join(prefix, 'bin', 'clang++'), // a third quicker than GCC to compile this project
    CMAKE_CXX_COMPILER_LAUNCHER: 'ccache',
    EMSCRIPTEN_ROOT: path.join(prefix, 'lib', `emscripten-${pinnedEmscripten()}`),
    EM_BINARYEN_ROOT: binaryen,
    // Another Emscripten's settings would override this one's.
    EM_CONFIG: undefined,
    EM_CACHE: undefined,
    EMSDK_PYTHON: undefined,
  };
}

/**
 * @param {string} emsdk
 * @param {Environment} env
 * @returns {Environment}
 */
function useEmsdk(emsdk, env) {
  return {
    ...env,
    PATH: [emscriptenIn(emsdk), env.PATH].join(path.delimiter),
    EMSDK: emsdk,
    EMSCRIPTEN_ROOT: emscriptenIn(emsdk),
    CONDA_PREFIX: undefined, // CMake downloads the pinned libraries, whatever else is installed
  };
}

/**
 * @param {string} folder
 * @param {Environment} env
 */
function cloneEmsdk(folder, env) {
  const version = pinnedEmscripten();
  return installOnce(folder, {
    name: 'emsdk',
    title: `the Emscripten SDK ${version}`,
    inputs: [version],
    install: async (emsdk) => {
      requirePrograms(['git'], env);
      await run('git', ['clone', '--depth', '1', '--branch', version, EMSDK_REPOSITORY, emsdk], { env });
      await run(path.join(emsdk, 'emsdk'), ['install', version], { env });
      await run(path.join(emsdk, 'emsdk'), ['activate', version], { env });
    },
  });
}

/**
 * The scripts are TypeScript, which Node runs unaided from 22.18.
 * @param {string} version
 */
export function requireModernNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 18)) return;
  throw new Failure(
    `Node ${version} is too old to build without a conda environment. Install Node 24` +
      ' or, on x86-64 Linux, micromamba, which then supplies everything.',
  );
}

/**
 * @param {string} folder
 * @param {Environment} env
 * @returns {Promise<{ node: string, env: Environment }>}
 */
export async function prepareToolchain(folder, env) {
  const route = chooseRoute(folder, env);
  if (route === 'conda') {
    return { node: path.join(folder, 'env', 'bin', 'node'), env: await useConda(folder, env) };
  }
  requireModernNode(process.versions.node);
  requirePrograms(HOST_PROGRAMS, env);
  const emsdk = route === 'active emsdk' && env.EMSDK ? env.EMSDK : await cloneEmsdk(folder, env);
  // An SDK's activation puts its own, older Node first on the PATH.
  const PATH = [path.dirname(process.execPath), env.PATH].join(path.delimiter);
  return { node: process.execPath, env: useEmsdk(emsdk, { ...env, PATH }) };
}
