import { expect, test } from 'vitest';
import { LESSONS } from '../../src/playback/colony/lessons';
import type { SearchNode } from '../../src/playback/snapshot';
import { Tab } from '../support/tab';

const open = (index: number) => new Tab(`lesson=${index + 1}`);

function toLastStop(tab: Tab, index: number) {
  tab.colony.clock.goTo(Math.max(...LESSONS[index].stops));
  return tab.settle();
}

test.each([...LESSONS.keys()])('lesson %d opens paused, before any snake has moved', (index) => {
  const { colony, problems } = open(index);
  expect([colony.clock.isPaused, problems]).toEqual([true, '']);
  const drawn = new Tab({ ...LESSONS[index].settings, tick: '0' }).colony.snapshots[0].snakes;
  expect(colony.snapshots[0].snakes).toMatchObject(drawn.map(({ cells }) => ({ cells })));
});

test('a clicker goes through every search, check and stop of all lessons, and back the same way', () => {
  const tab = open(0);
  const shown = () => `${tab.url.lesson} ${tab.colony.summary}`;
  const onward = [shown()];
  while (tab.press('PageDown') && shown() !== onward.at(-1)) onward.push(shown());
  expect(onward.join('\n')).toMatch(
    new RegExp(
      [
        '^1 .*Expansion 1:',
        '^1 .*That is the food',
        '^1 Colony at tick 2',
        '^2 .*The tail check',
        '^2 .*Gridlock',
        '^3 .*The tail check',
        '^3 .*Gridlock',
        '^4 .*The tail check',
        '^4 .*Every cell is filled',
      ].join('[^]*'),
      'm',
    ),
  );
  const back = onward.slice(1).map(() => tab.press('PageUp') && shown());
  expect(back.toReversed()).toEqual(onward.slice(0, -1));
});

test('A* always expands the open cell with the least sum, as the first lesson says', () => {
  const tab = open(0);
  const sum = ({ g, h }: SearchNode) => g + h;
  const search = () => tab.colony.snapshots[0].marks.search;
  for (let step = 1; step < 12; step++) {
    const least = Math.min(...(search()?.open.map(sum) ?? []));
    tab.press('.');
    expect(search()?.closed.map(sum).at(-1)).toBe(least);
  }
  expect(tab.place.search?.step).toBe(12);
});

test('A* runs into the other snake, and finds a way round', () => {
  const tab = open(0);
  expect(tab.colony.snapshots[0].marks.search?.closed).toHaveLength(1);
  const { grid, plans, snakes, food } = tab.colony.following.player.state;
  expect(plans[0].route.at(-1)).toBe(food);
  expect(plans[0].route.length).toBeGreaterThan(grid.distance(snakes[0].cells[1], food));
  expect(plans[0].explored.length).toBeGreaterThan(1.5 * plans[0].route.length);
});

test('shortest eats and is stuck for good, while astar refuses and eats safely later', () => {
  const tab = open(1);
  const [shortest, astar] = tab.colony.match.players;
  expect([shortest.state.snakes[0].meals, astar.state.plans[0].reason.kind]).toEqual([
    1,
    'refused',
  ]);
  toLastStop(tab, 1);
  expect([shortest.state.ending, astar.state.ending]).toEqual(['gridlock', undefined]);
  expect(astar.state.snakes[0].meals).toBeGreaterThan(0);
});

test('two snakes that can each reach their tail wedge each other', () => {
  const tab = open(2);
  const { player } = tab.colony.following;
  expect(player.state.plans.map(({ wayBack }) => wayBack.length > 0)).toEqual([true, true]);
  expect(player.state.plans[0].wayBack).toContain(player.state.snakes[1].cells[0]);
  toLastStop(tab, 2);
  expect([player.state.ending, player.state.snakes.length]).toEqual(['gridlock', 2]);
});

test('the same two reserve their ways back, and fill the board', () => {
  const tab = open(3);
  const { player } = tab.colony.following;
  expect(LESSONS[3].settings.board).toBe(LESSONS[2].settings.board);
  expect(player.state.plans.map(({ reserved }) => reserved.length > 0)).toEqual([true, true]);
  expect(toLastStop(tab, 3).colony.summary).toContain('Every cell is filled');
});
