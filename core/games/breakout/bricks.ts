/** A brick is known by its cell, counted along the rows from the top left. */
import type { Seat } from '../../game.ts';
import type { Point } from '../../geometry.ts';
import { BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, ROWS } from './tuning.ts';

export const CELLS = ROWS * COLUMNS;

function rowOf(cell: number): number {
  return Math.floor(cell / COLUMNS);
}

export function centreOf(cell: number): Point {
  return {
    x: ((cell % COLUMNS) - (COLUMNS - 1) / 2) * BRICK_WIDTH,
    y: (rowOf(cell) - (ROWS - 1) / 2) * BRICK_HEIGHT,
  };
}

/** 1 in the row nearest to the seat's paddle, and one more for each row beyond. */
export function worthTo(seat: Seat, cell: number): number {
  return seat === 0 ? ROWS - rowOf(cell) : rowOf(cell) + 1;
}
