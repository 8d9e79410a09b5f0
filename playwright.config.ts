import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig, type Project } from '@playwright/test';

const ENGINE = process.env.FIRELIGHT_ENGINE ?? 'chromium';
const CHROME_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Nothing found leaves the choice to Playwright, whose error says how to install a browser. */
function findChrome(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = CHROME_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROME ?? onPath.find((file) => existsSync(file));
}

const DESKTOP = { width: 1280, height: 720 };
export const CHROMIUM = {
  executablePath: findChrome(),
  // Software GL for WebGL alone: compositing the page through it as well is several times slower.
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'],
};

// A test runs on Chromium's desktop unless its title or tags hold @touch (the phone only) or @both.
const IN_CHROMIUM: Project[] = [
  { name: 'desktop', grepInvert: /@touch/, use: { viewport: DESKTOP, launchOptions: CHROMIUM } },
  {
    name: 'touch',
    grep: /@touch|@both/,
    use: { viewport: { width: 812, height: 375 }, hasTouch: true, isMobile: true, launchOptions: CHROMIUM },
  },
];
// With @engines it also runs in the others, where tests/browser/driven stands in for Playwright's page.
const IN_ANOTHER: Project[] = [
  { name: ENGINE, grep: /@engines/, timeout: 240_000, use: { viewport: DESKTOP } },
];

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: 'build/browser-tests',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // Software GL takes every core that there is, and on a busy machine it is slow.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    screenshot: 'only-on-failure',
    // The worker would answer requests that tests route and count. Its own tests allow it.
    serviceWorkers: 'block',
  },
  projects: ENGINE === 'chromium' ? IN_CHROMIUM : IN_ANOTHER,
});
