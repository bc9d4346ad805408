import { expect, test } from './viewer';

const BOARD = '......\n.>>>A.\n......\n*.....\n';

test('a board is pasted, dropped and copied, and a damaged one leaves the game alone', async ({
  viewer,
}) => {
  await viewer.open('seed=7&tick=5');
  await viewer.drop(BOARD.replace('A.', 'A*'));
  await expect(viewer.alert).toContainText('Line 4, column 1');
  await viewer.expectTick(5);
  await viewer.paste(`My trap\n\n${BOARD}`);
  await expect(viewer.summary).toContainText(/tick 0: .* 6 by 4/);
  await viewer.press('b');
  await expect.poll(async () => (await viewer.clipboard()).trim()).toBe(BOARD.trim());
});

test('dragging the food sets a trap, and its link opens it again', async ({ viewer }) => {
  await viewer.open(`board=${BOARD.trim().replaceAll('\n', '/')}&tick=0&overlays=`);
  const [food, head] = [await viewer.find('yellow'), await viewer.find('red')];
  await viewer.drag(food, { x: head.x, y: food.y });
  await expect(viewer.summary).toContainText('The food is at 4,3');
  await viewer.press('l');
  await viewer.open(new URL(await viewer.clipboard()).search.slice(1));
  await expect(viewer.summary).toContainText('The food is at 4,3');
});

test('V splits the screen between the AIs, and the chart draws them all', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=10&seed=7&tick=0');
  await viewer.press('v');
  await viewer.enter('Go to tick', '100');
  await expect(viewer.summary).toContainText(
    /tick 100: greedy: .* shortest: .* astar: .* cooperative: /,
  );
  const quarters = (await viewer.pixels('red')).map(({ x, y }) => `${x < 650} ${y < 300}`);
  expect(new Set(quarters).size).toBe(4);
  await viewer.press('o');
  await viewer.button('shortest').click();
  await expect(page).toHaveURL(/compare=greedy,astar,cooperative/);
  await expect(page.locator('#plot .fill')).toHaveCount(3);
});
