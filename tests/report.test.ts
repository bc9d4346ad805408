import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { readClasses } from '../scripts/report/classes';

const letters = (text: string) => text.normalize('NFKC').replace(/\W/g, '');

test('the committed report has every class with its line, in 12 pages; "npm run report" renews it', async () => {
  const { text, totalPages } = await extractText(new Uint8Array(readFileSync('docs/report.pdf')));
  const report = letters(text.join(''));
  const classes = readClasses();
  expect(classes.map(({ name }) => name)).toContain('ColonyScene');
  const missing = classes.filter(({ name, summary }) => !report.includes(letters(name + summary)));
  expect(missing.map(({ name }) => name)).toEqual([]);
  expect(totalPages).toBeLessThanOrEqual(12);
});
