// What a device has or lacks: a notch, fullscreen, a lock on turning, a gamepad, a buzzer.

import type { Page } from '@playwright/test';
import { AfterglassPage } from './afterglass-page';
import { expect, test } from './fixture';
import { plugIn } from './pad';
import { SubjectPage } from './subject-page';
import { AFTERGLASS, SUBJECTS, type Subject } from './subjects';

const NOTCH = { left: 60, right: 44, bottom: 21 };
const WAYS_TO_SETTINGS: Record<string, string[]> = {
  Candles: ['open-settings'],
  Afterglass: ['open-menu', 'menu-settings'],
};

/** Opens the page that has the game's fullscreen switch. */
async function fullscreenSwitch(page: Page, subject: Subject) {
  const game = new SubjectPage(page, subject);
  await game.open();
  if (subject === AFTERGLASS) await game.playSome();
  for (const id of WAYS_TO_SETTINGS[subject.name] ?? []) await page.locator(`#${id}`).click();
  await game.hold(false);
  return page.getByRole('button', { name: /full ?screen/i });
}

for (const subject of SUBJECTS) {
  test(`${subject.name}: its buttons keep clear of a notch @touch @long`, async ({ page, context }) => {
    const browser = await context.newCDPSession(page);
    await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: NOTCH });
    const game = new SubjectPage(page, subject);
    await game.open();
    await game.playSome();
    const boxes = await page
      .locator('#shell-ui :is(button, .prompt):visible')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON() as DOMRect));
    const { width = 0, height = 0 } = page.viewportSize() ?? {};
    expect(boxes.length).toBeGreaterThan(2);
    expect(Math.min(...boxes.map(({ left }) => left))).toBeGreaterThanOrEqual(NOTCH.left);
    expect(Math.max(...boxes.map(({ right }) => right))).toBeLessThanOrEqual(width - NOTCH.right);
    expect(Math.max(...boxes.map(({ bottom }) => bottom))).toBeLessThanOrEqual(height - NOTCH.bottom);
  });

  test(`${subject.name}: a long press or a double tap on the picture is left to the game @touch @long`, async ({
    page,
  }) => {
    const game = new SubjectPage(page, subject);
    await game.open();
    await game.playSome();
    const gestures = await page.evaluate(() => {
      const touched = document.elementFromPoint(innerWidth * 0.3, innerHeight * 0.5) ?? document.body;
      let zooms = true;
      for (let box: Element | null = touched; box; box = box.parentElement)
        zooms &&= getComputedStyle(box).touchAction === 'auto';
      return {
        zooms,
        selects: getComputedStyle(touched).userSelect !== 'none',
        menuOpens: touched.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
      };
    });
    expect(gestures).toEqual({ zooms: false, selects: false, menuOpens: false });
  });

  for (const lock of ['missing', 'refused'] as const) {
    test(`${subject.name}: fullscreen works where the lock on turning is ${lock}, and hides where it cannot @long`, async ({
      page,
    }) => {
      await page.addInitScript((kind) => {
        const refuse = () => Promise.reject(new DOMException('No.', 'NotSupportedError'));
        Reflect.set(ScreenOrientation.prototype, 'lock', kind === 'refused' ? refuse : undefined);
      }, lock);
      const offer = await fullscreenSwitch(page, subject);
      await offer.click();
      await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
      await page.evaluate(() => document.exitFullscreen());
      await page.evaluate(() => void Object.defineProperty(document, 'fullscreenEnabled', { value: false }));
      await expect(offer).toHaveCount(0);
    });
  }

  test(`${subject.name}: a gamepad that is unplugged pauses it, and one that cannot be polled does no harm @long`, async ({
    page,
  }) => {
    const game = new SubjectPage(page, subject);
    await game.open();
    const pad = await plugIn(page);
    expect(await game.playSome()).toMatchObject({ paused: false });
    await pad.unplug();
    await game.expectWaitingAt(await game.state());

    await pad.hold();
    await page.evaluate(() => {
      navigator.getGamepads = () => {
        throw new DOMException('Not on this page.', 'SecurityError');
      };
    });
    const { tick } = await game.playSome();
    await game.hold(false);
    await expect.poll(async () => (await game.state()).tick).toBeGreaterThan(tick);
  });
}

test('Afterglass buzzes when the keep cracks, unless that is switched off @long', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.vibrate = (pattern) => Boolean((window.name += JSON.stringify(pattern)));
  });
  const game = new AfterglassPage(page);
  await game.open();
  await page.mouse.click(1, 1); // a page that was never touched may not buzz
  const buzzes: string[] = [];
  for (const vibration of [true, false]) {
    await game.call('prefer', { vibration, auto_pause: false });
    await game.justBefore({ event: 'cracked', phase: 'night', plan: 'idle' });
    await page.evaluate(() => void (window.name = ''));
    await game.wait(3);
    buzzes.push(await page.evaluate(() => window.name));
  }
  expect(buzzes).toEqual([expect.stringContaining('130,25'), '']);
});
