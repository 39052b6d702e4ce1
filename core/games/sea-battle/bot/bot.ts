/** A bot is a small crew: the lookout reports, the navigator plots, the helmsman steers and the gunner aims. */
import { QUARTER_TURN, turnBetween } from '../../../angle.ts';
import type { Bot, Seat } from '../../../game.ts';
import { Random } from '../../../random.ts';
import { canFire } from '../aim.ts';
import { helmMove, shotMove } from '../moves.ts';
import { isAfloat, phaseOf } from '../queries.ts';
import type { SeaState, Shell, Ship } from '../state.ts';
import { MAX_SHIPS, seconds } from '../units.ts';
import { takeAim } from './gunner.ts';
import { chooseHelm } from './helmsman.ts';
import { Lookout } from './lookout.ts';
import { plotCourse, type Tack } from './navigator.ts';
import type { Skill } from './skill.ts';

/** It reverses its way round a target at uneven times, so that it is not simply led. */
const TACK_STEPS = { min: seconds(1.5), max: seconds(6) };
/** With nothing worth a shell, it looks again after this long. */
const HOLD_FIRE_STEPS = seconds(0.15);

export function createBot(seat: Seat, skill: Skill, seed: number): Bot<SeaState, number> {
  const random = new Random(seed);
  const lookout = new Lookout(skill.reactionSteps);
  let tack: Tack = random.chance(50) ? 1 : -1;
  let stepsToTack = 0;
  // Bots start out of phase, which spreads their thinking and their moves over the steps.
  let stepsToHelm = random.below(skill.helmEverySteps);
  let stepsToShot = random.below(skill.maxPauseSteps + 1);

  /** The same answer each time for one shell: a shell that it missed stays missed. */
  function notices(shell: Shell): boolean {
    return new Random(seed + shell.shot * MAX_SHIPS + shell.seat).chance(skill.alertPercent);
  }

  function steer(state: SeaState, me: Ship): number[] {
    stepsToTack--;
    if (--stepsToHelm > 0) return [];
    stepsToHelm = skill.helmEverySteps;
    const sighting = lookout.report(me, state.step);
    const course = plotCourse(state, me, sighting, skill, tack);
    const helm = chooseHelm(state, me, course, sighting.shells.filter(notices));
    // When a shore or a shell turns it back, it carries on the other way round.
    if (stepsToTack <= 0 || Math.abs(turnBetween(helm, course)) > QUARTER_TURN) {
      tack = tack === 1 ? -1 : 1;
      stepsToTack = random.between(TACK_STEPS.min, TACK_STEPS.max);
    }
    return helm === me.helm ? [] : [helmMove(helm)];
  }

  function shoot(state: SeaState, me: Ship): number[] {
    if (!canFire(state, seat) || --stepsToShot > 0) return [];
    const spot = takeAim(state, me, lookout.report(me, state.step), skill, random);
    stepsToShot = spot ? random.below(skill.maxPauseSteps + 1) : HOLD_FIRE_STEPS;
    return spot ? [shotMove(spot)] : [];
  }

  return (state) => {
    lookout.watch(state);
    const me = state.ships[seat];
    if (!me || !isAfloat(me) || phaseOf(state) === 'over') return [];
    return [...steer(state, me), ...shoot(state, me)];
  };
}
