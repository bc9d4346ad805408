import { Grid, NO_CELL } from '../../logic/core/grid';
import { InputError } from '../../logic/core/input-error';
import { describeEnding, printBoard } from '../../logic/puzzle/describe';
import { isCutShort, printPuzzle } from '../../logic/puzzle/format';
import { loadPuzzle } from '../../logic/puzzle/load';
import { parseSetting, RULES } from '../../logic/settings';
import { type Address, fitsInLink, LONGEST_IN_LINK } from '../address';
import type { Query } from '../choices';
import type { Clock } from '../clock';
import type { Bookmark, Playback } from '../playback';
import { remembered } from '../remembered';
import type { Snapshot } from '../snapshot';
import { ScoredGame } from './scored-game';

/** A puzzle as the viewer gives it. An empty `size` leaves the board to the text. */
export interface Draft {
  readonly text: string;
  readonly size: string;
}

/** The texts of the bundled games. */
export interface Samples {
  readonly example: string;
  readonly long: string;
}

const CUT_SHORT = 'The puzzle in this link lacks its final line break, so it may be cut short.';

/** The puzzle in view, which is always the one that the address describes, if that can be read. */
export class ReplayPlayback implements Playback {
  readonly words = { tick: 'move', milestone: 'meal' };
  readonly fileName = 'replay';
  /** What the address asks for. */
  asked!: Draft;
  /** What is scored: the example, if what was asked for is refused. */
  draft!: Draft;
  scored!: ScoredGame;
  private file: { name: string; text: string } | undefined;
  private readonly lastScored = remembered<ScoredGame>();
  private readonly lastSnapshot = remembered<Snapshot[]>();

  constructor(
    readonly address: Address,
    readonly samples: Samples,
  ) {
    address.attach('replay', this);
  }

  get clock(): Clock {
    return this.scored.clock;
  }

  get bookmark(): Bookmark {
    return { tick: this.clock.destination, paused: this.clock.paused };
  }

  /** Which puzzle is scored. */
  get name(): string {
    const { text } = this.draft;
    if (text === this.samples.example) return 'The puzzle’s example';
    if (text === this.samples.long) return 'A longer sample';
    return text === this.file?.text ? this.file.name : 'Your puzzle';
  }

  /** Whatever the viewer should know before trusting the score. */
  get cautions(): string[] {
    const { game, tailNotice } = this.scored;
    const { text } = this.draft;
    const isCut = text.length <= LONGEST_IN_LINK && !text.endsWith('\n');
    return [...(isCut ? [CUT_SHORT] : []), ...game.notes, ...(tailNotice ? [tailNotice] : [])];
  }

  get snapshots(): Snapshot[] {
    const { snapshot } = this.scored;
    const { overlays } = this.address.settings;
    return this.lastSnapshot([snapshot, overlays.join()], () => {
      const path = overlays.includes('paths') ? snapshot.marks.path : undefined;
      const marks = { ...snapshot.marks, path, coordinates: overlays.includes('coordinates') };
      return [{ ...snapshot, marks }];
    });
  }

  get summary(): string {
    const { snapshot, score, outcome } = this.scored;
    const { size, tick, snakes, food } = snapshot;
    const [grid, { cells }] = [new Grid(size), snakes[0]];
    return (
      `Replay at move ${tick}: score ${score}, length ${cells.length}, ` +
      `head at ${grid.pointOf(cells[0]).join()} on the ${size.width} by ${size.height} board.` +
      (food === NO_CELL ? '' : ` The fruit is at ${grid.pointOf(food).join()}.`) +
      (this.clock.isOver ? ` ${describeEnding(outcome)}` : '')
    );
  }

  sync(bookmark?: Bookmark): void {
    const { settings, choices, notices } = this.address;
    const asked = {
      text: settings.puzzle ?? this.samples.example,
      size: choices.query.puzzleSize ?? '',
    };
    const isSame = !bookmark && isSameDraft(asked, this.asked);
    const { tick = 0, paused } =
      bookmark ??
      (isSame ? this.bookmark : { paused: asked.text === this.asked.text && this.clock.paused });
    const before = this.scored;
    if (!isSame) this.asked = this.draft = asked;
    try {
      this.scored = this.score(this.draft);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notices.addProblem(`The puzzle in the URL is refused. ${error.message}`);
      this.draft = { text: this.samples.example, size: '' };
      this.scored = this.score(this.draft);
    }
    if (bookmark && isCutShort(this.draft.text)) notices.addProblem(CUT_SHORT);
    if (isSame && this.scored === before) return;
    this.clock.goTo(tick);
    this.clock.paused = paused;
  }

  /** Scores a puzzle. If it is refused, changes nothing and throws an {@link InputError}. */
  submit({ text, size }: Draft, fileName?: string): void {
    // The line break at the end is how a whole link is told from one that was cut short.
    const puzzle = text.endsWith('\n') || text.length > LONGEST_IN_LINK ? text : `${text}\n`;
    this.score({ text: puzzle, size });
    this.draft = { text: puzzle, size };
    if (fileName) this.file = { name: fileName, text: puzzle };
    this.address.change({
      scene: 'replay',
      puzzle: puzzle === this.samples.example ? undefined : puzzle,
      puzzleSize: size.trim() || undefined,
    });
  }

  /** Play at the end starts again. */
  togglePause(): void {
    const { clock } = this;
    if (clock.paused && clock.destination >= clock.last) this.restart();
    else clock.paused = !clock.paused;
  }

  restart(): void {
    this.clock.goTo(0);
    this.clock.paused = false;
  }

  leap(direction: 1 | -1): void {
    const { meals, lastMove } = this.scored.outcome;
    const from = this.clock.destination;
    if (direction > 0) this.clock.goTo(meals.find((move) => move > from) ?? lastMove);
    else this.clock.goTo(meals.findLast((move) => move < from) ?? 0);
  }

  printBoard(): string {
    return printBoard(this.scored.timeline.game);
  }

  link(): Query | string {
    const { game } = this.scored;
    const query = { ...this.address.link(['scene', 'speed', 'overlays', 'tick']), tail: game.tail };
    if (isSameDraft(this.draft, { text: this.samples.example, size: '' })) return query;
    // The puzzle states the board that it is being played on, so the link need choose none.
    const puzzle = printPuzzle(game);
    if (fitsInLink(puzzle)) return { ...query, puzzle };
    return 'This puzzle is too long to fit in a link. Share its file instead.';
  }

  private score({ text, size }: Draft): ScoredGame {
    const { settings, choices } = this.address;
    const chosenSize = parseSetting('puzzleSize', size);
    if (size.trim() && !chosenSize) {
      const { allowed } = RULES.puzzleSize;
      throw new InputError(`The puzzle size is "${size}", but it must be ${allowed}.`);
    }
    const tail = settings.puzzleTail ?? settings.tail;
    return this.lastScored([text, chosenSize?.width, chosenSize?.height, tail], () => {
      const defaultSize = choices.with({ puzzleSize: undefined }).settings.puzzleSize;
      return new ScoredGame(loadPuzzle(text, { chosenSize, defaultSize, tail }));
    });
  }
}

/** Whether two drafts give the same game, as far as can be told without reading them. */
export function isSameDraft(a: Draft, b: Draft): boolean {
  const sizeOf = ({ size }: Draft): string =>
    JSON.stringify(parseSetting('puzzleSize', size) ?? size.trim());
  // A text box turns every line end into LF.
  const textOf = ({ text }: Draft): string => text.replace(/\r\n?/g, '\n').trimEnd();
  return sizeOf(a) === sizeOf(b) && (a.text === b.text || textOf(a) === textOf(b));
}
