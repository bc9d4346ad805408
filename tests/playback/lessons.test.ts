import { expect, test } from 'vitest';
import { lessonOf, LESSONS } from '../../src/playback/colony/lessons';
import { Tab } from '../support/tab';

const open = (index: number) => new Tab(LESSONS[index].query);
const playOn = (tab: Tab, ticks: number) => tab.press(...Array(ticks).fill('ArrowRight'));

test.each(LESSONS)('"$title" opens paused, with no problem, and is known by its link', (lesson) => {
  const { address, colony, problems } = new Tab(lesson.query);
  expect([colony.time.paused, problems]).toEqual([true, '']);
  expect(lessonOf(address.choices.query, address.settings.ai)).toBe(lesson);
  expect(lesson.text.match(/\.( |$)/g)).toHaveLength(2);
});

test('A* runs into the other snake, spreads out and finds a way round', () => {
  const tab = open(0);
  expect(tab.director.snapshots[0].marks.search?.closed).toHaveLength(7);
  const { grid, plans, figures, food } = tab.colony.following.run.moment;
  expect(plans[0].route.at(-1)).toBe(food);
  expect(plans[0].route.length).toBeGreaterThan(grid.distance(figures[0].cells[1], food));
  expect(plans[0].explored.length).toBeGreaterThan(1.5 * plans[0].route.length);
});

test('shortest eats and is stuck for good, while astar refuses and eats safely later', () => {
  const tab = open(1);
  const [shortest, astar] = tab.colony.match.runs;
  expect([shortest.moment.meals, astar.moment.plans[0].verdict?.refusal]).toEqual([[1], 'meal']);
  playOn(tab, 15);
  expect([shortest.moment.ending, astar.moment.ending]).toEqual(['gridlock', undefined]);
  expect(astar.moment.meals[0]).toBeGreaterThan(0);
});

test('two snakes that can each reach their tail wedge each other', () => {
  const tab = open(2);
  const { run } = tab.colony.following;
  expect(run.moment.plans.map(({ tailRoute }) => tailRoute.length > 0)).toEqual([true, true]);
  playOn(tab, 4);
  expect([run.moment.ending, run.moment.figures.length]).toEqual(['gridlock', 2]);
});

test('the same two hold lanes, pass each other and fill the board', () => {
  const tab = open(3);
  const { run } = tab.colony.following;
  expect(LESSONS[3].query.board).toBe(LESSONS[2].query.board);
  expect(run.moment.plans.map(({ held }) => held.length > 0)).toEqual([true, true]);
  tab.colony.time.goTo(9999);
  expect(tab.settle().colony.summary).toContain('Every cell is filled');
});
