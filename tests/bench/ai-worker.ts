import { type AiName, AIS } from '../../src/logic/ai/ai-list';
import { ColonyGame } from '../../src/logic/colony/game';
import { positionOf } from '../../src/logic/colony/position';
import type { ColonySetup } from '../../src/logic/colony/rules';
import { figuresOf, type GameFigures } from './game-figures';

/** One game for a worker to play. */
export interface Task {
  readonly ai: AiName;
  readonly setup: ColonySetup;
  /** The tick from whose drawing the game starts again, if it does. */
  readonly redraw?: number;
}

/** A game that has been played. */
export interface Game extends GameFigures {
  readonly setup: ColonySetup;
  readonly seconds: number;
}

/** Plays a game to its end, and measures it. */
export default function play(task: Task): Game {
  const start = performance.now();
  const figures = figuresOf(startGame(task));
  return { ...figures, setup: task.setup, seconds: (performance.now() - start) / 1000 };
}

function startGame({ ai, setup, redraw }: Task): ColonyGame {
  const game = ColonyGame.start(setup, AIS[ai]);
  if (redraw === undefined) return game;
  while (game.tick < redraw && !game.isOver) game.advance();
  if (game.foul) return game;
  return ColonyGame.start({ ...setup, board: positionOf(game.world) }, AIS[ai]);
}
