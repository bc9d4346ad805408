import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/chromium';
import { cooperative } from '../../src/logic/ai/cooperative/cooperative';
import { ColonyGame } from '../../src/logic/colony/game';
import { playOut } from '../support/colonies';

/** The little that this test needs of a browser. Playwright drives only its own builds of these. */
interface Engine {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

async function firefox(): Promise<Engine> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    // Headless, it has no WebGL.
    headless: false,
    extraPrefsFirefox: {
      'app.update.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'toolkit.telemetry.enabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
  });
  const page = await browser.newPage();
  return {
    // A new tab's `goto` often returns while the tab is still blank.
    open: (url) => page.goto(url).then(() => page.waitForSelector('#summary')),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

/** WebKitGTK speaks plain WebDriver, and starts its own MiniBrowser. */
async function webkit(): Promise<Engine> {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
  });
  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  await expect(() => call('GET', '/status')).toPass();
  const { sessionId } = await call('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  return {
    open: (url) => call('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => call('DELETE', session).finally(() => driver.kill()),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

for (const start of [firefox, webkit]) {
  test(`in ${start.name} the page starts, plays the same game as Node and scores the example`, async () => {
    const setup = { size: { width: 25, height: 25 }, tail: 'vacates', seed: 7, snakes: 1 } as const;
    const { snakes, board, food } = playOut(ColonyGame.start(setup, cooperative, 1500)).world;
    const engine = await start();
    const textOf = (id: string) =>
      expect.poll(() => engine.evaluate(`document.getElementById('${id}').textContent`));
    try {
      await engine.open(`${process.env.SNAKES_PAGE_URL}?seed=7&tick=1500`);
      await textOf('summary').toContain(
        `tick 1500: ${snakes.length} snakes on ${board.covered} cells`,
      );
      await textOf('summary').toContain(`The food is at ${board.grid.pointOf(food)}.`);
      await engine.open(`${process.env.SNAKES_PAGE_URL}?scene=replay`);
      await textOf('summary').toContain('move 21: score 320');
      await textOf('problem-text').toBe('');
    } finally {
      await engine.close();
    }
  });
}
