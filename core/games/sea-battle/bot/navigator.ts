/** Where a bot would like to go, shells aside. */
import { angleOf, QUARTER_TURN, turnBetween } from '../../../angle.ts';
import { along, bearing, clamp, distance, distanceSquared, isWithin, type Point, scale } from '../../../geometry.ts';
import type { Crate, SeaState, Ship } from '../state.ts';
import { worthOf } from '../supply.ts';
import { cells, SEA_CENTRE } from '../units.ts';
import { chooseTarget } from './gunner.ts';
import type { Sighting } from './lookout.ts';
import type { Skill } from './skill.ts';

/** This far outside its stand-off distance it heads straight in, and this far inside straight out. */
const STAND_OFF_BAND = cells(4);
/** With no shell aboard there is nothing to gain up close. */
const UNARMED_EXTRA_STAND_OFF = cells(3);
const SHORE_CLEARANCE = cells(1.2);
const PATROL_RADIUS = cells(8);

/** 1 to keep its target to starboard, −1 to port. */
export type Tack = 1 | -1;

function chooseCrate({ tuning }: SeaState, me: Ship, { crates }: Sighting, skill: Skill): Crate | null {
  let best: Crate | null = null;
  let bestMargin = 0;
  for (const crate of crates) {
    const contents = crate.cargo === 'shells' ? tuning.crateShells : tuning.crateRepair;
    const margin = scale(skill.crateRange, worthOf(tuning, crate.cargo, me), contents) - distance(me, crate);
    if (margin > bestMargin) [best, bestMargin] = [crate, margin];
  }
  return best;
}

/** The bearing of a goal, or of the nearer side of the first island in the way. */
function roundIslands({ islands }: SeaState, me: Ship, goal: Point): number {
  const course = bearing(me, goal);
  const [obstacle] = islands
    .filter((island) => distance(me, island) < distance(me, goal))
    .filter((island) => isWithin(island, along(me, goal, distance(me, island)), island.radius + SHORE_CLEARANCE))
    .sort((one, other) => distance(me, one) - distance(me, other));
  if (!obstacle) return course;
  const berth = obstacle.radius + SHORE_CLEARANCE;
  const tangent = Math.floor(Math.sqrt(Math.max(0, distanceSquared(me, obstacle) - berth * berth)));
  const centre = bearing(me, obstacle);
  return centre + (turnBetween(centre, course) < 0 ? -1 : 1) * angleOf(tangent, berth);
}

function orbit(state: SeaState, me: Ship, centre: Point, radius: number, tack: Tack): number {
  const excess = distance(me, centre) - radius;
  if (excess >= STAND_OFF_BAND) return roundIslands(state, me, centre);
  const inwards = scale(QUARTER_TURN, clamp(excess, -STAND_OFF_BAND, STAND_OFF_BAND), STAND_OFF_BAND);
  return bearing(me, centre) - tack * (QUARTER_TURN - inwards);
}

export function plotCourse(state: SeaState, me: Ship, sighting: Sighting, skill: Skill, tack: Tack): number {
  const crate = chooseCrate(state, me, sighting, skill);
  if (crate) return roundIslands(state, me, crate);
  const target = chooseTarget(state, me, sighting);
  if (!target) return orbit(state, me, SEA_CENTRE, PATROL_RADIUS, tack);
  return orbit(state, me, target, skill.standOff + (me.ammo === 0 ? UNARMED_EXTRA_STAND_OFF : 0), tack);
}
