import { test as base, expect, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { frames } from '../../scripts/built-page';

const PAGE_URL = process.env.SNAKES_PAGE_URL ?? '';

type Colour = (red: number, green: number, blue: number) => boolean;

/** Colours as a person would name them, whatever their exact shade. */
const COLOURS = {
  red: (r, g, b) => r > 200 && g < 100 && b < 100,
  blue: (r, g, b) => r < 90 && g < 170 && b > 190,
  yellow: (r, g, b) => r > 220 && g > 180 && b < 120,
  green: (r, g, b) => r < 120 && g > 170 && b < 190,
  violet: (r, g, b) => r > g + 10 && b > r + 30,
} satisfies Record<string, Colour>;

/** Someone in front of the page: what they can do and see. */
class Viewer {
  constructor(readonly page: Page) {}

  get summary() {
    return this.page.locator('#summary');
  }

  get alert() {
    return this.page.getByRole('alert');
  }

  get canvas() {
    return this.page.locator('#game canvas');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Opens the page, and waits until it has drawn a snake and reached any tick that was asked for. */
  async open(query = '') {
    await this.page.goto(`${PAGE_URL}?${query}`);
    const tick = new URLSearchParams(query).get('tick');
    if (tick) await this.expectTick(Number(tick));
    await expect
      .poll(async () => (await this.pixels('blue')).length + (await this.pixels('red')).length)
      .toBeGreaterThan(0);
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await frames(this.page, 2);
    }
  }

  /** Puts fingers down, moves them through the later places, and lifts them. */
  async gesture(...places: { x: number; y: number }[][]) {
    const devTools = await this.page.context().newCDPSession(this.page);
    for (const [step, fingers] of [...places, []].entries()) {
      const type = step === 0 ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd';
      const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  }

  /** Types into a field and presses Enter. */
  async enter(label: string, text: string) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.press('Enter');
  }

  /** A figure of the summary, such as `/(\d+) cells/`. */
  async figure(pattern: RegExp) {
    return Number(pattern.exec((await this.summary.textContent()) ?? '')?.[1]);
  }

  tick() {
    return this.figure(/(?:tick|move) (\d+)/);
  }

  async expectTick(tick: number) {
    await expect.poll(() => this.tick()).toBe(tick);
  }

  /** The canvas as a PNG, once the last command has been drawn. */
  async look() {
    await frames(this.page, 3);
    return this.canvas.screenshot({ scale: 'css' });
  }

  /** Whether the canvas looks exactly as it did. */
  async sees(picture: Buffer) {
    return picture.equals(await this.look());
  }

  /** Where a colour shows on the canvas. The left edge, where the legend may be, is left out. */
  async pixels(colour: keyof typeof COLOURS, picture?: Buffer) {
    const { width, height, data, channels } = decode(picture ?? (await this.look()));
    const [left, bottom] = width > height ? [180, height] : [0, height - 45];
    const found: { x: number; y: number }[] = [];
    for (let y = 0; y < bottom; y++) {
      for (let x = left; x < width; x++) {
        const at = (y * width + x) * channels;
        if (COLOURS[colour](data[at], data[at + 1], data[at + 2])) found.push({ x, y });
      }
    }
    return found;
  }

  /** The middle of all that has a colour. */
  async find(colour: keyof typeof COLOURS, picture?: Buffer) {
    const found = await this.pixels(colour, picture);
    expect(found.length, `pixels of ${colour}`).toBeGreaterThan(0);
    const mean = (axis: 'x' | 'y') =>
      found.reduce((sum, pixel) => sum + pixel[axis], 0) / found.length;
    return { x: mean('x'), y: mean('y') };
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** Every test also fails on an error in the page, a missing file or a request to another host. */
export const test = base.extend<{ viewer: Viewer }>({
  async viewer({ page, context }, use) {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(PAGE_URL)) {
        faults.push(request.url());
      }
    });
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await use(new Viewer(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
