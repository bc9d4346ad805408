import { InputError, placeAt } from '../../core/input-error';
import { grouped } from '../../core/numbers';
import { is, isFiller, pairIn, type Token, tokensOf } from './tokens';

const MOST_NOTES = 10;
const LONGEST_QUOTE = 100;
const COMMENT_MARK = /[#/%]|--/;
const isAside = is('comment', 'call');

/** A text, and the account of its tokens: any that is not taken or refused is noted. */
export class Source {
  readonly tokens: Token[];
  private readonly remarks: { tokens: Token[]; verdict: string }[] = [];

  constructor(readonly text: string) {
    this.tokens = tokensOf(text);
  }

  /** Takes tokens into the game, comments apart. With a `meaning`, a note says for what. */
  take(tokens: Token[], meaning?: string): void {
    for (const token of tokens) {
      token.isTaken = !isAside(token);
      if (token.kind !== 'pair' || !COMMENT_MARK.test(token.text)) continue;
      this.remarks.push({ tokens: [token], verdict: `is read as ${pairIn(token)}` });
    }
    if (meaning) this.remarks.push({ tokens, verdict: `is taken for ${meaning}` });
  }

  /** Throws an {@link InputError} that quotes the text from the first of some tokens to the last. */
  refuse(tokens: Token[], verdict: string): never {
    throw new InputError(`${this.quote(tokens)} ${verdict}.`, placeAt(this.text, tokens[0].start));
  }

  /** The first few verdicts and skipped stretches, each with its line, then a count of the rest. */
  notes(): string[] {
    const skipped = this.skipped().map((tokens) => ({ tokens, verdict: 'is skipped' }));
    const all = this.remarks.concat(skipped).sort((a, b) => a.tokens[0].start - b.tokens[0].start);
    return all.slice(0, MOST_NOTES + 1).map(({ tokens, verdict }, index) => {
      const end = endOf(index < MOST_NOTES ? tokens : all[all.length - 1].tokens);
      const [first, last] = [tokens[0].start, end - 1].map((at) => placeAt(this.text, at).line);
      const lines = first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
      if (index < MOST_NOTES) return `${lines}: ${this.quote(tokens)} ${verdict}.`;
      return `${lines}: ${grouped(all.length - index)} more to note.`;
    });
  }

  /** Stretches that were not taken, each as far as a line end that follows no comma or bracket. */
  private skipped(): Token[][] {
    const stretches: Token[][] = [];
    this.tokens.forEach((token, at) => {
      if (token.isTaken) return;
      const before = this.tokens[at - 1];
      const goesOn = before?.line === token.line || is('comma', 'open')(before);
      if (goesOn && !before.isTaken) stretches[stretches.length - 1].push(token);
      else stretches.push([token]);
    });
    return stretches.filter((tokens) => !tokens.every(isFiller) || tokens.some(isAside));
  }

  /** Text as a message shows it: on one line, cut short, and safe to print on a terminal. */
  private quote(tokens: Token[]): string {
    const text = this.text.slice(tokens[0].start, endOf(tokens));
    const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    if (/^\p{C}$/u.test(text)) return `the character U+${code}`;
    const shown = text.slice(0, LONGEST_QUOTE).replace(/[\s\p{C}]+/gu, ' ');
    return `"${shown.trim()}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
  }
}

function endOf(tokens: Token[]): number {
  const { start, text } = tokens[tokens.length - 1];
  return start + text.length;
}
