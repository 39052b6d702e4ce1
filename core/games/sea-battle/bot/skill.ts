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
  /** Whether it sees that a target is turning. */
  readonly readsTurns: boolean;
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
    alertPercent: 20,
    aimError: cells(3.6),
    minLeadPercent: 10,
    readsTurns: false,
    maxPauseSteps: seconds(3.5),
    standOff: cells(9),
    sureRange: cells(16),
    crateRange: cells(6),
  },
  normal: {
    reactionSteps: seconds(0.4),
    helmEverySteps: seconds(0.3),
    alertPercent: 45,
    aimError: cells(2.4),
    minLeadPercent: 50,
    readsTurns: false,
    maxPauseSteps: seconds(2),
    standOff: cells(8),
    sureRange: cells(13),
    crateRange: cells(11),
  },
  hard: {
    reactionSteps: seconds(0.25),
    helmEverySteps: seconds(0.2),
    alertPercent: 95,
    aimError: cells(0.7),
    minLeadPercent: 85,
    readsTurns: true,
    maxPauseSteps: seconds(0.3),
    standOff: cells(6),
    sureRange: cells(9),
    crateRange: cells(18),
  },
};
