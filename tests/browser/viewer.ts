import { test as base, expect, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { frames } from '../../scripts/built-page';

const PAGE_URL = process.env.SNAKES_PAGE_URL ?? '';

type Spot = { x: number; y: number };
type Colour = (red: number, green: number, blue: number) => boolean;

/** Colours as a person would name them, whatever their exact shade. */
const COLOURS = {
  red: (r, g, b) => r > 200 && g < 100 && b < 100,
  blue: (r, g, b) => r < 90 && g < 170 && b > 190,
  yellow: (r, g, b) => r > 220 && g > 180 && b < 120,
  green: (r, g, b) => r < 120 && g > 170 && b < 190,
  orange: (r, g, b) => r > 240 && g > 120 && g < 150 && b < 120,
  light: (r, g, b) => 0.21 * r + 0.72 * g + 0.07 * b > 80,
  violet: (r, g, b) => r > g + 10 && b > r + 30 && b < 190,
} satisfies Record<string, Colour>;

/** The two colours of a board's chequered floor. */
const FLOORS = [0x0b1528, 0x0e1a31];

/** Where the first run of `true` begins and ends. A gap of a few pixels does not end it. */
function firstRun(line: boolean[]) {
  const start = line.indexOf(true);
  const end = line.findIndex((_, at) => at > start && !line.slice(at, at + 4).includes(true));
  return [start, end < 0 ? line.length : end];
}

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

  /** Opens the page, and waits until it has drawn a frame and reached any tick that was asked for. */
  async open(query = '') {
    await this.page.goto(`${PAGE_URL}?${query}`);
    const tick = new URLSearchParams(query).get('tick');
    await expect(this.summary).not.toBeEmpty();
    if (tick) await this.expectTick(Number(tick));
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await frames(this.page, 2);
    }
  }

  /** Puts fingers down, moves them through the later places, and lifts them. */
  gesture(...places: Spot[][]) {
    return this.touch(places, 'touchEnd');
  }

  /** A gesture that ends as the fingers lift, or as the system takes them away. */
  async touch(places: Spot[][], end: 'touchEnd' | 'touchCancel') {
    const devTools = await this.page.context().newCDPSession(this.page);
    for (const [step, fingers] of [...places, []].entries()) {
      const type = step === 0 ? 'touchStart' : fingers.length > 0 ? 'touchMove' : end;
      const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  }

  /** The field with this label in the scene in view. */
  field(label: string) {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  }

  /** Picks a file with this content. */
  pick(content: string | Buffer, name = 'mine.txt') {
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
    return this.page.locator('input[type=file]').setInputFiles(file);
  }

  /** Drops a file on the board for each text. */
  async drop(...texts: string[]) {
    const dataTransfer = await this.page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      for (const text of contents) transfer.items.add(new File([text], 'mine.txt'));
      return transfer;
    }, texts);
    await this.canvas.dispatchEvent('drop', { dataTransfer });
  }

  async paste(text: string) {
    await this.page.evaluate((words) => navigator.clipboard.writeText(words), text);
    await this.press('ControlOrMeta+v');
  }

  async drag(from: Spot, to: Spot, button: 'left' | 'right' = 'left') {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
    await this.page.mouse.up({ button });
  }

  /** Types into a field and presses Enter. */
  async enter(label: string, text: string) {
    const field = this.field(label);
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

  /** The canvas as a PNG, without the remarks over it, once the last command has been drawn. */
  async look() {
    await frames(this.page, 3);
    return this.canvas.screenshot({ scale: 'css', style: '#toasts { display: none }' });
  }

  /** Whether the canvas looks exactly as it did. */
  async sees(picture: Buffer) {
    return picture.equals(await this.look());
  }

  /** Where a colour shows on the canvas. Its edges, where the HUD may be, are left out. */
  async pixels(colour: keyof typeof COLOURS, picture?: Buffer) {
    const { width, height, data, channels } = decode(picture ?? (await this.look()));
    const [side, bottom] = width > height ? [208, height] : [0, height - 110];
    const found: Spot[] = [];
    for (let y = 0; y < bottom; y++) {
      for (let x = side; x < (width > height + 2 * side ? (width + height) / 2 : width); x++) {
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

  /** Where the board lies that is leftmost on the canvas, found by the colour of its floor. */
  async boardBox() {
    const { width, height, data, channels } = decode(await this.look());
    const isFloor = (x: number, y: number) => {
      const [red, green, blue] = data.subarray((y * width + x) * channels);
      return FLOORS.includes((red << 16) | (green << 8) | blue);
    };
    const columns = [...Array(width).keys()];
    const rows = [...Array(height).keys()];
    // The soft edge of a letter may have that colour by chance, but not many times in a line.
    const isLine = (pixels: boolean[]) => pixels.filter(Boolean).length > 12;
    const [x, right] = firstRun(columns.map((x) => isLine(rows.map((y) => isFloor(x, y)))));
    const within = columns.slice(x, right);
    const [y, bottom] = firstRun(rows.map((y) => isLine(within.map((x) => isFloor(x, y)))));
    return { x, y, width: right - x, height: bottom - y };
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
