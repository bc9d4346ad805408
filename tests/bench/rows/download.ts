import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { figure, type Row } from '../measure';

const PHASER_CHUNK = /^phaser-.*\.js$/;

/** Every file of a fresh build of the page, gzipped one by one as a server would. */
export const download: Row = async () => {
  await build({ logLevel: 'warn' });
  const kilobytes = { phaser: 0, ours: 0 };
  for (const entry of readdirSync('dist/page', { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const { length } = gzipSync(readFileSync(join(entry.parentPath, entry.name)));
    kilobytes[PHASER_CHUNK.test(entry.name) ? 'phaser' : 'ours'] += length / 1000;
  }
  return [
    {
      subject: 'Download of the built page, gzipped',
      details: `Phaser's own chunk is ${figure(kilobytes.phaser)} kB`,
      result: `${figure(kilobytes.ours)} kB on top of Phaser`,
      target: 'at most 120 kB',
      isMet: kilobytes.ours <= 120,
    },
  ];
};
