// Starts Firefox or WebKitGTK's MiniBrowser under WebDriver. Playwright drives only its own patched builds of them.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { Builder, type WebDriver } from 'selenium-webdriver';

const LOOPBACK = '127.0.0.1';
const MINI_BROWSERS = '/usr/{lib/*,lib,libexec}/webkit{2gtk-4.1,gtk-6.0}/MiniBrowser';
/** Longer than any test. Given no limit at all, Firefox answers null to every script. */
const SCRIPT_MS = 600_000;

export interface DrivenBrowser {
  /** A window with empty storage. Only one can be open at a time. */
  open(): Promise<WebDriver>;
  close(): void;
}

function firefox() {
  const options = { binary: process.env.FIREFOX };
  return {
    program: process.env.GECKODRIVER ?? 'geckodriver',
    wishes: { browserName: 'firefox', 'moz:firefoxOptions': options },
  };
}

function webKit() {
  const binary = process.env.MINI_BROWSER ?? globSync(MINI_BROWSERS).sort()[0];
  if (!binary) throw new Error("WebKitGTK's MiniBrowser was not found. Set MINI_BROWSER to its path.");
  const options = { binary, args: ['--automation'] };
  return {
    program: 'WebKitWebDriver',
    wishes: { browserName: 'MiniBrowser', 'webkitgtk:browserOptions': options },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startBrowser(engine: string): Promise<DrivenBrowser> {
  const { program, wishes } = engine === 'firefox' ? firefox() : webKit();
  const port = await freePort();
  const address = `http://${LOOPBACK}:${port}`;
  const driver = spawn(program, [`--host=${LOOPBACK}`, `--port=${port}`], { stdio: 'ignore' });
  await once(driver, 'spawn');
  await expect(() => fetch(`${address}/status`)).toPass();

  const capabilities = { ...wishes, timeouts: { script: SCRIPT_MS } };
  return {
    open: () =>
      new Builder().disableEnvironmentOverrides().usingServer(address).withCapabilities(capabilities).build(),
    close: () => driver.kill(),
  };
}
