import { expect, test } from './fixture';

test('P-DRAW-1: the room follows the window, and the UI keeps to its scale', async ({ page, game }) => {
  await game.open();
  const sizes = [
    { window: { width: 1920, height: 1080 }, room: { x: 0, y: 0, width: 1920, height: 1080 } },
    { window: { width: 1366, height: 768 }, room: { x: 43, y: 24, width: 1280, height: 720 } },
    { window: { width: 568, height: 320 }, room: { x: 0, y: 0, width: 568, height: 319 } },
  ];
  for (const { window, room } of sizes) {
    await page.setViewportSize(window);
    await expect.poll(() => page.locator('#canvas').boundingBox()).toEqual(room);
    await expect(page.locator('#shell-stage')).toHaveCSS('--px', `${room.width / 320}px`);
    await game.redraw();
    expect((await game.figures()).drawable).toEqual({ width: room.width, height: room.height });
  }
});

test('P-PHONE-1: the room keeps clear of a notch @touch', async ({ page, game, context }) => {
  const browser = await context.newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 100, right: 72, bottom: 15 } });
  await game.open();
  expect(await page.locator('#canvas').boundingBox()).toEqual({ x: 100, y: 0, width: 640, height: 360 });
});

test('slow frames lower the resolution but not the size of the room', async ({ page, game }) => {
  await page.addInitScript(() => {
    const SLOW_FRAME_MS = 300;
    const request = requestAnimationFrame.bind(window);
    let now = 0;
    window.requestAnimationFrame = (callback) =>
      request(() => {
        callback((now += SLOW_FRAME_MS));
      });
  });
  await game.open('?test&adaptive');
  await expect.poll(async () => (await game.figures()).drawable).toEqual({ width: 640, height: 360 });
  expect(await page.locator('#canvas').boundingBox()).toMatchObject({ width: 1280, height: 720 });
});

test('the test hook holds the clock, steps it, and measures', async ({ game }) => {
  await game.open();
  await game.hold();
  await game.start({ seed: 1 });
  const { tick } = await game.state();
  await game.redraw();
  expect(await game.state()).toMatchObject({ tick, paused: false });

  await game.frames(60, { draw: true });
  await game.advance(5);
  expect((await game.state()).tick).toBe(tick + 20 + 5);

  const figures = await game.figures();
  expect(figures.frames).toBeGreaterThanOrEqual(60);
  expect(figures.heapUsedBytes).toBeGreaterThan(0);
  expect(figures.heapUsedBytes).toBeLessThan(figures.heapBytes);
});

test('P-PHONE-2: fullscreen switches on and off, and is not offered where it cannot work', async ({
  page,
  game,
}) => {
  const offer = page.getByRole('button', { name: /full ?screen/i });
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await game.open();
  await offer.click();
  await expect.poll(isFull).toBe(true);
  await offer.click();
  await expect.poll(isFull).toBe(false);

  await page.evaluate(() => void Object.defineProperty(document, 'fullscreenEnabled', { value: false }));
  await expect(offer).toHaveCount(0);
});
