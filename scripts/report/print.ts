import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { description, version } from '../../package.json';
import { launchOptions } from '../chromium';
import { type ClassFacts, readClasses } from './classes';
import { hierarchyOf, LAYER_COLOURS, ownershipOf } from './diagrams';
import { DOCS, inline, sectionsOf } from './manual';

function classList(classes: readonly ClassFacts[]): string {
  const silent = classes.filter(({ summary }) => !summary).map(({ name }) => name);
  if (silent.length > 0) throw new Error(`These classes need a doc comment: ${silent.join(', ')}.`);
  const folders = [...new Set(classes.map(({ folder }) => folder))].map((folder) => {
    const lines = classes
      .filter((facts) => facts.folder === folder)
      .map(({ name, summary }) => `<p><b>${name}</b> ${inline(summary)}</p>`);
    return `<h3 style="background: ${LAYER_COLOURS[folder.split('/')[0]]}">src/${folder}</h3>${lines.join('')}`;
  });
  return `<h2>Every class</h2><div class="classes">${folders.join('')}</div>`;
}

function diagram(svg: string, caption: string): string {
  return `<figure class="diagram">${svg}<figcaption>${caption}</figcaption></figure>`;
}

function classChapter(classes: readonly ClassFacts[]): string {
  return [
    sectionsOf('architecture.md', '', 'Modules'),
    classList(classes),
    '<h2>How the classes fit together</h2>',
    diagram(
      hierarchyOf(classes),
      'The hierarchy. An arrow points to what a class extends or, if dashed, implements. A white box is an interface, or a class of Phaser or JavaScript.',
    ),
    diagram(
      ownershipOf(classes, 'ColonyGame') + ownershipOf(classes, 'ColonyScene'),
      'Who owns whom in a game, and in the scene that draws it. An arrow points from a class to one that it keeps in a field.',
    ),
    diagram(ownershipOf(classes, 'Page'), 'Who owns whom on the page.'),
  ].join('');
}

/**
 * The report is the manual's own words in the assignment's order, and what the source
 * says of itself.
 */
const CHAPTERS: Record<string, string> = {
  'The game':
    sectionsOf('../README.md', '', 'Run it') + sectionsOf('architecture.md', "The colony's rules"),
  Configuration: sectionsOf('settings.md', 'Setting the size and the speed'),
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
      '`cooperative`: reserve the way back',
    ) + sectionsOf('../README.md', 'How well it plays'),
  'The Replay': sectionsOf('puzzle.md', '', 'Rules', 'How it is replayed'),
  'Visual choices': sectionsOf('visuals.md', 'What stands out', 'Overlays'),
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
    <img src="media/finale.png" alt="A colony that has filled its board">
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
