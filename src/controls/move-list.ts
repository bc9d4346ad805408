import { clamp, grouped } from '../logic/core/numbers';
import type { ReplayShow } from '../logic/show/replay-show';
import type { Showcase } from '../logic/show/showcase';
import { byId, element, patch, type Refresh, together, whenChanged, write } from './dom';

const MOVES_PER_ROW = 10;
/** Only a page of moves is ever in the document, so millions cost no more than a few. */
const MOVES_PER_PAGE = 5 * MOVES_PER_ROW;

/** The moves of the puzzle, a page at a time, which turns to follow the current move. */
export function mountMoveList(showcase: Showcase): Refresh {
  const list = byId('moves');
  const earlier = byId<HTMLButtonElement>('moves-earlier');
  const later = byId<HTMLButtonElement>('moves-later');
  let page = 0;
  let buttons: HTMLButtonElement[] = [];
  earlier.addEventListener('click', () => page--);
  later.addEventListener('click', () => page++);

  const turnToCurrent = (): void => {
    page = Math.floor((showcase.replay.playback.tick - 1) / MOVES_PER_PAGE);
  };

  const fillPage = (): void => {
    const { replay } = showcase;
    const total = replay.game.moves.length;
    const first = page * MOVES_PER_PAGE + 1;
    const last = Math.min(total, first + MOVES_PER_PAGE - 1);
    const meals = new Set(replay.outcome.meals.filter((move) => move >= first && move <= last));
    buttons = Array.from({ length: last - first + 1 }, (_, index) =>
      moveButton(replay, first + index, meals),
    );
    list.replaceChildren(
      ...buttons.flatMap((button, index) =>
        index % MOVES_PER_ROW === 0
          ? [element('span', {}, String(first + index)), button]
          : [button],
      ),
    );
    write(
      'moves-title',
      total === 0 ? 'No moves' : `Moves ${grouped(first)}–${grouped(last)} of ${grouped(total)}`,
    );
    patch(earlier, { disabled: page === 0 });
    patch(later, { disabled: last === total });
  };

  const markCurrent = (): void => {
    const current = showcase.replay.playback.tick - 1 - page * MOVES_PER_PAGE;
    // One stop for the Tab key is enough, since the arrow keys step through the moves.
    const tabStop = buttons[current] ? current : 0;
    buttons.forEach((button, index) =>
      patch(button, {
        ariaCurrent: index === current ? 'step' : null,
        tabIndex: index === tabStop ? 0 : -1,
      }),
    );
  };

  const lastPage = (): number => Math.ceil(showcase.replay.game.moves.length / MOVES_PER_PAGE) - 1;
  return together(
    whenChanged(() => [showcase.replay, showcase.replay.playback.tick], turnToCurrent),
    () => (page = clamp(page, 0, lastPage())),
    whenChanged(() => [showcase.replay, page], fillPage),
    whenChanged(() => [buttons, showcase.replay.playback.tick], markCurrent),
  );
}

function moveButton(
  replay: ReplayShow,
  move: number,
  meals: ReadonlySet<number>,
): HTMLButtonElement {
  const { lastMove, crash } = replay.outcome;
  const letter = replay.game.moves[move - 1];
  const kind =
    move > lastMove
      ? 'ignored'
      : crash && move === lastMove
        ? 'fatal'
        : meals.has(move)
          ? 'meal'
          : '';
  const name = `Move ${move}: ${letter}${kind && `, ${kind}`}`;
  const button = element(
    'button',
    {
      title: name,
      ariaLabel: name,
      disabled: kind === 'ignored',
      onclick: () => replay.playback.goTo(move),
    },
    letter,
  );
  button.dataset.kind = kind;
  return button;
}
