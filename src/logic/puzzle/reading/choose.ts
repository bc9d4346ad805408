import { InputError } from '../../core/input-error';
import { couldBeMoves } from './labels';
import { type Kind, type List, outOfPlace } from './list';
import { couldBeSize, type SizeReader } from './size';
import type { Source } from './source';

/** Moves as few as a word has letters may be a word. */
const LONGEST_WORD = 8;

/** What makes a list the game's own, strongest first. */
const CLAIMS: readonly ((list: List, kind: Kind) => boolean)[] = [
  (list, kind) => list.kind === kind && list.heading === kind,
  (list, kind) => list.kind === kind && list.mentions(kind),
  (list, kind) => list.heading === kind,
  (list, kind) => list.kind === kind && (list.fruit.length > 1 || list.moves.length > LONGEST_WORD),
  (list, kind) => list.kind === kind && !list.label,
  (list, kind) => list.kind === kind,
  (list, kind) => !list.kind && list.mentions(kind),
];

/**
 * Picks the game's fruit and moves from the lists of a text, and accounts for all the others.
 * Throws an {@link InputError} if either is missing, has a fault, or has an equal rival.
 */
export function chooseLists(source: Source, lists: List[], sizes: SizeReader): Record<Kind, List> {
  const fruit = choose(source, lists, 'fruit');
  const moves = choose(source, lists, 'moves');
  if (!fruit || !moves || fruit === moves) throw missing(source, fruit, moves);

  let above: Kind | undefined;
  for (const list of lists) {
    if (list === fruit || list === moves) above = list === fruit ? 'fruit' : 'moves';
    else if (isBareSize(list, fruit)) {
      sizes.read(list);
      source.note(list, 'is taken for the size of the board');
    } else if (above && !list.label) source.refuse(list, outOfPlace(above));
    else if (!list.isEmpty || (list.label && couldBeMoves(list.label))) source.skip(list);
  }
  return { fruit, moves };
}

function choose(source: Source, lists: List[], kind: Kind): List | undefined {
  const claim = CLAIMS.find((claim) => lists.some((list) => claim(list, kind)));
  if (!claim) return undefined;
  const [list, rival] = lists.filter((list) => claim(list, kind));
  const fault = list.faultAs(kind);
  if (fault) source.refuse(fault, fault.verdict);
  if (rival && !rival.isEmpty) {
    source.refuse(rival, `is a second list of ${kind}, and a game has one`);
  }
  return list;
}

/** A lone pair above the fruit, such as `20,20`, that is a board with room for them all. */
function isBareSize(list: List, fruit: List): boolean {
  if (list.start > fruit.start || list.fruit.length !== 1 || list.faultAs('fruit')) return false;
  const mayBeBoard = !list.label || /board|grid/.test(list.label.name);
  return mayBeBoard && couldBeSize(list.fruit[0], fruit.fruit);
}

function missing(source: Source, fruit?: List, moves?: List): InputError {
  const kinds = [...(fruit && fruit !== moves ? [] : ['fruit']), ...(moves ? [] : ['moves'])];
  const [firstNote] = source.notes();
  return new InputError(
    `The input has no ${kinds.join(' and no ')} section. A game is a line "fruit" above pairs ` +
      `such as 3,5 and a line "moves" above letters such as DDRU.${firstNote ? ` ${firstNote}` : ''}`,
  );
}
