// A site that is built with the boards' address, a real server on another origin, and players in profiles of their own.

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import type { Settings } from '../../tools/board/settings.ts';
import { freePort, serve } from '../../tools/scripts/server.ts';
import { sitePreset } from '../../tools/scripts/site.ts';
import { projectRoot } from '../../tools/setup/process.js';
import { Rig, type Api } from '../tools/board/rig.ts';
import { playMoves } from './moves.ts';
import { SubjectPage } from './subject-page.ts';
import { FIRELIGHT, type Subject } from './subjects.ts';

/** What the browser logs of a request that fails or is refused. */
const FAILED_REQUEST = /^Failed to load resource/;

export class Member extends SubjectPage {
  /** Paths on the boards' server, with their methods. */
  readonly asked: string[] = [];

  /** Makes the replay's moves as its own, and waits out any scene. */
  async play(replay: string): Promise<void> {
    await playMoves(this.page, replay);
    await this.advance(1200);
  }

  async press(...ids: string[]): Promise<void> {
    for (const id of ids) await this.page.locator(`#${id}`).click();
  }

  /** From the title. */
  async openBoards(tab?: 'account'): Promise<void> {
    const way = { Firelight: ['board'], Candles: ['open-times'] }[this.subject.name] ?? [];
    await this.press(...way, 'open-boards', ...(tab ? [`menu-tab-${tab}`] : []));
  }

  /** On the Account page, which it then closes. Answers with the recovery code. */
  async join(initials: string): Promise<string> {
    await this.page.getByRole('textbox', { name: 'Initials', exact: true }).fill(initials);
    await this.press('account-join');
    await expect(this.page.locator('#account-pooled')).toHaveText(/has all of your progress/);
    const code = await this.page.locator('#account-code-shown').innerText();
    await this.press('menu-close');
    return code;
  }

  async profile() {
    const text = (await this.stored())['test:firelight:profile'] ?? '';
    const { unlocks, tally, finishes } = JSON.parse(text) as {
      unlocks: { id: string }[];
      tally: { nights: number };
      finishes: unknown[];
    };
    return {
      achievements: unlocks.map(({ id }) => id).sort(),
      nights: tally.nights,
      records: finishes.length,
    };
  }
}

/** The test's own database, behind a server that can be stopped and started. */
interface Boards {
  api: Api;
  uri: string;
  start(settings?: Partial<Settings>): Promise<void>;
  stop(): Promise<void>;
}

interface Fixtures {
  boards: Boards;
  /** Opens a game in a profile that has never seen the site. */
  newcomer: (subject?: Subject, prepare?: (page: Page) => Promise<unknown>) => Promise<Member>;
}

export const test = base.extend<Fixtures, { rig: Rig; hosts: { site: string; board: URL } }>({
  rig: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const rig = await new Rig().start();
      await use(rig);
      await rig.stop();
    },
    { scope: 'worker' },
  ],

  hosts: [
    async ({ rig }, use) => {
      const board = new URL(`http://127.0.0.1:${await freePort()}`);
      const folder = path.join(rig.folder, 'site');
      const settings = {
        NODE_ENV: 'production',
        FIRELIGHT_BOARD_URL: board.href,
        FIRELIGHT_WASM_DIR: `build/${sitePreset}`,
      };
      execFileSync(path.join(projectRoot, 'node_modules/.bin/vite'), ['build', '--outDir', folder], {
        cwd: projectRoot,
        env: { ...process.env, ...settings },
        stdio: 'pipe',
      });
      const site = await serve(folder, { base: '/a/b/', hosts: board.origin });
      await use({ site: site.url, board });
      await site.close();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ hosts }, use) => use(hosts.site),

  boards: async ({ rig, hosts }, use) => {
    const usual = { databaseUri: rig.freshUri(), port: Number(hosts.board.port), acceptTests: true };
    let server = await rig.serve(usual);
    await use({
      api: server.api,
      uri: usual.databaseUri,
      start: async (settings) => void (server = await rig.serve({ ...usual, ...settings })),
      stop: () => server.close(),
    });
    await server.close();
  },

  newcomer: async ({ browser, boards, hosts }, use) => {
    const faults: string[] = [];
    const members: Member[] = [];
    await use(async (subject = FIRELIGHT, prepare) => {
      const page = await browser.newPage();
      const member = new Member(page, subject);
      members.push(member);
      page.on('pageerror', ({ message }) => faults.push(message));
      page.on('console', (message) => {
        if (message.type() === 'error' && !FAILED_REQUEST.test(message.text())) faults.push(message.text());
      });
      page.on('request', (request) => {
        const { origin, pathname } = new URL(request.url());
        if (origin === boards.api.url) member.asked.push(`${request.method()} ${pathname}`);
        else if (origin !== new URL(hosts.site).origin) faults.push(`a request to ${origin}`);
      });
      await prepare?.(page);
      await member.open();
      return member;
    });
    for (const { page } of members) await page.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
