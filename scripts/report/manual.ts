import { readFileSync } from 'node:fs';
import { Marked, type Token } from 'marked';
import { figuresOf } from './boards';

/** The folder of the manual, which paths in it start from. */
export const DOCS = new URL('../../docs/', import.meta.url);

/** An aside in brackets that opens a move in the game, which is no use on paper. */
const LINK_TO_GAME = /\s+\(\[open this move\]\([^)]+\)[^)]*\)/g;

const markdown = new Marked({
  renderer: {
    code: ({ lang, text }) => lang === 'board' && figuresOf(text),
    paragraph({ tokens: [first] }) {
      if (first.type !== 'image') return false;
      return `<figure><img src="${first.href}" alt=""><figcaption>${first.text}</figcaption></figure>`;
    },
    // A page that is not in the report cannot be linked to.
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

/** Markdown as HTML. */
export function inline(text: string): string {
  return markdown.parseInline(text, { async: false });
}

/**
 * The sections of a page of the manual with these headings, as HTML. `''` is what
 * precedes the first.
 */
export function sectionsOf(page: string, ...headings: string[]): string {
  const sections = new Map<string, Token[]>([['', []]]);
  let section = sections.get('') as Token[];
  const text = readFileSync(new URL(page, DOCS), 'utf8').replaceAll(LINK_TO_GAME, '');
  for (const token of markdown.lexer(text)) {
    if (token.type === 'heading' && token.depth === 1) continue;
    if (token.type === 'heading' && token.depth === 2) sections.set(token.text, (section = []));
    if (isForPaper(token)) section.push(token);
  }
  const tokens = headings.flatMap((heading) => {
    const found = sections.get(heading);
    if (!found) throw new Error(`${page} has no section "${heading}".`);
    return found;
  });
  return markdown.parser(tokens);
}

/** Leaves out animations, and the keys to ASCII pictures, which the report draws properly. */
function isForPaper({ raw }: Token): boolean {
  return !raw.includes('.gif)') && !raw.startsWith('In the pictures');
}
