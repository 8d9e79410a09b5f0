export interface Figure {
  name: string;
  value: number;
  unit: string;
  decimals?: number;
  atMost?: number;
  atLeast?: number;
}

/** A figure that could not be measured (NaN) misses any budget. */
export function meetsBudget({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

function budgetOf({ atMost, atLeast }: Figure): string | undefined {
  if (atMost !== undefined) return `at most ${atMost}`;
  return atLeast === undefined ? undefined : `at least ${atLeast}`;
}

export function describeFigure(figure: Figure): string {
  const { name, value, unit, decimals = 0 } = figure;
  const amount = value.toLocaleString('en', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  const budget = budgetOf(figure);
  const verdict = budget ? `${budget.padEnd(14)}${meetsBudget(figure) ? 'met' : 'MISSED'}` : '';
  return `${name.padEnd(52)}${amount.padStart(11)} ${unit.padEnd(9)}${verdict}`.trimEnd();
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The least of `values` that `share` of them do not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}
