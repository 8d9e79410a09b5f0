import type { BrowserContext } from '@playwright/test';

/** For tests that load pages often and never look at the canvas: in software GL, Candles bakes its patterns for seconds. */
export async function undrawn({ context }: { context: BrowserContext }): Promise<void> {
  await context.addInitScript(() => {
    WebGL2RenderingContext.prototype.drawArrays = () => undefined;
    WebGL2RenderingContext.prototype.generateMipmap = () => undefined;
  });
}
