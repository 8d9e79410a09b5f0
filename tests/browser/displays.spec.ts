// Whatever the display does: any refresh rate, any zoom, a stall, or taking the picture away.

import type { Page } from '@playwright/test';
import { choose } from './access-settings';
import { expect, test } from './fixture';
import type { Player } from './players';
import { SubjectPage } from './subject-page';
import { AFTERGLASS, CANDLES, FIRELIGHT, SUBJECTS, type Subject } from './subjects';

const RATES = [30, 60, 144, 240];
const SECONDS = 4;
const DENSITIES = [1.1, 1.25, 1.5, 2.625];
/** Just inside a corner of Firelight's window, in the room's own pixels. */
const CURTAINS = { x: 99, y: 35 };

interface Display {
  /** Shows a frame this much later. Like a browser, it tells the time to a tenth of a millisecond. */
  refresh(milliseconds: number): void;
  /** Resolves once GameNet's worker has answered every step. */
  answered(): Promise<void>;
}

declare const display: Display;

/** Runs before the page, whose frames then come only from `display`. */
function fakeDisplay(): void {
  const waiting: FrameRequestCallback[] = [];
  let now = 0;
  let answer = Promise.resolve();
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.Worker = class extends Worker {
    override postMessage(order: { kind?: string }): void {
      if (order.kind === 'step') {
        answer = new Promise((resolve) => {
          this.addEventListener('message', () => setTimeout(resolve), { once: true });
        });
      }
      super.postMessage(order);
    }
  };
  const fake: Display = {
    refresh(milliseconds) {
      now += milliseconds;
      for (const callback of waiting.splice(0)) callback(Math.round(now * 10) / 10);
    },
    answered: () => answer,
  };
  Object.assign(window, { display: fake });
}

/** Runs inside the page. The player acts twice a second, at the same moments whatever the rate. */
function playAt(player: Player, { rate, seconds }: { rate: number; seconds: number }) {
  const { game } = window;
  const began = game.start({ seed: 1 }).tick as number;
  for (let frame = 0; frame < rate * seconds; frame += 1) {
    if (frame % (rate / 2) === 0) player.play(game.state(), frame / (rate / 2));
    display.refresh(1000 / rate);
  }
  const { tick, hash } = game.state();
  return { ticks: tick - began, hash };
}

/** Runs inside the page. Answers the hash of each row. */
async function dreamAt({ rate, seconds }: { rate: number; seconds: number }): Promise<string[]> {
  const { game } = window;
  await Promise.resolve(game.start({ seed: 1, mode: 'gamenet', bot: 'sneaker' }));
  const rows = new Set<string>();
  for (let frame = 0; frame < rate * seconds; frame += 1) {
    display.refresh(1000 / rate);
    await display.answered();
    rows.add(game.state().hash);
  }
  return [...rows];
}

async function openWithFakeDisplay(page: Page, subject: Subject): Promise<SubjectPage> {
  await page.addInitScript(fakeDisplay);
  const game = new SubjectPage(page, subject);
  await game.open();
  await game.hold(false);
  await page.evaluate(() => display.refresh(0));
  return game;
}

/** Presses the picture, or a control over it, and expects what that does. */
async function expectPressToLand(game: SubjectPage, canvas: DOMRect): Promise<void> {
  const { page, subject } = game;
  const pressAt = (across: number, down: number) =>
    page.mouse.click(canvas.x + across * canvas.width, canvas.y + down * canvas.height);
  if (subject === FIRELIGHT) {
    await game.start({ seed: 1, night: 3 });
    await game.stage({ gear: ['shed', 'lantern', 'curtains'] });
    await game.frames(30);
    await pressAt(CURTAINS.x / 320, CURTAINS.y / 180);
    expect(JSON.stringify(await game.call('replay'))).toContain('toggleCurtains');
  } else if (subject === AFTERGLASS) {
    const person = ((await game.state()).living as { id: number }[]).at(-1)?.id;
    await game.redraw();
    await game.call('settle');
    const { across, down } = await game.call('where', { person });
    await pressAt(Number(across), Number(down));
    expect(await game.state()).toMatchObject({ person });
  } else {
    await page.locator('#open-pause').click();
    expect(await game.state()).toMatchObject({ page: 'pause' });
  }
}

