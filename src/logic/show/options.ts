import { describeProblem } from '../settings';

/** The overlays, by their names in a link. */
export const OVERLAYS = ['paths', 'tail', 'explored', 'coordinates'] as const;
export type Overlay = (typeof OVERLAYS)[number];

const SCENES = ['colony', 'replay'] as const;
/** The two games, by their names in a link. */
export type SceneName = (typeof SCENES)[number];

/** What the page shows and how, beside the settings that it shares with the command line. */
export interface PageOptions {
  readonly overlays: readonly Overlay[];
  readonly autoRestart: boolean;
  readonly scene: SceneName;
  /** Opens paused at this tick. */
  readonly tick?: number;
  /** Opens following this snake, counted from 1. */
  readonly follow?: number;
}

/** Unchecked values from one place, such as `config.ts` or the URL. */
export interface Source {
  readonly origin: string;
  readonly values: Readonly<Record<string, unknown>>;
}

const wholeFrom = (least: number, text: string): number | undefined =>
  /^\d{1,15}$/.test(text) && Number(text) >= least ? Number(text) : undefined;

function readOverlays(text: string): Overlay[] | undefined {
  const names = new Set(text.split(/[\s,]+/).filter(Boolean));
  const known = OVERLAYS.filter((overlay) => names.has(overlay));
  return known.length === names.size ? known : undefined;
}

const RULES: {
  [Name in keyof PageOptions]-?: [
    read: (text: string) => PageOptions[Name] | undefined,
    allowed: string,
  ];
} = {
  overlays: [readOverlays, `a list, which may be empty, of ${OVERLAYS.join(', ')}`],
  autoRestart: [(text) => (text === 'on' ? true : text === 'off' ? false : undefined), 'on or off'],
  scene: [(text) => SCENES.find((scene) => scene === text), SCENES.join(' or ')],
  tick: [(text) => wholeFrom(0, text), 'a whole number from 0'],
  follow: [(text) => wholeFrom(1, text), 'the number of a snake, from 1'],
};

/** Merges sources, later ones overriding earlier ones. A refused value is named and passed over. */
export function resolveOptions(sources: readonly Source[]): {
  options: PageOptions;
  problems: string[];
} {
  let options: PageOptions = { overlays: [], autoRestart: true, scene: 'colony' };
  const problems: string[] = [];
  for (const { origin, values } of sources) {
    for (const [name, [read, allowed]] of Object.entries(RULES)) {
      if (values[name] === undefined) continue;
      const given = String(values[name]);
      const value = read(given.trim().toLowerCase());
      if (value !== undefined) options = { ...options, [name]: value };
      else problems.push(describeProblem({ origin, name, given, allowed }));
    }
  }
  return { options, problems };
}
