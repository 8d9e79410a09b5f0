type Part = 'rules' | 'ui' | 'draw' | 'gl';

/** Mean milliseconds of each part of a frame. */
export interface FrameTimes {
  frames: number;
  /** Game::frame: the rules, saving and the sound's director. */
  rulesMs: number;
  /** Building, comparing and showing the UI tree, without the browser's layout. */
  uiMs: number;
  /** Game::draw, for each frame that was drawn. */
  drawMs: number;
  /** The three above: what a frame costs the CPU, GL aside. */
  cpuMs: number;
  /** Issuing the GL calls, for each frame that was presented. */
  glMs: number;
}

export class Stopwatch {
  private readonly totals = new Map<Part, { ms: number; runs: number }>();

  time(part: Part, work: () => void): void {
    const began = performance.now();
    work();
    const total = this.totals.get(part) ?? { ms: 0, runs: 0 };
    total.ms += performance.now() - began;
    total.runs += 1;
    this.totals.set(part, total);
  }

  /** The means since the last call. */
  take(): FrameTimes {
    const mean = (part: Part) => {
      const total = this.totals.get(part);
      return total ? total.ms / total.runs : 0;
    };
    const [rulesMs, uiMs, drawMs, glMs] = [mean('rules'), mean('ui'), mean('draw'), mean('gl')];
    const frames = this.totals.get('rules')?.runs ?? 0;
    this.totals.clear();
    return { frames, rulesMs, uiMs, drawMs, cpuMs: rulesMs + uiMs + drawMs, glMs };
  }
}
