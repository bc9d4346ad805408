import type { Grid } from '../../logic/core/grid';
import type { SnakeState, Snapshot } from '../../playback/snapshot';
import { heading, spotOf } from '../paint/geometry';
import { DOZING, type Skin, SKINS } from '../paint/sprites';
import type { Motion } from './motion';
import type { Pose } from './snakes';

/** The wave that wakes a full board takes this many cells to pass a snake. */
const WAVE_BREADTH = 4;

/** How a snake looks while others are in the spotlight. */
const DIMMED = { asleep: SKINS.asleep, stuck: SKINS.dimmedStuck, awake: SKINS.dimmed };

/** How a snake of a snapshot is to be drawn in this frame. */
export function poseOf(snake: SnakeState, snapshot: Snapshot, motion: Motion, grid: Grid): Pose {
  const { slide, gulps, wave } = motion;
  const [headCell] = snake.cells;
  if (wave) {
    const head = spotOf(grid, headCell);
    const passed = wave.radius - Math.hypot(head.x - wave.origin.x, head.y - wave.origin.y);
    if (passed < 0) return { slide, skin: SKINS.asleep };
    return { slide, skin: SKINS.awake, gulp: Math.min(1, passed / WAVE_BREADTH) };
  }
  const crash = snapshot.marks.crashes?.[0];
  if (crash?.from === headCell) {
    const facing = heading(spotOf(grid, headCell), spotOf(grid, crash.cell));
    return { slide, skin: SKINS.crashed, facing };
  }
  return { slide, skin: skinOf(snake, snapshot, motion), gulp: gulps.get(snake.id)?.progress };
}

function skinOf({ id, mood }: SnakeState, { spotlit }: Snapshot, { dozes }: Motion): Skin {
  if (spotlit?.includes(id)) return mood === 'stuck' ? SKINS.crashed : SKINS[mood];
  if (spotlit) return DIMMED[mood];
  const doze = mood === 'asleep' ? dozes.get(id) : undefined;
  if (!doze || doze.progress === 1) return SKINS[mood];
  return DOZING[Math.floor(doze.progress * DOZING.length)];
}
