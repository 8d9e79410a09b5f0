// The Sound page and interruptions, measured where the sound leaves for the speakers.

import type { Page } from '@playwright/test';
import { choose, openOptions } from './access-settings';
import { expect, test } from './fixture';
import { SubjectPage } from './subject-page';
import { SUBJECTS } from './subjects';

const SILENT = 1e-4;
const HEARD = 3e-3;

interface Tapped {
  contexts: AudioContext[];
  /** The left and the right of the latest context. */
  ears: AnalyserNode[];
  audioSession: { type: string };
}

/** Runs before the page. Keeps each context, listens to its output, and gives the browser an iPhone's session. */
function tap(): void {
  const tapped = Object.assign(navigator, {
    contexts: [],
    ears: [],
    audioSession: { type: 'auto' },
  }) as Tapped;
  window.AudioWorkletNode = class extends AudioWorkletNode {
    constructor(context: AudioContext, name: string, options: AudioWorkletNodeOptions) {
      super(context, name, options);
      const sides = this.connect(context.createChannelSplitter(2));
      tapped.contexts.push(context);
      tapped.ears = [0, 1].map(() => new AnalyserNode(context, { fftSize: 32768 }));
      for (const [side, ear] of tapped.ears.entries()) sides.connect(ear, side);
    }
  } as typeof AudioWorkletNode;
}

function inPage<T>(page: Page, look: (tapped: Tapped) => T): Promise<T> {
  return page.evaluateHandle(() => navigator as unknown as Tapped).then((tapped) => tapped.evaluate(look));
}

/** The peak of the last two thirds of a second, on the left and on the right. */
const peaks = (page: Page) =>
  inPage(page, ({ ears }) =>
    ears.map((ear) => {
      const samples = new Float32Array(ear.fftSize);
      ear.getFloatTimeDomainData(samples);
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    }),
  );

/** Waits until just these sides sound, doing something before each look. */
async function hears(page: Page, sides: 'left' | 'right' | 'both' | 'none', deed?: () => Promise<unknown>) {
  const listen = async () => {
    await deed?.();
    const [left = NaN, right = NaN] = await peaks(page);
    if (left < SILENT) return right < SILENT ? 'none' : right > HEARD && 'right';
    return left > HEARD && (right < SILENT ? 'left' : right > HEARD && 'both');
  };
  await expect.poll(listen, { intervals: [100] }).toBe(sides);
}

test.beforeEach(({ page }) => page.addInitScript(tap));

/** Chromium is never interrupted, so a suspended context gives that name to its state. */
function ring({ contexts: [context] }: Tapped): Promise<void> {
  if (!context) throw new Error('There is no context.');
  const state = () => Reflect.get(BaseAudioContext.prototype, 'state', context) as string;
  Object.defineProperty(context, 'state', {
    get: () => state().replace('suspended', 'interrupted'),
    configurable: true,
  });
  return context.suspend();
}

for (const subject of SUBJECTS) {
  test(`${subject.name}: a call pauses, a gesture brings the sound back, and a dead context is rebuilt with its ambience${subject.tag}`, async ({
    page,
  }) => {
    const game = new SubjectPage(page, subject);
    const gesture = () => page.keyboard.press('u'); // no game has a use for it
    await game.open();
    await choose(page, { effectsVolume: 0, musicVolume: 0 });
    await gesture();
    await game.start({ seed: 1 });
    await hears(page, 'both', () => game.frames(6));
    expect(await inPage(page, ({ audioSession }) => audioSession.type)).toBe('playback');

    const before = await game.state();
    expect(before.paused).toBe(false);
    await inPage(page, ring);
    await expect.poll(async () => (await game.state()).paused).toBe(true);
    await gesture();
    await expect.poll(async () => (await page.evaluate(() => window.game.audio())).state).toBe('running');
    await game.expectWaitingAt(before);

    await inPage(page, ring);
    await inPage(page, ({ contexts }) => {
      for (const context of contexts) context.resume = () => new Promise(() => undefined);
    });
    const contexts = () => gesture().then(() => inPage(page, (all) => all.contexts.length));
    await expect.poll(contexts, { intervals: [300] }).toBe(2);
    await game.playOn(0.25);
    await hears(page, 'both', () => game.frames(6));
  });
}

test('the sound check chimes left and right, or on both sides in mono, and says when sound is off @long', async ({
  page,
  game,
}) => {
  await game.open('?test&redraw=Infinity');
  await choose(page, { ambienceVolume: 0, musicVolume: 0 });
  await openOptions(page, 'Sound');
  const check = (side: string) => () => page.getByRole('button', { name: `Sound check: ${side}` }).click();
  await hears(page, 'left', check('left'));
  await hears(page, 'right', check('right'));
  await page.getByRole('switch', { name: 'Mono' }).click();
  await hears(page, 'both', check('right'));
  await page.getByRole('slider', { name: 'All sound' }).press('Home');
  await hears(page, 'none', check('left'));

  await page.keyboard.press('Escape');
  await page.keyboard.press('m');
  await openOptions(page, 'Sound');
  await check('left')();
  await expect(page.locator('#access-check-outcome')).toContainText('Sound is off');
});

for (const subject of SUBJECTS) {
  test(`${subject.name}'s ambience and music each follow their own volume @long`, async ({ page }) => {
    const game = new SubjectPage(page, subject);
    await game.open();
    await game.hold(false);
    const none = { effectsVolume: 0, ambienceVolume: 0, musicVolume: 0 };
    await choose(page, none);
    await openOptions(page);
    await hears(page, 'none');
    for (const volume of ['ambienceVolume', 'musicVolume']) {
      await choose(page, { [volume]: 100 });
      await hears(page, 'both');
      await choose(page, none);
      await hears(page, 'none');
    }
  });
}
