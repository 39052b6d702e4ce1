/** Where and when a shell lands. The guns, the bots and the player's sights share these. */
import type { Seat } from '../../game.ts';
import { ahead, along, distance, isWithin, type Point, scale } from '../../geometry.ts';
import { isAfloat } from './queries.ts';
import type { SeaState, Ship } from './state.ts';
import type { Tuning } from './tuning.ts';
import { keepInside } from './units.ts';

/** Each pass shrinks the error about tenfold, since shells are that much faster than ships. */
const LEAD_PASSES = 3;

/** Whether a shot ordered now would leave the gun in the very next step. */
export function canFire(state: SeaState, seat: Seat): boolean {
  const ship = state.ships[seat];
  if (!ship || !isAfloat(ship) || ship.queued.length > 0) return false;
  const next = state.step + 1;
  const hasShell = ship.ammo > 0 || (ship.nextShellAt !== null && ship.nextShellAt <= next);
  return hasShell && next >= ship.reloadedAt && next >= state.startsAt && next < state.endsAt;
}

/** The pointed spot, pulled in to the gun's range and the sea. */
export function landingSpot(tuning: Tuning, from: Point, target: Point): Point {
  return keepInside(isWithin(from, target, tuning.range) ? target : along(from, target, tuning.range), 0);
}

export function flightSteps({ minFlightSteps, maxFlightSteps, range }: Tuning, from: Point, to: Point): number {
  return minFlightSteps + scale(maxFlightSteps - minFlightSteps, Math.min(distance(from, to), range), range);
}

/**
 * Where to aim at a ship that holds its course and speed. `staleSteps` is how long before the shot the ship was seen
 * so: the predicted step less the confirmed one. The answer may be out of range.
 */
export function leadTarget(
  tuning: Tuning,
  from: Point,
  target: Pick<Ship, 'x' | 'y' | 'heading' | 'speed'>,
  staleSteps = 0,
): Point {
  let spot: Point = target;
  for (let pass = 0; pass < LEAD_PASSES; pass++) {
    const run = target.speed * (staleSteps + 1 + flightSteps(tuning, from, spot));
    spot = keepInside(ahead(target, target.heading, run), tuning.shipRadius);
  }
  return spot;
}
