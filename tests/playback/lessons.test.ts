import { expect, test } from 'vitest';
import { lessonOf, LESSONS } from '../../src/playback/colony/lessons';
import type { SearchNode } from '../../src/playback/snapshot';
import { Tab } from '../support/tab';

const open = (index: number) => new Tab(LESSONS[index].query);
const playOn = (tab: Tab, ticks: number) => tab.press(...Array(ticks).fill('ArrowRight'));

test.each(LESSONS)('"$title" opens paused, with no problem, and is known by its link', (lesson) => {
  const { address, colony, problems } = new Tab(lesson.query);
  expect([colony.clock.paused, problems]).toEqual([true, '']);
  // Before any snake has moved.
  const { snakes } = colony.snapshots[0];
  expect(snakes).toMatchObject(
    new Tab({ ...lesson.query, tick: '0' }).colony.snapshots[0].snakes.map(({ cells }) => ({
      cells,
    })),
  );
  expect(lessonOf(address.choices.query, address.settings.ai)).toBe(lesson);
});

test('A* always expands the open cell with the least sum, as the first lesson says', () => {
  const { inspection } = open(0).colony.following;
  const sum = ({ g, h }: SearchNode) => g + h;
  for (let step = 1; step < 12; step++) {
    inspection?.goTo(step);
    const least = Math.min(...(inspection?.slide?.marks.search?.open.map(sum) ?? []));
    inspection?.goTo(step + 1);
    expect(inspection?.slide?.marks.search?.closed.map(sum).at(-1)).toBe(least);
  }
  expect(inspection?.step).toBeGreaterThan(10);
});

test('A* runs into the other snake, spreads out and finds a way round', () => {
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
  playOn(tab, 15);
  expect([shortest.state.ending, astar.state.ending]).toEqual(['gridlock', undefined]);
  expect(astar.state.snakes[0].meals).toBeGreaterThan(0);
});

test('two snakes that can each reach their tail wedge each other', () => {
  const tab = open(2);
  const { player } = tab.colony.following;
  expect(player.state.plans.map(({ wayBack }) => wayBack.length > 0)).toEqual([true, true]);
  expect(player.state.plans[0].wayBack).toContain(player.state.snakes[1].cells[0]);
  playOn(tab, 4);
  expect([player.state.ending, player.state.snakes.length]).toEqual(['gridlock', 2]);
});

test('the same two hold lanes, and fill the board', () => {
  const tab = open(3);
  const { player } = tab.colony.following;
  expect(LESSONS[3].query.board).toBe(LESSONS[2].query.board);
  expect(player.state.plans.map(({ held }) => held.length > 0)).toEqual([true, true]);
  tab.colony.clock.goTo(9999);
  expect(tab.settle().colony.summary).toContain('Every cell is filled');
});
