// What outlasts a visit to Afterglass: saves, files, replays and the recap card.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, Player, test } from './afterglass-player';
import { HELD_QUERY } from './held-page';
import { nativeVerdict } from './native';

const YEAR = 'tests/data/afterglass/replay-1-year.json';
const MARKUP = '<img src=x id=smuggled>';

const stored = (page: Page) => page.evaluate(() => Object.entries(localStorage).sort());

/** Runs inside the page. */
async function examinePicture(base64: string): Promise<{ width: number; height: number; colours: number }> {
  const picture = await createImageBitmap(
    new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
  );
  const { width, height } = picture;
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  copy?.drawImage(picture, 0, 0);
  const pixels = new Uint32Array(copy?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0));
  return { width, height, colours: new Set(pixels).size };
}

/** Runs inside the page. Notes what is shared, and whether the click was still being handled. */
function standInForSharing(): void {
  let clicking = false;
  addEventListener('click', () => (clicking = true), { capture: true });
  addEventListener('click', () => (clicking = false));
  navigator.canShare = () => true;
  navigator.share = (shared) => {
    const file = shared?.files?.[0];
    const when = clicking ? 'in a click' : 'too late';
    document.documentElement.dataset.shared = [file?.name, file?.type, when].join(', ');
    return Promise.resolve();
  };
}

test('A-SAVE-1, A-SAVE-2, A-SAVE-3: a keep outlasts a reload and a bad file, and moves to another browser', async ({
  page,
  player,
  browser,
}) => {
  await player.open(`${HELD_QUERY}&seed=7`);
  await player.press('intro-unguided', 'open-build', 'build-barracks');
  await player.advance(300);
  await player.wait(1);
  const { hash, tick } = await player.state();

  await test.step('a reload', async () => {
    await player.open();
    await player.press('intro-continue');
    expect(await player.state()).toMatchObject({ screen: 'day', floors: 2, paused: true, hash, tick });
  });

  await player.press('open-menu', 'menu-saves');
  const file = await player.downloaded(() => player.press('slot-1-export'));

  await test.step('a bad file over it', async () => {
    const before = await stored(page);
    const spoilt = file.buffer.toString().replace(/"phase": ?"day"/, '"phase":"dawn"');
    await player.press('slot-1-load');
    await player.pick('answer-yes', { name: `${MARKUP}.json`, buffer: Buffer.from(spoilt) });
    await expect(page.locator('#file-trouble')).toContainText(
      `"${MARKUP}.json" will not load: its checksum does not match`,
    );
    await expect(page.locator('#smuggled')).toHaveCount(0);
    expect(await stored(page)).toEqual(before);
    expect(await player.state()).toMatchObject({ hash });
  });

  await test.step('another browser', async () => {
    const elsewhere = await browser.newContext();
    const friend = new Player(await elsewhere.newPage(), false);
    await friend.open();
    expect(await stored(friend.page)).not.toContainEqual([
      expect.stringContaining('slot'),
      expect.anything(),
    ]);
    await friend.press('intro-saves');
    await friend.pick('slot-3-load', { ...file, name: `${MARKUP}.json` });
    await expect(friend.page.locator('#alerts')).toContainText(MARKUP);
    expect(await friend.state()).toMatchObject({ slot: 2, hash });

    const hashes = [];
    for (const each of [player, friend]) hashes.push((await each.pilot({ day: 3 })).hash);
    expect(hashes[0]).not.toBe(hash);
    expect(hashes[1]).toBe(hashes[0]);
    await elsewhere.close();
  });
});

test('A-CLK-3, A-REPLAY-1: a year has one hash in Chromium and natively, and the viewer scrubs to it', async ({
  page,
  player,
}) => {
  await player.open();
  const native = nativeVerdict(YEAR);
  const year = { name: 'year.json', buffer: readFileSync(YEAR) };
  expect(native.divergences).toEqual([]);
  expect(await player.verify(year.buffer.toString())).toEqual(native);

  await player.press('intro-unguided', 'open-records', 'records-playtest');
  const own = await player.state();
  await player.pick('watch-file', year);
  const scrubber = page.getByRole('slider');
  await expect(scrubber).toBeVisible();
  const share = async () => {
    await player.wait(0.5); // So as not to flash, the picture takes a moment to follow a jump.
    const { replay } = await player.state();
    return replay ? replay.at / replay.length : NaN;
  };

  await player.press('faster', 'faster');
  await player.wait(1);
  expect((await player.state()).replay?.at).toBeCloseTo(40, -1);
  await player.press('roll');
  await scrubber.click();
  expect(await share()).toBeCloseTo(0.5, 1);
  const middle = await share();
  await player.press('phase-back');
  expect(await share()).toBeLessThan(middle);

  const track = await scrubber.boundingBox();
  if (!track) throw new Error('There is no scrubber.');
  const y = track.y + track.height / 2;
  await player.drag({ x: track.x + track.width / 2, y }, { x: track.x + track.width + 8, y });
  expect(await share()).toBe(1);
  expect(await player.state()).toMatchObject({ hash: native.hash, season: native.season });

  await player.press('leave-replay');
  expect(await player.state()).toMatchObject({ replay: null, hash: own.hash });
});

test("A-CARD-1, A-CARD-3, A-TEST-1: a season's end asks its question, and gives a card to save and share", async ({
  page,
  player,
}) => {
  await page.addInitScript(standInForSharing);
  await player.open();
  await player.start({ seed: 2 });
  await player.pilot({ phase: 'end' });
  await player.call('skip');
  await player.press('again-yes');
  await page.locator('#again-note').fill(MARKUP);
  await player.press('season-summary');
  await expect(page.locator('#card-preview')).toBeVisible();

  const { name, buffer } = await player.downloaded(() => player.press('card-save'));
  expect(name).toBe('afterglass-season-1-day-7-card.png');
  expect(buffer.toString('latin1', 1, 4)).toBe('PNG');
  const { width, height, colours } = await page.evaluate(examinePicture, buffer.toString('base64'));
  expect([width, height]).toEqual([1080, 1350]);
  expect(colours).toBeGreaterThan(100);

  // A browser shares only in answer to a press.
  await page.locator('#card-share').click();
  await expect(page.locator('html')).toHaveAttribute('data-shared', `${name}, image/png, in a click`);

  await player.press('open-records', 'records-playtest', 'playtest-show');
  // An export spells spaces and `>` as escapes, to get through the mail.
  expect(JSON.parse(await page.locator('#playtest-text').innerText())).toMatchObject({
    seasons: [{ note: MARKUP }],
  });
  await expect(page.locator('#smuggled')).toHaveCount(0);
});
