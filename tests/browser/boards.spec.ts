import { contentsOf, sample, verdictOf, type Replay } from '../tools/board/rig.ts';
import { choose } from './access-settings';
import { accessibilityFaults } from './axe';
import { expect, test, type Member } from './boards-fixture';
import { largeTextFaults, LAYOUTS } from './large-text';
import { AFTERGLASS, CANDLES } from './subjects';
import { SIDEWAYS, Sweep } from './sweep';

const rank = ({ page }: Member) => page.locator('#open-rank');
const rows = ({ page }: Member) => page.locator('#board-table tbody tr');

test('a run is finished and submitted, and a second profile sees it and watches it', async ({
  rig,
  newcomer,
}) => {
  const run = rig.record(2, '--nights', '5');
  const { score, hash } = verdictOf(run);
  const ash = await newcomer();
  await ash.play(run);
  expect(await ash.state()).toMatchObject({ screen: 'end', score, hash });
  await expect(rank(ash)).toHaveText('Join the boards');
  expect(ash.asked).toEqual([]);

  const sent = ash.page.waitForRequest(
    (request) => request.method() === 'POST' && request.url().endsWith('/entries'),
  );
  await rank(ash).click();
  await ash.join('a<s>h');
  const { replay } = (await sent).postDataJSON() as { replay: string };
  expect(JSON.parse(replay) as Replay).toMatchObject({ snapshots: [], verdict: { score } });
  await expect(rank(ash)).toHaveText('Rank 1 of 1');

  const elm = await newcomer();
  await elm.press('page-newRun');
  await expect(elm.page.locator('#difficulty-normal')).toContainText(`Record: ${score} by ASH`);
  await expect(elm.page.locator('#difficulty-hard')).toContainText('by a bot');
  await elm.press('back');
  await elm.openBoards();
  await expect(rows(elm)).toHaveText([new RegExp(`^1ASH ${score.toLocaleString('en')} 5 dawns`)]);
  expect(await accessibilityFaults(elm.page, '#site-sheet')).toEqual([]);
  await elm.page.getByRole('button', { name: 'Watch ASH, rank 1' }).click();
  await expect.poll(async () => (await elm.state()).screen).toBe('replay');
  await elm.call('seek', 1e5);
  expect((await elm.state()).replay).toMatchObject({
    player: 'someone',
    hash,
    verdict: { score, drifts: [] },
  });
  await elm.page.keyboard.press('Escape');
  await expect(rows(elm)).toHaveCount(1);
});

test('scores wait out a dead server, a reload and a lost answer, and none is doubled @long', async ({
  rig,
  boards,
  newcomer,
}) => {
  const ash = await newcomer();
  await ash.openBoards('account');
  await ash.join('ASH');
  await boards.stop();
  await ash.play(rig.record(1));
  await expect(rank(ash)).toHaveText('Waiting to send');
  const better = rig.record(2, '--nights', '2');
  await ash.play(better);
  await ash.press('goOn');
  expect((await ash.state()).screen).toBe('day');

  // The server does its part, and its first answer never comes.
  let lost = false;
  await ash.page.route('**/v1/entries', async (route) => {
    if (lost) return route.continue();
    lost = await route.fetch().then(
      () => true,
      () => false,
    );
    return route.abort();
  });
  await boards.start();
  await ash.reload();
  const runs = async () => (await contentsOf(boards.uri)).runs?.length;
  await expect.poll(runs).toBe(3);
  expect(lost).toBe(true);
  expect(await boards.api.page()).toMatchObject({ total: 1, entries: [{ score: verdictOf(better).score }] });

  await ash.press('toTitle');
  await ash.openBoards('account');
  await expect(ash.page.locator('#account-runs')).toHaveText('Every score has been sent.');
  ash.asked.length = 0;
  await ash.reload();
  await expect.poll(() => ash.asked).toContain('POST /v1/account/progress');
  expect(ash.asked).not.toContain('POST /v1/entries');
});

