import { grouped } from '../../logic/core/numbers';
import type { ReplayPlayback } from '../../playback/replay/replay-playback';
import type { ScoredGame } from '../../playback/replay/scored-game';
import { byId, element, patch, write } from '../common/dom';

const MOVES_PER_ROW = 10;
/** Only a page of moves is ever in the document, so millions cost no more than a few. */
const MOVES_PER_PAGE = 5 * MOVES_PER_ROW;

/**
 * Lists the puzzle's moves, so that the viewer can click one. It shows a page of them at a time,
 * and turns to the page of the present move.
 */
export class MoveList {
  private readonly list = byId('moves');
  private readonly earlier = byId<HTMLButtonElement>('moves-earlier');
  private readonly later = byId<HTMLButtonElement>('moves-later');
  private buttons: HTMLButtonElement[] = [];
  private shown: { scored: ScoredGame; page: number; move: number } | undefined;
  /** Whether the viewer has turned the pages away from the move on show. */
  private isTurnedAway = false;

  constructor(private readonly replay: ReplayPlayback) {
    this.earlier.addEventListener('click', () => this.turn(-1));
    this.later.addEventListener('click', () => this.turn(1));
  }

  /** Brings the list up to date with the replay. */
  refresh(): void {
    const { shown } = this;
    const { scored, clock } = this.replay;
    if (shown?.scored === scored && shown.move === clock.tick) return;

    // A page that the viewer turned to stays, until play reaches it or the viewer goes elsewhere.
    const pageOfMove = Math.floor(Math.max(0, clock.tick - 1) / MOVES_PER_PAGE);
    if (shown?.scored !== scored || shown.page === pageOfMove || clock.isPaused) {
      this.isTurnedAway = false;
    }
    this.show(shown && this.isTurnedAway ? shown.page : pageOfMove);
  }

  private turn(pages: number): void {
    if (!this.shown) return;
    this.isTurnedAway = true;
    this.show(this.shown.page + pages);
  }

  private show(page: number): void {
    const { scored, clock } = this.replay;
    const hadFocus = this.list.contains(document.activeElement);
    if (this.shown?.scored !== scored || this.shown.page !== page) this.fill(page);
    this.shown = { scored, page, move: clock.tick };

    const current = clock.tick - 1 - page * MOVES_PER_PAGE;
    // One stop for the Tab key is enough, since the arrow keys step through the moves.
    const tabStop = current in this.buttons ? current : 0;
    this.buttons.forEach((button, index) => {
      button.ariaCurrent = index === current ? 'step' : null;
      button.tabIndex = index === tabStop ? 0 : -1;
    });
    if (hadFocus) this.buttons.at(tabStop)?.focus();
  }

  private fill(page: number): void {
    const { game, outcome } = this.replay.scored;
    const total = game.moves.length;
    const first = page * MOVES_PER_PAGE + 1;
    const last = Math.min(total, first + MOVES_PER_PAGE - 1);
    const meals = new Set(outcome.meals.filter((move) => move >= first && move <= last));

    this.list.replaceChildren();
    this.buttons = [];
    for (let move = first; move <= last; move++) {
      const button = this.buttonFor(move, meals.has(move));
      if (move % MOVES_PER_ROW === 1) this.list.append(element('span', {}, String(move)));
      this.list.append(button);
      this.buttons.push(button);
    }
    const range = `Moves ${grouped(first)}–${grouped(last)} of ${grouped(total)}`;
    write('moves-title', total === 0 ? 'No moves' : range);
    patch(this.earlier, { disabled: page === 0 });
    patch(this.later, { disabled: last === total });
  }

  private buttonFor(move: number, isMeal: boolean): HTMLButtonElement {
    const { scored } = this.replay;
    const letter = scored.game.moves[move - 1];
    const kind = kindOf(scored, move, isMeal);
    const title = kind ? `Move ${move}: ${letter}, ${kind}` : `Move ${move}: ${letter}`;
    const onclick = (): void => this.replay.clock.goTo(move);
    const disabled = kind === 'ignored';
    const button = element('button', { title, ariaLabel: title, disabled, onclick }, letter);
    button.dataset.kind = kind;
    return button;
  }
}

function kindOf({ outcome }: ScoredGame, move: number, isMeal: boolean): string {
  if (move > outcome.lastMove) return 'ignored';
  if (move === outcome.lastMove && outcome.crash) return 'fatal';
  return isMeal ? 'meal' : '';
}
