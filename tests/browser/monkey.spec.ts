import { readFileSync } from 'node:fs';
import { frames } from '../../scripts/built-page';
import { launchOptions } from '../../scripts/chromium';
import { below, seeded } from '../../src/logic/core/random';
import { expect, test } from './viewer';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 150);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS_PER_CHECK = 75;

const KEYS = [
  ...'ptegfhjiuzxwasd0cvnrolb?.,[]+-',
  ...['Space', 'Escape', 'Enter', 'Tab', 'Home', 'End', 'ArrowLeft', 'ArrowRight'],
  ...['PageUp', 'PageDown', 'Shift+F', 'Shift+J'],
];
const TYPED = ['', '0', '3', '7', '12', '9x4', '5x1', '-1', '2.5', 'random', 'many', '<b>'];
const SIZES = ['1x1', '40x300', '300x40', '320x480', '360x300', '360x640', '640x360', '600x420'];
const FILES = [
  '',
  '\u0000\u0001 no text',
  '......\n.>>>A.\n......\n*.....\n',
  '>>A.*',
  'fruit\n1,0 2,2\nmoves\nRRDDL\n',
  'fruit\n1,\nmoves\nRX',
  '{"format":1,"width":',
  ...['release-1.0.0.jsonl', 'log.txt'].map((name) =>
    readFileSync(`tests/samples/${name}`, 'utf8'),
  ),
];

// Without a graphics card, a frame costs far less on the 2D canvas.
const { args, ...launch } = launchOptions();
test.use({
  viewport: { width: 600, height: 420 },
  launchOptions: { ...launch, args: [...args, '--disable-3d-apis'] },
});

test(`${ACTIONS} random actions leave a game that plays, and an address that reopens it`, async ({
  viewer,
  page,
}) => {
  test.setTimeout(180_000 + 1000 * ACTIONS);
  const random = seeded(SEED);
  const any = <Item>(items: readonly Item[]) => items[below(random, items.length)];
  const spot = () => {
    const { width, height } = page.viewportSize();
    return { x: below(random, width), y: below(random, height) };
  };
  /** Acts on one of the elements that are on show, without waiting for it to be within reach. */
  const onAny = (selector: string, text = '') =>
    page.locator(selector).evaluateAll(
      (all, [share, text]) => {
        const shown = all.filter((part) => part.checkVisibility());
        const part = shown[Math.floor(share * shown.length)];
        if (part instanceof HTMLSelectElement) {
          part.selectedIndex = Math.floor(share * 1000) % part.length;
        } else if (part instanceof HTMLInputElement) part.value = text;
        else return part?.click();
        for (const type of ['input', 'change']) {
          part.dispatchEvent(new Event(type, { bubbles: true }));
        }
      },
      [below(random, 10_000) / 10_000, text] as const,
    );
  const resize = ([width, height]: number[]) => page.setViewportSize({ width, height });

  const press = () => page.keyboard.press(any(KEYS));
  const click = ({ x, y } = spot()) => page.mouse.click(x, y);
  const button = () => onAny('button, nav a');
  const actions = [
    ...[press, press, press, press, press, press, press, click, click, button, button, button],
    () => onAny('input:not([type]), [type=range], select', any(TYPED)),
    () => viewer.drag(spot(), spot()),
    () => page.mouse.wheel(0, any([-300, 300])),
    () => resize(any(SIZES).split('x').map(Number)),
    () => viewer.drop(any(FILES)),
    () => page.evaluate('navigation.canGoBack && navigation.back().finished.catch(() => {})'),
  ];

  async function check() {
    await resize([600, 420]);
    await page.evaluate(() => {
      document.querySelector('dialog')?.close();
      (document.activeElement as HTMLElement).blur();
    });
    await frames(page, 3);
    await expect(page.getByRole('link', { name: 'Start again' })).toBeHidden();
    // A recording is the one thing that the address does not keep.
    await page
      .locator('#recordings:not([hidden]) #close-recordings')
      .evaluateAll((all) => all[0]?.click());
    await viewer.press('Escape', 'ArrowRight');
    await expect(page.locator('#seek')).toHaveAttribute('hidden');
    await frames(page, 3);
    const inView = await viewer.summary.textContent();
    await expect(page).toHaveURL(new RegExp(`tick=${await viewer.tick()}\\b`));
    await page.reload();
    await expect(viewer.summary).toHaveText(inView);

    await viewer.press('Home', 'Space');
    await expect.poll(() => viewer.tick()).toBeGreaterThan(0);
  }

  // A file dialog or full screen would take the window from the test.
  page.on('filechooser', () => {});
  await page.addInitScript('Element.prototype.requestFullscreen = async () => {}');
  await viewer.open('size=8&seed=1');
  for (let done = 1; done <= ACTIONS; done++) {
    await any(actions)();
    await frames(page, 1);
    if (done % ACTIONS_PER_CHECK === 0 || done === ACTIONS) await test.step(`after ${done}`, check);
  }
});
