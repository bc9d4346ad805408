import { clamp, grouped } from '../../logic/core/numbers';
import type { ReplayPlayback } from '../../playback/replay/replay-playback';
import type { ScoredGame } from '../../playback/replay/scored-game';
import { byId, element, patch, type Refresh, together, whenChanged, write } from '../common/dom';

const MOVES_PER_ROW = 10;
/** Only a page of moves is ever in the document, so millions cost no more than a few. */
const MOVES_PER_PAGE = 5 * MOVES_PER_ROW;

/** The moves of the puzzle, a page at a time, which turns to follow the current move. */
export function mountMoveList(playback: ReplayPlayback): Refresh {
  const list = byId('moves');
  const earlier = byId<HTMLButtonElement>('moves-earlier');
  const later = byId<HTMLButtonElement>('moves-later');
  let page = 0;
  let buttons: HTMLButtonElement[] = [];
  let turnedIn: ScoredGame | undefined;
  let hadFocus = false;
  const turn = (pages: number) => (): void => {
    page += pages;
    turnedIn = playback.scored;
  };
  earlier.addEventListener('click', turn(-1));
  later.addEventListener('click', turn(1));

  const turnToCurrent = (): void => {
    const current = Math.floor(Math.max(0, playback.clock.tick - 1) / MOVES_PER_PAGE);
    // A page that the viewer turned to stays, until play reaches it or the viewer goes elsewhere.
    if (current === page || playback.clock.paused) turnedIn = undefined;
    if (turnedIn !== playback.scored) page = current;
    hadFocus = list.contains(document.activeElement);
  };

  const fillPage = (): void => {
    const { scored } = playback;
    const total = scored.game.moves.length;
    const first = page * MOVES_PER_PAGE + 1;
    const last = Math.min(total, first + MOVES_PER_PAGE - 1);
    const meals = new Set(scored.outcome.meals.filter((move) => move >= first && move <= last));
    const moves = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    buttons = moves.map((move) => moveButton(scored, move, meals.has(move)));
    list.replaceChildren();
    moves.forEach((move, index) => {
      if (index % MOVES_PER_ROW === 0) list.append(element('span', {}, String(move)));
      list.append(buttons[index]);
    });
    const range = `Moves ${grouped(first)}–${grouped(last)} of ${grouped(total)}`;
    write('moves-title', total === 0 ? 'No moves' : range);
    patch(earlier, { disabled: page === 0 });
    patch(later, { disabled: last === total });
  };

  const markCurrent = (): void => {
    const current = playback.clock.tick - 1 - page * MOVES_PER_PAGE;
    // One stop for the Tab key is enough, since the arrow keys step through the moves.
    const tabStop = buttons[current] ? current : 0;
    buttons.forEach((button, index) => {
      button.ariaCurrent = index === current ? 'step' : null;
      button.tabIndex = index === tabStop ? 0 : -1;
    });
    if (hadFocus) buttons[tabStop]?.focus();
    hadFocus = false;
  };

  const lastPage = (): number => Math.ceil(playback.scored.game.moves.length / MOVES_PER_PAGE) - 1;
  return together(
    whenChanged(() => [playback.scored, playback.clock.tick], turnToCurrent),
    () => (page = clamp(page, 0, lastPage())),
    whenChanged(() => [playback.scored, page], fillPage),
    whenChanged(() => [buttons, playback.clock.tick], markCurrent),
  );
}

function moveButton(scored: ScoredGame, move: number, isMeal: boolean): HTMLButtonElement {
  const { game, outcome, clock } = scored;
  const letter = game.moves[move - 1];
  const disabled = move > outcome.lastMove;
  const isFatal = outcome.crash && move === outcome.lastMove;
  const kind = disabled ? 'ignored' : isFatal ? 'fatal' : isMeal ? 'meal' : '';
  const title = `Move ${move}: ${letter}${kind && `, ${kind}`}`;
  const onclick = (): void => clock.goTo(move);
  const button = element('button', { title, ariaLabel: title, disabled, onclick }, letter);
  button.dataset.kind = kind;
  return button;
}
