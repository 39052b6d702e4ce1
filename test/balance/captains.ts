/** Scripted players to measure the rules and the bots against. */
import { FULL_TURN, QUARTER_TURN } from '../../core/angle.ts';
import type { BotLevel } from '../../core/game.ts';
import { createBot } from '../../core/games/sea-battle/bot/bot.ts';
import { SKILLS } from '../../core/games/sea-battle/bot/skill.ts';
import { helmMove, readMove } from '../../core/games/sea-battle/moves.ts';
import type { SeaState, Ship } from '../../core/games/sea-battle/state.ts';
import { cells, SEA_SIZE, seconds } from '../../core/games/sea-battle/units.ts';
import { bearing, isWithin } from '../../core/geometry.ts';
import { required } from '../../core/required.ts';
import type { Captain } from './round.ts';

type Habit = (ship: Ship, state: SeaState) => number | null;

const WIDE_CIRCLE_STEPS = seconds(5);

export const HABITS = {
  'sitting still': () => null,
  'tight circles': (ship) => ship.heading + QUARTER_TURN,
  'wide circles': (_, { step }) => (step * FULL_TURN) / WIDE_CIRCLE_STEPS,
  'hiding in a corner': (ship) => {
    const corner = { x: ship.x < SEA_SIZE / 2 ? 0 : SEA_SIZE, y: ship.y < SEA_SIZE / 2 ? 0 : SEA_SIZE };
    return isWithin(ship, corner, cells(1.2)) ? null : bearing(ship, corner);
  },
} satisfies Record<string, Habit>;

/** Shoots like a bot of that level, and steers by habit, so that the steering is all that differs. */
export function creatureOf(habit: Habit, level: BotLevel): Captain {
  return (seat, seed) => {
    // It will not close the range, so it would be unfair to make it save its shells for that.
    const gunner = createBot(seat, { ...SKILLS[level], sureRange: SEA_SIZE }, seed);
    return (state) => {
      const ship = required(state.ships[seat], 'a ship');
      const shots = gunner(state).filter((move) => readMove(move)?.type === 'shot');
      const helm = helmMove(habit(ship, state));
      return helm === helmMove(ship.helm) ? shots : [helm, ...shots];
    };
  };
}

/** A guess at someone's first rounds: points well, but leads too little, holds the trigger and seldom dodges. */
export const newcomer: Captain = (seat, seed) =>
  createBot(
    seat,
    {
      reactionSteps: seconds(0.35),
      helmEverySteps: seconds(0.5),
      alertPercent: 25,
      aimError: cells(1.5),
      minLeadPercent: 0,
      maxPauseSteps: seconds(0.3),
      standOff: cells(7),
      sureRange: SEA_SIZE,
      crateRange: cells(8),
    },
    seed,
  );
