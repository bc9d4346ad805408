import type { Cell } from '../../logic/core/grid';
import type { Budget } from '../../logic/core/timeline';
import { FASTEST_ANIMATED, type Region, type Snapshot } from '../snapshot';
import { remembered } from '../remembered';
import type { ColonyPlayback } from './colony-playback';
import { fieldOf, Scout, widened } from './framing';
import { snapshotOf, verdictMarks } from './marks';
import type { Match } from './match';
import type { Run } from './run';

/** The camera learns of a food this many seconds before it falls. */
const FORESIGHT_SECONDS = 2;

/** Decides what the Colony's views draw, and what the automatic camera frames. */
export class Director {
  private readonly playback: ColonyPlayback;
  private readonly lastSnapshots = remembered<readonly Snapshot[]>();
  private readonly lastField = remembered<Region | undefined>();
  private scouting: { match: Match; scout: Scout } | undefined;

  constructor(playback: ColonyPlayback) {
    this.playback = playback;
  }

  /** One for each board. They are the same objects for as long as nothing changes. */
  get snapshots(): readonly Snapshot[] {
    const { match, following, address } = this.playback;
    const inputs = [address.settings.overlays.join(), following.id, following.inspection?.state];
    return this.lastSnapshots([...inputs, ...match.runs.map(({ moment }) => moment)], () =>
      match.runs.map((run) => this.snapshotOf(run)),
    );
  }

  /** Where the game is being played, unless the whole board should be in view. */
  field(spent: Budget): Region | undefined {
    const { match, address, time, following } = this.playback;
    const [{ moment }] = match.runs;
    const isAuto = address.settings.camera === 'auto' && match.runs.length === 1 && !time.isOver;
    return this.lastField([moment, isAuto, time.paused, following.id], () => {
      const field = isAuto ? fieldOf(moment) : undefined;
      const followed = moment.figures.at(following.id ?? Infinity)?.cells ?? [];
      return (
        field && widened(field, moment.grid, [moment.food, ...followed, ...this.foodsToCome(spent)])
      );
    });
  }

  private foodsToCome(spent: Budget): readonly Cell[] {
    const { match, time, speed } = this.playback;
    const { game } = match.timeline;
    if (
      time.paused ||
      speed > FASTEST_ANIMATED ||
      game.isMidTick ||
      game.tick !== time.tick ||
      spent()
    ) {
      return [];
    }
    if (this.scouting?.match !== match || !this.scouting.scout.knows(time.tick)) {
      this.scouting = { match, scout: new Scout(game.games[0]) };
    }
    return this.scouting.scout.foodsAfter(time.tick, FORESIGHT_SECONDS * speed, spent);
  }

  private snapshotOf(run: Run): Snapshot {
    const { following, address } = this.playback;
    const { inspection, id } = following;
    const { moment } = run;
    const interest = { overlays: address.settings.overlays, followed: id };
    if (run !== following.run || !inspection?.before) {
      const isLost = moment.ending === 'starved' || moment.ending === 'gridlock';
      return snapshotOf(moment, interest, { lastMeal: isLost ? run.lastMeal : undefined });
    }
    const verdict = inspection.step === inspection.length && verdictMarks(moment, id);
    const lanes = moment.plans.at(id ?? 0)?.avoided;
    const marks = { ...verdict, eatenFood: undefined, lanes, search: inspection.state };
    return snapshotOf(inspection.before, interest, marks);
  }
}
