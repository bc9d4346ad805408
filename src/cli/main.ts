#!/usr/bin/env node
import { version } from '../../package.json';
import { config } from '../config';
import { run } from './program';

await run(process.argv.slice(2), {
  version,
  defaults: config,
  // Built, this file is dist/cli/snakes.js and the page is beside it.
  page: new URL(/* @vite-ignore */ '../page/', import.meta.url),
});
