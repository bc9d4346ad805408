import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { description, version } from '../../package.json';
import { launchOptions } from '../chromium';
import { type ClassFacts, readClasses } from './classes';
import { hierarchyOf, LAYER_COLOURS, ownershipOf } from './diagrams';
import { DOCS, inline, sectionsOf } from './manual';

function classChapter(classes: readonly ClassFacts[]): string {
  const silent = classes.filter(({ summary }) => !summary).map(({ name }) => name);
  if (silent.length > 0) throw new Error(`These classes need a doc comment: ${silent.join(', ')}.`);
  const folders = [...new Set(classes.map(({ folder }) => folder))].map((folder) => {
    const lines = classes
      .filter((facts) => facts.folder === folder)
      .map(({ name, summary }) => `<p><b>${name}</b> ${inline(summary)}</p>`);
    return `<h3 style="background: ${LAYER_COLOURS[folder.split('/')[0]]}">src/${folder}</h3>${lines.join('')}`;
  });
  return `${sectionsOf('architecture.md', '', 'Modules')}
    <h2>Every class</h2>
    <div class="classes">${folders.join('')}</div>
    <h2>The hierarchy</h2>
    <figure class="diagram">${hierarchyOf(classes)}<figcaption>An arrow points to what a class extends or, dashed, implements. Colours are those of the folders; white is an interface, or a class of Phaser or JavaScript.</figcaption></figure>
    <h2>Who owns whom</h2>
    <figure class="diagram">${ownershipOf(classes)}<figcaption>An arrow points from a class to one that it keeps in a field. Where several keep one, it comes from those that make it.</figcaption></figure>`;
}

/** The report is the manual's own words in the assignment's order, and what the source says of itself. */
const CHAPTERS: Record<string, string> = {
  'The game':
    sectionsOf('../README.md', '', 'Run it') + sectionsOf('architecture.md', "The colony's rules"),
  Configuration: sectionsOf('settings.md', 'Setting the size and the speed', 'Every setting'),
  'The classes': classChapter(readClasses()),
  'A snake': sectionsOf(
    'architecture.md',
    'How a snake is stored',
    'How it moves',
    'How it divides',
  ),
  'The AI':
    sectionsOf(
      'ai.md',
      '',
      '`greedy`: step toward the food',
      '`shortest`: find a route with A\\*',
      '`astar`: keep every tail in reach',
    ) + sectionsOf('results.md', 'The three AIs'),
  'Visual choices': sectionsOf('visuals.md', 'What stands out', 'Overlays', 'The camera'),
};

const html = `<!doctype html>
  <html lang="en">
  <meta charset="utf-8">
  <title>Snakes</title>
  <link rel="stylesheet" href="../scripts/report/style.css">
  <header>
    <div>
      <p class="name">Snakes</p>
      <p>${description}.</p>
      <ol>${Object.keys(CHAPTERS)
        .map((title, index) => `<li><a href="#chapter-${index}">${title}</a></li>`)
        .join('')}</ol>
      <p>Version ${version}</p>
    </div>
    <img src="media/half-full.png" alt="A colony that covers half of its board">
  </header>
  ${Object.entries(CHAPTERS)
    .map(
      ([title, body], index) => `<article id="chapter-${index}"><h1>${title}</h1>${body}</article>`,
    )
    .join('')}`;

const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  const missing: string[] = [];
  page.on('requestfailed', (request) => missing.push(request.url()));
  // The document takes over this address, so that the manual's relative paths find their pictures.
  await page.goto(DOCS.href);
  await page.setContent(html);
  await page.evaluate('document.fonts.ready');
  if (missing.length > 0) throw new Error(`The report needs ${missing.join(' and ')}.`);
  const path = fileURLToPath(new URL('report.pdf', DOCS));
  await page.pdf({
    path,
    preferCSSPageSize: true,
    printBackground: true,
    outline: true,
    tagged: true,
  });
  console.log('Wrote docs/report.pdf.');
} finally {
  await browser.close();
}
