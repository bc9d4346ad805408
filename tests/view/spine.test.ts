import { expect, test } from 'vitest';
import { Spine } from '../../src/view/board/spine';
import { ample } from '../support/frames';
import { Tab } from '../support/tab';

test('a snake flows from tick to tick with no jump, and rests with its ends in their cells', () => {
  const tab = new Tab('seed=7&snakes=4');
  const { player } = tab.colony.following;
  for (let tick = 0; tick < 80; tick++) {
    const before = player.state;
    tab.frame(ample(100));
    for (const was of before.snakes) {
      const now = player.state.snakes[was.id];
      const [left, resumed] = [new Spine(before.grid, was, 1), new Spine(before.grid, now, 0)];
      const [x, y] = before.grid.pointOf(was.cells[was.cells.length - 1]);
      expect(left.at(left.length)).toEqual({ x: x + 0.5, y: y + 0.5 });
      // A division cuts the body, whose new tail is no longer rounded.
      const shared = now.cells.length < was.cells.length ? 1 : left.length;
      for (let distance = 0; distance <= shared; distance += 0.25) {
        const [a, b] = [left.at(distance), resumed.at(distance)];
        expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeLessThan(1e-9);
      }
    }
  }
});