for (const subject of SUBJECTS) {
  const { name, tag, ticksPerSecond } = subject;

  test(`${name}: every refresh rate plays the same game, and time away is dropped${tag}`, async ({
    page,
  }) => {
    const game = await openWithFakeDisplay(page, subject);
    const player = await page.evaluateHandle(subject.player);
    const ends: { hash: string }[] = [];
    for (const rate of RATES) ends.push(await player.evaluate(playAt, { rate, seconds: SECONDS }));
    expect(ends).toEqual(RATES.map(() => ({ ticks: SECONDS * ticksPerSecond, hash: ends[0]?.hash })));

    await test.step('a stall catches up a quarter of a second', async () => {
      const { tick } = await game.state();
      await page.evaluate(() => display.refresh(60_000));
      expect((await game.state()).tick - tick).toBe(Math.floor(ticksPerSecond / 4));
    });

    for (const how of ['hide', 'blur'] as const) {
      await test.step(`after a ${how} the game waits for the player`, async () => {
        const before = await game.playOn(0.5);
        expect(before.paused).toBe(false);
        await game.interrupt(how);
        await page.evaluate(() => [3_600_000, 16, 16].forEach((pause) => display.refresh(pause)));
        await game.expectWaitingAt(before);
      });
    }
  });

  test(`${name}: a lost WebGL context pauses and saves, and the same picture returns${tag}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    const game = new SubjectPage(page, subject);
    await game.open();
    await game.playSome(1);
    const graphics = await page
      .locator('#canvas')
      .evaluateHandle((canvas: HTMLCanvasElement) =>
        canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
      );
    const picture = async () => {
      await game.redraw();
      return page.screenshot({ style: '#shell-ui { visibility: hidden }' });
    };
    const loseAndRestore = async () => {
      await graphics.evaluate((extension) => extension?.loseContext());
      await expect(page.getByRole('alertdialog')).toContainText('The picture went out');
      const stored = (await game.stored())[subject.saveKey];
      await graphics.evaluate((extension) => extension?.restoreContext());
      await expect(page.getByRole('alertdialog')).toBeHidden();
      return stored;
    };

    // Both pictures are of a pause, since a game in play is drawn between two ticks.
    await game.interrupt();
    const first = await picture();
    const blank = await page.screenshot({ style: '#shell-stage { opacity: 0 }' });
    const stored = await loseAndRestore();
    expect(first.equals(blank)).toBe(false);
    expect((await picture()).equals(first)).toBe(true);

    const before = await game.playOn(0.5);
    expect(before.paused).toBe(false);
    expect(await loseAndRestore()).not.toBe(stored);
    await game.expectWaitingAt(before);
  });

  test(`${name}: at any zoom the picture is whole, and a press lands where it points${tag}`, async ({
    page,
    context,
  }) => {
    const game = new SubjectPage(page, subject);
    const browser = await context.newCDPSession(page);
    // Zooming a window leaves its device pixels as they are. Moving it to another screen leaves its CSS pixels.
    const zooms = DENSITIES.map((density) => ({ density, width: Math.round(1500 / density) }));
    for (const [step, { density, width }] of [...zooms, { density: 1.1, width: 571 }].entries()) {
      const height = Math.round(width * 0.6);
      const metrics = { width, height, deviceScaleFactor: density, mobile: false };
      await browser.send('Emulation.setDeviceMetricsOverride', metrics);
      if (step === 0) await game.open();
      await game.start({ seed: 1 });
      await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBeCloseTo(density);
      await game.redraw();

      const { canvas, drawn, overflow } = await page
        .locator('#canvas')
        .evaluate((element: HTMLCanvasElement) => {
          const gl = element.getContext('webgl2');
          const { scrollWidth, scrollHeight } = document.documentElement;
          return {
            canvas: element.getBoundingClientRect().toJSON() as DOMRect,
            drawn: [...(gl?.getParameter(gl.VIEWPORT) as Int32Array)],
            overflow: Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight),
          };
        });
      const { drawable } = await game.figures();
      const beyond = Math.max(-canvas.left, -canvas.top, canvas.right - width, canvas.bottom - height);
      const at = `at ${density} in ${width} px`;
      expect(Math.max(beyond, overflow), at).toBeLessThan(1 / density);
      expect(canvas.width / width, at).toBeGreaterThan(0.85);
      expect(drawn, at).toEqual([0, 0, drawable.width, drawable.height]);
      expect(drawable.width / drawable.height, at).toBeCloseTo(canvas.width / canvas.height, 1);
      const sharpest = canvas.width * Math.min(density, 2);
      const expected = subject === AFTERGLASS ? (canvas.width * density) / Math.round(density) : sharpest;
      expect(Math.abs(drawable.width - expected), at).toBeLessThan(2);
      await expectPressToLand(game, canvas);
    }
  });
}

test('G-WEB-1: GameNet dreams the same ten rows a second at every refresh rate @long', async ({ page }) => {
  await openWithFakeDisplay(page, CANDLES);
  const dreams = [];
  for (const rate of RATES) dreams.push(await page.evaluate(dreamAt, { rate, seconds: SECONDS }));
  for (const rows of dreams) {
    // A row is asked for a little ahead of its time.
    expect([SECONDS * 10, SECONDS * 10 + 1]).toContain(rows.length);
    expect(rows.slice(0, SECONDS * 10)).toEqual(dreams[0]?.slice(0, SECONDS * 10));
  }
});

for (const subject of [CANDLES, AFTERGLASS]) {
  test(`${subject.name}: the game speed slows it by that share @long`, async ({ page }) => {
    await openWithFakeDisplay(page, subject);
    const player = await page.evaluateHandle(subject.player);
    let full: number | undefined;
    for (const speedPercent of [100, 75, 50] as const) {
      await choose(page, { speedPercent });
      const { ticks } = await player.evaluate(playAt, { rate: 60, seconds: SECONDS });
      full ??= ticks;
      expect(ticks).toBeGreaterThan(10);
      expect(Math.abs(ticks - (full * speedPercent) / 100), `at ${speedPercent}%`).toBeLessThanOrEqual(1);
    }
  });
}

test('the game speed slows GameNet by that share @long', async ({ page }) => {
  await openWithFakeDisplay(page, CANDLES);
  for (const speedPercent of [75, 50] as const) {
    await choose(page, { speedPercent });
    const rows = await page.evaluate(dreamAt, { rate: 60, seconds: SECONDS });
    const due = (SECONDS * 10 * speedPercent) / 100;
    expect([due, due + 1]).toContain(rows.length);
  }
});