test('a recovery code merges what both devices earned before, and either can delete it all @long', async ({
  rig,
  boards,
  newcomer,
}) => {
  const phone = await newcomer();
  await phone.play(rig.record(2, '--nights', '5'));
  await rank(phone).click();
  const code = await phone.join('ASH');
  const laptop = await newcomer();
  await laptop.start({ seed: 1 });
  await laptop.advance(9000);
  const [own, other] = [await phone.profile(), await laptop.profile()];
  const both = { achievements: [...own.achievements, ...other.achievements].sort(), nights: 6, records: 1 };
  expect(other).toEqual({ achievements: ['die_dark'], nights: 1, records: 0 });

  await laptop.press('toTitle');
  await laptop.openBoards('account');
  const signIn = async (typed: string) => {
    await laptop.page.getByRole('textbox', { name: 'Recovery code' }).fill(typed);
    await laptop.press('account-sign-in');
  };
  await signIn('AAAAA-AAAAA-AAAAA-AAAAA');
  await expect(laptop.page.locator('#account-signing')).toHaveText('No account has this recovery code.');
  await signIn(` ${code.toLowerCase()} `);
  await expect(laptop.page.locator('#account-news')).toHaveText(/progress is merged/);
  expect(await laptop.profile()).toEqual(both);

  await phone.press('toTitle');
  await expect(phone.page.locator('#site-offer')).toHaveText('New progress');
  await phone.press('site-offer');
  await phone.page.getByRole('button', { name: 'Merge it' }).click();
  await expect(phone.page.locator('#account-news')).toHaveText(/progress is merged/);
  expect(await phone.profile()).toEqual(both);

  await phone.press('account-erase', 'account-leave');
  await expect(phone.page.locator('#account-news')).toHaveText(/has been deleted/);
  expect(await contentsOf(boards.uri)).toMatchObject({ accounts: [], runs: [], entries: [] });
  await laptop.reload();
  await expect.poll(async () => (await laptop.stored())['test:site:account']).toBeUndefined();
  expect([await phone.profile(), await laptop.profile()]).toEqual([both, both]);
});

test('a win in Candles is ranked and watched @long', async ({ newcomer }) => {
  const kid = await newcomer(CANDLES, (page) =>
    page.addInitScript(
      (save) => localStorage.setItem('test:candles:game', save),
      sample('board/save-candles-won.json'),
    ),
  );
  await kid.frames(200);
  await rank(kid).click();
  await kid.join('KID');
  await expect(rank(kid)).toHaveText('Rank 1 of 1');

  const friend = await newcomer(CANDLES);
  await friend.openBoards();
  await expect(rows(friend)).toHaveText([/^1KID 0:41.50/]);
  await rows(friend).getByRole('button').click();
  await expect.poll(async () => (await friend.state()).screen).toBe('watch');
  await friend.advance(2600);
  expect(await friend.state()).toMatchObject({ outcome: 'won', hash: (await kid.state()).hash });
});

test("a season of today's keep is ranked on the day's board, and watched @long", async ({ newcomer }) => {
  const keeper = await newcomer(AFTERGLASS, (page) => page.clock.setFixedTime('2026-12-01T12:00'));
  await keeper.press('intro-daily');
  await keeper.call('pilot', { phase: 'end' });
  await keeper.call('skip');
  await rank(keeper).click();
  await keeper.join('OAK');
  await expect(rank(keeper)).toHaveText('Rank 1 of 1');

  const friend = await newcomer(AFTERGLASS, (page) => page.clock.setFixedTime('2026-12-02T12:00'));
  await friend.openBoards();
  await expect(friend.page.locator('#board-empty')).toBeVisible();
  await friend.press('board-day', 'board-earlier');
  await expect(rows(friend)).toHaveText([/^1OAK 7 days and standing/]);
  await rows(friend).getByRole('button').click();
  await friend.press('leave-replay');
  await expect(rows(friend)).toHaveCount(1);
  expect(Object.keys(await friend.stored()).filter((key) => key.includes('slot'))).toEqual([]);
});

