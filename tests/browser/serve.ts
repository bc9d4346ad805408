import { serveBuiltPage } from '../../scripts/built-page';

/** Serves the built page for the whole run, and returns what stops it. */
export default async function serve() {
  const site = await serveBuiltPage();
  process.env.SNAKES_PAGE_URL = site.url;
  return site.close;
}
