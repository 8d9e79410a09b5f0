import { AfterglassPage, EASED } from './afterglass-page';
import { expect, test } from './fixture';
import { FlashMeter, photograph, tell } from './flashes';

const RATE = 20;

const untended = (event: string) => (game: AfterglassPage) =>
  game.justBefore({ event, phase: 'night', plan: 'idle' });

const FILMS = [
  {
    name: 'a crack',
    seconds: 4,
    stage: untended('cracked'),
    shows: { cracks: expect.not.closeTo(0) },
  },
  {
    name: 'the fall',
    seconds: 10,
    stage: untended('keepFell'),
    shows: { phase: 'over' },
  },
  {
    name: 'the viewer at 16 times the speed',
    seconds: 12,
    stage: async (game: AfterglassPage) => {
      await game.flown({ day: 4 }, EASED);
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
    tell(`${name}: ${meter.mostFlashes} flashes in a second`);
    expect(await game.state()).toMatchObject(shows);
    expect(meter.brightest, 'it was drawn').toBeGreaterThan(0.05);
    expect(meter.mostFlashes).toBeLessThanOrEqual(3);
  });
}
