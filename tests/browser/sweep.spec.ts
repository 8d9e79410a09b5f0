// Every screen of the three games, every page of the site's sheet and every notice, by way of Sweep.

import type { Page } from '@playwright/test';
import { Director } from '../../tools/shots/director';
import { SCENES } from '../../tools/shots/scenes';
import { AFTERGLASS_SCENES } from '../../tools/shots/scenes/afterglass';
import { CANDLES_SCENES } from '../../tools/shots/scenes/candles';
import { AfterglassPage, UPRIGHT_PHONE } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import type { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';
import { Traveller } from './progress-page';
import { sample } from './stored-files';
import { SIDEWAYS, Sweep, type Size } from './sweep';

const SWEEP_MS = 30 * 60_000;
/** `SWEEP=village` takes only the scenes whose names match, and tells of each as it goes. */
const ONLY = new RegExp(process.env.SWEEP ?? '');

// Animations would only take the cores from the test.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Runs inside the page. Whatever asks for frame after frame gets two a second. */
function slowLoops(): void {
  const [request, asked, waiting] = [requestAnimationFrame, new WeakSet(), new WeakSet()];
  window.requestAnimationFrame = (callback) => {
    if (!asked.has(callback)) {
      asked.add(callback);
      return request(callback);
    }
    const run = (now: number) => waiting.delete(callback) && callback(now);
    if (!waiting.has(callback)) setTimeout(() => request(run), 500);
    waiting.add(callback);
    return 0;
  };
}

function report(sweep: Sweep): void {
  test.info().annotations.push({ type: 'swept', description: sweep.summary });
  expect(sweep.faults).toEqual([]);
}

function sweepGame<Game extends GamePage>(
  name: string,
  Driver: new (page: Page) => Game,
  scenes: Record<string, (game: Game) => Promise<unknown>>,
  phones: Size[],
): void {
  const open = async (page: Page) => {
    test.setTimeout(SWEEP_MS);
    await page.addInitScript(slowLoops);
    const game = new Driver(page);
    await game.open(HELD_QUERY);
    await game.hold();
    return { game, sweep: new Sweep(page, phones) };
  };

  test(`every screen of ${name} is in everyone's reach @touch @long`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/Failed to load resource/); // the scenes of a download that fails
    const { game, sweep } = await open(page);
    for (const [screen, scene] of Object.entries(scenes).filter(([each]) => ONLY.test(each))) {
      await scene(game);
      await sweep.check(screen);
    }
    report(sweep);
  });

  test(`every page of the sheet over ${name} is in everyone's reach @touch @long`, async ({ page }) => {
    const { sweep } = await open(page);
    await page.locator('#site-options').dispatchEvent('click');
    await page.getByRole('tabpanel').waitFor();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.dispatchEvent('click');
      await page.locator('[role=tabpanel] :is(button, h2)').first().waitFor();
      await sweep.check(await tab.innerText());
    }
    await page.locator('#menu-tab-progress').dispatchEvent('click');
    await new Traveller(page).upload(Buffer.from(sample('site/progress-1.txt')));
    await page.locator('#progress-preview').waitFor();
    await sweep.check("an import's preview");
    report(sweep);
  });
}

// The warning is given only to a player who has not yet chosen terrifying, as the scenes of the scares do.
const WARNING = Object.entries(SCENES).filter(([name]) => name === 'menu-forewarning');

sweepGame('Firelight', Director, { ...Object.fromEntries(WARNING), ...SCENES }, SIDEWAYS);
sweepGame('Candles', CandlesPage, CANDLES_SCENES, SIDEWAYS);
sweepGame('Afterglass', AfterglassPage, AFTERGLASS_SCENES, [UPRIGHT_PHONE, ...SIDEWAYS]);

test("the title and the first night are in everyone's reach @touch", async ({ page, game }) => {
  const sweep = new Sweep(page, SIDEWAYS);
  await game.open(HELD_QUERY);
  await game.hold();
  await sweep.check('title');
  await game.start({ seed: 7 });
  await sweep.check('night');
  expect(sweep.faults).toEqual([]);
});

test("the notices and the speller are in everyone's reach @touch @long", async ({
  page,
  context,
  game,
  expectedErrors,
}) => {
  test.setTimeout(SWEEP_MS);
  expectedErrors.push(/Failed to load resource|unreachable|WebGL|WebAssembly/);
  const sweep = new Sweep(page, SIDEWAYS);
  const notice = async (name: string, by = sweep) => {
    await page.locator(`[data-notice=${name}]`).waitFor();
    await by.check(name);
  };

  const candles = new CandlesPage(page);
  await candles.open();
  await candles.press('open-house');
  await sweep.check('a text field');
  await page.locator('#houseKey').focus();
  await page.evaluate(() => [['A' as const], []].forEach((held) => window.setPad(held)));
  await page.locator('#speller').waitFor();
  await sweep.check('speller');

  await game.open(HELD_QUERY);
  const upright = new Sweep(page, [UPRIGHT_PHONE], null);
  await page.setViewportSize(UPRIGHT_PHONE);
  await notice('upright', upright);
  expect(upright.faults).toEqual([]);
  await page.evaluate(() =>
    document.querySelector('canvas')?.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext(),
  );
  await notice('pictureLost');

  const second = await context.newPage();
  await second.goto(`./${HELD_QUERY}#here`);
  await notice('movedAway');
  await second.locator('html[data-state=ready]').waitFor();
  await game.visit();
  await notice('otherTab');
  await second.close();

  await page.route('**/firelight-annex*.wasm', (route) => route.abort());
  await game.visit();
  await game.ready();
  await game.start({ seed: 7, night: 3 });
  await notice('annexFailed');
  await page.route('**/*.wasm', (route) => route.abort());
  await game.visit();
  await notice('download');
  await page.unrouteAll();

  await game.open(HELD_QUERY);
  await page.evaluate(() => {
    const parse = JSON.parse;
    JSON.parse = () => {
      JSON.parse = parse;
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await page.locator('#help').dispatchEvent('click');
  await notice('crash');

  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.visit();
  await notice('graphics');
  await page.addInitScript(() => Reflect.deleteProperty(window, 'WebAssembly'));
  await game.visit();
  await notice('wasm');
  report(sweep);
});