test('a slowed run is not sent, and a refusal is told once and not retried @long', async ({
  rig,
  boards,
  newcomer,
}) => {
  await boards.stop();
  await boards.start({ acceptTests: false });
  const ash = await newcomer();
  await ash.openBoards('account');
  await ash.join('');
  await choose(ash.page, { speedPercent: 50 });
  await ash.play(rig.record(1));
  await expect(rank(ash)).toHaveCount(0);

  await choose(ash.page, { speedPercent: 100 });
  await ash.play(rig.record(2));
  await expect(rank(ash)).toHaveText('Not ranked');
  await rank(ash).click();
  await expect(ash.page.locator('#account-refusals')).toHaveText(/--accept-tests/);
  await expect(ash.page.locator('#account-runs')).toHaveText('Every score has been sent.');
  expect(ash.asked.filter((asked) => asked === 'POST /v1/entries')).toHaveLength(1);
});

test('with storage blocked, a run still ranks, and the player is told to keep the code @long', async ({
  rig,
  newcomer,
}) => {
  const ash = await newcomer(undefined, (page) =>
    page.addInitScript(() => {
      const blocked = {
        get: () => {
          throw new DOMException('Blocked', 'SecurityError');
        },
      };
      Object.defineProperties(window, { localStorage: blocked, indexedDB: blocked });
    }),
  );
  await ash.play(rig.record(1));
  await ash.press('open-rank', 'account-join');
  await expect(ash.page.locator('#account-news')).toHaveText(/not saving the code/);
  await ash.press('menu-close');
  await expect(rank(ash)).toHaveText('Rank 1 of 1');
});

test("a long board is paged, and its screens are in everyone's reach @touch @long", async ({
  rig,
  boards,
  newcomer,
}) => {
  test.setTimeout(600_000);
  for (let seed = 10; seed < 34; seed += 1)
    await boards.api.enter(await boards.api.join('BOT'), rig.record(seed, '--nights', '2'));
  const ash = await newcomer();
  const { page } = ash;
  const sweep = new Sweep(page, SIDEWAYS);
  const check = async (screen: string) => {
    await sweep.check(screen);
    await page.setViewportSize({ width: 568, height: 320 });
    const layout = (await page.locator('#site-sheet').count()) > 0 ? LAYOUTS.sheet : LAYOUTS.firelight;
    expect.soft(await largeTextFaults(page, { ...layout, smallestText: 14 }, false), screen).toEqual([]);
    await choose(page, { textPercent: 150 });
    expect.soft(await largeTextFaults(page, layout, false), screen).toEqual([]);
    await choose(page, { textPercent: 100 });
  };
  await ash.press('board');
  await page.locator('#open-boards').waitFor();
  await check('best nights');
  await ash.play(rig.record(1));
  await check('dawn');
  await rank(ash).click();
  await page.locator('#account-join').waitFor();
  await check('joining');
  await ash.join('ASH');
  await expect(rank(ash)).toHaveText('Rank 25 of 25');
  await ash.press('endRun');
  await ash.frames(60);
  await check('the end');

  await rank(ash).click();
  await expect(rows(ash).last()).toContainText('25ASH you');
  await expect(rows(ash).last()).toBeInViewport();
  await ash.press('board-top');
  await expect(rows(ash).first()).toHaveText(/^1BOT/);
  await ash.press('board-down');
  await expect(rows(ash).first()).toHaveText(/^1[01]BOT/);
  await expect(page.locator('#board-said')).toHaveText('Your rank: 25 of 25.');
  await ash.press('board-unfold');
  await check('a board');
  await ash.press('board-noAxe');
  await expect(page.locator('#board-empty')).toBeVisible();
  await boards.stop();
  await ash.press('board-day');
  await expect(page.locator('#board-said')).toHaveText(/did not answer/);
  await check('no answer');
  await boards.start();
  await ash.press('board-retry');
  await expect(page.locator('#board-empty')).toBeVisible();
  await ash.press('menu-tab-account', 'account-erase');
  await check('an account');
  await ash.press('menu-close', 'open-card');
  await page.locator('#card-picture').waitFor();
  await check('a card');
  expect(sweep.faults).toEqual([]);
});
