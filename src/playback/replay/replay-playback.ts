import { Grid, NO_CELL } from '../../logic/core/grid';
import { InputError } from '../../logic/core/input-error';
import { HISTORY_CAP, Timeline } from '../../logic/core/timeline';
import { describeEnding, printBoard } from '../../logic/puzzle/describe';
import { isCutShort } from '../../logic/puzzle/format';
import { Replay } from '../../logic/puzzle/replay';
import type { Settings } from '../../logic/settings';
import { Clock, type Frame } from '../clock';
import { CALM_SPEED } from '../colony/pace';
import type { Notices } from '../notices';
import type { Place } from '../place';
import type { Playback } from '../playback';
import { remembered } from '../remembered';
import type { Snapshot } from '../snapshot';
import { type Draft, hasFinalBreak, isSameDraft, plainSize } from './draft';
import { replaySnapshot, withOverlays } from './replay-snapshot';
import { type PuzzleRules, type ScoredGame, scoreDraft } from './scored-game';

/** The texts of the bundled games. */
export interface Samples {
  readonly example: string;
  readonly long: string;
}

/** The puzzle that the page's state asks for. Without a text, that is the example. */
interface Request extends Partial<Draft> {
  readonly fileName?: string;
}

const NO_FINAL_BREAK =
  'The puzzle in this link lacks its final line break, so it may be cut short.';
/** Checkpoints lie at least this many moves apart. */
const CLOSEST_SPACING = 64;

/** Holds the puzzle that is being replayed, and its clock. Its fields are set by {@link start}. */
export class ReplayPlayback implements Playback {
  readonly words = { tick: 'move', milestone: 'meal' };
  readonly fileName = 'replay';
  /** The puzzle that was asked for. */
  asked!: Draft;
  /** The puzzle that is replayed: the example, if the one that was asked for is refused. */
  draft!: Draft;
  /** What to call that puzzle. */
  name!: string;
  scored!: ScoredGame;
  clock!: Clock;
  /** The score after the move on show. */
  scoreSoFar = 0;
  snapshots: readonly Snapshot[] = [];
  speed = CALM_SPEED;
  private rules!: PuzzleRules;
  private timeline!: Timeline<Replay>;
  /** The move on show, with every mark that an overlay could ask for. */
  private shown!: Snapshot;
  private readonly lastScored = remembered<ScoredGame>();
  private readonly lastSnapshots = remembered<Snapshot[]>();

  constructor(
    private readonly notices: Notices,
    private readonly samples: Samples,
  ) {}

  /** Whether the puzzle is the example, on its own board. */
  get isPlainExample(): boolean {
    return isSameDraft(this.draft, { text: this.samples.example, size: '' });
  }

  /** Whatever the viewer should know about the score. */
  get cautions(): string[] {
    const { game, tailNotice } = this.scored;
    const cautions = [...game.notes];
    if (!hasFinalBreak(this.draft.text)) cautions.unshift(NO_FINAL_BREAK);
    if (tailNotice) cautions.push(tailNotice);
    return cautions;
  }

  /** The move on show in words, and the ending once it has come. */
  get summary(): string {
    const { size, tick, snakes, food } = this.shown;
    const grid = new Grid(size);
    const { cells } = snakes[0];
    const sentences = [
      `Replay at move ${tick}: score ${this.scoreSoFar}, length ${cells.length},`,
      `head at ${grid.pointOf(cells[0]).join()} on the ${size.width} by ${size.height} board.`,
    ];
    if (food !== NO_CELL) sentences.push(`The fruit is at ${grid.pointOf(food).join()}.`);
    if (this.clock.isOver) sentences.push(describeEnding(this.scored.outcome));
    return sentences.join(' ');
  }

  /** Scores a puzzle and sets off for a place in it. If it is refused, says why. */
  start(request: Request, rules: PuzzleRules, place: Place): void {
    const { text = this.samples.example, size = '', fileName } = request;
    this.rules = rules;
    this.asked = { text, size };
    this.draft = this.canScore(this.asked, fileName)
      ? this.asked
      : { text: this.samples.example, size: '' };
    this.name = this.nameOf(this.draft, fileName);
    this.scored = this.score(this.draft);

    const { game, outcome } = this.scored;
    const spacing = Math.ceil(outcome.lastMove / HISTORY_CAP.checkpoints);
    this.timeline = new Timeline(new Replay(game), Math.max(CLOSEST_SPACING, spacing));
    this.clock = new Clock([this.timeline], place, outcome.lastMove);
    this.showMove();
  }

  /**
   * Scores a puzzle under the present rules, and leaves the replay as it is.
   *
   * @throws An {@link InputError} if it is refused.
   */
  score(draft: Draft): ScoredGame {
    const inputs = [draft.text, plainSize(draft), this.rules.tail];
    return this.lastScored(inputs, () => scoreDraft(draft, this.rules));
  }

  /** Plays a frame, and pauses at the last move. */
  update(frame: Frame, { speed, overlays }: Settings): void {
    const { clock } = this;
    this.speed = speed === 'auto' ? CALM_SPEED : speed;
    clock.update(
      frame,
      () => this.speed,
      () => this.showMove(),
    );
    if (clock.isOver && clock.destination === clock.tick) clock.pause();
    this.snapshots = this.lastSnapshots([this.shown, overlays], () => [
      withOverlays(this.shown, overlays),
    ]);
  }

  /** Pauses, or plays on. At the end, it plays again from the start. */
  togglePause(): void {
    const { clock } = this;
    if (!clock.isPaused) clock.pause();
    else if (clock.destination < clock.last) clock.play();
    else this.playAgain();
  }

  /** Plays from the first move. */
  playAgain(): void {
    this.clock.goTo(0);
    this.clock.play();
  }

  /** Goes to the next meal, or to the previous one. */
  leap(direction: 1 | -1): void {
    const { meals, lastMove } = this.scored.outcome;
    const from = this.clock.destination;
    if (direction > 0) this.clock.goTo(meals.find((move) => move > from) ?? lastMove);
    else this.clock.goTo(meals.findLast((move) => move < from) ?? 0);
  }

  /** The board in view, as the puzzle prints boards. */
  printBoard(): string {
    return printBoard(this.timeline.game);
  }

  private showMove(): void {
    const { game } = this.timeline;
    this.shown = replaySnapshot(game, this.scored);
    this.scoreSoFar = game.score;
  }

  private canScore(draft: Draft, fileName: string | undefined): boolean {
    try {
      if (!hasFinalBreak(draft.text) && isCutShort(draft.text)) {
        throw new InputError('It is cut short. If the text in the box is whole, press Score it.');
      }
      this.score(draft);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const source = fileName ?? 'The puzzle in the URL';
      this.notices.report('puzzle', `${source} is refused. ${error.message}`);
      return false;
    }
  }

  private nameOf({ text }: Draft, fileName: string | undefined): string {
    if (text === this.samples.example) return 'The puzzle’s example';
    if (text === this.samples.long) return 'A longer sample';
    return fileName ?? 'Your puzzle';
  }
}
