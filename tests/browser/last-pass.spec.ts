// Brightness and the flash limiter, measured on the real canvas.

import type { Page } from '@playwright/test';
import { CANDLES_SCENES } from '../../tools/shots/scenes/candles';
import { choose, openOptions } from './access-settings';
import { AfterglassPage } from './afterglass-page';
import { CandlesPage } from './candles-page';
import { expect, test } from './fixture';
import { FlashMeter, photograph, tell } from './flashes';
import type { GamePage } from './game-page';
import { HELD_QUERY } from './held-page';

type Rgb = [number, number, number];

/** A part of the canvas that takes two colours in turn. */
interface Strobe {
  colors: [Rgb, Rgb];
  hertz: number;
  rate: number;
  seconds: number;
  /** Of the canvas's width and of its height. */
  share?: number;
}

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [1, 1, 1];
const FAST: Strobe = { colors: [BLACK, WHITE], hertz: 5, rate: 10, seconds: 1.2 };

test.use({ viewport: { width: 320, height: 180 } });

async function open(game: GamePage): Promise<void> {
  await game.open(HELD_QUERY);
  await game.hold();
  await expect(game.page.locator('#canvas')).toHaveAttribute('data-last-pass', 'ready');
}

/** As a fault in a game would: paints over its next picture, just before the last pass first reads the canvas. */
function deface(page: Page, color: Rgb, share = 1): Promise<void> {
  return page.evaluate(
    ({ rgb, part }) => {
      const gl = document.querySelector<HTMLCanvasElement>('#canvas')?.getContext('webgl2');
      if (!gl) throw new Error('There is no context.');
      gl.bindFramebuffer = (target, framebuffer) => {
        if (target === gl.READ_FRAMEBUFFER && !framebuffer) {
          Reflect.deleteProperty(gl, 'bindFramebuffer');
          const copy = gl.getParameter(gl.FRAMEBUFFER_BINDING) as WebGLFramebuffer;
          const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
          gl.bindFramebuffer(gl.FRAMEBUFFER, null);
          gl.enable(gl.SCISSOR_TEST);
          gl.scissor((width * (1 - part)) / 3, (height * (1 - part)) / 3, width * part, height * part);
          gl.clearColor(...rgb, 1);
          gl.clear(gl.COLOR_BUFFER_BIT);
          gl.disable(gl.SCISSOR_TEST);
          gl.bindFramebuffer(gl.FRAMEBUFFER, copy);
        }
        WebGL2RenderingContext.prototype.bindFramebuffer.call(gl, target, framebuffer);
      };
    },
    { rgb: color, part: share },
  );
}

async function flashesOf(page: Page, { colors, hertz, rate, seconds, share }: Strobe, limited: boolean) {
  await photograph(page); // a long gap, after which the limiter has forgotten all
  const meter = new FlashMeter(rate);
  for (let frame = 0; frame < seconds * rate; frame += 1) {
    await deface(page, colors[Math.floor((2 * hertz * frame) / rate) % 2 === 0 ? 0 : 1], share);
    meter.see(await photograph(page, undefined, limited ? 1 / rate : undefined));
  }
  return meter.mostFlashes;
}

async function tames(page: Page, strobe: Strobe): Promise<void> {
  const name = JSON.stringify(strobe);
  const unlimited = await flashesOf(page, { ...strobe, seconds: 1 }, false);
  const limited = await flashesOf(page, strobe, true);
  tell(`${name}: ${unlimited} flashes in a second, and ${limited} when limited`);
  expect(unlimited, `unlimited ${name}`).toBeGreaterThan(3);
  expect(limited, name).toBeLessThanOrEqual(3);
}

const mean = (cells: number[]) => cells.reduce((sum, value) => sum + value) / cells.length;

/** The most that the whole picture's mean light rises from one frame to the next. */
async function sharpestRise(frames: number, shoot: (frame: number) => Promise<number[]>): Promise<number> {
  const lights: number[] = [];
  for (let frame = 0; frame < frames; frame += 1) lights.push(mean(await shoot(frame)));
  return Math.max(...lights.slice(1).map((light, before) => light - (lights[before] ?? 0)));
}

test('a strobe is held to three flashes a second, and brightness lifts the game as it does the eyes', async ({
  page,
  game,
}) => {
  await open(game);
  const untouched = await photograph(page);
  await tames(page, FAST);
  await photograph(page);
  expect(await photograph(page, undefined, 0.1), 'a calm picture is left alone').toEqual(untouched);

  await openOptions(page);
  const brightestEye = () =>
    page.locator('#access-calibration').evaluate((eyes: HTMLCanvasElement) => {
      const left = eyes.getContext('2d')?.getImageData(0, 0, eyes.width / 3, eyes.height).data ?? [];
      return Math.max(...[...left].filter((_, at) => at % 4 === 0));
    });
  const faint = await brightestEye();
  await page.getByRole('slider', { name: 'Brightness' }).press('End');
  await expect.poll(brightestEye).toBeGreaterThan(4 * faint);
  expect(mean(await photograph(page))).toBeGreaterThan(2 * mean(untouched));
  await deface(page, [faint / 255, 0, 0]);
  const [red = 0] = await photograph(page);
  expect(255 * (1.055 * red ** (1 / 2.4) - 0.055)).toBeCloseTo(await brightestEye(), 0);
});

