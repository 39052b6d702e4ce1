/** Tries each direction in its head, and takes the one nearest the course that runs into neither shell nor shore. */
import { FULL_TURN, turnBetween } from '../../../angle.ts';
import { distance, isWithin, scale } from '../../../geometry.ts';
import { landNear } from '../islands.ts';
import { type Motion, underWay } from '../sailing.ts';
import type { SeaState, Shell, Ship } from '../state.ts';
import { cells, keepInside, seconds } from '../units.ts';

const DIRECTIONS = Array.from({ length: 16 }, (_, index) => (index * FULL_TURN) / 16);
const STRIDE_STEPS = 3;
const SHORE_LOOKAHEAD_STEPS = seconds(0.7);
/** For its own rough reckoning. */
const SHELL_MARGIN = cells(0.5);

/** Costs are in angles off course: sailing the opposite way costs 512. */
const BULLSEYE_COST = 2400;
const AGROUND_COST = 1400;
/** Keeps it from twitching between two directions that are about as good. */
const CHANGE_COST = 50;

function isAground({ islands, tuning }: SeaState, place: Motion): boolean {
  const inside = keepInside(place, tuning.shipRadius);
  return inside.x !== place.x || inside.y !== place.y || landNear(islands, place, tuning.shipRadius) !== null;
}

function riskOf(state: SeaState, me: Ship, helm: number, shells: readonly Shell[]): number {
  const { tuning, step } = state;
  const danger = tuning.nearHit.radius + SHELL_MARGIN;
  const horizon = Math.max(SHORE_LOOKAHEAD_STEPS, ...shells.map((shell) => shell.landsAt - step));
  let risk = 0;
  let motion: Motion = me;
  for (let elapsed = 0; elapsed < Math.min(horizon, tuning.maxFlightSteps); elapsed += STRIDE_STEPS) {
    const next = underWay(tuning, motion, helm, STRIDE_STEPS);
    if (!isAground(state, next)) motion = next;
    else {
      // It counts on no sliding, but can still turn on the spot.
      motion = { x: motion.x, y: motion.y, heading: next.heading, speed: next.speed };
      if (elapsed < SHORE_LOOKAHEAD_STEPS) risk += scale(AGROUND_COST, STRIDE_STEPS, SHORE_LOOKAHEAD_STEPS);
    }
    for (const shell of shells) {
      const fallsIn = shell.landsAt - step - elapsed;
      if (fallsIn <= 0 || fallsIn > STRIDE_STEPS) continue;
      risk += scale(BULLSEYE_COST, Math.max(0, danger - distance(motion, shell.to)), danger);
    }
  }
  return risk;
}

export function chooseHelm(state: SeaState, me: Ship, course: number, shells: readonly Shell[]): number {
  const { topSpeed, nearHit } = state.tuning;
  const threats = shells.filter(({ to, landsAt }) =>
    isWithin(me, to, nearHit.radius + SHELL_MARGIN + topSpeed * (landsAt - state.step)),
  );
  const choices = DIRECTIONS.map((helm) => ({
    helm,
    detour: Math.abs(turnBetween(helm, course)) + (helm === me.helm ? 0 : CHANGE_COST),
  })).sort((one, other) => one.detour - other.detour);

  let best = { helm: course, cost: Number.POSITIVE_INFINITY };
  for (const { helm, detour } of choices) {
    // In clear water the first choice has no risk, and the search ends at once.
    if (detour >= best.cost) break;
    const cost = detour + riskOf(state, me, helm, threats);
    if (cost < best.cost) best = { helm, cost };
  }
  return best.helm;
}
