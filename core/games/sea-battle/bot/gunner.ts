import { ahead, distance, isWithin, type Point, scale } from '../../../geometry.ts';
import type { Random } from '../../../random.ts';
import { flightSteps, leadTarget } from '../aim.ts';
import { pushOffShore } from '../islands.ts';
import { stepsLeft } from '../queries.ts';
import type { SeaState, Ship } from '../state.ts';
import { cells, seconds } from '../units.ts';
import type { Contact, Sighting } from './lookout.ts';
import type { Skill } from './skill.ts';

/** A bot goes for the nearest foe, but counts these as nearer or farther by so much. */
const LEADER_APPEAL = cells(2);
const WRECKED_APPEAL = cells(3);
const SHIELD_DETERRENT = cells(12);

/** With this share of the magazine aboard, a long shot costs little. */
const PLENTY_PERCENT = 70;
/** For a good target, it spends a fixed stock this many shells ahead of an even pace. */
const OVERDRAFT_SHELLS = 8;
const ARC_STRIDE_STEPS = 4;

export function chooseTarget({ tuning }: SeaState, me: Ship, { foes }: Sighting): Contact | null {
  const remoteness = (foe: Contact): number =>
    distance(me, foe) -
    (foe.leader ? LEADER_APPEAL : 0) -
    scale(WRECKED_APPEAL, tuning.fullHull - foe.hull, tuning.fullHull) +
    (foe.shielded ? SHIELD_DETERRENT : 0);
  return foes.reduce<Contact | null>((best, foe) => (best && remoteness(best) <= remoteness(foe) ? best : foe), null);
}

/** Where a ship gets to if it keeps turning as it does, sliding along any shore. */
function followArc({ islands, tuning }: SeaState, target: Contact, steps: number): Point {
  let place: Point = target;
  for (let done = 0; done < steps; done += ARC_STRIDE_STEPS) {
    const stride = Math.min(ARC_STRIDE_STEPS, steps - done);
    const heading = target.heading + target.turning * (done + (stride >> 1));
    place = pushOffShore(islands, ahead(place, heading, target.speed * stride), tuning.shipRadius) ?? place;
  }
  return place;
}

/** How far a shot is worth a shell. A fixed stock is made to last the round. */
function reachFor(state: SeaState, me: Ship, target: Contact, skill: Skill): number {
  const { range, magazine } = state.tuning;
  const sureRange = Math.min(skill.sureRange, range);
  if (state.settings.resupply)
    return me.ammo * 100 >= magazine * PLENTY_PERCENT || target.speed === 0 ? range : sureRange;
  const due = scale(magazine, stepsLeft(state), seconds(state.settings.roundSeconds));
  if (me.ammo > due) return range;
  return me.ammo > due - OVERDRAFT_SHELLS ? sureRange : 0;
}

/** The spot to fire at, or null if the shot is not worth a shell. */
export function takeAim(state: SeaState, me: Ship, sighting: Sighting, skill: Skill, random: Random): Point | null {
  const { tuning } = state;
  const target = chooseTarget(state, me, sighting);
  if (!target || target.shielded) return null;

  const judged = { ...target, speed: scale(target.speed, random.between(skill.minLeadPercent, 100), 100) };
  const straight = leadTarget(tuning, me, judged, sighting.age);
  const spot = followArc(state, judged, sighting.age + 1 + flightSteps(tuning, me, straight));

  if (!isWithin(me, spot, reachFor(state, me, target, skill))) return null;

  const error = scale(skill.aimError, tuning.range + distance(me, spot), 2 * tuning.range);
  return { x: spot.x + random.between(-error, error), y: spot.y + random.between(-error, error) };
}