test('a limiter that did not load is told of on the title and in a pause, and a reload brings it', async ({
  page,
  game,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.setViewportSize({ width: 640, height: 360 });
  await page.route(/\/last-pass-[\w-]+\.js$/, (route) => route.abort());
  await game.open(HELD_QUERY);
  const offer = page.getByRole('button', { name: 'The flash limiter did not load. Reload' });
  await expect(offer).toBeInViewport({ ratio: 1 });
  await game.start({ seed: 1 });
  await page.keyboard.press('Escape');
  await expect(offer).toBeInViewport({ ratio: 1 });

  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), offer.click()]);
  await expect(page.locator('#canvas')).toHaveAttribute('data-last-pass', 'ready');
  await expect(offer).toBeHidden();
});

test('red, dim, small and slow strobes are held too, at any frame rate, and two flashes a second pass @long', async ({
  page,
  game,
}) => {
  test.slow();
  await open(game);
  const strobes: Partial<Strobe>[] = [
    { hertz: 3.75, rate: 30, seconds: 3 },
    { hertz: 30, rate: 60 },
    { hertz: 12, rate: 144 },
    { share: 0.22, seconds: 3 },
    { colors: [BLACK, [0.5, 0, 0]], seconds: 3 },
    { colors: [BLACK, [0.4, 0.4, 0.4]], seconds: 3 },
  ];
  for (const strobe of strobes) await tames(page, { ...FAST, ...strobe });
  expect(await flashesOf(page, { ...FAST, hertz: 2, rate: 8, seconds: 3 }, true)).toBe(2);
});

test("the limiter covers GameNet's frames and Afterglass, and comes back after a lost context @long", async ({
  page,
}) => {
  const candles = new CandlesPage(page);
  await open(candles);
  await CANDLES_SCENES['candles-gamenet-chase']?.(candles);
  await expect(page.locator('#badge')).toBeVisible();
  await tames(page, FAST);

  await open(new AfterglassPage(page));
  await tames(page, FAST);
  await page.locator('#canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    const loss = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
    const next = (type: string) => new Promise((resolve) => canvas.addEventListener(type, resolve));
    const lost = next('webglcontextlost');
    loss?.loseContext();
    await lost;
    await new Promise(requestAnimationFrame);
    const restored = next('webglcontextrestored');
    loss?.restoreContext();
    await restored;
  });
  await tames(page, FAST);
});

const RATE = 20;

/** Each stages a scare, and answers how to take its frames. */
const SCARES: Record<
  string,
  (page: Page, firelight: GamePage) => Promise<(frame: number) => Promise<unknown>>
> = {
  "Firelight's white flash": (_, game) => inLab(game, 'scare-freeze'),
  "Candles' catch": async (page) => {
    const game = new CandlesPage(page);
    await game.start({ seed: 1, persona: 'pathfinder' });
    const { tick } = await game.advance(60 * 600);
    await game.start({ seed: 1, persona: 'pathfinder' });
    await game.advance(Number(tick) - 6);
    return () => game.frames(60 / RATE);
  },
  "Afterglass's bursting veil": async (page) => {
    const game = new AfterglassPage(page);
    await game.call('prefer', { auto_pause: false });
    await game.justBefore({ event: 'keepFell', phase: 'night', plan: 'idle' });
    await game.wait(VEIL_HOLDS);
    return () => game.wait(1 / RATE);
  },
};
const VEIL_HOLDS = 2.4;

/** It begins on the dark end of the scene. */
async function inLab(game: GamePage, scene: string) {
  const { lab } = await game.call('lab', { scene, scares: 'terrifying', t: 0 });
  const { length } = lab as { length: number };
  return (frame: number) => game.call('seek', frame === 0 ? length : Math.min((frame - 1) / RATE, length));
}

for (const [name, stage] of Object.entries(SCARES)) {
  test(`with less flashing, ${name} rises at under a third of the pace @long`, async ({ page, game }) => {
    test.slow();
    const Driver = name.startsWith('Candles') ? CandlesPage : AfterglassPage;
    await open(name.startsWith('Firelight') ? game : new Driver(page));
    const rises: number[] = [];
    for (const reducedFlashing of [false, true]) {
      await choose(page, { reducedFlashing });
      const move = await stage(page, game);
      const shoot = async (frame: number) => {
        await move(frame);
        return photograph(page, undefined, frame === 0 ? undefined : 1 / RATE);
      };
      rises.push(await sharpestRise(RATE, shoot));
    }
    const [full = 0, less = 0] = rises;
    tell(`${name}: rises by ${full.toFixed(3)} in a frame, and by ${less.toFixed(3)} with less flashing`);
    expect(full, 'there was a flash').toBeGreaterThan(0.03);
    expect(less).toBeLessThan(full / 3);
  });
}

test('with less flashing, a face that scares without a flash has under half of its light @long', async ({
  page,
  game,
}) => {
  await open(game);
  const lights: number[] = [];
  for (const reducedFlashing of [false, true]) {
    await choose(page, { reducedFlashing });
    await game.call('lab', { scene: 'scare-mimic', scares: 'terrifying', t: 0.85 });
    lights.push(mean(await photograph(page)));
  }
  const [full = 0, less = 0] = lights;
  tell(`The mimic's light is ${full.toFixed(3)}, and ${less.toFixed(3)} with less flashing`);
  expect(less).toBeGreaterThan(0);
  expect(less).toBeLessThan(full / 2);
});
