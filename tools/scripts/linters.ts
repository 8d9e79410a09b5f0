import { existsSync, globSync } from 'node:fs';
import path from 'node:path';
import { announce, Failure, projectRoot, requirePrograms, run } from '../setup/process.js';
import { CPP_FILES } from './includes.ts';
import { BAD_INPUT } from './options.ts';
import type { Stage } from './stages.ts';
import { tidy } from './tidy.ts';

interface Tool {
  name: string;
  covers: string[];
  aside?: boolean;
  run(files: string[]): Promise<void>;
}

const WEB_CODE = ['*.{js,ts}', '{web,tests,tools}/**/*.{js,ts,tsx}'];
const PYTHON = ['tools/train/**/*.py'];
const WORKFLOWS = '.github/workflows/*.yml';
const PRETTIER_FILES = [...WEB_CODE, '*.{json,html}', '{src,web,tools}/**/*.{css,js,json}', WORKFLOWS];
const TYPESCRIPT_PROJECTS = ['tsconfig.json', '{web,tests,tools}/**/tsconfig.json'];

function find(patterns: string[]): string[] {
  return [...new Set(globSync(patterns, { cwd: projectRoot }))].sort();
}

function command(name: string, covers: string[], ...args: string[]): Tool {
  return { name, covers, run: (files) => run(name, [...args, ...files]) };
}

/** Types cross files, so every project is checked whichever file changed. */
async function checkTypes(): Promise<void> {
  for (const project of find(TYPESCRIPT_PROJECTS)) await run('tsc', ['--noEmit', '--project', project]);
}

async function checkPython(files: string[]): Promise<void> {
  await run('ruff', ['format', '--check', ...files]);
  await run('ruff', ['check', ...files]);
}

/** Like `checkTypes`. It reads no installed package, so it says the same with PyTorch as without. */
function checkPythonTypes(): Promise<void> {
  return run('mypy', ['--no-site-packages', '--config-file=tools/train/pyproject.toml', ...find(PYTHON)]);
}

export const FORMATTERS: Tool[] = [
  command('clang-format', [CPP_FILES], '-i'),
  command('prettier', PRETTIER_FILES, '--write', '--log-level=warn'),
  command('ruff', PYTHON, 'format'),
];

export const LINTERS: Tool[] = [
  command('clang-format', [CPP_FILES], '--dry-run', '--Werror'),
  command('prettier', PRETTIER_FILES, '--check'),
  command('shellcheck', ['.ci/*', 'cmake/*.sh']),
  command('actionlint', [WORKFLOWS]),
  { name: 'tsc', covers: WEB_CODE, run: checkTypes },
  command('eslint', WEB_CODE, '--max-warnings=0'),
  { name: 'ruff', covers: PYTHON, run: checkPython },
  { name: 'mypy', covers: PYTHON, run: checkPythonTypes },
  { name: 'clang-tidy', covers: ['{src,tests,tools}/**/*.cpp'], aside: true, run: tidy },
];

/** The `files` that are, or lie under, one of `paths`; all of them if no path is given. */
export function select(files: string[], paths: string[]): string[] {
  const within = (file: string, place: string) => place === '' || `${file}/`.startsWith(`${place}/`);
  return paths.length === 0 ? files : files.filter((file) => paths.some((place) => within(file, place)));
}

/** A path as the user typed it, from wherever they called npm, as a path from the project's root. */
function fromRoot(typed: string): string {
  const full = path.resolve(process.env.INIT_CWD ?? '.', typed);
  if (!existsSync(full)) throw new Failure(`There is no file or folder ${typed}.`, BAD_INPUT);
  return path.relative(projectRoot, full);
}

/** A stage for each tool that has something to look at in `typedPaths`. */
export function stagesOf(tools: Tool[], typedPaths: string[] = []): Stage[] {
  const paths = typedPaths.map(fromRoot);
  const stages = tools.flatMap((tool) => {
    const files = select(find(tool.covers), paths);
    const check = async () => {
      announce(tool.name);
      requirePrograms([tool.name]);
      await tool.run(files);
    };
    return files.length > 0 ? [{ name: tool.name, aside: tool.aside ?? false, run: check }] : [];
  });
  if (stages.length === 0) throw new Failure(`No tool covers ${typedPaths.join(', ')}.`, BAD_INPUT);
  return stages;
}
