/** What a bot knows: only what the picture shows a player, and late. It never sees a foe's helm or queued shots. */
import { angleOf, turnBetween } from '../../../angle.ts';
import { distance, scale } from '../../../geometry.ts';
import { areFoes, isAfloat, isProtected, leaderOf, shipsOf } from '../queries.ts';
import type { Motion } from '../sailing.ts';
import type { Crate, SeaState, Shell, Ship } from '../state.ts';
import { seconds } from '../units.ts';

/** Motion is judged between two looks this far apart. */
const GLANCE_STEPS = seconds(0.2);
/** Long enough to send the invite or read the controls. */
const GRACE_STEPS = seconds(25);

export interface Contact extends Motion {
  /** Its change of heading a step. */
  readonly turning: number;
  readonly hull: number;
  readonly shielded: boolean;
  readonly leader: boolean;
}

export interface Sighting {
  /** How many steps old all this is. */
  readonly age: number;
  readonly foes: readonly Contact[];
  /** Only those that could hurt. */
  readonly shells: readonly Shell[];
  readonly crates: readonly Crate[];
}

function motionOf(ship: Ship, earlier: Ship | null | undefined, steps: number): Motion & { turning: number } {
  const { x, y, heading, speed } = ship;
  if (earlier?.spawnedAt !== ship.spawnedAt || steps <= 0) return { x, y, heading, speed, turning: 0 };
  const madeGood = scale(distance(earlier, ship), 1, steps);
  // A ship that scrapes along a shore does not go where it points.
  if (4 * madeGood < 3 * Math.min(speed, earlier.speed)) {
    return { x, y, heading: angleOf(x - earlier.x, y - earlier.y), speed: madeGood, turning: 0 };
  }
  return { x, y, heading, speed, turning: scale(turnBetween(earlier.heading, heading), 1, steps) };
}

/** A ship that lies still and has never fired is left in peace at first: its player is probably not looking yet. */
function isSettlingIn({ step, startsAt }: SeaState, ship: Ship): boolean {
  const untried = ship.speed === 0 && ship.shots === 0 && ship.timesSunk === 0;
  return untried && step >= startsAt && step < ship.spawnedAt + GRACE_STEPS;
}

export class Lookout {
  readonly #reactionSteps: number;
  /** Oldest first. */
  #recent: SeaState[] = [];

  constructor(reactionSteps: number) {
    this.#reactionSteps = reactionSteps;
  }

  watch(state: SeaState): void {
    this.#recent.push(state);
    if (this.#recent.length > this.#reactionSteps + GLANCE_STEPS + 1) this.#recent.shift();
  }

  /** Empty until it has watched for as long as it takes to react. */
  report(me: Ship, now: number): Sighting {
    const seen = this.#recent.at(-1 - this.#reactionSteps);
    const [earlier] = this.#recent;
    if (!seen || !earlier) return { age: 0, foes: [], shells: [], crates: [] };
    const leader = leaderOf(seen);
    return {
      age: now - seen.step,
      foes: shipsOf(seen)
        .filter((ship) => isAfloat(ship) && areFoes(me, ship) && !isSettlingIn(seen, ship))
        .map((ship) => {
          const { x, y, heading, speed, turning } = motionOf(ship, earlier.ships[ship.seat], seen.step - earlier.step);
          const shielded = isProtected(seen, ship);
          return { x, y, heading, speed, turning, hull: ship.hull, shielded, leader: ship.seat === leader };
        }),
      shells: seen.shells.filter((shell) => shell.landsAt > now && areFoes(me, seen.ships[shell.seat] ?? me)),
      crates: seen.crates,
    };
  }
}
