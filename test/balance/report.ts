/** `npm run balance [-- ROUNDS]`: prints the figures of docs/sea-battle.md, and fails if one misses its mark. */
import * as v from 'valibot';
import { BOT_LEVELS } from '../../core/game.ts';
import { PRESETS } from '../../core/games/sea-battle/settings.ts';
import { integer } from '../../core/schemas.ts';
import { creatureOf, HABITS, newcomer } from './captains.ts';
import { bot } from './round.ts';
import {
  LADDER,
  MAX_HABIT_WIN_SHARE,
  MAX_HELM_ORDERS_PER_SECOND,
  MAX_STAY_SECONDS,
  NEWCOMER_WIN_SHARE,
  type Trial,
  trial,
} from './trials.ts';

const asked = v.safeParse(integer(1, 100_000), Number(process.argv[2] ?? 200));
if (!asked.success) {
  console.error('Give the number of rounds as a whole number, as in: npm run balance -- 50');
  process.exit(2);
}
const rounds = asked.output;
const trials: Trial[] = [];

function percent(share: number) {
  return `${(share * 100).toFixed(1)}%`;
}

function verdict(met: boolean) {
  if (!met) process.exitCode = 1;
  return met ? '' : '  MISSED';
}

function line(name: string, figures: readonly string[]) {
  return name.padEnd(52) + figures.map((figure) => figure.padStart(9)).join('');
}

function show(name: string, result: Trial, { min = 0, max = 1 } = {}) {
  trials.push(result);
  const { winShare, score, rivalScore, accuracy, timesSunk } = result;
  const figures = [percent(winShare), score.toFixed(0), rivalScore.toFixed(0), percent(accuracy), timesSunk.toFixed(1)];
  console.log(line(name, figures) + verdict(winShare >= min && winShare <= max));
}

console.log(line(`${rounds} seeded rounds a line`, ['wins', 'score', 'rivals', 'accuracy', 'sunk']));
for (const { better, worse, minWinShare: min } of LADDER) {
  show(`${better} against one ${worse}`, trial(bot(better), worse, 1, rounds), { min });
  show(`${better} against one ${worse}, 1995`, trial(bot(better), worse, 1, rounds, PRESETS['1995']), { min });
}
for (const level of BOT_LEVELS) {
  show(`${level} against three ${level}, many islands`, trial(bot(level), level, 3, rounds, { islands: 'many' }));
  const mark = level === 'normal' ? NEWCOMER_WIN_SHARE : {};
  show(`newcomer against three ${level}`, trial(newcomer, level, 3, rounds), mark);
}
for (const level of ['normal', 'hard'] as const) {
  for (const [name, habit] of Object.entries(HABITS)) {
    const result = trial(creatureOf(habit, level), level, 3, rounds);
    show(`${name} against three ${level}`, result, { max: MAX_HABIT_WIN_SHARE });
  }
}

const stay = Math.max(...trials.map((result) => result.rivalStaySeconds));
const orders = Math.max(...trials.map((result) => result.rivalHelmOrdersPerSecond));
console.log(`\nLongest that a bot stayed within one cell: ${stay.toFixed(1)} s${verdict(stay <= MAX_STAY_SECONDS)}`);
console.log(`Most helm orders a second: ${orders.toFixed(1)}${verdict(orders <= MAX_HELM_ORDERS_PER_SECOND)}`);
