/**
 * The build writes this into `index.html` itself, so that code that fails to load, and an error at
 * start-up or inside a frame, which ends Phaser's loop for good, are shown with a way to start again.
 */
function showCrash(cause: string): void {
  const [banner, text, restart, status] = ['problems', 'problem-text', 'restart', 'status'].map(
    (id) => document.getElementById(id) as HTMLElement,
  );
  banner.hidden = restart.hidden = false;
  status.textContent = '';
  restart.setAttribute('href', location.pathname);
  text.textContent = `Snakes has stopped: ${cause}. If you have edited src/config.ts, look there first: words need quotes, as in ai: 'astar'.`;
}

function onError({ error, target }: ErrorEvent): void {
  if (target instanceof HTMLScriptElement) showCrash('its code could not be loaded');
  else if (error) showCrash(String(error));
}

addEventListener('error', onError, { capture: true });
addEventListener('unhandledrejection', ({ reason }) => showCrash(String(reason)));
