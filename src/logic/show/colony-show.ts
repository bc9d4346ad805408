import { type AiName, STRATEGIES } from '../ai/strategies';
import { ColonyGame } from '../colony/game';
import { type ColonySetup, type Ending, starvationTicks } from '../colony/rules';
import type { ColonySnake } from '../colony/world';
import { type Cell, NO_CELL } from '../core/grid';
import { type Frame, Playback } from '../playback';
import { Timeline } from '../core/timeline';
import { Camera } from './camera';
import { colonyPicture } from './colony-picture';
import { Curve, type Sample } from './curve';
import { Inspection } from './inspection';
import { clamp, counted, grouped, percent } from '../core/numbers';
import type { Figure, Picture } from './picture';
import type { SearchState } from './search-record';
import type { Counter, Show, Verdict } from './show';

/** The life story of the followed snake, at the tick on show. */
export type Biography = Pick<ColonySnake, 'id' | 'parent' | 'meals'> & { readonly age: number };

/** Checkpoints lie about this many turns apart, so a step back costs the same in any colony. */
const TURNS_PER_CHECKPOINT = 2000;
const WIDEST_SPACING = 32;

/** A colony on show, with its followed snake, its search inspector and its chart. */
export class ColonyShow implements Show {
  readonly words = { tick: 'tick', milestone: 'division' };
  readonly playback: Playback<ColonyGame>;
  readonly camera: Camera;
  /** The course of this game under each AI that has played it. */
  readonly curves: Map<AiName, Curve>;
  private readonly timeline: Timeline<ColonyGame>;
  /** The ticks played so far in which a snake divided, in order. */
  private readonly divisions: number[] = [];
  private shown: Moment;
  private followedId: number | undefined;
  private opened: Inspection | undefined;

  /** `rival` is the same game under another AI, whose curves and viewpoint carry over. */
  constructor(setup: ColonySetup, ai: AiName, rival?: ColonyShow) {
    const game = ColonyGame.start(setup, STRATEGIES[ai]);
    const curve = rival?.curves.get(ai) ?? new Curve(sampleOf(game));
    const spacing = clamp(Math.round(TURNS_PER_CHECKPOINT / setup.snakes), 2, WIDEST_SPACING);
    this.curves = new Map(rival?.curves).set(ai, curve);
    this.camera = rival?.camera ?? new Camera(setup.size);
    this.followedId = rival?.followedId;
    this.timeline = new Timeline(game, spacing, (played) => {
      curve.add(sampleOf(played));
      if (hasDivided(played)) this.divisions.push(played.tick);
    });
    this.playback = new Playback(this.timeline);
    this.shown = momentOf(game);
  }

  get picture(): Picture {
    return this.opened?.picture ?? this.shown.picture;
  }

  get followed(): Figure | undefined {
    return this.followedId === undefined ? undefined : this.picture.figures.at(this.followedId);
  }

  /** The followed snake's story and its last turn, which an open inspection does not change. */
  get subject(): (Biography & Figure) | undefined {
    const { picture, snakes, meals } = this.shown;
    const figure = this.followedId === undefined ? undefined : picture.figures.at(this.followedId);
    if (!figure) return undefined;
    const { parent, bornAt } = snakes[figure.id];
    return { ...figure, parent, meals: meals[figure.id], age: picture.tick - bornAt };
  }

  get inspection(): Inspection | undefined {
    return this.opened;
  }

  get search(): SearchState | undefined {
    return this.opened?.state;
  }

  get counters(): Counter[] {
    const { picture, fill, stuck } = this.shown;
    return [
      { label: 'Tick', value: grouped(picture.tick) },
      { label: 'Snakes', value: grouped(picture.figures.length) },
      { label: 'Fill', value: percent(fill), share: fill / 100 },
      { label: 'Stuck', value: grouped(stuck) },
    ];
  }

  get summary(): string {
    const { picture, covered, stuck } = this.shown;
    const { grid, tick, figures, food } = picture;
    return (
      `Colony at tick ${tick}: ${counted(figures.length, 'snake')} on ${covered} cells ` +
      `of a ${grid.width} by ${grid.height} board, ${stuck} stuck.` +
      (food === NO_CELL ? '' : ` The food is at ${grid.pointOf(food).join(',')}.`)
    );
  }

