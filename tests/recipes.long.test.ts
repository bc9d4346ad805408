import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { copyProject } from './support/project-copy';

/** A block's lines as they are before or after the change. */
const side = (lines: string[], dropped: string) =>
  lines.flatMap((line) => (line.startsWith(dropped) ? [] : `\n${line.slice(1)}`)).join('');

test('the manual’s recipes fit the source, and leave it well typed', () => {
  const project = copyProject();
  const blocks = [
    ...readFileSync('docs/recipes.md', 'utf8').matchAll(/```diff\n\/\/ (.*)\n([^]*?)\n```/g),
  ];
  for (const [, path, diff] of blocks) {
    const lines = diff.split('\n');
    project.edit(path, side(lines, '+'), side(lines, '-'));
  }
  expect(blocks.length).toBeGreaterThan(8);
  expect(project.typecheckAll()).toMatchObject({ status: 0, stdout: '' });
});
