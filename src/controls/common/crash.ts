// The build writes this file into `index.html` itself, so that it can report code that fails to
// load, an error at start-up, and an error inside a frame, which ends Phaser's loop for good.

/**
 * The URLs of our scripts, as built and as served from source. A host's own are not
 * our concern.
 */
const OUR_SCRIPTS =
  /\/(assets\/(index|phaser|rolldown-runtime)-[\w-]+\.js|src\/[\w/-]+\.ts|deps\/phaser)/;

/** Shows why the page has stopped, with a way to start again. */
function showCrash(cause: string): void {
  const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  part('problems').hidden = false;
  part('problem-text').textContent = `Snakes has stopped. ${cause}`;
  part('restart').hidden = false;
  part('dismiss').hidden = true;
  part('restart').setAttribute('href', location.pathname);
  part('status').textContent = '';
}

/** Whether an error passed through our code. In `snakes.html` that is all inside the document. */
function isOurs(error: Error): boolean {
  const stack = error.stack ?? '';
  const isOneFile = document.querySelector('script[type=module]:not([src])') !== null;
  return OUR_SCRIPTS.test(stack) || (isOneFile && !/\.m?js\b/.test(stack));
}

function showError(error: unknown): void {
  if (!(error instanceof Error) || !isOurs(error)) return;
  const advice = `If you have edited src/config.ts, look there first: words need quotes, as in ai: 'astar'.`;
  // A refusal has named its own cause and place.
  showCrash(error.name === 'InputError' ? error.message : `${error}. ${advice}`);
}

function onError({ error, target }: ErrorEvent): void {
  if (!(target instanceof HTMLScriptElement)) showError(error);
  else if (OUR_SCRIPTS.test(target.src)) showCrash('Its code could not be loaded.');
}

addEventListener('error', onError, { capture: true });
addEventListener('unhandledrejection', ({ reason }) => showError(reason));
