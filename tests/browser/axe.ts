import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type axe from 'axe-core';

/** What axe finds against WCAG 2 A and AA under the element `root`. */
export async function accessibilityFaults(page: Page, root: string): Promise<string[]> {
  const source = (createRequire(import.meta.url)('axe-core') as typeof axe).source;
  await page.evaluate(`if (!window.axe) { ${source} }`);
  return page.evaluate(async (within) => {
    // Contrast cannot be worked out over a canvas.
    const rules = { 'color-contrast': { enabled: false } };
    const runner = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await runner.run(within, {
      runOnly: ['wcag2a', 'wcag2aa'],
      rules,
      resultTypes: ['violations'],
    });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => String(node.target)).join(', ')}`);
  }, root);
}
