import type { BotLevel } from '../../../game.ts';
import { cells, seconds } from '../units.ts';

/** All that sets the levels apart. Bots are outside the rules, so these numbers are not in the state. */
export interface Skill {
  /** It sees other ships and shells as they were this long ago. */
  readonly reactionSteps: number;
  /** It touches the helm no more often than this, which also spares the network. */
  readonly helmEverySteps: number;
  /** The share of falling shells that it notices. */
  readonly alertPercent: number;
  /** Its aim is off by up to this much each way at the gun's full range, and by half of it at none. */
  readonly aimError: number;
  /** It allows for between this share and all of the target's speed. */
  readonly minLeadPercent: number;
  /** It waits up to this long after the gun is ready. */
  readonly maxPauseSteps: number;
  /** The distance that it tries to keep from its target. */
  readonly standOff: number;
  /** It saves its last shells for targets nearer than this. */
  readonly sureRange: number;
  /** How far it goes for a crate that it can use all of. */
  readonly crateRange: number;
}

export const SKILLS: Readonly<Record<BotLevel, Skill>> = {
  easy: {
    reactionSteps: seconds(0.55),
    helmEverySteps: seconds(0.4),
    alertPercent: 10,
    aimError: cells(4.2),
    minLeadPercent: 0,
    maxPauseSteps: seconds(5),
    standOff: cells(7),
    sureRange: cells(16),
    crateRange: cells(8),
  },
  normal: {
    reactionSteps: seconds(0.4),
    helmEverySteps: seconds(0.3),
    alertPercent: 30,
    aimError: cells(2.8),
    minLeadPercent: 35,
    maxPauseSteps: seconds(2.8),
    standOff: cells(6.5),
    sureRange: cells(14),
    crateRange: cells(11),
  },
  hard: {
    reactionSteps: seconds(0.25),
    helmEverySteps: seconds(0.2),
    alertPercent: 85,
    aimError: cells(0.9),
    minLeadPercent: 85,
    maxPauseSteps: seconds(0.3),
    standOff: cells(5.5),
    sureRange: cells(9),
    crateRange: cells(18),
  },
};
