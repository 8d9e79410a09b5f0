import { announce, Failure, note } from '../setup/process.js';

export interface Stage {
  name: string;
  /** Earlier stages without which this one cannot run. */
  needs?: string[];
  /** Later stages start without waiting for it, so none may need it. */
  aside?: boolean;
  run(): Promise<void>;
}

export interface Outcome {
  name: string;
  result: 'passed' | 'FAILED' | 'NOT RUN';
  seconds: number;
}

async function attempt(stage: Stage): Promise<Outcome['result']> {
  try {
    await stage.run();
    return 'passed';
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    note(error.message);
    return 'FAILED';
  }
}

/** Runs every stage that can run, so that one failure does not hide the next. */
export async function runStages(stages: Stage[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const passed = (name: string) => outcomes.some((done) => done.name === name && done.result === 'passed');
  const perform = async (stage: Stage) => {
    const start = performance.now();
    const result = (stage.needs ?? []).every(passed) ? await attempt(stage) : 'NOT RUN';
    outcomes.push({ name: stage.name, result, seconds: (performance.now() - start) / 1000 });
  };
  const asides: Promise<void>[] = [];
  for (const stage of stages) {
    if (stage.aside) asides.push(perform(stage));
    else await perform(stage);
  }
  await Promise.all(asides);
  return outcomes;
}

/** Prints the outcomes and returns the exit status. */
export function summarise(outcomes: Outcome[]): number {
  announce('Summary');
  for (const { name, result, seconds } of outcomes) {
    note(`${result.padEnd(9)}${name.padEnd(20)}${seconds.toFixed(0).padStart(5)} s`);
  }
  return outcomes.every(({ result }) => result === 'passed') ? 0 : 1;
}
