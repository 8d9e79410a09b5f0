// A throwaway folder with stand-ins for the programs that the scripts call.

import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { readIfPresent } from '../../tools/setup/folder.js';
import { findProgram } from '../../tools/setup/process.js';

export class Sandbox {
  readonly root = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'firelight-')));
  /** Only the stand-ins are on this PATH, so a test cannot reach a real installer. */
  readonly env = { PATH: this.path('bin'), SANDBOX: this.root };
  private readonly stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);

  constructor() {
    onTestFinished(() => {
      this.stderr.mockRestore();
      rmSync(this.root, { recursive: true, force: true });
    });
  }

  path(name: string): string {
    return path.join(this.root, name);
  }

  write(name: string, text = '', mode = 0o644): string {
    mkdirSync(path.dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text, { mode });
    return this.path(name);
  }

  /** A program that records how it was called and then runs the shell `script`. */
  fake(name: string, script = ''): string {
    const record = `echo "\${0##*/} $*" >> "$SANDBOX/calls"`;
    return this.write(`bin/${name}`, `#!/bin/sh\n${record}\n${script}\n`, 0o755);
  }

  /** Lets the scripts and the stand-ins use these real programs. */
  lend(...names: string[]): void {
    for (const name of names) {
      this.write(`bin/${name}`, `#!/bin/sh\nexec "${findProgram([name]) ?? name}" "$@"\n`, 0o755);
    }
  }

  calls(): string[] {
    return (readIfPresent(this.path('calls')) ?? '').split('\n').filter(Boolean);
  }

  /** Everything that the scripts have told the user. */
  said(): string {
    return this.stderr.mock.calls.map(([text]) => String(text)).join('');
  }
}
