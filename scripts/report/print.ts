import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { Marked, type Tokens } from 'marked';
import { description, version } from '../package.json';
import { launchOptions } from './chromium';

/** The pages of `docs/`, in the report's order. */
const PAGES = ['running', 'controls', 'architecture', 'ai', 'visuals', 'puzzle', 'performance'];

const ROOT = new URL('../', import.meta.url);
const DOCS = new URL('docs/', ROOT);

interface Chapter {
  readonly page: string;
  readonly title: string;
  readonly sections: string[];
  readonly html: string;
}

function chapterOf(page: string): Chapter {
  const headings: Tokens.Heading[] = [];
  const markdown = new Marked({
    renderer: {
      heading(heading) {
        headings.push(heading);
        const { depth, text, tokens } = heading;
        return `<h${depth} id="${page}-${slugOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        const target = targetOf(href, page);
        return target ? `<a href="${target}">${text}</a>` : text;
      },
    },
  });
  const html = markdown.parse(readFileSync(new URL(`${page}.md`, DOCS), 'utf8'), { async: false });
  const titlesAt = (level: number): string[] =>
    headings
      .filter(({ depth }) => depth === level)
      .map(({ text }) => markdown.parseInline(text, { async: false }));
  return { page, title: titlesAt(1)[0], sections: titlesAt(2), html };
}

/** A heading's anchor, as a Markdown viewer makes it. */
function slugOf(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

/** Where a link leads in the report. One to a source file leads nowhere, as that is not in it. */
function targetOf(href: string, from: string): string | undefined {
  if (/^https?:/.test(href)) return href;
  const [file, anchor] = href.split('#');
  const page = file === '' ? from : PAGES.find((name) => file === `${name}.md`);
  return page && (anchor ? `#${page}-${anchor}` : `#${page}`);
}

function documentOf(chapters: Chapter[]): string {
  const contents = chapters.map(
    ({ page, title, sections }) =>
      `<li><a href="#${page}">${title}</a><p>${sections.join(' · ')}</p></li>`,
  );
  return `<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <title>Snakes</title>
    <link rel="stylesheet" href="../scripts/report.css">
    <header>
      <img src="../assets/icon.svg" alt="">
      <p class="name">Snakes</p>
      <p class="description">${description}.</p>
      <ol>${contents.join('')}</ol>
      <p class="version">Version ${version}</p>
    </header>
    ${chapters.map(({ page, html }) => `<article id="${page}">${html}</article>`).join('')}`;
}

async function print(html: string, pdf: URL): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    const missing: string[] = [];
    page.on('requestfailed', (request) => missing.push(request.url()));
    // The document takes over this address, so that the pages' relative paths find their pictures.
    await page.goto(DOCS.href);
    await page.setContent(html);
    await page.evaluate('document.fonts.ready');
    if (missing.length > 0) throw new Error(`The report needs ${missing.join(' and ')}.`);
    await page.pdf({
      path: fileURLToPath(pdf),
      preferCSSPageSize: true,
      printBackground: true,
      outline: true,
      tagged: true,
    });
  } finally {
    await browser.close();
  }
}

await print(documentOf(PAGES.map(chapterOf)), new URL('report.pdf', ROOT));
console.log('Wrote report.pdf.');
