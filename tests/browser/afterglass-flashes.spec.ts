import { AfterglassPage, EASED } from './afterglass-page';
import { expect, test } from './fixture';
import { FlashMeter, photograph } from './flashes';

const RATE = 20;
const LEAD_TICKS = 5;

/** Plays an idle keep to a moment before the event, which its own clock then brings. */
async function justBefore(game: AfterglassPage, event: string): Promise<void> {
  await game.start({ seed: 2 });
  const { season, day, phaseTick } = await game.pilot({ plan: 'idle', event });
  await game.start({ seed: 2 });
  await game.pilot({ plan: 'idle', season, day, phase: 'night', tick: Number(phaseTick) - LEAD_TICKS });
  await game.call('skip');
}

const FILMS = [
  {
    name: 'a crack',
    seconds: 4,
    stage: (game: AfterglassPage) => justBefore(game, 'cracked'),
    shows: { cracks: expect.not.closeTo(0) },
  },
  {
    name: 'the fall',
    seconds: 10,
    stage: (game: AfterglassPage) =>
      game.start({ seed: 2 }).then(() => game.pilot({ plan: 'idle', event: 'keepFell' })),
    shows: { phase: 'over' },
  },
  {
    name: 'the viewer at 16 times the speed',
    seconds: 12,
    stage: async (game: AfterglassPage) => {
      await game.start({ seed: 2 });
      await game.call('tune', EASED);
      await game.pilot({ day: 4 });
      await game.call('watch');
      await game.press('faster', 'faster', 'faster', 'faster');
    },
    shows: { day: 2 },
  },
];

for (const { name, seconds, stage, shows } of FILMS) {
  test(`with full motion, ${name} flashes at most three times in a second @long`, async ({ page }) => {
    test.setTimeout(900_000);
    await page.setViewportSize({ width: 568, height: 320 });
    const game = new AfterglassPage(page);
    await game.open();
    await game.call('prefer', { auto_pause: false, motion: 'full' });
    await stage(game);
    await game.settle();

    const meter = new FlashMeter(RATE);
    for (let frame = 0; frame < seconds * RATE; frame += 1) {
      meter.see(await photograph(page));
      await game.wait(1 / RATE);
    }
    expect(await game.state()).toMatchObject(shows);
    expect(meter.brightest, 'it was drawn').toBeGreaterThan(0.05);
    expect(meter.mostFlashes).toBeLessThanOrEqual(3);
  });
}
