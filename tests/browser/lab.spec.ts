import type { Page } from '@playwright/test';
import { expect, test } from './fixture';
import { FlashMeter, photograph } from './flashes';

const stored = (page: Page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

test('P-LAB-3: a link opens its frame, scrubbing comes back to it, and the address follows', async ({
  page,
  game,
}) => {
  await game.open('?test&redraw=3600000&lab&scene=death-mimic&t=3.4');
  expect((await game.state()).lab).toMatchObject({ scene: 'death-mimic', t: 3.4, playing: false });
  const linked = await photograph(page);

  const track = await page.getByRole('slider').boundingBox();
  if (!track) throw new Error('There is no scrubber.');
  await page.mouse.move(track.x + track.width - 1, track.y + track.height / 2);
  await page.mouse.down();
  await expect(page).toHaveURL(/t=6\.\d/);
  expect(await photograph(page)).not.toEqual(linked);
  await page.mouse.move(track.x + track.width / 2, 0);
  await page.mouse.up();
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/t=3\.417/);
  await page.keyboard.press('ArrowLeft');
  expect(await photograph(page)).toEqual(linked);

  await page.keyboard.press('Escape');
  await expect(page).not.toHaveURL(/lab|scene/);
  await game.open('?test&redraw=3600000&lab&scene=death-boredom');
  await expect(page.locator('#lab-note')).toContainText('"death-boredom", that is not here');
});

test('P-DEV-1, P-LAB-2: neither a playtest nor the lab changes what is stored @both', async ({
  page,
  game,
}) => {
  await game.open('?test&redraw=3600000&dev');
  await game.start({ seed: 1 });
  await page.locator('#menu').click();
  await page.locator('#toTitle').click();
  const { hash } = await game.state();
  const before = await stored(page);

  await page.getByRole('button', { name: 'Playtest' }).click();
  await page.getByRole('button', { name: 'Night 4', exact: true }).click();
  await game.stage({ time: 8399 });
  expect(await game.advance(100)).toMatchObject({ screen: 'dawn', night: 4, counts: false });
  await page.locator('#endRun').click();
  await page.locator('#toTitle').click();

  await page.getByRole('button', { name: 'Playtest' }).click();
  await page.getByRole('button', { name: 'The death lab' }).click();
  await page.getByRole('button', { name: 'The hunter' }).click();
  await page.getByRole('button', { name: 'Terrifying' }).click();
  await page.getByRole('button', { name: 'Show it' }).click();
  await page.getByRole('button', { name: 'Sound' }).click();
  await page.getByRole('button', { name: 'Leave' }).click();

  expect(await stored(page)).toBe(before);
  expect(await game.state()).toMatchObject({ hash, terrifying: false });
});

const RATE = 20;

for (const kind of ['death', 'scare', 'swarm', 'goblins', 'escape', 'ending']) {
  test(`P-SCARE-3: no ${kind} scene flashes more than three times in a second on the canvas @long`, async ({
    page,
    game,
  }) => {
    test.setTimeout(3_600_000);
    await page.setViewportSize({ width: 320, height: 180 });
    await game.open('?test&redraw=3600000');
    await game.hold();
    const scenes = ((await game.call('scenes')).scenes as string[]).filter((name) => name.startsWith(kind));
    expect(scenes).not.toEqual([]);
    for (const scene of scenes) {
      // A jump scare is the same in both settings.
      for (const scares of kind === 'scare' ? ['terrifying'] : ['eerie', 'terrifying']) {
        const { length } = (await game.call('lab', { scene, scares, t: 0 })).lab as { length: number };
        const meter = new FlashMeter(RATE);
        for (let frame = 0; frame <= length * RATE; frame += 1)
          meter.see(await photograph(page, frame / RATE));
        expect(meter.brightest, `${scene} was drawn`).toBeGreaterThan(0.05);
        expect.soft(meter.mostFlashes, `${scene}, ${scares}`).toBeLessThanOrEqual(3);
      }
    }
  });
}