  get verdict(): Verdict | undefined {
    const { ending, picture, fill } = this.shown;
    if (!ending || this.opened) return undefined;
    const titles: Record<Ending, string> = {
      full: 'Every cell is filled',
      gridlock: 'Gridlock: no snake can move',
      starved: `Starved: no meal in ${grouped(starvationTicks(picture.grid))} ticks`,
      limit: 'Time is up',
    };
    const snakes = counted(picture.figures.length, 'snake');
    const detail = `${snakes} on ${percent(fill)} of the board at tick ${grouped(picture.tick)}`;
    return { title: titles[ending], detail, isTriumph: ending === 'full' };
  }

  update(frame: Frame, speed: number): void {
    const game = this.playback.update(frame, speed);
    if (game) this.shown = momentOf(game);
    if (game || !this.playback.paused) this.opened = undefined;
    this.opened?.prepare(() => frame.used() >= 1);
  }

  jump(direction: 1 | -1): void {
    const { playback, divisions } = this;
    const from = playback.destination;
    const known =
      direction > 0
        ? divisions.find((tick) => tick > from)
        : (divisions.findLast((tick) => tick < from) ?? 0);
    if (known === undefined) playback.goUntil((game) => game.tick > from && hasDivided(game));
    else playback.goTo(known);
  }

  select(cell: Cell): void {
    this.follow(this.picture.figures.find(({ cells }) => cells.includes(cell))?.id);
  }

  /** Follows a snake, or none. After a rewind to before its birth, it is picked up again there. */
  follow(id: number | undefined): void {
    this.followedId = id;
    if (id === undefined) this.camera.tracks = false;
    this.opened = undefined;
  }

  /** Follows the next younger snake, or the next older. The first to be followed is the hunter. */
  followNext(direction: 1 | -1): void {
    const { figures, lead } = this.shown.picture;
    const id = this.subject?.id;
    this.follow(
      id === undefined ? (lead?.id ?? 0) : figures.at((id + direction) % figures.length)?.id,
    );
  }

  /** Follows the snake whose route stands out. */
  followHunter(): void {
    this.follow(this.shown.picture.lead?.id ?? 0);
  }

  /** Pauses and opens the search of the followed snake, or else the hunter's, if there was one. */
  inspect(): void {
    this.playback.paused = true;
    if (!this.subject) this.followHunter();
    const { subject, timeline, shown } = this;
    if (!subject?.plan?.explored.length) return;
    const { tick } = shown.picture;
    this.opened = new Inspection(timeline.copyBefore(tick), tick, subject.id);
  }

  closeInspection(): void {
    this.opened = undefined;
  }
}

/** What is kept of a whole tick, since the game itself may be half-way through the next. */
interface Moment {
  readonly picture: Picture;
  /** Only for what never changes: parent and birth. */
  readonly snakes: readonly ColonySnake[];
  readonly meals: readonly number[];
  readonly covered: number;
  readonly fill: number;
  readonly stuck: number;
  readonly ending: Ending | undefined;
}

function momentOf(game: ColonyGame): Moment {
  const { world, turns, ending } = game;
  return {
    picture: colonyPicture(world, turns),
    snakes: world.snakes,
    meals: world.snakes.map(({ meals }) => meals),
    covered: world.board.covered,
    fill: fillOf(game),
    stuck: stuckIn(game),
    ending,
  };
}

function sampleOf(game: ColonyGame): Sample {
  const stuck = (100 * stuckIn(game)) / game.world.snakes.length;
  return { tick: game.tick, fill: fillOf(game), stuck };
}

function fillOf({ world: { board } }: ColonyGame): number {
  return (100 * board.covered) / board.grid.area;
}

function stuckIn({ turns }: ColonyGame): number {
  return turns.reduce((count, { event }) => count + Number(event.type === 'stuck'), 0);
}

function hasDivided({ world, turns }: ColonyGame): boolean {
  return world.snakes.length > turns.length;
}
