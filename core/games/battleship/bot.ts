/** Where a bot fires. It is given the answers and nothing else. */
import type { BotLevel } from '../../game.ts';
import type { Random } from '../../random.ts';
import type { Shot } from './answers.ts';
import { type Chart, certainCells, chartOf } from './chart.ts';
import { CELLS, type Cell, columnOf, rowOf, SHIPS } from './fleet.ts';

/** How much likelier a site is for each hit on it that no wreck explains, and for each that a wreck may explain. */
const LIVE_HIT_WEIGHT = 24;
const DOUBTFUL_HIT_WEIGHT = 2;

interface Knowledge {
  readonly chart: Chart;
  /** The hits that may be on a ship still afloat. */
  readonly wounds: readonly Cell[];
}

/** A bot fires at a cell that it has not tried and rates highest. */
type Rating = (knowledge: Knowledge) => (cell: Cell) => number;

function isBeside(one: Cell, other: Cell): boolean {
  return Math.abs(columnOf(one) - columnOf(other)) + Math.abs(rowOf(one) - rowOf(other)) === 1;
}

/** Fires anywhere, and after a hit all round it. */
const huntAndTarget: Rating =
  ({ wounds }) =>
  (cell) =>
    wounds.some((wound) => isBeside(wound, cell)) ? 1 : 0;

/** Searches one colour of a chequerboard, since every ship covers both, and follows a line of hits. */
const parity: Rating =
  ({ wounds }) =>
  (cell) => {
    const beside = wounds.filter((wound) => isBeside(wound, cell));
    if (beside.length === 0) return (columnOf(cell) + rowOf(cell)) % 2;
    return beside.some((wound) => wounds.some((next) => next === 2 * wound - cell && isBeside(next, wound))) ? 3 : 2;
  };

/** Rates a cell by the chance that each ship covers it, over all the sites that are left to that ship. */
const density: Rating = ({ chart: { sites, sunk }, wounds }) => {
  const doubtful = new Set(sunk.flatMap((ship) => sites[ship].flatMap(({ cells }) => cells)));
  const factors = CELLS.map(() => 1);
  for (const wound of wounds) factors[wound] = doubtful.has(wound) ? DOUBTFUL_HIT_WEIGHT : LIVE_HIT_WEIGHT;
  const chances = CELLS.map(() => 0);
  for (const ship of SHIPS.filter((afloat) => !sunk.includes(afloat))) {
    const weights = sites[ship].map(({ cells }) => cells.reduce((weight, cell) => weight * (factors[cell] ?? 1), 1));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    for (const [index, { cells }] of sites[ship].entries()) {
      for (const cell of cells) chances[cell] = (chances[cell] ?? 0) + (weights[index] ?? 0) / total;
    }
  }
  return (cell) => chances[cell] ?? 0;
};

const RATINGS: Readonly<Record<BotLevel, Rating>> = { easy: huntAndTarget, normal: parity, hard: density };

/** `shots` are the bot's own, in order. */
export function aim(shots: readonly Shot[], apart: boolean, level: BotLevel, random: Random): Cell {
  const chart = chartOf(shots, apart);
  const wrecked = chart.sunk.flatMap((ship) => certainCells(chart.sites[ship]));
  const wounds = shots
    .filter(({ cell, answer }) => answer === 'hit' && !wrecked.includes(cell))
    .map(({ cell }) => cell);
  const tried = new Set(shots.map(({ cell }) => cell));
  const untried = CELLS.filter((cell) => !tried.has(cell));
  const ratings = untried.map(RATINGS[level]({ chart, wounds }));
  const best = Math.max(...ratings);
  return random.pick(untried.filter((_, index) => ratings[index] === best));
}
